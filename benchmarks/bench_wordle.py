"""Difficulty beside people's games, the advice on the original answers, its speed, and the search beside a peer."""

import csv
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.harness import Bench, measure, typical
from pipeline.arrays.ranks import percentile_ranks
from pipeline.games.wordle import difficulty, solver
from pipeline.games.wordle.bank import Position
from pipeline.games.wordle.rules import Turn, feedback, history
from pipeline.games.wordle.weighted import PLAYED_OUT_SECRETS
from pipeline.store.query import Tables, open_tables

OPENER = "salet"
MAX_GUESSES = 6
PROVEN_TOTALS = {False: 7_920, True: 8_122}  # by hard mode, as alex1770/wordle proves them


def run(bench: Bench) -> None:
    _suggest(bench, bench.built("wordle"), "default lists")
    if not bench.options.eval:
        print("  Give --eval to measure the advice and the search on the original game's lists.")
        return
    people(bench, open_tables(bench.built("wordle")), bench.options.eval / "wordle-people.tsv")
    answers, guesses = (bench.options.eval / f"wordle-{name}.txt" for name in ("answers", "guesses"))
    _play_default(bench, open_tables(bench.built("wordle")), answers.read_text().split())
    root = bench.new_folder()
    lists = ["--words", f"wordle-answers={answers}", "--words", f"wordle-guesses={guesses}"]
    bench.lexmill(root, "build", "wordle", *lists)  # which also compiles the search
    _suggest(bench, root, "original lists")
    for is_hard, proven in PROVEN_TOTALS.items():
        total = solver.benchmark(strategy="optimal", opener=OPENER, hard=is_hard, root=root)["total_guesses"]
        name = f"exact {'hard' if is_hard else 'normal'} tree from {OPENER}"
        bench.report(name, total, "", "proven", proven, at_most=1, at_least=1)
    if bench.options.wordle_peer:
        _beside_the_peer(bench, root, [bench.options.wordle_peer, "-a", guesses, "-h", answers, "-w", OPENER])
    else:
        print("  Give --wordle-peer, the built alex1770/wordle program, to compare the search with it.")


def people(bench: Bench, tables: Tables, path: Path) -> None:
    """Each day is predicted by a fit to all the others."""
    with path.open(encoding="utf-8") as file:
        days = {row["word"]: float(row["mean_guesses"]) for row in csv.DictReader(file, delimiter="\t")}
    tags = tables.arrays("FROM _wordle_list JOIN wordle_words USING (word) ORDER BY word")
    places = [tags["word"].tolist().index(word) for word in days]
    features = difficulty.features(tags, solver.open_adviser(None, False, tables).board)
    rows, posted = (
        np.column_stack([np.ones(len(tags["word"])), *features])[places],
        np.array([*days.values()]),
    )
    held_out = np.array(
        [
            row @ np.linalg.lstsq(np.delete(rows, day, 0), np.delete(posted, day))[0]
            for day, row in enumerate(rows)
        ]
    )
    print(
        f"  The intercept and weights that fit all days: {np.linalg.lstsq(rows, posted)[0].round(3).tolist()}"
    )
    for name, predicted in (("cross-validated", held_out), ("as built", tags["difficulty"][places])):
        spearman = np.corrcoef(percentile_ranks(predicted), percentile_ranks(posted))[0, 1]
        bench.report(f"difficulty: Spearman with people, {name}", spearman, "", at_least=0.72)
    bench.report("difficulty: mean error, cross-validated", np.abs(held_out - posted).mean(), "guesses")


def _play_default(bench: Bench, tables: Tables, answers: list[str]) -> None:
    """The build has never seen these answers."""
    normal, hard = (list(_game_lengths(tables, is_hard, [], answers)) for is_hard in (False, True))
    wins, hard_wins = (sum(length <= MAX_GUESSES for length in lengths) for lengths in (normal, hard))
    bench.report(f"default build: wins of {len(answers):,}", wins, "", at_least=len(answers) - 2)
    bench.report("default build: mean guesses", sum(normal) / len(answers), "", at_most=3.62)
    bench.report("default build, hard mode: wins", 100 * hard_wins / len(answers), "%", at_least=99)
    bench.report("default build, hard mode: mean guesses", sum(hard) / len(answers), "")


def _game_lengths(tables: Tables, is_hard: bool, turns: list[Turn], answers: list[str]) -> Iterator[int]:
    """Play the top suggestion. A game that is lost counts as one guess more than is allowed."""
    advice = solver.suggest(list(map(str, turns)), hard=is_hard, limit=1, show_sensitive=True, root=tables)
    if len(turns) == MAX_GUESSES or not advice["suggestions"]:
        yield from [MAX_GUESSES + 1] * len(answers)
        return
    guess, groups = advice["suggestions"][0]["word"], defaultdict(list)
    for answer in answers:
        groups[Turn(guess, feedback(guess, answer))].append(answer)
    for turn, group in groups.items():
        yield from [len(turns) + 1] if turn.is_win else _game_lengths(tables, is_hard, [*turns, turn], group)


def _suggest(bench: Bench, root: Path, lists: str) -> None:
    """The slowest turns leave the most words, or the most that are still played out to the end."""
    wide = solver.open_adviser(None, False, root).lists.wide
    outcomes = sorted(Position(wide, wide.answers).outcomes(OPENER), key=lambda each: -len(each.candidates))
    played_out = [each for each in outcomes if len(each.candidates) <= 2 * PLAYED_OUT_SECRETS]
    turns = ["qqqqq:00000", *(history(each.turns) for each in played_out[:2])]
    seconds, turn = max(
        (typical(partial(bench.lexmill, root, "wordle", "suggest", turn), 3).seconds, turn) for turn in turns
    )
    bench.report(f"suggest {turn}, {lists}", seconds, "s", "baseline", bench.baseline.seconds, at_most=0.2)


def _beside_the_peer(bench: Bench, root: Path, peer: list[object]) -> None:
    """Whole commands: each reads its lists, works out all feedback, searches and writes the tree."""
    ours = ["wordle", "benchmark", "--strategy", "optimal", "--opener", OPENER, "--json"]
    peer, repeat = [*peer, "-p", bench.scratch / "tree.txt"], bench.options.repeat
    for name, our_options, their_options, at_most in (
        ("width 10", ["--width", 10], ["-n10"], 2.5),
        ("exact", [], [], None),
        ("exact, hard mode", ["--hard"], ["-H"], None),
    ):
        mine = typical(partial(bench.lexmill, root, *ours, *our_options), repeat)
        theirs = typical(partial(measure, [*peer, *their_options], bench.scratch), repeat)
        bench.report(
            f"tree from {OPENER}, {name}", mine.seconds, "s", "peer", theirs.seconds, at_most=at_most
        )
