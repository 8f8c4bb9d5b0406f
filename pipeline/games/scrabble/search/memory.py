"""The state of the endgame's compiled search, as Python sets it up."""

import numpy as np

from pipeline.games.scrabble.game.rules import Board
from pipeline.games.scrabble.search import negamax
from pipeline.games.scrabble.search.cells import CODE, JOINS, SQUARE, free_cells, standing_tiles
from pipeline.games.scrabble.search.generator import Generator


class Memory:
    """A board, and what the search has found out so far."""

    def __init__(self, generator: Generator) -> None:
        self._generator = generator
        self.state = state = np.zeros(1, negamax.STATE).view(np.recarray)[0]
        state.root, state.points, state.stored = generator.root, generator.points, 1
        state.letter_bonus, state.word_bonus = generator.letter_bonus, generator.word_bonus
        state.tile_bonus[: len(generator.tile_bonus)] = generator.tile_bonus
        state.scoreless_turns = generator.rules.scoreless_turns

    def set_board(self, board: Board) -> None:
        state, cells = self.state, free_cells(self._generator, board)
        state.cells[0], state.board_key[0] = cells, 0
        state.line_keys[0] = (cells & JOINS).reshape(negamax.LINES, -1).any(axis=1)
        for tile in standing_tiles(board)[:-1].tolist():
            negamax.put(state, self._generator.edges, 0, tile >> SQUARE, tile & CODE)

    def forget_moves(self) -> None:
        """Empty the store of moves. What is known of positions stays, so a search soon gets back to where it was."""
        state = self.state
        state.lines["key"], state.killer, state.stored, state.is_full = 0, 0, 1, False
