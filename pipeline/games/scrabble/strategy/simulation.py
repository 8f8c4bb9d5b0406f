"""Judging candidate moves by playing on from each, with the same random draws for all."""

import time
from collections.abc import Sequence
from math import inf

import numpy as np

from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.game.rules import unseen
from pipeline.games.scrabble.game.situations import Situation
from pipeline.games.scrabble.opponent.inference import Inference
from pipeline.games.scrabble.search.hands import Array, codes
from pipeline.games.scrabble.search.playouts import Playouts
from pipeline.games.scrabble.strategy.choices import Choice
from pipeline.games.scrabble.strategy.measures import CHANCE, REPLY, VALUE, as_measured, as_played, measures

PLAYOUTS_A_ROUND, FEWEST_DRAWS = 1000, 64
# A candidate is dropped once it trails the leader by this many standard errors.
CLEAR_LOSS = 3.0
# A clear winner still gets this many draws, which put its chance within about half a point in a hundred.
WINNERS_DRAWS = 1000


def simulate(
    engine: Engine,
    situation: Situation,
    candidates: Sequence[Choice],
    inference: Inference | None,
    seed: int,
    playouts: float = inf,
    deadline: float = inf,
) -> tuple[list[Choice], int]:
    """The candidates, best first, and the playouts made. It stops at either limit, or once the best is clear."""
    games = Playouts(engine, situation.position, situation.scoreless)
    random = np.random.default_rng(abs(seed))
    pool = codes(unseen(situation.position, engine.rules))
    race = _Race(len(candidates), VALUE if situation.scores is None else CHANCE)
    made = 0
    while not made or (not race.is_over and made < playouts and time.monotonic() < deadline):
        draws = max(FEWEST_DRAWS, int(min(PLAYOUTS_A_ROUND, playouts)) // len(race.live))
        moves = [as_played(candidates[place], situation) for place in race.live.tolist()]
        outcomes = games.after(moves, shuffled(pool, inference, draws, random), engine.judgement.plies)
        made += outcomes.size
        race.add(measures(outcomes, situation.spread))
    means = race.means()
    order = sorted(range(len(candidates)), key=lambda place: tuple(-means[place, [race.goal, VALUE]]))
    return [as_measured(candidates[place], means[place], situation) for place in order], made


def shuffled(pool: Array, inference: Inference | None, count: int, random: np.random.Generator) -> Array:
    """Orders of the sorted pool. Each ends in a leave of theirs, which is drawn by its chance."""
    keys = random.random((count, len(pool)))
    if inference:
        kept = inference.sample(count, random)
        earlier_copies = np.tril(kept[:, :, np.newaxis] == kept[:, np.newaxis], -1).sum(axis=2)
        np.put_along_axis(keys, np.searchsorted(pool, kept) + earlier_copies, 1, axis=1)
    return np.asarray(pool[keys.argsort(axis=1, kind="stable")])


class _Race:
    """Candidates are compared draw by draw, so the luck that they share cancels out."""

    def __init__(self, count: int, goal: int) -> None:
        self.goal, self.live, self._draws = goal, np.arange(count), 0
        self._sums, self._products = np.zeros((count, 3)), np.zeros((count, count))
        self._when_dropped: dict[int, Array] = {}  # every candidate's means at the time

    @property
    def is_over(self) -> bool:
        return len(self.live) == 1 and self._draws >= WINNERS_DRAWS

    def add(self, results: Array) -> None:
        live, goals = self.live, results[:, :, self.goal]
        self._draws += results.shape[1]
        self._sums[live] += results.sum(axis=1)
        self._products[np.ix_(live, live)] += np.einsum("ad,bd->ab", goals, goals)
        means, squares, leader = self._sums / self._draws, self._products / self._draws, self._leader()
        gaps = means[leader, self.goal] - means[live, self.goal]
        variances = squares[leader, leader] + squares[live, live] - 2 * squares[leader, live] - gaps**2
        is_dropped = gaps > CLEAR_LOSS * np.sqrt(variances.clip(0) / self._draws)
        self._when_dropped |= dict.fromkeys(live[is_dropped].tolist(), means)
        self.live = live[~is_dropped]

    def means(self) -> Array:
        """A candidate that was dropped keeps the distance from the winner that it had on the draws that they shared."""
        means, winner = self._sums / self._draws, self._leader()
        for place, then in self._when_dropped.items():
            means[place] = means[winner] + then[place] - then[winner]
        means[:, self.goal] = means[:, self.goal].clip(max=means[winner, self.goal])
        means[:, CHANCE], means[:, REPLY] = means[:, CHANCE].clip(0, 1), means[:, REPLY].clip(0)
        return means

    def _leader(self) -> int:
        return int(self.live[self._sums[self.live, self.goal].argmax()])
