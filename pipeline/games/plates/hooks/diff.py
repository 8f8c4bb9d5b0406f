"""The plate game's part of `builds diff`."""

from pipeline.games.plates.answers.accepted import answer_words
from pipeline.games.plates.learning.story import fit_changes
from pipeline.store.compare import Compared, both_have, table_changes
from pipeline.store.query import Row, Tables

TABLES = ("puzzles",)
PUZZLES = Compared(
    "puzzles",
    "puzzle",
    {"tier_changes": "tier", "best_word_changes": "best_word", "drawable_changes": "is_drawable"},
)


def changes(old: Tables, new: Tables) -> Row:
    is_compared = both_have(old, new, "puzzles")
    before, after = (set(answer_words(tables)["word"] if is_compared else []) for tables in (old, new))
    fits = {"fit_changes": fit_changes(old, new) if is_compared else []}
    return (
        fits
        | table_changes(old, new, PUZZLES)
        | {
            "answer_words_added": sorted(after - before),
            "answer_words_removed": sorted(before - after),
        }
    )
