"""What the tiles kept after a move are worth."""

from collections.abc import Mapping

import numpy as np

from pipeline.arrays.compiled import compiled
from pipeline.games.scrabble.config import LARGEST_RACK
from pipeline.games.scrabble.game.rules import BLANK, TILES
from pipeline.games.scrabble.search.hands import ASCII, Array, codes

VOWELS = "AEIOU"
CONSONANTS = "".join(tile for tile in TILES if tile not in VOWELS + BLANK)


def balance_term(vowels: int, consonants: int) -> str:
    return f"{vowels}v{consonants}c"


class Leaves:
    """A leave's value is the sum of a term for each tile, one for each pair of them, and one for its balance.

    >>> from pipeline.games.scrabble.search.hands import Hands
    >>> Leaves({"Q": -10, "QU": 8, "1v1c": 1}).values(Hands("QU", 2).packed).tolist()  # of nothing, Q, U, QU
    [0.0, -10.0, 0.0, -1.0]
    """

    def __init__(self, terms: Mapping[str, float]) -> None:
        self.terms = terms
        self.pairs = np.zeros((ASCII, ASCII))  # row 0 holds the single tiles
        for term, value in terms.items():
            if term[0] in TILES:
                self.pairs[tuple(codes(term.rjust(2, "\0")))] = value
        counts = range(LARGEST_RACK + 1)
        self.balance = np.array([float(terms.get(balance_term(v, c), 0)) for v in counts for c in counts])
        self.steps = np.zeros(ASCII, np.int64)  # how far each tile moves a leave along `balance`
        self.steps[codes(VOWELS)], self.steps[codes(CONSONANTS)] = len(counts), 1

    def values(self, packed: Array) -> Array:
        """For leaves packed as `Hands` packs them."""
        values = np.empty(len(packed))
        _add_terms(packed, self.pairs, self.balance, self.steps, values)
        return values


@compiled
def _add_terms(packed: Array, pairs: Array, balance: Array, steps: Array, values: Array) -> None:
    for leave in range(len(packed)):
        tiles, total, mix = packed[leave], 0.0, 0
        while tiles:
            tile, tiles = tiles & 255, tiles >> 8
            total, mix, later = total + pairs[0, tile], mix + steps[tile], tiles
            while later:
                total, later = total + pairs[tile, later & 255], later >> 8
        values[leave] = total + balance[mix]
