"""Answers from the tables. Each function returns what its command prints as JSON."""

from math import ceil
from random import Random

from lexmill_bee.rules import HIVE, BeeRules, letter_sets
from pipeline import LexmillError
from pipeline.languages import Language
from pipeline.lexicon.spelling import spellings
from pipeline.store.query import Root, Row, open_tables

__all__ = ["deal", "solve"]


def deal(*, seed: int | None = None, root: Root = None) -> Row:
    """A random puzzle, and the points that each rank takes."""
    tables = open_tables(root)
    if not (count := tables.column("SELECT count(*) FROM bee_puzzles")[0]):
        raise LexmillError("the dictionary gives no puzzle. Add words, or lower bee.min_common_words.")
    query = "FROM bee_puzzles ORDER BY letters, centre LIMIT 1 OFFSET ?"
    [puzzle] = tables.rows(query, Random(seed).randrange(count))
    return {
        "centre": puzzle["centre"],
        "others": puzzle["letters"].replace(puzzle["centre"], ""),
        "shortest": tables.rules(BeeRules).min_length,
        "common_words": puzzle["common_words"],
        "ranks": [
            {"rank": rank.name, "points": ceil(rank.share * puzzle["common_points"])}
            for rank in tables.rules(BeeRules).ranks
        ],
    }


def solve(centre: str, others: str = "", *, show_sensitive: bool = False, root: Root = None) -> Row:
    """A puzzle's common words and bonus words, the best first. `centre` may be all seven letters, centre first."""
    tables = open_tables(root)
    letters = tables.rules(Language).alphabet.parse_letters(centre + others, "the puzzle")
    if not len(letters) == len(set(letters)) == HIVE:
        raise LexmillError(f"a puzzle has {HIVE} different letters, the centre first, such as o acertv.")
    rows = tables.rows(
        """SELECT word, points, length(letters) = ? AS is_pangram, is_common, is_clean
        FROM bee_words WHERE letters IN ? AND contains(word, ?) ORDER BY points DESC, word""",
        HIVE,
        letter_sets(letters),
        letters[0],
    )
    shown = [row for row in rows if row.pop("is_clean") or show_sensitive]
    found: Row = {"common": [], "bonus": [], "held_back": len(rows) - len(shown)}
    spelled = spellings(tables, (row["word"] for row in shown))
    for row in shown:
        row["spelling"] = spelled.get(row["word"], row["word"])
        found["common" if row.pop("is_common") else "bonus"].append(row)
    return found
