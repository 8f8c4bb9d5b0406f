"""The rules of Wordle, and how players write its turns."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.letters import Alphabet, alphagram

ABSENT, ELSEWHERE, IN_PLACE = "012"

# Orange and blue are the game's high-contrast colours.
_SPELLINGS = {ABSENT: "0bx.-⬛⬜", ELSEWHERE: "1y🟨🟦", IN_PLACE: "2g🟩🟧"}
_COLOURS = {mark: colour for colour, marks in _SPELLINGS.items() for mark in marks}
_PADDING = re.compile(r"[\s\ufe0e\ufe0f]")  # chat programs put a variation selector after a square


class Turn(NamedTuple):
    guess: str
    feedback: str

    def __str__(self) -> str:
        return f"{self.guess}:{self.feedback}"

    @property
    def is_win(self) -> bool:
        return set(self.feedback) == {IN_PLACE}

    def fits(self, word: str) -> bool:
        return feedback(self.guess, word) == self.feedback

    def greens(self) -> dict[int, str]:
        return {place: letter for place, letter in enumerate(self.guess) if self.feedback[place] == IN_PLACE}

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


def clash(turns: Sequence[Turn], can_hold: Callable[[Sequence[Turn]], bool]) -> list[Turn]:
    """Of turns that cannot all hold, some that still cannot, with none to spare."""
    needed = list(dict.fromkeys(turns))
    for turn in needed.copy():
        if not can_hold(others := [other for other in needed if other != turn]):
            needed = others
    return needed


def split_turn(text: str) -> tuple[str, str]:
    """The guess, and whatever follows it after a colon or a space."""
    guess, *rest = re.split(r"\s*:\s*|\s+", text.strip(), maxsplit=1)
    return guess, "".join(rest)


def paired(texts: Iterable[str], is_colours: Callable[[str], bool]) -> list[str]:
    """The turns, each as one text, where colours may stand apart from their guess.

    >>> paired(["crane", "00120", "blunt:00020", "found"], str.isdigit)
    ['crane:00120', 'blunt:00020', 'found']
    """
    turns: list[str] = []
    for text in texts:
        if turns and not split_turn(turns[-1])[1] and is_colours(text):
            turns[-1] = f"{split_turn(turns[-1])[0]}:{text}"
        else:
            turns.append(text)
    return turns


def is_feedback(text: str) -> bool:
    return set(_marks(text)) <= set(_COLOURS)


def _marks(text: str) -> str:
    return _PADDING.sub("", text).lower()


class Board(NamedTuple):
    """What a row holds: so many letters of an alphabet."""

    length: int
    alphabet: Alphabet

    def parse_guess(self, text: str, what: str = "guess") -> str:
        guess = self.alphabet.parse_letters(text, f"the {what}")
        if len(guess) != self.length:
            raise LexmillError(
                f"the {what} needs {self.length} letters, but {guess[:60]!r} has {len(guess)}."
            )
        return guess

    def parse_feedback(self, text: str) -> str:
        """Colours as digits, letters or squares."""
        marks = _marks(text)
        if len(marks) != self.length or not is_feedback(marks):
            raise LexmillError(
                f"{text[:60]!r} is not feedback. Give {self.length} colours: 0 or b for grey, 1 or y for yellow, "
                "2 or g for green, or paste the squares."
            )
        return "".join(_COLOURS[mark] for mark in marks)

    def parse_turns(self, texts: Iterable[str]) -> list[Turn]:
        return [self.parse_turn(text) for text in paired(texts, lambda text: ":" not in text)]

    def parse_turn(self, text: str) -> Turn:
        guess, colours = split_turn(text)
        if not colours:
            example = Turn("planets"[: self.length], "0012000"[: self.length])
            raise LexmillError(
                f"{text[:60]!r} is not a turn. Give a guess and its colours, such as {example}."
            )
        return Turn(self.parse_guess(guess), self.parse_feedback(colours))

    def is_possible(self, turns: Sequence[Turn]) -> bool:
        """Whether any letters, a word or not, would earn all this feedback."""
        revealed = {letter for turn in turns for letter in turn.revealed()}
        untried = set(self.alphabet.letters).difference(*(turn.guess for turn in turns))
        letters = [*revealed, *sorted(untried)[:1]]  # one untried letter stands for them all

        def may_stand(letter: str, place: int) -> bool:
            return all((letter == turn.guess[place]) == (turn.feedback[place] == IN_PLACE) for turn in turns)

        def spellings(count: int) -> list[str]:
            """Starts that agree with the greens. Yellows depend only on the copies, so one anagram will do."""
            if not count:
                return [""]
            options = [letter for letter in letters if may_stand(letter, count - 1)]
            longer = [start + letter for start in spellings(count - 1) for letter in options]
            return list({alphagram(start): start for start in longer}.values())

        return len(revealed) <= self.length and any(
            all(turn.fits(word) for turn in turns) for word in spellings(self.length)
        )
