"""The words as arrays, and a game's position among them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipeline.arrays.letter_codes import letter_codes, letter_counts
from pipeline.games.wordle.rules import ABSENT, ELSEWHERE, IN_PLACE, Board, Turn, feedback

Ids = NDArray[np.intp]  # places in a bank's list of words, rising
Patterns = NDArray[np.unsignedinteger[Any]]  # feedback, read as a number in base 3

_BLOCK = 256  # rows at a time, which keeps the work in the processor's cache


class Bank:
    """The allowed guesses. The answers come first, so an answer has one id in both roles.

    A layout is the way that one letter lies in a word, with a bit for each place.
    """

    def __init__(self, words: Sequence[str], is_answer: Sequence[bool], board: Board) -> None:
        flags = dict(zip(words, is_answer, strict=True))
        self.board = board
        self.feedbacks = _feedbacks(board.length)
        self.words = sorted(sorted(words), key=flags.__getitem__, reverse=True)
        self.ids = {word: place for place, word in enumerate(self.words)}
        self.answers: Ids = np.arange(sum(is_answer))
        self.everything: Ids = np.arange(len(words))
        self.letters = letter_codes(self.words, board.length, board.alphabet)
        self.copies = letter_counts(self.words, board.alphabet)
        self._layouts = np.zeros((len(board.alphabet.letters), len(words)), np.uint8)
        for place in range(board.length):
            self._layouts[self.letters[:, place], self.everything] |= 1 << place
        # For each place, its letter and that letter's layout as one number. A repeat gets the empty layout.
        layouts = self._layouts[self.letters, self.everything[:, None]]
        is_first = layouts & ((1 << np.arange(board.length)) - 1) == 0
        self._parts = (self.letters.astype(np.intp) << board.length) + layouts * is_first

    def spell(self, ids: Ids) -> list[str]:
        return [self.words[word] for word in ids.tolist()]

    def patterns_by_guess(self, guesses: Ids, answers: Ids) -> Iterator[Patterns]:
        """Blocks of rows: a row for each guess, a column for each answer."""
        return self._sum_letters(_letter_patterns(self.board.length), guesses, answers)

    def patterns_by_answer(self) -> Patterns:
        """All feedback: a row for each answer, a column for each guess."""
        table = _letter_patterns(self.board.length).T
        patterns = np.empty((len(self.answers), len(self.words)), table.dtype)
        for number, block in enumerate(self._sum_letters(table, self.answers, self.everything)):
            patterns[number * _BLOCK :][:_BLOCK] = block
        return patterns

    def patterns(self, guess: str, answers: Ids) -> Patterns:
        """The guess may be any letters."""
        table = _letter_patterns(self.board.length)
        patterns = np.zeros(len(answers), table.dtype)
        for letter in set(guess):
            layout = sum(1 << place for place, each in enumerate(guess) if each == letter)
            patterns += table[layout].take(self._layouts[self._code(letter)].take(answers))
        return patterns

    def paired_patterns(self, guesses: Ids, answers: Ids) -> Patterns:
        """What each guess earns from the answer in the same place."""
        table, parts = _letter_patterns(self.board.length), self._parts.take(guesses, axis=0).T
        letters, layouts = parts >> self.board.length, parts & (len(table) - 1)
        shares = table.take(layouts * len(table) + self._layouts.take(letters * len(self.words) + answers))
        return np.asarray(shares.sum(axis=0, dtype=table.dtype))

    def largest_group(self, guess: str, answers: Ids) -> int:
        return int(np.bincount(self.patterns(guess, answers)).max())

    def fitting(self, turns: Sequence[Turn], words: Ids) -> Ids:
        for turn in turns:
            words = words[self.patterns(turn.guess, words) == int(turn.feedback, 3)]
        return words

    def obeys(self, turn: Turn, words: Ids) -> NDArray[np.bool_]:
        """Hard mode keeps greens in place and reuses every revealed copy."""
        is_legal = np.ones(len(words), bool)
        for place, letter in turn.greens().items():
            is_legal &= self.letters[words, place] == self._code(letter)
        for letter, copies in turn.revealed().items():
            is_legal &= self.copies[words, self._code(letter)] >= copies
        return is_legal

    def position_counts(self, words: Ids) -> NDArray[np.intp]:
        """How many of the words have each letter (a column) in each place (a row)."""
        return np.array(
            [np.bincount(column, minlength=len(self._layouts)) for column in self.letters[words].T]
        )

    def _code(self, letter: str) -> int:
        return self.board.alphabet.letters.index(letter)

    def _sum_letters(self, table: Patterns, rows: Ids, columns: Ids) -> Iterator[Patterns]:
        """Each letter colours its own squares, so a pattern is the sum of a row looked up for each place."""
        is_used = np.bincount(self._parts[rows].ravel()) > 0
        letters, layouts = np.divmod(np.flatnonzero(is_used), len(table))
        shares = table[layouts[:, None], self._layouts[:, columns][letters]]
        parts = (np.cumsum(is_used) - 1)[self._parts[rows]]
        for start in range(0, len(rows), _BLOCK):
            yield shares.take(parts[start : start + _BLOCK].T, axis=0).sum(axis=0, dtype=table.dtype)


@cache
def _feedbacks(length: int) -> list[str]:
    """By pattern, so the last one wins."""
    return ["".join(colours) for colours in product((ABSENT, ELSEWHERE, IN_PLACE), repeat=length)]


@cache
def _letter_patterns(length: int) -> Patterns:
    """The pattern that one letter earns, by its layout in the guess (a row) and in the answer (a column)."""

    def words(filler: str) -> list[str]:
        return [
            "".join("a" if bits >> place & 1 else filler for place in range(length))
            for bits in range(2**length)
        ]

    answers = words("c")
    patterns = [[int(feedback(guess, answer), 3) for answer in answers] for guess in words("b")]
    return np.array(patterns, np.min_scalar_type(3**length))


@dataclass(frozen=True, eq=False)
class Position:
    bank: Bank
    candidates: Ids
    is_hard: bool = False
    turns: tuple[Turn, ...] = ()
    before: Position | None = None  # the position a turn ago, whose legal guesses need only narrowing

    @cached_property
    def guesses(self) -> Ids:
        """The words that may be played."""
        if not self.is_hard:
            return self.bank.everything
        words = self.before.guesses if self.before else self.bank.everything
        for turn in self.turns[-1:] if self.before else self.turns:
            words = words[self.bank.obeys(turn, words)]
        return words

    def outcomes(self, guess: str) -> Iterator[Position]:
        """The position after each feedback that the guess can earn."""
        patterns = self.bank.patterns(guess, self.candidates)
        for pattern in sorted(set(patterns.tolist())):
            turns = (*self.turns, Turn(guess, self.bank.feedbacks[pattern]))
            yield Position(self.bank, self.candidates[patterns == pattern], self.is_hard, turns, self)
