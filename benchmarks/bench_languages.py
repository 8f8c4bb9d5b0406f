"""Every language built in full: its size, its cost beside English's, and its tags against people's labels."""

import csv
from pathlib import Path
from typing import NamedTuple

import psutil

import pipeline
from benchmarks.harness import Bench
from pipeline.base.workspace import DEFAULTS
from pipeline.config import Config
from pipeline.languages import Language

ENGLISH = "en-US"
CODES = sorted(path.stem for path in (DEFAULTS.parent / "languages").glob("*.toml") if "-" not in path.stem)
# The least coverage and lemma accuracy.
TARGETS = {
    "de": (0.92, 0.94),
    "el": (0.84, 0.93),
    "es": (0.968, 0.95),
    "fr": (0.988, 0.982),
    "it": (0.95, 0.93),
    "nl": (0.94, 0.93),
    "pl": (0.96, 0.93),
    "ru": (0.97, 0.93),
    "tr": (0.87, 0.93),
}
LEAST_PLURAL_F1 = {"de": 0.90, "es": 0.98, "fr": 0.98}
MOST_WORDS, MOST_MEGABYTES = 700_000, 2000
MOST_FOR_AN_EDIT = 0.35  # of a cold build


class Figures(NamedTuple):
    words: int
    familiar: int  # base forms
    answers: int
    seconds: float  # of CPU time
    megabytes: float

    @property
    def microseconds_an_answer(self) -> float:
        return 1e6 * self.seconds / self.answers


def run(bench: Bench) -> None:
    if not bench.options.eval:
        print("  Give --eval FOLDER to measure the tags' accuracy.")
    english = built(bench, bench.new_folder(), ENGLISH)
    for code in CODES:
        root = bench.new_folder()
        report(bench, root, code, built(bench, root, code), english)


def built(bench: Bench, root: Path, code: str) -> Figures:
    bench.lexmill(root, "init", root, "--language", code)
    cost = cost_of_puzzles(bench, root)
    with pipeline.connect(root) as connection:
        counts = connection.execute(
            "SELECT count(*), count_if(is_familiar AND form = 'base'), (SELECT count(*) FROM answers) FROM words"
        ).fetchone()
    return Figures(*counts, *cost)


def cost_of_puzzles(bench: Bench, root: Path) -> tuple[float, float]:
    """CPU time and peak memory on one core, which other work on the machine changes least."""
    before = psutil.Process().cpu_times()
    cost = bench.lexmill(root, "build", "puzzles", "--jobs", 1)
    after = psutil.Process().cpu_times()
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return seconds or cost.seconds, cost.megabytes  # only Linux counts the time of children


def report(bench: Bench, root: Path, code: str, figures: Figures, english: Figures) -> None:
    bench.report(f"{code}: words", figures.words, "", at_most=MOST_WORDS)
    bench.report(f"{code}: familiar base forms", figures.familiar, "", "English", english.familiar)
    bench.report(f"{code}: build puzzles, {figures.answers:,} answers", figures.seconds, "s")
    each, in_english = figures.microseconds_an_answer, english.microseconds_an_answer
    bench.report(f"{code}: for each answer", each, "µs", "English", in_english, at_most=1)
    bench.report(f"{code}: memory", figures.megabytes, "MB", at_most=MOST_MEGABYTES)
    if bench.options.eval and code in TARGETS:
        coverage, lemmas, plurals = accuracy(root, code, Path(bench.options.eval, "languages", f"{code}.tsv"))
        bench.report(f"{code}: coverage", coverage, "", at_least=TARGETS[code][0])
        bench.report(f"{code}: lemma accuracy", lemmas, "", at_least=TARGETS[code][1])
        bench.report(f"{code}: plural F1", plurals, "", at_least=LEAST_PLURAL_F1.get(code))
    if code == "fr":
        (root / "data" / "raw" / "edits.tsv").write_text("action\tword\nadd\tzébrifier\n", "utf-8")
        seconds, _ = cost_of_puzzles(bench, root)
        bench.report(
            "fr: after one added word", seconds, "s", "cold", figures.seconds, at_most=MOST_FOR_AN_EDIT
        )


def accuracy(root: Path, code: str, labels: Path) -> tuple[float, float, float]:
    """Coverage of all rows, lemmas of those covered, and plural F1 on the covered nouns."""
    fold = Config({"language": {"code": code}}).section(Language).alphabet.fold
    with labels.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    with pipeline.connect(root) as connection:
        asked = "SELECT word, (lemma, is_plural) FROM words SEMI JOIN (SELECT unnest(?) AS word) USING (word)"
        tags = dict(connection.execute(asked, [[fold(row["word"]) for row in rows]]).fetchall())
    covered = [(row, *tags[fold(row["word"])]) for row in rows if fold(row["word"]) in tags]
    right = sum(lemma == fold(row["lemma"]) for row, lemma, _ in covered)
    nouns = [(row["kind"] == "plural", is_plural) for row, _, is_plural in covered if row["kind"] != "verb"]
    plural_f1 = 2 * sum(map(all, nouns)) / sum(map(sum, nouns))
    return len(covered) / len(rows), right / len(covered), plural_f1
