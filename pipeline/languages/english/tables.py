"""The tables that only English has."""

from pipeline.lexicon.tables import DEFINITIONS, TAGS
from pipeline.schema import Column, Schema

WORDNET = Schema(
    "_wordnet",
    "What WordNet knows about each single word, in the dictionary or not.",
    (
        Column("word", "VARCHAR", "A headword or an irregular form"),
        Column("parts_of_speech", "VARCHAR", "Some of n, v, a and r, for its lower-case senses"),
        Column("common_senses", "INTEGER", "Its senses in lower case"),
        Column("name_senses", "INTEGER", "Its capitalised senses"),
        Column("irregular_of", "VARCHAR[]", "Part of speech and lemma, such as n:goose"),
        Column("definition", "VARCHAR", "The first sense of its main part of speech", is_nullable=True),
        Column("noun_uses", "INTEGER", "Its uses as a noun in WordNet's sense-tagged texts"),
        Column("verb_uses", "INTEGER", "Its uses there as a verb"),
        Column(
            "usage", "VARCHAR", "obscenity, slur or disparagement, if its first sense is one, or else empty"
        ),
        Column("echoed_start", "INTEGER", "How many of its first letters its definitions repeat"),
        Column("echoed_end", "INTEGER", "How many of its last letters they repeat"),
    ),
    key=("word",),
)
GLOSSES = Schema(
    "_glosses",
    "WordNet's definition of each headword, by part of speech.",
    DEFINITIONS.columns,
    key=DEFINITIONS.key,
)
SIZES = Schema(
    "_sizes",
    "SCOWL's sizes, which are evidence for any list.",
    (Column("word", "VARCHAR", "A word of the default list"), Column("size", "INTEGER", "10 to 70")),
    key=("word",),
)
CUES = Schema(
    "_cues",
    "Further evidence about words, in the dictionary or not.",
    (
        Column("word", "VARCHAR", "A word with something to note"),
        Column("is_name", "BOOLEAN", "Whether SCOWL has a name or an abbreviation spelled so"),
        Column("is_rare_name", "BOOLEAN", "Whether SCOWL has such a name above size 70"),
        Column("is_spelled_apart", "BOOLEAN", "Whether WordNet also has it with a hyphen or a space"),
        Column("starts", "INTEGER", "The sure compounds that start with it"),
        Column("ends", "INTEGER", "The sure compounds that end with it"),
        Column("level", "INTEGER", "Its sensitivity in the bundled list", is_nullable=True),
        Column("taints", "BOOLEAN", "Whether any compound of it is sensitive too"),
        Column("topic", "VARCHAR", "Its topic in the bundled list, which may be `none`; else empty"),
        Column("region", "VARCHAR", "US or GB if it is standard there alone, none if in neither; else empty"),
        Column("parts_of_speech", "VARCHAR", "Those that the supplement gives it"),
        Column("age", "INTEGER", "Its age in the bundled list of the words that children know; else 0"),
    ),
    key=("word",),
)
SCOWL_ENTRIES = Schema(
    "_scowl_entries",
    "The words of the main dictionary's lists that the default lists have, whatever the edits say.",
    (Column("word", "VARCHAR", "A word, folded"),),
    key=("word",),
)
OTHER_ENTRIES = SCOWL_ENTRIES._replace(name="_other_entries", description="The other words of those lists.")
SCOWL_TAGS = TAGS._replace(
    name="_scowl_tags", description="The unedited tags of the words that the default lists have."
)
WIDE_TAGS = TAGS._replace(
    name="_wide_tags",
    description="The words that the wide list adds to the default dictionary, tagged as if there were no edits.",
    columns=tuple(column for column in TAGS.columns if not column.name.endswith("_evidence")),
)
