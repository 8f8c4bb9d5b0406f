"""Text Twist's tables."""

from pipeline.lexicon.tables import WORDS
from pipeline.schema import Column, Schema

TWIST_WORDS = Schema(
    "twist_words",
    "Text Twist's words, keyed by their sorted letters.",
    (
        Column("alphagram", "VARCHAR", "The word's letters, sorted"),
        Column("word", "VARCHAR", "From `twist.min_length` to seven letters"),
        *WORDS.pick("length"),
        Column("points", "INTEGER", "What it scores in a round"),
        *WORDS.pick(
            "frequency", "familiarity", "is_familiar", "sensitivity", "is_clean", "is_hintable", "form"
        ),
    ),
    key=("word",),
    order=("alphagram",),
    checks={
        "each word is keyed by its sorted letters": (
            "FROM twist_words WHERE alphagram != array_to_string(list_sort(string_split(word, '')), '')"
        )
    },
)

TWIST_WIDE = Schema(
    "_twist_wide",
    "The words of the wide list that `twist_words` lacks, for racks that other people deal.",
    TWIST_WORDS.pick("alphagram", "word", "length", "points", "frequency", "is_clean"),
    key=("word",),
    order=("alphagram",),
)

TWIST_RACKS = Schema(
    "twist_racks",
    "Every rack of `twist.rack_size` letters that can be won.",
    (
        Column("rack", "VARCHAR", "Its letters, sorted"),
        Column("word_count", "INTEGER", "The words that it holds"),
        Column(
            "familiar_count",
            "INTEGER",
            "Its required words: the familiar and hintable ones, but for short plurals",
        ),
        Column("total_points", "INTEGER", "What all its words score"),
        Column("known_share", "DOUBLE", "The mean familiarity of its words"),
        Column("winner_frequency", "DOUBLE", "The summed frequency of the words that use every letter"),
        Column(
            "difficulty",
            "DOUBLE",
            "A blend of the percentile ranks of `winner_frequency` and `required_frequency`, 0 (easiest) to 1",
        ),
        Column("is_fair", "BOOLEAN", "Whether a deal may pick it"),
        Column(
            "level",
            "INTEGER",
            "From 1 (easiest), by `twist.level_shares`; null unless fair",
            is_nullable=True,
        ),
        Column(
            "required_frequency",
            "DOUBLE",
            "The geometric mean of its required words' frequencies; 1 if it has none",
        ),
    ),
    key=("rack",),
    checks={
        "a fair rack has a familiar winning word, and no sensitive one": """
            FROM twist_racks WHERE is_fair AND rack NOT IN (
                SELECT alphagram FROM twist_words GROUP BY ALL
                HAVING bool_or(is_familiar AND is_hintable) AND bool_and(is_clean))""",
        "the fair racks have a level, and no others do": "FROM twist_racks WHERE is_fair = (level IS NULL)",
    },
)
