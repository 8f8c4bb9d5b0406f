"""A board typed as a grid: a row a line, and a dot for an empty square."""

import re
from string import ascii_uppercase

from pipeline.base.errors import LexmillError
from pipeline.base.text import lines_of
from pipeline.games.scrabble.game.notation import PREMIUM_MARKS
from pipeline.games.scrabble.game.rules import EMPTY, Board

# The marks are there so that a board reads back as the commands draw it.
_TO_EMPTY = str.maketrans(dict.fromkeys(PREMIUM_MARKS + "_", EMPTY))


def parse_grid(text: str, name: str, side: int) -> Board:
    """Lower case is a blank, except in a grid with no capital at all. Rows and columns may be labelled.

    >>> parse_grid("  A B C\\n1 . = .\\n2 c a t\\n3 ...", "the grid", 3)
    ('...', 'CAT', '...')
    """
    lines = enumerate(("".join(line.split()) for line in lines_of(text)), 1)
    rows = [(number, line) for number, line in lines if line and not line.startswith("#")]
    if len(rows) == side + 1 and rows[0][1].upper() == ascii_uppercase[:side]:
        del rows[0]
    if len(rows) != side:
        raise LexmillError(
            f"{name} is neither a game record, whose moves start with >, nor a grid of {side} rows: "
            f"it has {len(rows)}. Write a row a line, with a dot for each empty square."
        )
    board = []
    for place, (number, line) in enumerate(rows, 1):
        row = line.removeprefix(str(place)).translate(_TO_EMPTY).replace("…", 3 * EMPTY)
        if stray := re.search("[^A-Za-z.]", row):
            raise LexmillError(
                f"{name}, line {number}: {stray[0]!r} is no tile. Use A to Z, and a dot for an empty square."
            )
        if len(row) != side:
            raise LexmillError(f"{name}, line {number}: the row has {len(row)} squares, but needs {side}.")
        board.append(row)
    return tuple(map(str.upper, board) if "".join(board).islower() else board)
