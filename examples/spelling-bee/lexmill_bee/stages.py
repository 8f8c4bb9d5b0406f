"""Stages: the words that a hive can hold, and the puzzles."""

from collections import defaultdict
from typing import Any

from pyarrow import Table

from lexmill_bee.rules import HIVE, BeeRules, letter_sets, letters_of, points
from pipeline.languages import Language
from pipeline.lexicon.game_words import Lexicon
from pipeline.lexicon.tables import WORDS
from pipeline.schema import Column, Schema
from pipeline.stage import Columns, stage

LETTERS = Column("letters", "VARCHAR", "Its different letters, sorted")
BEE_WORDS = Schema(
    "bee_words",
    "Every word with at most seven different letters.",
    (
        *WORDS.pick("word", "familiarity", "is_clean"),
        LETTERS,
        Column("points", "INTEGER", "Its score"),
        Column("is_common", "BOOLEAN", "Whether it is familiar, and fit to put before a player"),
    ),
    key=("word",),
)
BEE_PUZZLES = Schema(
    "bee_puzzles",
    "Every fair puzzle.",
    (
        LETTERS,
        Column("centre", "VARCHAR", "The letter that every word must use"),
        Column("pangram", "VARCHAR", "The most familiar common word that uses all seven"),
        Column("common_words", "INTEGER", "Its common words"),
        Column("common_points", "INTEGER", "Their points"),
    ),
    key=("letters", "centre"),
)


@stage(BEE_WORDS)
def bee_words(lexicon: Lexicon, rules: BeeRules) -> Columns:
    """Score each word that fits in a hive."""
    table = lexicon.words_for("bee", lambda word: len(word) >= rules.min_length and len(set(word)) <= HIVE)
    found: dict[str, list[Any]] = table.select(["word", "familiarity", "is_clean"]).to_pydict()
    traits = zip(table["is_familiar"].to_pylist(), table["is_hintable"].to_pylist(), strict=True)
    return found | {
        "letters": [letters_of(word) for word in found["word"]],
        "points": [points(word, rules) for word in found["word"]],
        "is_common": [is_familiar and is_hintable for is_familiar, is_hintable in traits],
    }


@stage(BEE_PUZZLES)
def bee_puzzles(bee_words: Table, rules: BeeRules, language: Language) -> Columns:
    """Try each centre of each common pangram's letters."""
    common = bee_words.filter(bee_words["is_common"]).sort_by("familiarity").to_pylist()
    scores = defaultdict(list)
    for row in common:
        scores[row["letters"]].append(row["points"])
    pangrams = {row["letters"]: row["word"] for row in common if len(row["letters"]) == HIVE}
    puzzles = []
    for letters, pangram in pangrams.items():
        if set(letters).isdisjoint(language.alphabet.fold(rules.without_letters)):
            used = [some for some in letter_sets(letters) if some in scores]
            for centre in letters:
                found = [score for some in used if centre in some for score in scores[some]]
                if rules.min_common_words <= len(found) <= rules.max_common_words:
                    puzzles.append((letters, centre, pangram, len(found), sum(found)))
    return BEE_PUZZLES.from_rows(puzzles)
