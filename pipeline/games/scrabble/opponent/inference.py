"""What the opponent's move says about the tiles that they kept."""

from dataclasses import dataclass
from functools import cached_property
from math import log2
from typing import Any

import numpy as np

from pipeline.games.scrabble.game.rules import TILES, Move, as_tiles, score, without
from pipeline.games.scrabble.opponent.analysis import Analysis
from pipeline.games.scrabble.opponent.people import likelihood_of_play
from pipeline.games.scrabble.search.generator import highest
from pipeline.games.scrabble.search.hands import Array, Hands, codes


@dataclass(frozen=True, eq=False)
class Inference:
    leaves: Hands  # its full hands are the leaves that the unseen tiles allow
    likelihood: Array  # of the move, given each leave, in proportion
    is_prior: bool  # no rack explains the move, so it tells nothing

    @cached_property
    def probability(self) -> Array:
        weights = self.leaves.ways[self.leaves.full] * self.likelihood
        return weights / weights.sum()  # type: ignore[no-any-return]

    @cached_property
    def _running_sum(self) -> Array:
        return self.probability.cumsum()

    def sample(self, count: int, random: np.random.Generator) -> Array:
        """Leaves drawn by their chances, each a sorted row of character codes."""
        chosen = np.searchsorted(self._running_sum, random.random(count) * self._running_sum[-1])
        return np.asarray(self.leaves.tiles(self.leaves.largest)[chosen])

    def summary(self, limit: int) -> dict[str, Any]:
        """The likeliest leaves first, and equals in alphabetical order."""
        probability, first = self.probability, self.leaves.full.start
        chosen = highest(probability, limit)
        chosen = chosen[probability[chosen] > 0]
        chosen = chosen[np.argsort(-probability[chosen], kind="stable")][: limit or None]
        leaves = zip(self.leaves.names(first + chosen), probability[chosen].tolist(), strict=True)
        return {
            "is_prior": self.is_prior,
            "leave_count": int(np.count_nonzero(probability)),
            "draws": int(self.leaves.ways[self.leaves.full][probability > 0].sum()),
            "tiles": self.tile_chances(),
            "leaves": [{"leave": leave, "probability": chance} for leave, chance in leaves],
        }

    def tile_chances(self) -> dict[str, float]:
        """Each unseen tile's chance that the leave holds one or more of it."""
        tiles, probability = self.leaves.tiles(self.leaves.largest), self.probability
        chances = np.zeros(len(self.leaves.copies))
        for place, column in enumerate(tiles.T):
            is_first = column != tiles[:, place - 1] if place else True
            chances += np.bincount(column, probability * is_first, len(chances))
        return {tile: min(1.0, float(chances[ord(tile)])) for tile in TILES if self.leaves.copies[ord(tile)]}

    def bits_gained(self, true_leave: str) -> float:
        """How much more log-probability the true leave has than under the prior."""
        hand = self.leaves.find(codes(true_leave)[np.newaxis])[0] - self.leaves.full.start
        return log2(
            self.likelihood[hand] / np.average(self.likelihood, weights=self.leaves.ways[self.leaves.full])
        )


def infer_leaves(analysis: Analysis, move: Move, model: str, margin: float = 0) -> Inference:
    """Rate each rack that holds the move's tiles by how far its best move beats this one."""
    hands, judgement = analysis.hands, analysis.engine.judgement
    played, points = as_tiles(move.values()), score(analysis.position.board, move, analysis.engine.rules)
    leaves = Hands(without(analysis.pool, played), hands.largest - len(played))
    kept = leaves.tiles(leaves.largest)
    racks = np.sort(np.hstack((kept, np.tile(codes(played), (len(kept), 1)))), axis=1)
    if model == "score":
        likelihood = (analysis.top_scores[hands.find(racks)] <= points + margin).astype(float)
        is_explained = bool(likelihood.any())
    elif model == "people":
        hand, ways = hands.find(codes(played)[np.newaxis])[0], leaves.ways[leaves.full]
        likelihood, is_explained = likelihood_of_play(
            analysis, racks, hands.find(kept), ways, hand, points + margin
        )
    else:
        played_values, kept_values = analysis.equities
        best = hands.best_split(racks, played_values, kept_values)
        gaps = (best - kept_values[hands.find(kept)] - points - margin).clip(0)
        likelihood = (1 + gaps / judgement.softness) ** -judgement.steepness
        is_explained = gaps.min() <= judgement.unexplained_gap
    return Inference(leaves, likelihood if is_explained else np.ones(len(racks)), not is_explained)
