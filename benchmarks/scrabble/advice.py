"""How good `advise` is within its time, in mid-game and with one tile in the bag."""

from math import isclose
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks.harness import Bench
from benchmarks.scrabble.common import Rows
from pipeline.games.scrabble import solver

MIDGAME_SECONDS, PREENDGAME_SECONDS = 2, 10


def measure_midgames(bench: Bench, rows: Rows, root: Path) -> None:
    """The file rates eight moves by a deeper simulation. Ours is the highest-ranked of those."""
    gains, playouts = [], []
    for row in rows:
        values, advice = _values(row), _advise(row, MIDGAME_SECONDS, root)
        first = next(iter(values))
        ours = next((each["move"] for each in advice["moves"] if each["move"] in values), first)
        gains.append(values[ours] - values[first])
        playouts.append(advice["playouts"])
    bench.report(f"gain over score plus leave, {len(rows)} mid-games", fmean(gains), "", at_least=1)
    bench.report(f"playouts for each, in at most {MIDGAME_SECONDS} s", fmean(playouts), "")


def measure_preendgames(bench: Bench, rows: Rows, root: Path) -> None:
    """A play that the file does not list is worse than the best, and counts as lost."""
    losses, agreements, proofs = [], [], 0
    for row in (row for row in rows if row["bag"] == "1"):
        values, moves = _values(row), _advise(row, PREENDGAME_SECONDS, root)["moves"]
        agreements += [
            isclose(each["win_chance"], values[each["move"]], abs_tol=1e-4)
            for each in moves
            if each["is_exact"] and each["move"] in values
        ]
        losses.append(100 * (float(row["best_win"]) - values.get(moves[0]["move"], 0)))
        proofs += moves[0]["is_exact"]
    best, count = losses.count(0), len(losses)
    bench.report("a best move, with one tile in the bag", best, "rows", "all", count, at_least=30 / 32)
    bench.report("winning chance given up, on average", fmean(losses), "%", at_most=1)
    bench.report("that move's chance is proven", proofs, "rows", "all", count)
    bench.report("chances called exact agree", sum(agreements), "", "all", len(agreements), at_least=1)


def _advise(row: dict[str, str], seconds: float, root: Path) -> dict[str, Any]:
    return solver.advise(row["cgp"], seconds=seconds, show_sensitive=True, root=root)


def _values(row: dict[str, str]) -> dict[str, float]:
    pairs = (pair.rpartition("=") for pair in row["values"].split(";"))
    return {move: float(value) for move, _, value in pairs}
