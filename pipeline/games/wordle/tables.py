"""Wordle's tables."""

from pipeline.lexicon.tables import WORDS
from pipeline.schema import Column, Schema

WORD = Column("word", "VARCHAR", "As many letters as `wordle.length`, folded")
LETTER = Column("letter", "VARCHAR", "One of the language's alphabet")
RANK = Column("rank", "INTEGER", "1 for the best")
IS_HARD = Column("is_hard", "BOOLEAN", "Whether it is for hard mode")

IS_ANSWER = Column("is_answer", "BOOLEAN", "Whether it can be the answer")
TAGS = ("form", "zipf", "frequency", "familiarity", "is_familiar", "sensitivity", "is_clean", "is_hintable")

WORDLE_LIST = Schema(
    "_wordle_list", "The allowed guesses, tagged.", (WORD, IS_ANSWER, *WORDS.pick(*TAGS)), key=("word",)
)

WORDLE_WORDS = Schema(
    "wordle_words",
    "The allowed guesses, which of them can be the answer, and how hard each is to find.",
    (
        WORD,
        IS_ANSWER,
        *WORDS.pick("sensitivity", "is_clean"),
        Column("is_drawable", "BOOLEAN", "Whether it may be drawn as a daily word, or for free play"),
        Column(
            "difficulty", "DOUBLE", "The mean guesses that people are expected to take if it is the secret"
        ),
    ),
    key=("word",),
    checks={
        "only a clean answer is drawn": "FROM wordle_words WHERE is_drawable AND NOT (is_answer AND is_clean)"
    },
)

BANK = Schema(
    "_wordle_bank",
    "All that the openers and trees depend on, so that a change of tags alone does not make them again.",
    (WORD, IS_ANSWER),
    key=("word",),
)

SECRETS = Schema(
    "wordle_secrets",
    "Every word that somebody else's game may have chosen. It is empty if you gave a list of answers.",
    (
        WORD,
        Column("weight", "DOUBLE", "How likely it is to be chosen, beside 1 for an everyday base form"),
        *WORDS.pick("is_clean"),
    ),
    key=("word",),
    checks={
        "every answer may be the secret": """
            FROM wordle_words ANTI JOIN wordle_secrets USING (word) WHERE is_answer AND EXISTS (FROM wordle_secrets)"""
    },
)

LETTER_COUNTS = Schema(
    "wordle_letters",
    "How often each letter occurs in the answers.",
    (
        LETTER,
        Column("occurrences", "INTEGER", "Its copies in all answers"),
        Column("answer_count", "INTEGER", "The answers that have it"),
    ),
    key=("letter",),
)

POSITION_COUNTS = Schema(
    "wordle_positions",
    "How often each letter stands in each place of the answers.",
    (
        Column("position", "INTEGER", "From 1 to `wordle.length`"),
        LETTER,
        Column("occurrences", "INTEGER", "The answers that have it there"),
    ),
    key=("position", "letter"),
    checks={
        "each place counts every answer once": """
            SELECT position FROM wordle_positions GROUP BY position
            HAVING sum(occurrences) != (SELECT count(*) FROM wordle_words WHERE is_answer)"""
    },
)

OPENERS = Schema(
    "wordle_openers",
    "First guesses as each fast strategy ranks them, which is the same in both modes.",
    (
        Column("strategy", "VARCHAR", "cosine, positional, copod, greedy or entropy"),
        RANK,
        WORD,
        Column("score", "DOUBLE", "The strategy's own measure; lower is better for copod and greedy"),
    ),
    key=("strategy", "rank"),
)

OPTIMAL_OPENERS = Schema(
    "wordle_optimal_openers",
    "The first guesses that have a tree, as the optimal strategy ranks them.",
    (
        IS_HARD,
        RANK,
        WORD,
        Column("total_guesses", "INTEGER", "The guesses that its tree takes over all answers"),
        Column("mean_guesses", "DOUBLE", "The same for one answer, on average"),
        Column("most_guesses", "INTEGER", "Its longest game"),
    ),
    key=("is_hard", "rank"),
)

TREE = Schema(
    "_wordle_tree",
    "The optimal strategy's decisions: a row for each opener, and one for each position that follows.",
    (
        IS_HARD,
        Column("history", "VARCHAR", "The turns so far, such as `salet:00100 crony:01000`"),
        Column("guess", "VARCHAR", "What to play next"),
        Column("candidate_count", "INTEGER", "The answers that fit the history"),
        Column("total_guesses", "INTEGER", "The guesses that their games take from here"),
    ),
    key=("is_hard", "history", "guess"),
    checks={
        "each tree finds every answer": """
            FROM _wordle_tree WHERE history = ''
            AND candidate_count != (SELECT count(*) FROM wordle_words WHERE is_answer)""",
        "each guess is allowed": "FROM _wordle_tree ANTI JOIN wordle_words ON guess = word",
    },
)
