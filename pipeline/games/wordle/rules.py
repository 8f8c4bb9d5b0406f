"""The rules of Wordle, and how players write its turns."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import NamedTuple

from pipeline.errors import LexmillError
from pipeline.letters import A_TO_Z

LENGTH = 5
ABSENT, ELSEWHERE, IN_PLACE = "012"
WIN = IN_PLACE * LENGTH

# Orange and blue are the game's high-contrast colours.
_SPELLINGS = {ABSENT: "0bx.-⬛⬜", ELSEWHERE: "1y🟨🟦", IN_PLACE: "2g🟩🟧"}
_COLOURS = {mark: colour for colour, marks in _SPELLINGS.items() for mark in marks}
_PADDING = re.compile(r"[\s\ufe0e\ufe0f]")  # chat programs put a variation selector after a square


class Turn(NamedTuple):
    guess: str
    feedback: str

    def __str__(self) -> str:
        return f"{self.guess}:{self.feedback}"

    def fits(self, word: str) -> bool:
        return feedback(self.guess, word) == self.feedback

    def greens(self) -> dict[int, str]:
        return {place: self.guess[place] for place in range(LENGTH) if self.feedback[place] == IN_PLACE}

    def revealed(self) -> Counter[str]:
        """The copies of each letter that the answer is shown to have."""
        return Counter(letter for letter, colour in zip(*self, strict=True) if colour != ABSENT)


def feedback(guess: str, answer: str) -> str:
    """The colours of a guess. Greens take their letters first, then yellows from the left.

    >>> feedback("eerie", "sheep"), feedback("eerie", "hence")
    ('11000', '02002')
    """
    unmatched = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    colours = ""
    for letter, wanted in zip(guess, answer, strict=True):
        if letter == wanted:
            colours += IN_PLACE
        elif letter in unmatched:
            unmatched.remove(letter)
            colours += ELSEWHERE
        else:
            colours += ABSENT
    return colours


def history(turns: Iterable[Turn]) -> str:
    """The turns as the tree stores them."""
    return " ".join(map(str, turns))


def is_possible(turns: Sequence[Turn]) -> bool:
    """Whether any five letters, a word or not, would earn all this feedback.

    >>> is_possible([Turn("crane", "22220")]), is_possible([Turn("crane", "22221")])
    (True, False)
    """
    revealed = {letter for turn in turns for letter in turn.revealed()}
    untried = set(A_TO_Z.letters).difference(*(turn.guess for turn in turns))
    letters = [*revealed, *sorted(untried)[:1]]  # one untried letter stands for them all
    return len(revealed) <= LENGTH and any(
        all(turn.fits(word) for turn in turns) for word in map("".join, product(letters, repeat=LENGTH))
    )


def clash(turns: Sequence[Turn], can_hold: Callable[[Sequence[Turn]], bool]) -> list[Turn]:
    """Of turns that cannot all hold, some that still cannot, with none to spare."""
    needed = list(dict.fromkeys(turns))
    for turn in needed.copy():
        if not can_hold(others := [other for other in needed if other != turn]):
            needed = others
    return needed


def parse_guess(text: str) -> str:
    guess = A_TO_Z.parse_letters(text, "the guess")
    if len(guess) != LENGTH:
        raise LexmillError(f"a guess has {LENGTH} letters, but {guess[:60]!r} has {len(guess)}.")
    return guess


def parse_feedback(text: str) -> str:
    """Colours as digits, letters or squares.

    >>> parse_feedback("BBYGB"), parse_feedback("⬛⬜🟨🟩⬛")
    ('00120', '00120')
    """
    marks = _PADDING.sub("", text).lower()
    if len(marks) != LENGTH or not set(marks) <= set(_COLOURS):
        raise LexmillError(
            f"{text[:60]!r} is not feedback. Give {LENGTH} colours: 0 or b for grey, 1 or y for yellow, "
            "2 or g for green, or paste the squares."
        )
    return "".join(_COLOURS[mark] for mark in marks)


def split_turn(text: str) -> tuple[str, str]:
    """The guess, and whatever follows it after a colon or a space."""
    guess, *rest = re.split(r"\s*:\s*|\s+", text.strip(), maxsplit=1)
    return guess, "".join(rest)


def parse_turn(text: str) -> Turn:
    guess, colours = split_turn(text)
    if not colours:
        raise LexmillError(f"{text[:60]!r} is not a turn. Write GUESS:FEEDBACK, such as crane:00120.")
    return Turn(parse_guess(guess), parse_feedback(colours))
