"""The tags' accuracy beside common libraries, and what tagging adds to a one-word edit."""

from pathlib import Path

import pipeline
from benchmarks.harness import Bench, Cost, typical
from benchmarks.tag_accuracy import OURS, read_labels, scores

TARGETS = {
    "lemma accuracy": 0.997,
    "lemma accuracy, rare words": 0.993,
    "plural F1": 0.997,
    "compound F1": 0.95,
    "familiarity Spearman": 0.87,
}


def run(bench: Bench) -> None:
    root = bench.new_folder()
    bench.lexmill(root, "build", "words")
    new_words = (f"blorp{'s' * count}" for count in range(bench.options.repeat))

    def rebuild() -> Cost:
        bench.lexmill(root, "words", "add", next(new_words))
        return bench.lexmill(root, "build", "words")

    bench.report("`build words` after adding a word", typical(rebuild, bench.options.repeat).seconds, "s")
    if bench.options.eval:
        _report_accuracy(bench, root, Path(bench.options.eval))
    else:
        print("  Give --eval FOLDER to measure the tags' accuracy.")


def _report_accuracy(bench: Bench, root: Path, folder: Path) -> None:
    """On the default words and the labelled ones as a user's list, so that no correction helps."""
    labels = read_labels(folder)
    listed = {
        *bench.default_words.read_text().split(),
        *(row["word"] for rows in labels.values() for row in rows),
    }
    path = root / "labelled.txt"
    path.write_text("\n".join(sorted(listed)))
    bench.lexmill(root, "build", "words", "--words", path)
    with pipeline.connect(root) as connection:
        words = dict(connection.execute("SELECT word, words FROM words").fetchall())
    for measure, figures in scores(labels, words).items():
        bench.report(measure, figures.pop(OURS), "", at_least=TARGETS[measure])
        for peer, figure in figures.items():
            bench.report(f"  {peer}", figure, "")
