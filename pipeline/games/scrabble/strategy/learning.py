"""Learning leave values from self-play.

A leave is worth what it adds to the best score and leave of the next turn, over a fresh rack. Global Analysis
gives that for thousands of racks on each board of a game, so the luck of the board cancels out.
"""

from collections.abc import Callable
from itertools import combinations_with_replacement

import numpy as np

from pipeline.games.scrabble.config import LARGEST_RACK
from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.engine.leaves import CONSONANTS, VOWELS, Leaves, balance_term
from pipeline.games.scrabble.game.rules import TILES, Position, may_exchange
from pipeline.games.scrabble.opponent.analysis import Analysis
from pipeline.games.scrabble.search.hands import Array, codes
from pipeline.games.scrabble.strategy.selfplay import turns_with_a_bag

RACKS_A_BOARD = 3000
# The weight left to the evidence so far when a game ends, since it was gathered with rougher values.
MEMORY = 0.9
# As many leaves of no worth as this hold each term towards 0.
RIDGE = 20

PAIRS = list(combinations_with_replacement(range(len(TILES)), 2))
BALANCES = [(v, c) for v in range(LARGEST_RACK) for c in range(LARGEST_RACK - v) if v + c > 1]
TERMS = [*TILES, *(TILES[a] + TILES[b] for a, b in PAIRS), *(balance_term(*mix) for mix in BALANCES)]


def learn(engine: Engine, games: int, seed: int, advance: Callable[[float], None]) -> dict[str, float]:
    """Start from no values, and after each game fit new ones by least squares."""
    random = np.random.default_rng(abs(seed))
    terms: dict[str, float] = {}
    products, sums = np.zeros((len(TERMS), len(TERMS))), np.zeros(len(TERMS))
    for number in range(games):
        engine = engine.with_leaves(Leaves(terms))
        products, sums = MEMORY * products, MEMORY * sums
        for turn in turns_with_a_bag(engine, seed, range(number, number + 1)):
            if may_exchange(turn.bag, engine.rules):
                leaves, gains = _sample(Analysis(engine, Position(turn.position.board, "")), random)
                counts = term_counts(leaves)
                products, sums = products + counts.T @ counts, sums + gains @ counts
        values = np.linalg.solve(products + RIDGE * np.eye(len(TERMS)), sums)
        terms = dict(zip(TERMS, values.tolist(), strict=True))
        advance(1)
    return terms


def _sample(analysis: Analysis, random: np.random.Generator) -> tuple[Array, Array]:
    """Random leaves, with 0 for no tile, and how far each beat the average rack once it was filled."""
    size = analysis.hands.largest
    racks = random.permuted(np.tile(codes(analysis.pool), (RACKS_A_BOARD, 1)), axis=1)[:, :size]
    best = analysis.hands.best_split(np.sort(racks, axis=1), *analysis.equities).clip(0)
    is_kept = np.arange(size) < random.integers(1, size, (RACKS_A_BOARD, 1))
    return racks * is_kept, best - best.mean()


def term_counts(leaves: Array) -> Array:
    """How many times each of `TERMS` counts for each leave, a row of character codes."""
    tiles = (leaves[:, :, np.newaxis] == codes(TILES)).sum(axis=1, dtype=np.float32)
    first, second = np.transpose(PAIRS)
    pairs = (
        tiles[:, first] * (tiles[:, second] - (first == second)) / (1 + (first == second)).astype(np.float32)
    )
    mix = np.stack([np.isin(leaves, codes(kind)).sum(axis=1) for kind in (VOWELS, CONSONANTS)], axis=1)
    return np.hstack((tiles, pairs, (mix[:, np.newaxis] == BALANCES).all(axis=2)))
