"""What a plate is, and which words answer it."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.letters import Alphabet
from pipeline.games.plates.config import AnswerRules

MISSING = "not in the dictionary"
_SAMPLES = {2: ("two", "AT"), 3: ("three", "ABT"), 4: ("four", "ABOT")}


class Judgement(NamedTuple):
    word: str  # as the tables would hold it
    miles: int
    reason: str | None  # why it is refused


def parse_plate(text: str, length: int, alphabet: Alphabet) -> str:
    letters = alphabet.fold(text.strip())
    if len(letters) != length or not alphabet.is_letters(letters):
        count, sample = _SAMPLES[length]
        raise LexmillError(f"{text[:20]!r} is not a plate. Give {count} letters, such as {sample}.")
    return letters.upper()


def holds(plate: str, word: str) -> bool:
    """Whether the folded word holds the plate's letters in order.

    >>> holds("ABT", "tabletop"), holds("ABT", "bat")
    (True, False)
    """
    letters = iter(word)
    return all(letter in letters for letter in plate.lower())


def misfit(plate: str, word: str) -> str | None:
    """Why the folded word does not hold the plate, or None if it does.

    >>> misfit("KCP", "house"), misfit("OOL", "bold")
    ('missing letters: the word needs K, C and P', 'missing letter: the word needs another O')
    """
    if holds(plate, word):
        return None
    lacking = [*(Counter(plate) - Counter(word.upper())).elements()]
    if not lacking:
        return f"letters out of order: an answer has {', then '.join(plate)}"
    *others, last = (
        f"another {letter}" if letter.lower() in word or letter in lacking[:place] else letter
        for place, letter in enumerate(lacking)
    )
    if others:
        return f"missing letters: the word needs {', '.join(others)} and {last}"
    return f"missing letter: the word needs {last}"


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
    plate: str,
    typed: str,
    rules: AnswerRules,
    miles_of: Callable[[str], int],
    level_of: Callable[[str], int],
    alphabet: Alphabet,
) -> Judgement:
    """What a player's text is worth. A word that is no answer has 0 miles, and one that is unknown has level 0."""
    # A shell can pass bytes that are not text.
    word = alphabet.fold(typed.strip()).encode(errors="replace").decode()
    if problem := alphabet.flaw(word):
        return Judgement(word, 0, f"not a word: it {problem}")
    if miles := miles_of(word):
        return Judgement(word, miles, None)
    return Judgement(word, 0, objection(word, level_of(word), rules) or misfit(plate, word) or MISSING)
