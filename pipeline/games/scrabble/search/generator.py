"""The search, in the game's terms: boards and tiles in, moves out."""

from collections.abc import Mapping
from math import comb
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from pipeline.games.scrabble.config import Rules
from pipeline.games.scrabble.game.notation import move_pattern
from pipeline.games.scrabble.game.rules import (
    BLANK,
    LETTER_BONUS,
    WORD_BONUS,
    Board,
    Move,
    Position,
    Square,
    empty_board,
    face_value,
    letter_at,
)
from pipeline.games.scrabble.search import walk
from pipeline.games.scrabble.search.hands import ASCII, Array, Hands, codes
from pipeline.games.scrabble.search.walk import DOWN, LINE, SQUARES, WORDS

# Room for the words of nearly any search; one that finds more runs again.
USUAL_WORDS = 1 << 20
USUAL_WORDS_A_HAND = 256


class Moves(NamedTuple):
    """Every move on a board, a column each."""

    board: Board
    square: Array  # where its word starts, as the search numbers squares
    letters: Array  # those put down, a byte each
    hand: Array  # the tiles that it takes, as `Hands` numbers them
    score: Array

    def names(self, chosen: Array) -> list[str]:
        patterns: dict[tuple[int, int], str] = {}
        names = []
        for square, letters in zip(self.square[chosen].tolist(), self._spelled(chosen), strict=True):
            if (key := (square, len(letters))) not in patterns:
                patterns[key] = move_pattern(self.board, _start(square), square >= DOWN, len(letters))
            names.append(patterns[key] % tuple(letters))
        return names

    def name(self, place: int) -> str:
        return self.names(np.array([place]))[0]

    def words(self, chosen: Array) -> Array:
        """Each move's main word, as bytes in lower case."""
        grid, square, letters = grid_of(self.board), self.square[chosen].astype(np.intp), self.letters[chosen]
        words = np.zeros((len(chosen), LINE - 1), np.uint8)
        for column in words.T:
            is_standing = grid[square] > walk.CAPITAL
            code = np.where(is_standing, grid[square], letters.astype(np.uint8))
            column[:] = (code | walk.BLANKED) * (code > 0)
            square, letters = square + (code > 0), np.where(is_standing, letters, letters >> 8)
        return words.view(f"S{LINE - 1}").ravel()

    def move(self, place: int) -> Move:
        square, move = int(self.square[place]), {}
        for letter in self._spelled(np.array([place]))[0].decode():
            while letter_at(self.board, _start(square)):
                square += 1
            move[_start(square)] = letter
            square += 1
        return move

    def shapes(self, chosen: Array) -> Array:
        """A number that moves share when they cover the same squares in the same direction."""
        tiles = np.strings.str_len(self.letters[chosen].view("S8"))
        return np.asarray(tiles * SQUARES + self.square[chosen])

    def _spelled(self, chosen: Array) -> list[bytes]:
        return self.letters[chosen].view("S8").tolist()  # type: ignore[no-any-return]


class Generator:
    def __init__(self, graph: Mapping[str, Array], rules: Rules) -> None:
        """`graph` has the columns of the graph's table, in its order."""
        self.rules = rules
        self.edges, self.root = _pack(graph)
        self.points = np.array([face_value(chr(code), rules) for code in range(ASCII)])
        premiums = [chr(code) for code in grid_of(rules.board)]
        self.letter_bonus = np.array([LETTER_BONUS.get(premium, 1) for premium in premiums])
        self.word_bonus = np.array([WORD_BONUS.get(premium, 1) for premium in premiums])
        self.tile_bonus = np.array([0] * rules.rack_size + [rules.bingo_bonus])
        # On a symmetrical board, a first move down only mirrors one across.
        centre = len(rules.board) // 2 * (LINE + 1)
        self.openings = np.zeros(SQUARES, np.bool_)
        self.openings[[centre, DOWN + centre]] = True, premiums[:DOWN] != premiums[DOWN:]

    def ranked(self, position: Position, limit: int) -> list[tuple[str, int]]:
        """The names and scores of the rack's best moves, or of all for a limit of 0."""
        moves = self.moves(position.board, Hands(position.rack, self.rules.rack_size))
        chosen = highest(moves.score, limit)
        ranked = sorted(zip(moves.names(chosen), moves.score[chosen].tolist(), strict=True))
        return sorted(ranked, key=itemgetter(1), reverse=True)[: limit or None]

    def moves(self, board: Board, hands: Hands) -> Moves:
        """Every legal move that one of the hands can make."""
        grid, cross = grid_of(board), np.empty(SQUARES, np.int64)
        found = self._words(grid, cross, self.openings & (board == empty_board(self.rules)), hands)
        blanks = int(hands.copies[ord(BLANK)])
        room = len(found) * sum(comb(hands.largest, used) for used in range(blanks + 1))
        columns = tuple(np.empty(room, kind) for kind in (np.int16, np.int64, np.int32, np.int32))
        count = walk.score_words(
            found,
            (grid, cross, self.letter_bonus, self.word_bonus, self.points, self.tile_bonus),
            (hands.first, hands.lowest, hands.rank, hands.blocks()),
            columns,  # type: ignore[arg-type]
        )
        return Moves(board, *(column[:count] for column in columns))

    def _words(self, grid: Array, cross: Array, openings: Array, hands: Hands) -> Array:
        fits, spans = np.zeros((2, 27, WORDS), np.int64), np.zeros((LINE + 1, WORDS), np.int64)
        walk.cross_check(self.edges, self.root, grid, self.points, fits, cross)
        walk.find_spans(grid, cross, openings, hands.largest, spans)
        room = min(USUAL_WORDS, USUAL_WORDS_A_HAND * hands.count)
        while True:
            found = np.empty((room, 3), np.int64)
            count = walk.find_words(self.edges, self.root, fits, spans, hands.copies, hands.largest, found)
            if count <= room:
                return found[:count]
            room = count


def highest(values: Array, limit: int) -> Array:
    """The places of the `limit` highest values and of all that tie with them, or of all for a limit of 0."""
    if not 0 < limit < len(values):
        return np.arange(len(values))
    return np.flatnonzero(values >= np.partition(values, -limit)[-limit])


def _pack(graph: Mapping[str, Array]) -> tuple[Array, int]:
    """The edges as the search reads them, after one that stands for none, and the root's first edge."""
    nodes, targets = graph["node"], graph["target"]
    firsts = np.where(targets > 0, np.searchsorted(nodes, targets) + 1, 0)
    is_last = np.diff(nodes, append=-1) != 0
    edges = graph["letter"] | graph["is_word"] * walk.IS_WORD | is_last * walk.IS_LAST
    packed = np.append(walk.IS_LAST, edges | firsts << walk.TARGET).astype(np.uint32)
    return packed, int(np.searchsorted(nodes, nodes[-1])) + 1


def grid_of(board: Board) -> Array:
    rows = codes("".join(row.ljust(LINE) for row in board).ljust(DOWN)).reshape(LINE, LINE)
    return np.concatenate((rows, rows.T)).ravel()


def _start(square: int) -> Square:
    line, place = divmod(square % DOWN, LINE)
    return (place, line) if square >= DOWN else (line, place)
