"""The words as arrays, and a game's position among them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from pipeline.games.wordle.rules import ABSENT, ELSEWHERE, IN_PLACE, LENGTH, Turn, feedback
from pipeline.letter_arrays import letter_codes, letter_counts
from pipeline.letters import A_TO_Z

LETTERS = len(A_TO_Z.letters)

Ids = NDArray[np.intp]  # places in a bank's list of words, rising
Patterns = NDArray[np.uint8]  # feedback, read as a number in base 3

FEEDBACKS = ["".join(colours) for colours in product((ABSENT, ELSEWHERE, IN_PLACE), repeat=LENGTH)]
LAYOUTS = 2**LENGTH  # the ways that one letter can lie in a word, with a bit for each place
_BLOCK = 256  # rows at a time, which keeps the work in the processor's cache


class Bank:
    """The allowed guesses. The answers come first, so an answer has one id in both roles."""

    def __init__(self, words: Sequence[str], is_answer: Sequence[bool]) -> None:
        flags = dict(zip(words, is_answer, strict=True))
        self.words = sorted(sorted(words), key=flags.__getitem__, reverse=True)
        self.ids = {word: place for place, word in enumerate(self.words)}
        self.answers: Ids = np.arange(sum(is_answer))
        self.everything: Ids = np.arange(len(words))
        self.letters = letter_codes(self.words, LENGTH, A_TO_Z)
        self.copies = letter_counts(self.words, A_TO_Z)
        self._layouts = np.zeros((len(words), LETTERS), np.uint8)
        for place in range(LENGTH):
            self._layouts[self.everything, self.letters[:, place]] |= 1 << place
        # For each place, its letter and that letter's layout as one number. A repeat gets the empty layout.
        layouts = np.take_along_axis(self._layouts, self.letters, axis=1)
        is_first = layouts & ((1 << np.arange(LENGTH)) - 1) == 0
        self._parts = self.letters.astype(np.intp) * LAYOUTS + layouts * is_first

    def spell(self, ids: Ids) -> list[str]:
        return [self.words[word] for word in ids.tolist()]

    def patterns_by_guess(self, guesses: Ids, answers: Ids) -> Iterator[Patterns]:
        """Blocks of rows: a row for each guess, a column for each answer."""
        return self._sum_letters(_letter_patterns(), guesses, answers)

    def patterns_by_answer(self) -> Patterns:
        """All feedback: a row for each answer, a column for each guess."""
        patterns = np.empty((len(self.answers), len(self.words)), np.uint8)
        for number, block in enumerate(
            self._sum_letters(_letter_patterns().T, self.answers, self.everything)
        ):
            patterns[number * _BLOCK :][:_BLOCK] = block
        return patterns

    def patterns(self, guess: str, answers: Ids) -> Patterns:
        shares = _letter_patterns()[self._layouts[self.ids[guess]], self._layouts[answers]]
        return np.asarray(shares.sum(axis=1), np.uint8)

    def largest_group(self, guess: str, answers: Ids) -> int:
        return int(np.bincount(self.patterns(guess, answers)).max())

    def fitting(self, turns: Sequence[Turn], words: Ids) -> Ids:
        for turn in turns:
            words = words[self.patterns(turn.guess, words) == int(turn.feedback, 3)]
        return words

    def position_counts(self, words: Ids) -> NDArray[np.intp]:
        """How many of the words have each letter (a column) in each place (a row)."""
        return np.array([np.bincount(column, minlength=LETTERS) for column in self.letters[words].T])

    def _sum_letters(self, table: Patterns, rows: Ids, columns: Ids) -> Iterator[Patterns]:
        """Each letter colours its own squares, so a pattern is the sum of five rows looked up."""
        shares = table[:, self._layouts[columns].T].swapaxes(0, 1).reshape(LETTERS * LAYOUTS, len(columns))
        shares = np.ascontiguousarray(shares)
        for start in range(0, len(rows), _BLOCK):
            yield shares.take(self._parts[rows[start : start + _BLOCK]].T, axis=0).sum(axis=0, dtype=np.uint8)


@cache
def _letter_patterns() -> Patterns:
    """The pattern that one letter earns, by its layout in the guess (a row) and in the answer (a column)."""

    def words(filler: str) -> list[str]:
        return [
            "".join("a" if bits >> place & 1 else filler for place in range(LENGTH))
            for bits in range(LAYOUTS)
        ]

    answers = words("c")
    return np.array(
        [[int(feedback(guess, answer), 3) for answer in answers] for guess in words("b")], np.uint8
    )


@dataclass(frozen=True, eq=False)
class Position:
    bank: Bank
    candidates: Ids
    is_hard: bool = False
    turns: tuple[Turn, ...] = ()

    @cached_property
    def guesses(self) -> Ids:
        """The words that may be played. Hard mode keeps greens in place and reuses every revealed copy."""
        is_legal = np.ones(len(self.bank.words), bool)
        for turn in self.turns if self.is_hard else ():
            for place, letter in turn.greens().items():
                is_legal &= self.bank.letters[:, place] == A_TO_Z.letters.index(letter)
            for letter, copies in turn.revealed().items():
                is_legal &= self.bank.copies[:, A_TO_Z.letters.index(letter)] >= copies
        return np.flatnonzero(is_legal)

    def outcomes(self, guess: str) -> Iterator[Position]:
        """The position after each feedback that the guess can earn."""
        patterns = self.bank.patterns(guess, self.candidates)
        for pattern in sorted(set(patterns.tolist())):
            turns = (*self.turns, Turn(guess, FEEDBACKS[pattern]))
            yield replace(self, candidates=self.candidates[patterns == pattern], turns=turns)
