"""What a plate is, and which words answer it."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.letters import Alphabet
from pipeline.games.plates.config import AnswerRules

_SAMPLES = {2: ("two", "AT"), 3: ("three", "ABT"), 4: ("four", "ABOT")}


# web/rules.js and the site's engine give the same codes, and the site's wording has a phrase for each.
Code = Literal[
    "not_a_word",
    "too_short",
    "too_long",
    "not_allowed",
    "missing_letters",
    "out_of_order",
    "unknown_word",
    "already_played",
    "too_late",
]


class Rejection(NamedTuple):
    code: Code
    reason: str  # in English, for people

    def __str__(self) -> str:
        return self.reason


class Judgement(NamedTuple):
    word: str  # as the tables would hold it
    miles: int
    code: Code | None = None
    reason: str | None = None


def parse_plate(text: str, length: int, alphabet: Alphabet) -> str:
    letters = alphabet.fold(text.strip())
    if len(letters) != length or not alphabet.is_letters(letters):
        count, sample = _SAMPLES[length]
        raise LexmillError(f"{text[:20]!r} is not a plate. Give {count} letters, such as {sample}.")
    return alphabet.upper(letters)


def holds(plate: str, word: str) -> bool:
    """Whether the folded word holds the plate's letters in order. Fold a plate that may be Turkish.

    >>> holds("ABT", "tabletop"), holds("abt", "bat")
    (True, False)
    """
    letters = iter(word)
    return all(letter.lower() in letters for letter in plate)


def misfit(plate: str, word: str, alphabet: Alphabet) -> Rejection | None:
    """Why the folded word does not hold the plate, or None if it does.

    >>> from pipeline.base.letters import A_TO_Z
    >>> misfit("KCP", "house", A_TO_Z).reason, misfit("OOL", "bold", A_TO_Z).reason
    ('missing letters: the word needs K, C and P', 'missing letter: the word needs another O')
    """
    if holds(alphabet.fold(plate), word):
        return None
    capitals = alphabet.upper(word)
    lacking = [*(Counter(plate) - Counter(capitals)).elements()]
    if not lacking:
        return Rejection("out_of_order", f"letters out of order: an answer has {', then '.join(plate)}")
    *others, last = (
        f"another {letter}" if letter in capitals or letter in lacking[:place] else letter
        for place, letter in enumerate(lacking)
    )
    if others:
        return Rejection("missing_letters", f"missing letters: the word needs {', '.join(others)} and {last}")
    return Rejection("missing_letters", f"missing letter: the word needs {last}")


def barred_sql(rules: AnswerRules) -> str:
    """The condition on `words` for one that the dictionary has, but that this game refuses."""
    return f"(NOT is_allowed OR sensitivity > {rules.max_sensitivity:d})"


def objection(word: str, is_barred: bool, rules: AnswerRules) -> Rejection | None:
    """Why a word can answer no plate at all, or None if it can."""
    if len(word) < rules.min_length:
        return Rejection("too_short", f"too short: an answer has at least {rules.min_length} letters")
    if 0 < rules.max_length < len(word):
        return Rejection("too_long", f"too long: an answer has at most {rules.max_length} letters")
    if is_barred:
        return Rejection("not_allowed", "not allowed: this game does not accept that word")
    return None


def judge(
    plate: str,
    typed: str,
    rules: AnswerRules,
    miles_of: Callable[[str], int],
    is_barred: Callable[[str], bool],
    alphabet: Alphabet,
) -> Judgement:
    """What a player's text is worth. A word that is no answer has 0 miles, and one that is unknown is not barred."""
    word = _as_text(alphabet.fold(typed.strip()))
    if problem := alphabet.flaw(word):
        return Judgement(word, 0, "not_a_word", f"not a word: it {problem}")
    if miles := miles_of(word):
        return Judgement(word, miles)
    rejection = objection(word, is_barred(word), rules) or misfit(plate, word, alphabet)
    return Judgement(word, 0, *rejection or Rejection("unknown_word", "not in the dictionary"))


def as_typed(typed: str, listed: str, alphabet: Alphabet) -> str:
    """A player's own spelling, which the dictionary's may not be. Only its capitals are the dictionary's.

    >>> from pipeline.base.letters import A_TO_Z
    >>> as_typed("CÔTE ", "côté", A_TO_Z), as_typed("haus", "Haus", A_TO_Z)
    ('côte', 'Haus')
    """
    own = _as_text(alphabet.lower(unicodedata.normalize("NFC", typed.strip())))
    return listed if own == alphabet.lower(listed) else own


def _as_text(typed: str) -> str:
    """A shell can pass bytes that are not text."""
    return typed.encode(errors="replace").decode()
