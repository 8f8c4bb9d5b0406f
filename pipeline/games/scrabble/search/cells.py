"""A board that a compiled search changes move by move: one number for each square, laid out as in `walk`."""

import numpy as np

from pipeline.games.scrabble.config import LARGEST_RACK
from pipeline.games.scrabble.game.rules import Board, Move, empty_board
from pipeline.games.scrabble.search.generator import Generator, grid_of
from pipeline.games.scrabble.search.hands import Array
from pipeline.games.scrabble.search.walk import ANY_LETTER, CAPITAL, DOWN, FREE, LINE, SQUARES

# A cell is a tile's code, or 0 for an edge. A free square has the letters that fit it, and its cross word's points.
CODE, FITS, JOINS, CROSSED, CROSS_POINTS = 127, 8, 1 << 36, 1 << 37, 40
OPEN = ANY_LETTER << FITS
# A tile on its way is its code, and above that its square. An exchanged one goes to no square.
SQUARE, BAG = 8, SQUARES


def free_cells(generator: Generator, board: Board) -> Array:
    """The cells before the board's tiles are put on them."""
    empty = empty_board(generator.rules)
    return np.asarray((grid_of(empty) == FREE) * OPEN | (generator.openings & (board == empty)) * JOINS)


def standing_tiles(board: Board) -> Array:
    """The board's tiles, and then a 0."""
    grid = grid_of(board)
    squares = np.flatnonzero(grid[:DOWN] > CAPITAL)
    return np.append(squares << SQUARE | grid[squares], 0)


def moved_tiles(move: Move, exchanged: str = "") -> list[int]:
    """A move's tiles, filled up with 0.

    >>> moved_tiles({(0, 1): "A"})[:2]
    [321, 0]
    """
    tiles = [(row * LINE + column) << SQUARE | ord(letter) for (row, column), letter in move.items()]
    tiles += [BAG << SQUARE | ord(tile) for tile in exchanged]
    return tiles + [0] * (LARGEST_RACK + 1 - len(tiles))
