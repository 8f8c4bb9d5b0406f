"""The tags' accuracy beside common libraries, how well they fit children, and what tagging adds to a one-word edit."""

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
    "age Spearman": 0.72,
}
CHILDS_AGE, RATED_AT_MOST = 9, 10
PUT_BEFORE_PLAYERS = {
    "easiest words of tiers 1 and 2": "SELECT easiest_word FROM puzzles WHERE tier <= 2 AND is_drawable",
    "best words of tiers 1 and 2": "SELECT best_word FROM puzzles WHERE tier <= 2 AND is_drawable",
    "Wordle's answers": "SELECT word FROM wordle_words WHERE is_answer",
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
        _report_audience(bench, Path(bench.options.eval))
    else:
        print("  Give --eval FOLDER to measure the tags' accuracy.")


def _report_audience(bench: Bench, folder: Path) -> None:
    """How much of what a build for children shows them is rated easy. A hint counts once for each of its plates."""
    ratings = {row["word"]: float(row["age"]) for row in read_labels(folder)["ages"]}
    root = bench.new_folder()
    (root / "configs").mkdir()
    (root / "configs" / "lexmill.toml").write_text(f"[audience]\nage = {CHILDS_AGE}\n", "utf-8")
    for target in ("puzzles", "wordle_words"):
        bench.lexmill(root, "build", target)
    with pipeline.connect(root) as connection:
        for name, query in PUT_BEFORE_PLAYERS.items():
            rated = [ratings[word] for (word,) in connection.execute(query).fetchall() if word in ratings]
            share = 100 * sum(age <= RATED_AT_MOST for age in rated) / len(rated)
            bench.report(f"age {CHILDS_AGE}: {name} rated {RATED_AT_MOST} or under", share, "%", at_least=88)
        [(plates,)] = connection.execute("SELECT sum(drawable_count) FROM tiers").fetchall()
    bench.report(f"age {CHILDS_AGE}: plates that can be dealt", plates, "", at_least=4_000)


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
