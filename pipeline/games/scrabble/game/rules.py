"""The board, the tiles and the score of a move.

A tile is a capital letter or `?`. On the board and in a move, a lower-case letter is a blank.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from string import ascii_letters, ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.games.scrabble.config import Rules

BLANK = "?"
EMPTY = "."
TILES = BLANK + ascii_uppercase
LETTER_BONUS = {"d": 2, "t": 3}
WORD_BONUS = {"D": 2, "T": 3}
# The player who goes out gains the other rack's face value, and the other player loses it.
STUCK_TILE_SWING = 2
_TO_TILES = str.maketrans(dict.fromkeys(ascii_lowercase, BLANK) | {EMPTY: ""})
_TO_BITS = str.maketrans(dict.fromkeys(ascii_letters, "1") | {EMPTY: "0"})

Board = tuple[str, ...]  # rows from the top
Square = tuple[int, int]  # row and column, from 0
Move = dict[Square, str]  # the tiles put down; none for a pass or an exchange


class Position(NamedTuple):
    board: Board
    rack: str  # ours, sorted


def empty_board(rules: Rules) -> Board:
    return (EMPTY * len(rules.board),) * len(rules.board)


def square_name(square: Square) -> str:
    """
    >>> square_name((7, 3))
    'D8'
    """
    return f"{ascii_uppercase[square[1]]}{square[0] + 1}"


def as_tiles(letters: Iterable[str]) -> str:
    """The tiles behind letters on the board, sorted.

    >>> as_tiles("WeE..")
    '?EW'
    """
    return "".join(sorted("".join(letters).translate(_TO_TILES)))


def without(tiles: str, taken: str) -> str:
    return "".join(sorted((Counter(tiles) - Counter(taken)).elements()))


@cache
def tile_set(rules: Rules) -> dict[str, int]:
    return dict(zip(TILES, (rules.blanks, *rules.counts), strict=True))


def unseen(position: Position, rules: Rules) -> str:
    """The tiles in the bag or on the other rack, sorted. Too many of a tile in sight is refused."""
    seen, tiles = as_tiles((*position.board, position.rack)), []
    for tile, copies in tile_set(rules).items():
        if (used := seen.count(tile)) > copies:
            name = "blanks" if tile == BLANK else f"of {tile}"
            raise LexmillError(f"there would be {used} {name} in play, but the set has {copies}.")
        tiles.append(tile * (copies - used))
    return "".join(tiles)


def bag_size(unseen_tiles: str, rules: Rules) -> int:
    return max(0, len(unseen_tiles) - rules.rack_size)


def may_exchange(bag: int, rules: Rules) -> bool:
    return bag >= rules.rack_size


def face_value(letters: Iterable[str], rules: Rules) -> int:
    return sum(rules.points[ord(letter) - ord("A")] for letter in letters if letter.isupper())


def letter_at(board: Board, square: Square) -> str | None:
    """None for an empty square, and for one off the board."""
    row, column = square
    is_inside = 0 <= row < len(board) and 0 <= column < len(board)
    return board[row][column] if is_inside and board[row][column] != EMPTY else None


def after(board: Board, move: Move) -> Board:
    rows = list(board)
    for (row, column), letter in move.items():
        rows[row] = rows[row][:column] + letter + rows[row][column + 1 :]
    return tuple(rows)


def stray_tile(board: Board) -> Square | None:
    """A tile that no chain of tiles joins to the centre."""
    width = len(board) + 1  # a spare column keeps the rows apart
    tiles = int(EMPTY.join(board).translate(_TO_BITS)[::-1], 2)
    joined, grown = 0, tiles & 1 << len(board) // 2 * (width + 1)
    while grown != joined:
        joined, grown = grown, tiles & (grown | grown << 1 | grown >> 1 | grown << width | grown >> width)
    return divmod((tiles ^ joined).bit_length() - 1, width) if tiles != joined else None


def words_formed(board: Board, move: Move) -> Iterator[dict[Square, str]]:
    """Each run of two or more tiles that the move makes or lengthens."""
    board = after(board, move)
    for down, across in ((0, 1), (1, 0)):
        starts = set()
        for row, column in move:
            while letter_at(board, (row - down, column - across)):
                row, column = row - down, column - across
            starts.add((row, column))
        for row, column in sorted(starts):
            word = {}
            while letter := letter_at(board, (row, column)):
                word[row, column] = letter
                row, column = row + down, column + across
            if len(word) > 1:
                yield word


def score(board: Board, move: Move, rules: Rules) -> int:
    """The move's points, whether or not its words are in the lexicon."""
    total = rules.bingo_bonus if len(move) == rules.rack_size else 0
    for word in words_formed(board, move):
        points, factor = 0, 1
        for (row, column), letter in word.items():
            premium = rules.board[row][column] if (row, column) in move else EMPTY
            points += face_value(letter, rules) * LETTER_BONUS.get(premium, 1)
            factor *= WORD_BONUS.get(premium, 1)
        total += points * factor
    return total
