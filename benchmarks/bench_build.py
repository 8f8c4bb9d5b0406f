"""The build, beside what an analyst would write in SQL."""

from pathlib import Path
from random import Random

from benchmarks.harness import Bench, Cost, typical
from pipeline.letters import A_TO_Z


def run(bench: Bench) -> None:
    baseline, repeat = bench.baseline, bench.options.repeat
    cold = typical(lambda: _cold(bench, "puzzles"), repeat)
    bench.report("cold `build puzzles`", cold.seconds, "s", "baseline", baseline.seconds, at_most=2)
    bench.report("its memory", cold.megabytes, "MB", "baseline", baseline.megabytes, at_most=1)

    everything = bench.new_folder()
    full = _cold(bench, root=everything)
    bench.report(
        "cold `build` of every game, compiling", full.seconds, "s", "baseline", baseline.seconds, at_most=8
    )
    idle = typical(lambda: bench.lexmill(everything, "build"), 5)
    bench.report("`build` with nothing to do", idle.seconds, "s", "baseline", baseline.seconds, at_most=0.1)
    bench.report_startup(everything, "plates", "solve", "IES", at_most=2)

    large = _cold(bench, "puzzles", "--words", _ten_times_the_words(bench))
    bench.report("ten times the words", large.seconds, "s", "cold", cold.seconds, at_most=12)
    bench.report("its memory", large.megabytes, "MB", "cold", cold.megabytes, at_most=3)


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
