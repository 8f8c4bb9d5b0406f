"""What a plate is, and which words answer it."""

from collections.abc import Callable
from typing import NamedTuple

from pipeline.errors import LexmillError
from pipeline.games.plates.config import AnswerRules
from pipeline.letters import A_TO_Z

PLATE_LENGTH = 3
MISSING = "not in the dictionary"


class Judgement(NamedTuple):
    word: str  # as the tables would hold it
    miles: int
    reason: str | None  # why it is refused


def parse_plate(text: str) -> str:
    plate = A_TO_Z.fold(text.strip()).upper()
    if len(plate) != PLATE_LENGTH or not A_TO_Z.is_letters(plate):
        raise LexmillError(f"{text[:20]!r} is not a plate. Give three letters, such as ABT.")
    return plate


def holds(plate: str, word: str) -> bool:
    """Whether the word holds the plate's letters in order.

    >>> holds("ABT", "tabletop"), holds("ABT", "bat")
    (True, False)
    """
    letters = iter(word.upper())
    return all(letter in letters for letter in plate)


def objection(word: str, sensitivity: int, rules: AnswerRules) -> str | None:
    """Why a word can answer no plate at all, or None if it can."""
    if len(word) < rules.min_length:
        return f"too short: an answer has at least {rules.min_length} letters"
    if 0 < rules.max_length < len(word):
        return f"too long: an answer has at most {rules.max_length} letters"
    if sensitivity > rules.max_sensitivity:
        return "not allowed: this game does not accept that word"
    return None


def judge(
    plate: str, typed: str, rules: AnswerRules, miles_of: Callable[[str], int], level_of: Callable[[str], int]
) -> Judgement:
    """What a player's text is worth. A word that is no answer has 0 miles, and one that is unknown has level 0."""
    word = (
        A_TO_Z.fold(typed.strip()).encode(errors="replace").decode()
    )  # a shell can pass bytes that are not text
    if problem := A_TO_Z.flaw(word):
        return Judgement(word, 0, f"not a word: it {problem}")
    if miles := miles_of(word):
        return Judgement(word, miles, None)
    if reason := objection(word, level_of(word), rules):
        return Judgement(word, 0, reason)
    if not holds(plate, word):
        return Judgement(word, 0, f"letters out of order: an answer has {', then '.join(plate)}")
    return Judgement(word, 0, MISSING)
