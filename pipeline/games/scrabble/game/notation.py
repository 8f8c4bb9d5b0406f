"""Positions and moves as players write them."""

import re
from string import ascii_uppercase

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z, alphagram
from pipeline.games.scrabble.config import Rules
from pipeline.games.scrabble.game.rules import (
    BLANK,
    EMPTY,
    Board,
    Move,
    Position,
    Square,
    after,
    letter_at,
    square_name,
    stray_tile,
    unseen,
    words_formed,
)

COORDINATE = r"[0-9]{1,2}[A-Za-z]|[A-Za-z][0-9]{1,2}"
PASS = "-"  # before some tiles, an exchange
PREMIUM_MARKS = "=-\"'"
_TO_MARKS = str.maketrans("TDtd", PREMIUM_MARKS)


def parse_position(cgp: str, rules: Rules) -> Position:
    """The board and the first rack of a CGP line. A second rack must be possible."""
    rows, racks, *_ = *cgp.split(), "", ""
    board = _parse_board(rows, len(rules.board))
    ours, _, theirs = racks.partition("/")
    position = Position(board, parse_rack(ours, rules))
    unseen(Position(board, position.rack + parse_rack(theirs, rules)), rules)
    if stray := stray_tile(board):
        raise LexmillError(f"the tile on {square_name(stray)} is not joined to the centre square.")
    return position


def _parse_board(text: str, side: int) -> Board:
    rows = text.split("/")
    if len(rows) != side:
        raise LexmillError(
            f"a position has {side} rows with / between them, then a space and the rack; this has {len(rows)}."
        )
    if stray := re.search("[^A-Za-z0-9/]|[0-9]{3}", text):
        row = text.count("/", 0, stray.start()) + 1
        raise LexmillError(f"row {row} has {stray[0]!r} in it. Use letters, and a count for empty squares.")
    board = tuple(re.sub("[0-9]+", lambda gap: EMPTY * int(gap[0]), text).split("/"))
    for number, squares in enumerate(board, 1):
        if len(squares) != side:
            raise LexmillError(f"row {number} has {len(squares)} squares, but the board has {side} a row.")
    return board


def parse_rack(text: str, rules: Rules) -> str:
    rack = alphagram(A_TO_Z.parse_letters("".join(text.split()), "the rack", BLANK).upper())
    if len(rack) > rules.rack_size:
        raise LexmillError(f"the rack {rack[:60]} has {len(rack)} tiles, but a rack holds {rules.rack_size}.")
    return rack


def write_board(board: Board) -> str:
    """
    >>> write_board(("...", ".At", "..."))
    '3/1At/3'
    """
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(board))


def parse_move(text: str, position: Position, rules: Rules) -> Move:
    """A move such as `8D QUIET` (across) or `D8 Q(U)iT` (down), made with tiles that we cannot see.

    A letter already on the board may be in brackets, bare, or a dot. Its words need not be in the lexicon.
    """
    written = re.fullmatch(rf"\s*({COORDINATE})\s+((?:[A-Za-z.]|\([A-Za-z]+\))+)\s*", text)
    if not written:
        raise LexmillError(f"{text[:60]!r} is not a move. Write 8D WORD for across, or D8 WORD for down.")
    try:
        move = _lay_out(written[1], written[2], position.board)
        _require_legal(move, position, rules)
    except LexmillError as error:
        raise LexmillError(f"{text.strip()[:60]} cannot be played: {error}") from None
    return move


def _lay_out(coordinate: str, word: str, board: Board) -> Move:
    is_down = coordinate[0].isalpha()
    letter, number = (coordinate[0], coordinate[1:]) if is_down else (coordinate[-1], coordinate[:-1])
    row, column = int(number) - 1, ascii_uppercase.index(letter.upper())
    move, is_bracketed = {}, False
    for mark in word:
        if mark in "()":
            is_bracketed = mark == "("
            continue
        if not (0 <= row < len(board) and column < len(board)):
            raise LexmillError("it runs off the board.")
        standing = letter_at(board, (row, column))
        if standing and mark.upper() not in (EMPTY, standing.upper()):
            raise LexmillError(f"{square_name((row, column))} already holds {standing}.")
        if not standing and (is_bracketed or mark == EMPTY):
            raise LexmillError(f"it plays through {square_name((row, column))}, which is empty.")
        if not standing:
            move[row, column] = mark
        row, column = row + is_down, column + (not is_down)
    return move


def _require_legal(move: Move, position: Position, rules: Rules) -> None:
    if not 1 <= len(move) <= rules.rack_size:
        raise LexmillError(f"it puts down {len(move)} tiles, and a move takes 1 to {rules.rack_size}.")
    board = after(position.board, move)
    if stray_tile(board):
        raise LexmillError("it must touch a tile, or cover the centre as the first move.")
    if not any(words_formed(position.board, move)):
        raise LexmillError("a word has two letters or more.")
    unseen(Position(board, position.rack), rules)


def move_name(board: Board, move: Move) -> str:
    """As the search writes it: a lone tile goes across if it makes a word that way.

    >>> move_name(("...", ".A.", "..."), {(2, 1): "T", (0, 1): "c"})
    'B1 c(A)T'
    """
    start, second, *_ = next(word for word in words_formed(board, move) if word.keys() >= move.keys())
    letters = "".join(move[square] for square in sorted(move))
    return move_pattern(board, start, second[0] > start[0], len(move)) % tuple(letters)


def move_pattern(board: Board, start: Square, is_down: bool, tiles: int) -> str:
    """How a word from `start` is written, with %c for each tile put down.

    >>> move_pattern(("...", ".A.", "..."), (0, 1), True, 2)
    'B1 %c(A)%c'
    """
    row, column = start
    line = "".join(squares[column] for squares in board[row:]) if is_down else board[row][column:]
    runs = line.split(EMPTY)[: tiles + 1]
    coordinate = square_name(start) if is_down else f"{row + 1}{ascii_uppercase[column]}"
    return f"{coordinate} " + "%c".join(run and f"({run})" for run in runs)


def draw(board: Board, rules: Rules) -> str:
    """The board as text. Free premium squares show as = and - for the word, " and ' for the letter."""
    lines = ["   " + " ".join(ascii_uppercase[: len(board)])]
    for number, (row, premiums) in enumerate(zip(board, rules.board, strict=True), 1):
        marks = zip(row, premiums.translate(_TO_MARKS), strict=True)
        lines.append(f"{number:2} " + " ".join(mark if tile == EMPTY else tile for tile, mark in marks))
    return "\n".join(lines)
