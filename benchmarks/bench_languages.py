"""Each language's tags against people's labels, its build beside English's, and how alike their tiers are."""

import csv
import shutil
from pathlib import Path

import pipeline
from benchmarks.harness import Bench
from pipeline.config import Config
from pipeline.languages import Language

MEASURES = ("coverage", "lemma accuracy", "plural F1")
TARGETS = {"fr": (0.98, 0.97, 0.98), "es": (0.96, 0.95, 0.98), "de": (0.85, 0.94, 0.90)}
MOST_MEGABYTES = 1500


def run(bench: Bench) -> None:
    folder = Path(bench.options.eval, "languages") if bench.options.eval else None
    if folder is None:
        print("  Give --eval FOLDER to build German and to measure the tags' accuracy.")
    english_time, english_bases = 1.0, 1
    for code in ("en-US", "fr", "es", *(["de"] if folder else [])):
        root = bench.new_folder()
        bench.lexmill(root, "init", root, "--language", code)
        if folder and code == "de":
            for name in ("de.dic", "de.aff"):
                shutil.copyfile(folder / name, root / "data" / "raw" / "dictionaries" / name)
        cost = bench.lexmill(root, "build", "puzzles")
        answers, bases, tiers = figures(root)
        time = 1e6 * cost.seconds / answers
        if code == "en-US":
            english_time, english_bases = time, bases
        is_bound = code in ("fr", "es")
        bench.report(f"{code}: build puzzles, {answers:,} answers", cost.seconds, "s")
        bench.report(
            "  for each answer", time, "µs", "English", english_time, at_most=1 if is_bound else None
        )
        bench.report("  memory", cost.megabytes, "MB", at_most=MOST_MEGABYTES if is_bound else None)
        bench.report("  familiar base forms", bases, "", "English", english_bases)
        print(f"    median familiar lemmas that answer a drawable plate, by tier: {tiers}")
        if folder and code in TARGETS:
            found = accuracy(root, code, folder / f"{code}.tsv")
            for measure, figure, target in zip(MEASURES, found, TARGETS[code], strict=True):
                bench.report(f"  {measure}", figure, "", at_least=target)


def figures(root: Path) -> tuple[int, int, list[int]]:
    """The number of answers and of familiar base forms, and what a player has to choose from in each tier."""
    with pipeline.connect(root) as connection:
        answers, bases = connection.execute(
            "SELECT (SELECT count(*) FROM answers), count(*) FROM words WHERE is_familiar AND form = 'base'"
        ).fetchone()
        tiers = connection.execute("""
            SELECT median(lemmas)::INTEGER FROM puzzles JOIN (
                SELECT puzzle, count(DISTINCT lemma) AS lemmas
                FROM answers JOIN (FROM words WHERE is_familiar AND is_hintable) USING (word) GROUP BY puzzle
            ) USING (puzzle) WHERE is_drawable GROUP BY tier ORDER BY tier
        """).fetchall()
    return answers, bases, [count for (count,) in tiers]


def accuracy(root: Path, code: str, labels: Path) -> tuple[float, float, float]:
    """Coverage of all rows, lemmas of those covered, and plural F1 on the covered nouns."""
    fold = Config({"language": {"code": code}}).section(Language).alphabet.fold
    with labels.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    with pipeline.connect(root) as connection:
        tags = dict(connection.execute("SELECT word, (lemma, is_plural) FROM words").fetchall())
    covered = [(row, *tags[fold(row["word"])]) for row in rows if fold(row["word"]) in tags]
    right = sum(lemma == fold(row["lemma"]) for row, lemma, _ in covered)
    nouns = [(row["kind"] == "plural", is_plural) for row, _, is_plural in covered if row["kind"] != "verb"]
    plural_f1 = 2 * sum(map(all, nouns)) / sum(map(sum, nouns))
    return len(covered) / len(rows), right / len(covered), plural_f1
