"""Learning difficulty from simulated players: what a fit finds, when it holds back, and what it costs."""

import shutil
from functools import partial
from pathlib import Path

import pandas as pd

import pipeline
from benchmarks.harness import Bench, typical
from benchmarks.simulated_players import POPULATIONS, simulate
from pipeline.games.plates import solver

PLAYS, MANY_PLAYS = 5_000, 1_000_000
SEEDS = 20
NOTHING_TO_TEACH = ("noise", "as the present difficulty says")
UNLIKE = [name for name in POPULATIONS if name not in NOTHING_TO_TEACH]


def run(bench: Bench) -> None:
    root, log = bench.new_folder(), bench.scratch / "plays.jsonl"
    shutil.copytree(bench.built("puzzles"), root, symlinks=True, dirs_exist_ok=True)
    puzzles = _puzzles(root)
    for name in NOTHING_TO_TEACH:
        count = sum(not _fit(root, log, puzzles, name, seed)["path"] for seed in range(SEEDS))
        bench.report(f"no fit, of {SEEDS} logs: {name}", count, "", at_least=SEEDS - 1)
        _go_back(root)
    write_full_log(log, puzzles, MANY_PLAYS)
    costs = [
        typical(partial(bench.lexmill, root, "plates", *command, log), bench.options.repeat)
        for command in (["report"], ["fit", "--dry-run"])
    ]
    seconds, megabytes = sum(cost.seconds for cost in costs), max(cost.megabytes for cost in costs)
    bench.report(
        "report and fit a million plays", seconds, "s", "baseline", bench.baseline.seconds, at_most=3
    )
    bench.report("their peak memory", megabytes, "MB", at_most=1000)
    for name in UNLIKE:
        _fit(root, log, puzzles, name, 0)
        bench.lexmill(root, "build", "puzzles")
        truth = pd.Series(POPULATIONS[name](puzzles))
        before, after = (each.difficulty.corr(truth, method="spearman") for each in (puzzles, _puzzles(root)))
        bench.report(f"Spearman, {name} (was {before:.2f})", after, "", at_least=0.9)
        _go_back(root)
        bench.lexmill(root, "build", "puzzles")


def write_full_log(path: Path, puzzles: pd.DataFrame, count: int) -> None:
    """With every field that the game logs, since reading is much of the cost."""
    log = simulate(puzzles, POPULATIONS[UNLIKE[-1]](puzzles), count, 0)
    ids = log.game.map("{:016x}".format)
    times = pd.Timestamp("2027-01-01") + pd.to_timedelta(log.index, "s")
    fixed = {
        "format_version": 1,
        "build": "20270101-000000-000000",
        "tier": 1,
        "word": "tabletop",
        "rejected": 0,
    }
    log = log.assign(**fixed, time=times, game=ids, seat=ids, refused=[[]] * count)
    log.to_json(path, orient="records", lines=True, date_format="iso", date_unit="s")


def _puzzles(root: Path) -> pd.DataFrame:
    with pipeline.connect(root) as connection:
        return connection.sql("FROM puzzles JOIN tiers USING (tier) ORDER BY puzzle").df()


def _fit(root: Path, log: Path, puzzles: pd.DataFrame, population: str, seed: int) -> dict[str, object]:
    simulate(puzzles, POPULATIONS[population](puzzles), PLAYS, seed).to_json(
        log, orient="records", lines=True
    )
    return solver.fit(log, root=root)


def _go_back(root: Path) -> None:
    (root / "data" / "raw" / "plates-fit.json").unlink(missing_ok=True)
