"""A week's work: triage, the diff, the calendar and the exports."""

import gzip
import shutil
from pathlib import Path
from random import Random

from benchmarks.harness import Bench, typical
from pipeline.base.letters import A_TO_Z

REPORTS = 10_000


def run(bench: Bench) -> None:
    baseline, repeat = bench.baseline.seconds, bench.options.repeat
    root = bench.new_folder() / "workspace"
    shutil.copytree(bench.built("puzzles"), root, symlinks=True)

    reports = _reports(bench)
    triage = typical(lambda: bench.lexmill(root, "words", "triage", reports, "--json"), repeat)
    bench.report(
        f"triage of {REPORTS:,} different reports", triage.seconds, "s", "baseline", baseline, at_most=1
    )
    suggest = typical(lambda: bench.lexmill(root, "words", "suggest"), repeat)
    bench.report("`words suggest`", suggest.seconds, "s", "baseline", baseline, at_most=0.4)

    bench.lexmill(root, "words", "add", "zorblings")
    bench.lexmill(root, "build", "puzzles")
    bench.report("`builds diff`", bench.lexmill(root, "builds", "diff").seconds, "s")
    bench.report("`builds rollback`", bench.lexmill(root, "builds", "rollback").seconds, "s")

    year = ("--from", "2030-01-01", "--until", "2030-12-31")
    bench.report(
        "`plates schedule` for a year", bench.lexmill(root, "plates", "schedule", *year).seconds, "s"
    )
    bench.lexmill(root, "build", "definitions")
    for kind in ("json", "sqlite", "csv"):
        cost = bench.lexmill(root, "export", "--format", kind, root / kind)
        bench.report(f"`export --format {kind}`", cost.seconds, "s", "baseline", baseline)
    bench.report(
        "the JSON bundle, gzipped", len(gzip.compress((root / "json").read_bytes())) / 1e6, "MB", at_most=2
    )
    shutil.rmtree(root)


def _reports(bench: Bench) -> Path:
    """The slowest kind: no two alike and none in the dictionary, so that each needs the spelling search."""
    words, random = bench.default_words.read_text().split(), Random(0)
    known, reports = set(words), set()
    while len(reports) < REPORTS:
        word = random.choice(words)
        place = random.randrange(len(word))
        if (typed := word[:place] + random.choice(A_TO_Z.letters) + word[place + 1 :]) not in known:
            reports.add(typed)
    path = bench.scratch / "reports.txt"
    path.write_text("\n".join(sorted(reports)))
    return path
