"""The `optimal` strategy: the compiled search, in the game's own terms."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Self, TypeVar

import numpy as np

from pipeline.base.errors import LexmillError
from pipeline.games.wordle import search
from pipeline.games.wordle.bank import Position
from pipeline.games.wordle.config import SEARCHED_LENGTH, TreeRules
from pipeline.games.wordle.tree import Play, play_all

T = TypeVar("T")

MAX_PAIRS = 1_000_000_000  # all feedback is kept, a byte for each guess and answer
CACHE_ROWS = 2**21  # 80 MB. A full cache forgets its smallest positions, which costs only time
UNLIMITED = 2**62


class UnwinnableError(Exception):
    """No tree within the width wins every game in time."""


class TooMuchWorkError(LexmillError):
    """The search is past one of its limits."""


class Optimal:
    """One search. Its cache serves the start, and every position that legal guesses reach from there."""

    def __init__(self, start: Position, max_guesses: int, width: int, effort: int = UNLIMITED) -> None:
        bank, random = start.bank, np.random.default_rng(0)
        if len(bank.answers) * len(bank.words) > MAX_PAIRS:
            raise TooMuchWorkError(f"the optimal strategy takes at most {MAX_PAIRS:,} guess-answer pairs.")
        self._max_guesses = max_guesses
        self._game = search.Game(
            patterns=bank.patterns_by_answer(),
            letters=np.ascontiguousarray(bank.letters.T),
            copies=np.ascontiguousarray(bank.copies.T),
            answer_keys=random.integers(-(2**63), 2**63, (len(bank.answers), 2)),
            clue_keys=random.integers(
                -(2**63), 2**63, (SEARCHED_LENGTH + 1, len(bank.board.alphabet.letters))
            ),
            cache=np.zeros((CACHE_ROWS, search.SIZE + 1), np.int64),
            control=np.array([effort, False], np.int64),
            width=min(width, len(bank.words)),
            is_hard=start.is_hard,
        )

    @classmethod
    def as_configured(cls, start: Position, rules: TreeRules) -> Self:
        return cls(start, rules.max_guesses, rules.tree_width, rules.tree_effort * 10**6)

    def best(self, position: Position) -> tuple[str, int]:
        """The best guess, and the guesses that all the candidates' games take from here."""
        return self._interruptibly(lambda: self._solve(position))

    def play_all(self, position: Position, opener: str | None) -> list[Play]:
        games = play_all(position, lambda reached: self._solve(reached)[0], opener)
        plays = self._interruptibly(lambda: list(games))
        if max(map(len, plays)) > self._max_guesses:  # a given opener may use up the only guess
            raise UnwinnableError
        return plays

    def most_promising(self, position: Position, count: int) -> list[str]:
        _, ranks = search.survey(self._game, position.candidates, position.guesses)
        return position.bank.spell(position.guesses[np.argsort(ranks)[:count]])

    def _solve(self, position: Position) -> tuple[str, int]:
        bank, left = position.bank, self._max_guesses - len(position.turns)
        last = position.turns[-1] if position.turns and position.is_hard else None
        # The last turn only names the position in the cache, so one of unlisted letters can go unnamed.
        played, pattern = (
            (bank.ids[last.guess], int(last.feedback, 3)) if last and last.guess in bank.ids else (0, 0)
        )
        # Most positions have two candidates, and then no other guess is better than one of them.
        guesses = position.candidates if len(position.candidates) <= 2 else position.guesses
        cost, guess = search.solve(
            self._game, position.candidates, guesses, played, pattern, left, search.NEVER, False
        )
        if self._game.control[search.EFFORT] < 0:
            raise TooMuchWorkError("the search needs more work than wordle.tree_effort allows.")
        if guess == search.NO_GUESS or self._game.control[search.STOP]:
            raise UnwinnableError
        return bank.words[guess], cost

    def _interruptibly(self, work: Callable[[], T]) -> T:
        """Compiled code cannot hear Ctrl-C, so it runs in another thread while this one listens."""
        with ThreadPoolExecutor(1) as pool:
            try:
                return pool.submit(work).result()
            except KeyboardInterrupt:
                self._game.control[search.STOP] = True
                raise
