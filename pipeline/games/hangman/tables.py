"""Hangman's tables."""

from pipeline.lexicon.tables import WORDS
from pipeline.schema import Column, Schema

SOLVERS = ("frequency", "common", "search")
TAGS = WORDS.pick(
    "word", "length", "zipf", "frequency", "familiarity", "sensitivity", "is_clean", "is_hintable"
)
FORM = WORDS.pick("form", "is_familiar")
FAMILY = Column(
    "family", "VARCHAR", "A template that shows only the last vowel, once. Each is written as a piece"
)


def _if_playable(name: str, kind: str, description: str) -> Column:
    return Column(name, kind, f"{description}; null unless it is playable", is_nullable=True)


STRIKES = tuple(
    _if_playable(f"{name}_strikes", "INTEGER", f"The strikes that `{name}` spends on it") for name in SOLVERS
)

HANGMAN_LIST = Schema("_hangman_list", "Hangman's dictionary, tagged.", (*TAGS, *FORM), key=("word",))

HANGMAN_WIDE = Schema(
    "_hangman_wide",
    "The words of the wide list that hangman's dictionary lacks. Only `auto` knows them.",
    WORDS.pick("word", "length", "frequency", "is_clean"),
    key=("word",),
    order=("length",),
)

HANGMAN_STRIKES = Schema(
    "_hangman_strikes",
    "How each playable word's rounds go.",
    (FAMILY, *WORDS.pick("word"), *STRIKES),
    key=("word",),
    order=("family",),
)

HANGMAN_WORDS = Schema(
    "hangman_words",
    "Hangman's dictionary, of every length, and how hard each playable word is to guess.",
    (
        *TAGS,
        Column("distinct_letters", "INTEGER", "Its number of different letters"),
        Column("points", "INTEGER", "The sum of its tiles' values, with no bonus"),
        Column("is_playable", "BOOLEAN", "Whether Hanging with Friends allows its length"),
        _if_playable("strikes_allowed", "INTEGER", "The strike on which the solver loses"),
        *STRIKES,
        _if_playable(
            "hardness", "DOUBLE", "The mean share of its strikes that the three spend, 1 if all lose"
        ),
        *FORM,
    ),
    key=("word",),
    order=("length",),
    checks={
        "every playable word is rated from 0 to 1, and no other is": (
            "FROM hangman_words WHERE is_playable != coalesce(hardness BETWEEN 0 AND 1, false)"
        )
    },
)

HANGMAN_PLAN = Schema(
    "_hangman_plan",
    "The guess of `search` at each position that its own play reaches, until the win is sure.",
    (
        FAMILY,
        Column("template", "VARCHAR", "The letters shown, with ? for a blank"),
        Column("wrong", "VARCHAR", "The wrong letters, sorted"),
        Column("guess", "VARCHAR", "The next letter"),
    ),
    key=("template", "wrong"),
    order=("family",),
    checks={"no letter is guessed twice": "FROM _hangman_plan WHERE contains(template || wrong, guess)"},
)

HANGMAN_NGRAMS = Schema(
    "_hangman_ngrams",
    "The groups of letters in hangman's dictionary. Rows count from 0, which is the empty group.",
    (
        Column(
            "code", "BIGINT", "A digit for each letter from 1, then for a word's edge; base 32 for a to z"
        ),
        Column("head", "INTEGER", "The row of the group without its last letter"),
        Column("tail", "INTEGER", "The row of the group without its first letter"),
        Column("share", "DOUBLE", "The discounted chance that its last letter follows its head"),
    ),
    key=("code",),
)
