"""The build, beside what an analyst would write in SQL."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.harness import Bench, Cost, typical
from pipeline.base.letters import A_TO_Z

EDITS = {
    "add": ["snarfle", "plinketer", "zorbling", "grumbix", "snarfable", "quillets"],
    "remove": ["waterside", "marmoset", "granulate"],
}


def run(bench: Bench) -> None:
    baseline, repeat = bench.baseline, bench.options.repeat

    def report(name: str, cost: Cost, at_most: float | None = None) -> None:
        bench.report(name, cost.seconds, "s", "baseline", baseline.seconds, at_most=at_most)

    cold = typical(lambda: _cold(bench, "puzzles"), repeat)
    report("cold `build puzzles`, on every core as the baseline is", cold, 0.85)
    bench.report("its memory", cold.megabytes, "MB", "baseline", baseline.megabytes, at_most=1)
    report("the same with --jobs 1", _cold(bench, "puzzles", "--jobs", 1))

    everything = bench.new_folder()
    report("cold `build` of every game, compiling", _cold(bench, root=everything), 2.5)
    report("`build` with nothing to do", typical(lambda: bench.lexmill(everything, "build"), 5), 0.1)
    bench.report_startup(everything, "plates", "solve", "IES", at_most=1.7)
    words = {action: iter(some) for action, some in EDITS.items()}
    for name, action, arguments, at_most in (
        ("`build` of every game", "add", (), 0.6),
        ("`build` of every game", "remove", (), None),
        ("`build puzzles --only`", "add", ("puzzles", "--only"), 0.35),
    ):
        edited = typical(
            partial(_after_edit, bench, everything, action, words[action], arguments), min(repeat, 3)
        )
        report(f"{name} after `words {action}` of one word", edited, at_most)
    large = _cold(bench, "puzzles", "--words", _ten_times_the_words(bench))
    bench.report("ten times the words", large.seconds, "s", "cold", cold.seconds, at_most=10)
    bench.report("its memory", large.megabytes, "MB", "cold", cold.megabytes, at_most=2.5)


def _after_edit(
    bench: Bench, root: Path, action: str, words: Iterator[str], arguments: tuple[str, ...]
) -> Cost:
    bench.lexmill(root, "words", action, next(words))
    return bench.lexmill(root, "build", *arguments)


def _cold(bench: Bench, *arguments: object, root: Path | None = None) -> Cost:
    """A build in a new workspace, with no compiled code kept either."""
    caches = {"NUMBA_CACHE_DIR": str(bench.new_folder())}
    return bench.lexmill(root or bench.new_folder(), "build", *arguments, env=caches)


def _ten_times_the_words(bench: Bench) -> Path:
    """The default words, and copies of them with a letter or two changed."""
    words, random = bench.default_words.read_text().split(), Random(0)
    grown = list(words)
    seen = set(words)
    while len(grown) < 10 * len(words):
        word = grown[len(grown) % len(words)]
        while word in seen:
            place = random.randrange(len(word))
            word = word[:place] + random.choice(A_TO_Z.letters) + word[place + (len(word) > 3) :]
        seen.add(word)
        grown.append(word)
    path = bench.scratch / "ten-times.txt"
    path.write_text("\n".join(grown))
    return path
