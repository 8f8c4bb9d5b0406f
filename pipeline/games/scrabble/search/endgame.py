"""Solving an endgame: ever deeper searches, until one rests on no guess or time runs out."""

import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np

from pipeline.games.scrabble.game.notation import PASS
from pipeline.games.scrabble.game.rules import (
    TILES,
    Board,
    Move,
    after,
    as_tiles,
    empty_board,
    face_value,
    without,
)
from pipeline.games.scrabble.search import negamax
from pipeline.games.scrabble.search.generator import Generator, Moves, grid_of
from pipeline.games.scrabble.search.negamax import INFINITE, PROVEN
from pipeline.games.scrabble.search.walk import CAPITAL, DOWN, FREE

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
    has_passed: bool  # the other player, just now

    def then(self, move: Move) -> "_Turn":
        leave = without(self.rack, as_tiles(move.values()))
        return _Turn(after(self.board, move), 1 - self.side, self.other, leave, not move)


class Endgame:
    """A position whose bag is empty. Going out earns twice the other rack, and two passes in a row end the game."""

    def __init__(self, generator: Generator, board: Board, rack: str, other: str) -> None:
        self._generator, self._start = generator, _Turn(board, 0, rack, other, False)
        self._state = state = np.zeros(1, negamax.STATE).view(np.recarray)[0]
        state.root, state.points, state.stored = generator.root, generator.points, 1
        state.letter_bonus, state.word_bonus = generator.letter_bonus, generator.word_bonus
        state.tile_bonus[: len(generator.tile_bonus)] = generator.tile_bonus
        for side, tiles in enumerate((rack, other)):
            self._number_racks(side, tiles)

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
        while (later := turn.then(steps[-1].move)).other and not (later.has_passed and turn.has_passed):
            turn = later
            _, step, is_proven = self._best_step(turn, [], max(deadline, time.monotonic() + SECONDS_A_STEP))
            steps.append(step)
            is_exact &= is_proven
        theirs, ours = face_value(later.rack, rules), face_value(later.other, rules)
        ending = theirs - ours if later.other else 2 * theirs  # to the player who moved last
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
        state, racks = (
            self._state,
            (self._number(turn.side, turn.rack), self._number(1 - turn.side, turn.other)),
        )
        while True:
            _, is_proven = negamax.search(
                state,
                self._generator.edges,
                0,
                turn.side,
                *racks,
                int(turn.has_passed),
                depth,
                -INFINITE,
                INFINITE,
            )
            if not state.is_full:
                return bool(is_proven)
            self._forget_moves()

    def _forget_moves(self) -> None:
        """Empty the store of moves. What is known of positions stays, so a search soon gets back to where it was."""
        state = self._state
        state.lines["key"], state.killer, state.stored, state.is_full = 0, 0, 1, False

    def _set_up(self, turn: _Turn) -> int:
        """Make this the search's first position, list its moves, and count them."""
        state, generator = self._state, self._generator
        if state.stored > len(state.moves) // 2:
            self._forget_moves()
        empty, grid = empty_board(generator.rules), grid_of(turn.board)
        is_opening = generator.openings & (turn.board == empty)
        state.cells[0] = np.where(grid_of(empty) == FREE, negamax.OPEN, 0) | is_opening * negamax.JOINS
        state.line_keys[0], state.board_key[0] = is_opening.reshape(negamax.LINES, -1).any(axis=1), 0
        for square in np.flatnonzero(grid[:DOWN] > CAPITAL).tolist():
            negamax.put(state, generator.edges, 0, square, int(grid[square]))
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

    def _number_racks(self, side: int, tiles: str) -> None:
        state, copies = self._state, Counter(tiles)
        kinds, sizes = np.array([TILES.index(tile) for tile in copies]), [n + 1 for n in copies.values()]
        racks = np.array(list(product(*map(range, sizes))))  # each one's count of each kind
        state.stride[side, kinds] = [prod(sizes[place + 1 :]) for place in range(len(sizes))]
        state.held[side, : len(racks)] = (racks > 0) @ (1 << kinds)
        state.tiles[side, : len(racks)] = racks.sum(axis=1)
        state.face[side, : len(racks)] = racks @ [face_value(tile, self._generator.rules) for tile in copies]
        for number, rack in enumerate(racks):
            parts = np.flatnonzero((racks <= rack).all(axis=1))[1:]
            state.parts[side, number, : len(parts)], state.part_count[side, number] = parts, len(parts)
