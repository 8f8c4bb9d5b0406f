"""Global Analysis: the best reply of every rack that the opponent could hold.

The generator runs once, with all the unseen tiles as its rack. Each move is filed under the hand that it
takes, and one sweep then gives every rack the best move of any hand inside it.
"""

from collections import Counter
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.game.rules import Position, Square, bag_size, may_exchange, square_name, unseen
from pipeline.games.scrabble.search.generator import Moves
from pipeline.games.scrabble.search.hands import UNPLAYABLE, Array, Hands

NO_MOVE = -1


class Analysis:
    def __init__(self, engine: Engine, position: Position) -> None:
        self.engine, self.position = engine, position
        self.pool = unseen(position, engine.rules)
        self.hands = Hands(self.pool, engine.rules.rack_size)
        self.moves = engine.generator.moves(position.board, self.hands)
        self.scores = hand_scores(self.moves, self.hands)

    @cached_property
    def top_scores(self) -> Array:
        """For each hand, the score of its best move, or 0 for a pass."""
        return self.hands.best_within(self.scores).clip(0)

    @cached_property
    def equities(self) -> tuple[Array, Array]:
        """For each hand, what playing or exchanging it is worth, and what keeping it is."""
        bag = bag_size(self.pool, self.engine.rules)
        played = np.where(self.scores == NO_MOVE, UNPLAYABLE, self.scores)
        if self.can_exchange:
            played[1:] = played[1:].clip(0)
        return played, self.engine.kept_values(self.hands, bag, self.position.rack)

    @property
    def can_exchange(self) -> bool:
        return may_exchange(bag_size(self.pool, self.engine.rules), self.engine.rules)

    @cached_property
    def rarities(self) -> Array:
        """For each hand, the chance that a player does not know the word of its best move."""
        moves, known = self.moves, np.zeros(self.hands.count)
        best = np.flatnonzero(moves.score == self.scores[moves.hand])
        np.maximum.at(known, moves.hand[best], self.engine.vocabulary.familiarity_of(moves.words(best)))
        return 1 - known

    def summary(self, threats: int = 10, *, show_sensitive: bool = False) -> dict[str, Any]:
        """Their best reply, when their rack is a random draw from the unseen tiles."""
        racks = self.hands.full
        ways, tops = self.hands.ways[racks], self.top_scores[racks]
        draws = ways.sum()  # whole numbers that a double holds exactly, so no sum here depends on its order
        by_score = np.bincount(tops, ways)
        is_bingo = (self.scores[racks] != NO_MOVE) & (self.hands.largest == self.engine.rules.rack_size)
        move_ways = self._best_reply_ways(ways)
        return {
            "racks": len(ways),
            "mean_best_score": float(by_score @ np.arange(len(by_score)) / draws),
            "bingo_probability": float(ways[is_bingo].sum() / draws),
            "best_scores": [
                {"score": score, "probability": float(by_score[score] / draws)}
                for score in np.flatnonzero(by_score).tolist()
            ],
            "squares": self._dangerous_squares(move_ways, draws),
        } | self._threats(move_ways / draws, threats, show_sensitive)

    def _best_reply_ways(self, ways: Array) -> Array:
        """For each move, the ways to draw a rack whose best reply it is. Of equal replies, one counts."""
        moves = self.moves
        ranked = np.full(self.hands.count, NO_MOVE)  # a score, then which move makes it
        np.maximum.at(ranked, moves.hand, moves.score.astype(np.int64) << 32 | np.arange(len(moves.score)))
        best = self.hands.best_within(ranked)[self.hands.full]
        return np.bincount(best[best != NO_MOVE] & 0xFFFFFFFF, ways[best != NO_MOVE])

    def _threats(self, chances: Array, limit: int, show_sensitive: bool) -> dict[str, Any]:
        """The likeliest best replies, and how many among them are held back."""
        moves, chosen, held_back, is_best_held_back = self.moves, np.flatnonzero(chances), 0, False
        threats: list[dict[str, Any]] = []
        for place in chosen[np.lexsort((-moves.score[chosen], -chances[chosen]))]:
            if limit and len(threats) == limit:
                break
            if show_sensitive or self.engine.is_clean(moves.board, moves.move(place)):
                about = {"score": int(moves.score[place]), "probability": float(chances[place])}
                threats.append({"move": moves.name(place)} | about)
            else:
                held_back += 1
                is_best_held_back |= not threats
        return {"threats": threats, "held_back": held_back, "is_best_held_back": is_best_held_back}

    def _dangerous_squares(self, move_ways: Array, draws: float) -> list[dict[str, Any]]:
        """The squares that best replies cover, those that give away the most points first."""
        moves = self.moves
        chosen = np.flatnonzero(move_ways)
        _, examples, shapes = np.unique(moves.shapes(chosen), return_index=True, return_inverse=True)
        shape_ways = np.bincount(shapes, move_ways[chosen]).tolist()
        shape_points = np.bincount(shapes, move_ways[chosen] * moves.score[chosen]).tolist()
        covered: Counter[Square] = Counter()
        points: Counter[Square] = Counter()
        for shape, example in enumerate(chosen[examples]):
            covered.update(dict.fromkeys(moves.move(example), shape_ways[shape]))
            points.update(dict.fromkeys(moves.move(example), shape_points[shape]))
        return [
            {
                "square": square_name(at),
                "probability": covered[at] / float(draws),
                "mean_score": total / covered[at],
            }
            for at, total in points.most_common()
        ]


@lru_cache(maxsize=1)
def analysis_of(engine: Engine, position: Position) -> Analysis:
    """The last analysis is kept, so that one made while the opponent thinks serves when they move."""
    return Analysis(engine, position)


def hand_scores(moves: Moves, hands: Hands) -> Array:
    """For each hand, the best score of a move that takes exactly those tiles."""
    scores = np.full(hands.count, NO_MOVE, np.int32)
    np.maximum.at(scores, moves.hand, moves.score)
    return scores
