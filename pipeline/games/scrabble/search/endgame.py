"""Solving an endgame: ever deeper searches, until one rests on no guess or time runs out."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import NamedTuple

import numpy as np

from pipeline.games.scrabble.game.notation import PASS
from pipeline.games.scrabble.game.rules import (
    STUCK_TILE_SWING,
    TILES,
    Board,
    Move,
    after,
    as_tiles,
    face_value,
    without,
)
from pipeline.games.scrabble.search import negamax
from pipeline.games.scrabble.search.generator import Generator, Moves
from pipeline.games.scrabble.search.hands import packed
from pipeline.games.scrabble.search.memory import Memory
from pipeline.games.scrabble.search.negamax import INFINITE, PROVEN

# A line's later moves are mostly in the table already. Once time has run out, each still gets this long.
SECONDS_A_STEP = 0.03
POLL_SECONDS = 0.1


class Step(NamedTuple):
    name: str
    board: Board  # before it
    move: Move
    score: int


class Line(NamedTuple):
    """Both players' moves to the end of the game."""

    value: int  # what its first player gains in spread, with the tiles left over
    is_exact: bool
    steps: list[Step]


class _Turn(NamedTuple):
    board: Board
    side: int
    rack: str
    other: str
    scoreless: int  # turns in a row
    passes: int  # of those, the last ones that were passes

    def then(self, step: Step) -> "_Turn":
        leave = without(self.rack, as_tiles(step.move.values()))
        idle = 0 if step.score else self.scoreless + 1, 0 if step.move else self.passes + 1
        return _Turn(after(self.board, step.move), 1 - self.side, self.other, leave, *idle)


class Endgame:
    """A position whose bag is empty.

    Going out earns twice the other rack. Two passes in a row end the game, as do the rules' scoreless turns.
    """

    def __init__(
        self,
        generator: Generator,
        board: Board,
        rack: str,
        other: str,
        scoreless: int = 0,
        has_passed: bool = False,
    ) -> None:
        """`has_passed` says that the last of the scoreless turns was a pass."""
        self._generator, self._start = generator, _Turn(board, 0, rack, other, scoreless, int(has_passed))
        self._memory = Memory(generator)
        self._state = self._memory.state
        for side, tiles in enumerate((rack, other)):
            negamax.number_racks(self._state, side, packed(tiles))

    def lines(self, deadline: float) -> Iterator[Line]:
        """The best line, then the best with another first move, and so on. Past the deadline, they are guesses."""
        barred: list[int] = []
        while len(barred) < self._set_up(self._start):
            choice, step, is_exact = self._best_step(self._start, barred, deadline)
            barred.append(choice)
            yield self.line_after(step, deadline, is_exact)

    def line_after(self, first: Step, deadline: float, is_exact: bool = True) -> Line:
        """Best play after this first move, whose words need not be in the lexicon."""
        rules, steps, turn = self._generator.rules, [first], self._start
        while (
            (later := turn.then(steps[-1])).other
            and later.passes < 2
            and later.scoreless < rules.scoreless_turns
        ):
            turn = later
            _, step, is_proven = self._best_step(turn, [], max(deadline, time.monotonic() + SECONDS_A_STEP))
            steps.append(step)
            is_exact &= is_proven
        theirs, ours = face_value(later.rack, rules), face_value(later.other, rules)
        ending = theirs - ours if later.other else STUCK_TILE_SWING * theirs  # to the player who moved last
        gains = [*(step.score for step in steps), -ending]
        return Line(sum(gains[::2]) - sum(gains[1::2]), is_exact, steps)

    def _best_step(self, turn: _Turn, barred: list[int], deadline: float) -> tuple[int, Step, bool]:
        """The best move's place in the list, the move, and whether it is proven the best."""
        state = self._state
        count = self._set_up(turn)
        state.is_barred[:count], state.choice = np.isin(np.arange(count), barred), -1
        is_proven = self._search(turn, 0)
        if not is_proven and time.monotonic() < deadline:
            # Compiled code hears neither the clock nor Ctrl-C, so it runs beside a thread that does.
            with ThreadPoolExecutor(1) as pool:
                try:
                    work = pool.submit(self._deepen, turn)
                    while not work.done() and (left := deadline - time.monotonic()) > 0:
                        wait([work], min(left, POLL_SECONDS))
                finally:
                    state.is_stopped = True
            is_proven, state.is_stopped = work.result(), False
        self._set_up(turn)
        return int(state.choice), self._step(turn.board, int(state.choice)), is_proven

    def _deepen(self, turn: _Turn) -> bool:
        for depth in range(1, PROVEN):
            if (is_proven := self._search(turn, depth)) or self._state.is_stopped:
                break
        return is_proven

    def _search(self, turn: _Turn, depth: int) -> bool:
        state, edges, idle = self._state, self._generator.edges, 2 * turn.scoreless + turn.passes
        racks = self._number(turn.side, turn.rack), self._number(1 - turn.side, turn.other)
        while True:
            _, is_proven = negamax.search(
                state, edges, 0, turn.side, *racks, idle, depth, -INFINITE, INFINITE
            )
            if not state.is_full:
                return bool(is_proven)
            self._memory.forget_moves()

    def _set_up(self, turn: _Turn) -> int:
        """Make this the search's first position, list its moves, and count them."""
        state, generator = self._state, self._generator
        if state.stored > len(state.moves) // 2:
            self._memory.forget_moves()
        self._memory.set_board(turn.board)
        negamax.list_moves(state, generator.edges, 0, turn.side, self._number(turn.side, turn.rack))
        return int(state.listed[1])

    def _step(self, board: Board, place: int) -> Step:
        if place == negamax.PASS:
            return Step(PASS, board, {}, 0)
        found = self._state.moves[self._state.options["move"][[place]]]
        moves = Moves(board, *(found[column] for column in ("square", "letters", "hand", "score")))
        return Step(moves.name(0), board, moves.move(0), int(moves.score[0]))

    def _number(self, side: int, rack: str) -> int:
        return int(self._state.stride[side, [TILES.index(tile) for tile in rack]].sum())
