"""Scrabble: agreement with the evaluation data, what inference and advice gain, and speed beside MAGPIE."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks.harness import Bench, typical
from benchmarks.scrabble import advice, chances
from benchmarks.scrabble.common import Rows, rows_of, seconds_of
from benchmarks.scrabble.magpie import Magpie
from pipeline.games.scrabble import solver
from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.engine.loading import Setup
from pipeline.games.scrabble.game.notation import parse_move, parse_position
from pipeline.games.scrabble.game.rules import unseen
from pipeline.games.scrabble.game.situations import Situation
from pipeline.games.scrabble.opponent.analysis import Analysis, analysis_of
from pipeline.games.scrabble.opponent.inference import infer_leaves
from pipeline.games.scrabble.search.hands import Hands
from pipeline.games.scrabble.strategy.selfplay import inference_from, play_game, turns_with_a_bag

SELFPLAY_GAMES = 3  # about 50 leaves
ENDGAME_SECONDS = 30
MID_GAME_POOL = 60
TIMED_GAMES = 1000


def run(bench: Bench) -> None:
    root = bench.built("scrabble")
    engine = Setup(root).engine()
    for strategy in ("score", "equity"):
        _measure_selfplay(bench, engine, strategy)
    chances.refit(bench, engine)
    if folder := bench.options.eval:
        root = bench.new_folder()
        bench.lexmill(root, "build", "scrabble", "--words", folder / "enable1.txt")
        positions = [row["cgp"] for row in rows_of(folder / "scrabble" / "positions.tsv")]
    else:
        print("  No --eval: nothing is checked against it, and the positions come from self-play.")
        turns = islice(turns_with_a_bag(engine, 1, range(150)), 150)
        positions = [Situation(turn.position, is_our_turn=True).as_cgp() for turn in turns]
    magpie = bench.options.magpie and Magpie(bench.options.magpie, bench.new_folder(), root)
    if not magpie:
        print("  No --magpie, so the speeds have no peer.")
    if folder:
        _check_agreement(bench, folder / "scrabble", root)
        _measure_people(bench, rows_of(folder / "scrabble" / "people.tsv"), Setup(root).engine())
        chances.check(bench, folder / "scrabble", Setup(root).engine())
        advice.measure_midgames(bench, rows_of(folder / "scrabble" / "midgames.tsv"), root)
        advice.measure_preendgames(bench, rows_of(folder / "scrabble" / "preendgames.tsv"), root)
        _measure_endgames(bench, rows_of(folder / "scrabble" / "endgames.tsv"), root, magpie)
        _measure_reviews(bench, sorted(folder.glob("scrabble/gcg/*.gcg")), root)
    _measure_best_move(bench, Setup(root).engine(), magpie)
    _measure_speed(bench, root, positions, magpie)


def _measure_selfplay(bench: Bench, engine: Engine, strategy: str) -> None:
    """The model is tuned on people, and must still tell something about players who are not."""
    games = (play_game(engine, (strategy, strategy), 1, number) for number in range(SELFPLAY_GAMES))
    turns = [turn for game in games for turn in game.turns if turn.hides_a_leave]
    bits = _mean_of(lambda turn: inference_from(engine, turn, "people").bits_gained(turn.choice.leave), turns)
    bench.report(f"inference, {len(turns)} plays by `{strategy}`", bits, "bits", at_least=0)


def _measure_people(bench: Bench, rows: Rows, engine: Engine) -> None:
    def gain(row: dict[str, str]) -> float:
        position = parse_position(row["cgp_before_move"], engine.rules)
        move = parse_move(row["move"], position, engine.rules)
        return infer_leaves(Analysis(engine, position), move, "people").bits_gained(row["true_leave"])

    bits = _mean_of(gain, rows)
    bench.report(f"inference, the {len(rows)} plays that it was tuned on", bits, "bits", at_least=0.7)


def _mean_of(measure: Callable[[Any], float], cases: Sequence[Any]) -> float:
    with ThreadPoolExecutor(2) as pool:
        return fmean(pool.map(measure, cases))


def _measure_best_move(bench: Bench, engine: Engine, magpie: Magpie | None) -> None:
    """Whole games on one thread, with the same leave values, so the time includes making the move and drawing."""
    games, repeat = chances.SelfPlay(engine, TIMED_GAMES, threads=1), bench.options.repeat
    ours = 1e6 * seconds_of(games.ends, repeat) / games.ends()["plies"].sum()
    if magpie:
        theirs = 1e6 * magpie.seconds_a_best_move(TIMED_GAMES, repeat)
        bench.report("the best move found and made", ours, "µs", "MAGPIE", theirs, at_most=1.5)
    else:
        bench.report("the best move found and made", ours, "µs")


def _measure_endgames(bench: Bench, rows: Rows, root: Path, magpie: Magpie | None) -> None:
    """Both sides solve every position on one thread, with their start and loading left out."""
    solver.endgame(rows[0]["cgp"], seconds=0, root=root)
    start = time.perf_counter()
    found = [solver.endgame(row["cgp"], seconds=ENDGAME_SECONDS, root=root) for row in rows]
    seconds = time.perf_counter() - start
    agrees = [
        ours["value"] == int(row["value"]) for ours, row in zip(found, rows, strict=True) if ours["is_exact"]
    ]
    bench.report(
        f"endgames solved in {ENDGAME_SECONDS} s each", len(agrees), "rows", "all", len(rows), at_least=0.9
    )
    bench.report("their values agree", sum(agrees), "rows", "all", len(agrees), at_least=1)
    if magpie:
        theirs, depth = magpie.seconds_to_solve(rows)
        bench.report("all the endgames", seconds, "s", f"MAGPIE at {depth} plies", theirs, at_most=3)
    else:
        bench.report("all the endgames", seconds, "s")


def _measure_reviews(bench: Bench, paths: Sequence[Path], root: Path) -> None:
    slowest = max(bench.lexmill(root, "scrabble", "review", path).seconds for path in paths)
    bench.report(
        f"the slowest of {len(paths)} reviews", slowest, "s", "baseline", bench.baseline.seconds, at_most=3
    )


def _check_agreement(bench: Bench, folder: Path, root: Path) -> None:
    for name, agrees in (("positions", _same_moves), ("global", _same_replies), ("inference", _same_leaves)):
        results = [agrees(row, root) for row in rows_of(folder / f"{name}.tsv")]
        bench.report(f"{name}.tsv agrees", sum(results), "rows", "all", len(results), at_least=1)
    results = [not solver.replay(path, root=root)["mismatches"] for path in folder.glob("gcg/*.gcg")]
    bench.report("game records agree", sum(results), "", "all", len(results), at_least=1)


def _same_moves(row: dict[str, str], root: Path) -> bool:
    moves = {move["move"]: move["score"] for move in solver.moves(row["cgp"], root=root)}
    found = len(moves), sum(moves.values()), max(moves.values(), default=0), moves.get(row["top_move"], 0)
    return found == tuple(int(row[name]) for name in ("n_placements", "score_sum", "top_score", "top_score"))


def _same_replies(row: dict[str, str], root: Path) -> bool:
    replies = solver.replies(row["cgp_with_observer_rack"], root=root)
    high = sum(each["probability"] for each in replies["best_scores"] if each["score"] >= 50)
    return (
        replies["racks"] == int(row["distinct_racks"])
        and abs(replies["mean_best_score"] - float(row["mean_best_score"])) <= 0.001
        and abs(high - float(row["p_best_ge_50"])) <= 0.001
    )


def _same_leaves(row: dict[str, str], root: Path) -> bool:
    def agrees(margin: int) -> bool:
        cgp = row["cgp_before_move_with_observer_rack"]
        found = solver.infer(cgp, row["move"], model="score", margin=margin, root=root)
        expected = row["score"], row[f"leaves_margin{margin}"], row[f"draws_margin{margin}"]
        return (found["score"], len(found["leaves"]), found["draws"]) == tuple(map(int, expected))

    return agrees(0) and agrees(10)


def _measure_speed(bench: Bench, root: Path, positions: Sequence[str], magpie: Magpie | None) -> None:
    engine, repeat = Setup(root).engine(), bench.options.repeat
    pools = {cgp: unseen(parse_position(cgp, engine.rules), engine.rules) for cgp in positions}
    mid_game = min(positions, key=lambda cgp: abs(len(pools[cgp]) - MID_GAME_POOL))
    replies = typical(lambda: bench.lexmill(root, "scrabble", "replies", mid_game), repeat)
    bench.report("a mid-game `replies`", replies.seconds, "s", "baseline", bench.baseline.seconds, at_most=1)
    bench.report("its memory", replies.megabytes, "MB", at_most=2000)

    # Both sides parse each position, and find, score, sort and write out every move. Most of that is writing.
    rate = len(positions) / seconds_of(
        lambda: [len(solver.moves(cgp, root=root)) for cgp in positions], repeat
    )
    move = _best_single_tile(engine, mid_game)

    def infer() -> dict:
        analysis_of.cache_clear()
        return solver.infer(mid_game, move, model="score", limit=1, root=root)

    seconds = seconds_of(infer, repeat)
    command = "scrabble", "infer", mid_game, move, "--model", "score"
    whole = typical(lambda: bench.lexmill(root, *command), repeat).seconds
    if magpie:
        theirs = len(positions) / magpie.seconds_to_generate(positions, repeat)
        bench.report("all moves listed and written out, one thread", rate, "/s", "MAGPIE", theirs, at_least=1)
        theirs = magpie.seconds_to_infer(mid_game, infer())
        bench.report(
            "a six-tile leave inferred, analysis included", seconds, "s", "MAGPIE", theirs, at_most=0.2
        )
        bench.report("the same as a whole command, start included", whole, "s", "MAGPIE", theirs)
    else:
        bench.report("all moves listed and written out, one thread", rate, "/s")
        bench.report("a six-tile leave inferred, analysis included", seconds, "s")
        bench.report("the same as a whole command, start included", whole, "s")
    again = seconds_of(lambda: solver.infer(mid_game, move, limit=1, root=root), repeat)
    bench.report("the same by the default model, analysis reused", again, "s")


def _best_single_tile(engine: Engine, cgp: str) -> str:
    """The opponent's best move of one tile, which leaves six."""
    position = parse_position(cgp, engine.rules)
    moves = engine.generator.moves(position.board, Hands(unseen(position, engine.rules), 1))
    return moves.names(moves.score.argmax(keepdims=True))[0]
