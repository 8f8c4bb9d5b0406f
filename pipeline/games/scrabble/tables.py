"""Scrabble's tables."""

from pipeline.lexicon.tables import WORDS
from pipeline.schema import Column, Schema

SCRABBLE_WORDS = Schema(
    "scrabble_words",
    "The words that Scrabble accepts, of 2 to 15 letters.",
    WORDS.pick("word", "length", "familiarity", "sensitivity", "is_clean"),
    key=("word",),
)

GRAPH = Schema(
    "_scrabble_graph",
    "The smallest graph that spells those words, an edge a row. The highest node is the root.",
    (
        Column("node", "INTEGER", "Where the edge starts"),
        Column("letter", "TINYINT", "1 for a, to 26 for z"),
        Column("target", "INTEGER", "Where it leads; 0 if no word goes further"),
        Column("is_word", "BOOLEAN", "Whether a word ends with this letter"),
    ),
    key=("node", "letter"),
    checks={"the graph has no cycle": "FROM _scrabble_graph WHERE target >= node"},
)

LEAVES = Schema(
    "_scrabble_leaves",
    "The terms that add up to a leave's value.",
    (
        Column("term", "VARCHAR", "A tile (Q), a pair (QU), or a balance of vowels and consonants (2v3c)"),
        Column("value", "DOUBLE", "Its worth in points"),
    ),
    key=("term",),
)
