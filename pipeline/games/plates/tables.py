"""The plate game's tables."""

from pipeline.lexicon.tables import WORDS
from pipeline.schema import Column, Schema

PUZZLE = Column("puzzle", "VARCHAR", "Capital letters, as many as `plates.length`")
TIER = Column("tier", "INTEGER", "1 (easiest) to 6")

ANSWERS = Schema(
    "answers",
    "Every word that answers every puzzle.",
    (
        PUZZLE,
        *WORDS.pick("word", "score"),
        Column(
            "strength",
            "DOUBLE",
            "The share of the puzzle's answers that score no higher; for children, of its familiar answers",
        ),
        Column("miles", "INTEGER", "1, plus one for each of `plates.mile_thresholds` that strength exceeds"),
        Column(
            "position_cost", "DOUBLE", "Letters before the match, plus `plates.skip_cost` for each skipped"
        ),
    ),
    key=("puzzle", "word"),
    order=("puzzle", "-score"),
    repeating=(
        "puzzle",
        "word",
        "position_cost",
    ),  # the rest stand in runs, which compress as well and sooner
)

PUZZLES = Schema(
    "puzzles",
    "Every plate that has an answer.",
    (
        PUZZLE,
        Column("answer_count", "INTEGER", "Its answers"),
        Column("familiar_count", "INTEGER", "Its familiar answers"),
        Column(
            "position_difficulty", "DOUBLE", "Position cost, averaged by what comes to mind; higher is harder"
        ),
        Column("frequency_score", "DOUBLE", "log10 of its answers' summed frequencies; higher is easier"),
        Column("position_rank", "DOUBLE", "The percentile rank of position_difficulty, 0 to 1"),
        Column("frequency_rank", "DOUBLE", "The percentile rank of frequency_score, 0 to 1"),
        Column(
            "difficulty",
            "DOUBLE",
            "0 (easiest) to 1: the blend of the two ranks, or with a fit, the rank of its time",
        ),
        TIER,
        Column(
            "best_word",
            "VARCHAR",
            "The most familiar of the hintable answers that travel furthest; for children, a familiar one if any is. "
            "Null if none is hintable",
            is_nullable=True,
        ),
        Column(
            "easiest_word",
            "VARCHAR",
            "The hintable answer that comes to mind first, a familiar one if any is; null if none is hintable",
            is_nullable=True,
        ),
        Column("is_drawable", "BOOLEAN", "Whether a draw may pick it"),
        Column("draw_chance", "DOUBLE", "The chance that a draw gives it; 0 unless it is drawable"),
    ),
    key=("puzzle",),
    checks={
        "each puzzle's count matches its answers": """
            FROM puzzles FULL JOIN (SELECT puzzle, count(*) AS found FROM answers GROUP BY puzzle) USING (puzzle)
            WHERE answer_count IS DISTINCT FROM found""",
        "every hint is a hintable word of the dictionary": """
            FROM (SELECT unnest([best_word, easiest_word]) AS word FROM puzzles) LEFT JOIN words USING (word)
            WHERE word IS NOT NULL AND is_hintable IS NOT true""",
    },
)

PUZZLE_FACTS = Schema(
    "_puzzle_facts",
    "What each puzzle's own answers say about it, summed while they are in memory.",
    (
        *PUZZLES.pick("puzzle", "answer_count", "familiar_count", "position_difficulty", "frequency_score"),
        *PUZZLES.pick("best_word", "easiest_word"),
        Column("clean_familiar_count", "INTEGER", "Its familiar answers that are hintable"),
    ),
    key=("puzzle",),
)

TIERS = Schema(
    "tiers",
    "The six tiers of difficulty.",
    (
        TIER,
        Column("draw_weight", "DOUBLE", "Its weight in a draw, from `plates.tier_weights`"),
        Column("puzzle_count", "INTEGER", "Its puzzles"),
        Column("drawable_count", "INTEGER", "Those of them that a draw may pick"),
    ),
    key=("tier",),
    checks={
        "each tier's count matches its puzzles": (
            "FROM tiers WHERE puzzle_count != (SELECT count(*) FROM puzzles WHERE puzzles.tier = tiers.tier)"
        )
    },
)
