"""Endgames by trying everything."""

from functools import cache

from pipeline.games.scrabble.search.hands import Hands
from tests.scrabble.plain import face, less, placed, tiles_of

PASS = frozenset()


class Minimax:
    def __init__(self, scene):
        self.engine, self.moves, self.values = scene.engine, cache(self._moves), cache(self._values)

    def _moves(self, rack, board):
        """By the whole-board generator, which a brute force checks and the other searches do not use."""
        moves = self.engine.generator.moves(board, Hands(rack, self.engine.rules.rack_size))
        return {
            frozenset(moves.move(place).items()): score for place, score in enumerate(moves.score.tolist())
        }

    def _values(self, board, rack, other, scoreless=0, has_passed=False):
        """What each move gains by the end of the game."""
        values = {}
        for move, score in ({PASS: 0} | self.moves(rack, board)).items():
            leave, idle = less(rack, tiles_of(dict(move).values())), 0 if score else scoreless + 1
            if not leave:
                rest = 2 * face(other)
            elif idle == self.engine.rules.scoreless_turns or (has_passed and not move):
                rest = face(other) - face(leave)
            else:
                rest = -max(self.values(placed(board, move), other, leave, idle, not move).values())
            values[move] = score + rest
        return values
