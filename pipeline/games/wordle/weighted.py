"""The `weighted` strategy: the fewest expected guesses when some secrets are likelier than others.

Three passes each look harder at fewer guesses. All are screened by how they spread the secrets, a shortlist
gets an estimate from the groups that it makes, and the best few are played out to the end of every game.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.arrays.ranks import Floats
from pipeline.games.wordle.bank import Ids, Patterns, Position
from pipeline.games.wordle.rules import Turn

SCREENED_PAIRS = 8_000_000  # past this many guess-secret pairs, the screening takes a sample of the secrets
SHORTLIST = 100
PLAYED_OUT = 10
PLAYED_OUT_SECRETS = 300  # the likeliest are played out, and past twice as many, none is
WORTH_TRYING = 0.01  # a game may refuse a rare word, so it is suggested only with this chance, or the best
# A group with less of the chance than this is only estimated, unless the guesses are running out.
NEGLIGIBLE = 0.002
# Guesses to find a secret, by the bits of doubt in its group: a line through games that were played out.
GUESSES_AT_NO_BITS, GUESSES_A_BIT = 1.35, 0.21
# The same for a whole position that is too large to play out, by the bits that the guess's spread leaves.
ROUGH_GUESSES, ROUGH_GUESSES_A_BIT = 2.15, 0.27
_DIGITS = 9  # costs that differ only by rounding error are ties


class Secrets(NamedTuple):
    """Arrays over a bank's words."""

    weights: Floats  # 0 for a word that is only a guess
    is_probe: NDArray[np.bool_]  # whether it may be suggested when it is unlikely to win


class Outlook(NamedTuple):
    guesses: float  # expected, with this one
    loss: float  # the chance of running out of them


class Planner:
    """For one position."""

    def __init__(self, position: Position, secrets: Secrets, max_guesses: int, loss_cost: float) -> None:
        self._position, self._bank, self._loss_cost = position, position.bank, loss_cost
        self._left = max_guesses - len(position.turns)
        weights = secrets.weights[position.candidates]
        order = np.argsort(-weights, kind="stable")
        self._secrets, self._chances = position.candidates[order], weights[order] / weights.sum()
        self._chance_of = np.zeros(len(self._bank.words))
        self._chance_of[self._secrets] = self._chances
        legal = position.guesses
        is_worth_trying = self._chance_of[legal] >= min(WORTH_TRYING, self._chances[0])
        self._guesses = legal[secrets.is_probe[legal] | is_worth_trying]
        # Of equal guesses, the likelier secret is best, and then the better known word.
        self._guesses = self._guesses[
            np.lexsort([-secrets.weights[self._guesses], -self._chance_of[self._guesses]])
        ]
        self._win = len(self._bank.feedbacks) - 1

    def chance(self, word: str) -> float:
        return float(self._chance_of[self._bank.ids[word]]) if word in self._bank.ids else 0.0

    def cost(self, outlook: Outlook) -> float:
        return round(outlook.guesses + self._loss_cost * outlook.loss, _DIGITS)

    def ranked(self) -> Iterator[tuple[str, Outlook]]:
        """Every guess that gets the player further, best first. Work is done only as they are asked for."""
        if len(self._secrets) == 1:
            yield self._bank.words[self._secrets[0]], Outlook(1, 0)
            return
        for start in range(0, len(self._screened), SHORTLIST):
            batch = self._by_estimate(self._screened[start : start + SHORTLIST])
            if start == 0:
                best = [(word, self.outlook(word)) for word, _ in batch[:PLAYED_OUT]]
                batch[:PLAYED_OUT] = sorted(
                    best, key=lambda pair: (self.cost(pair[1]), -self.chance(pair[0]))
                )
            yield from batch

    def outlook(self, guess: str) -> Outlook:
        """For any letters."""
        patterns = self._bank.patterns(guess, self._secrets)
        if not self._is_played_out:
            return Outlook(*(float(each[0]) for each in self._first_estimates(patterns[None])))
        pool, _ = self._pool
        secrets = np.arange(min(len(self._secrets), PLAYED_OUT_SECRETS))
        guesses, loss = self._after(guess, patterns[secrets], secrets, np.arange(len(pool)), self._left)
        total = float(self._chances[secrets].sum())
        return Outlook(guesses / total, loss / total)

    @property
    def _is_played_out(self) -> bool:
        return len(self._secrets) <= 2 * PLAYED_OUT_SECRETS

    @cached_property
    def _screened(self) -> Ids:
        """By their spread, with a bonus for the chance of winning now."""
        secrets, chances = self._sample(max(SCREENED_PAIRS // len(self._guesses), SHORTLIST))
        blocks = self._bank.patterns_by_guess(self._guesses, secrets)
        spreads = np.concatenate([self._spreads(patterns, chances) for patterns in blocks])
        merit = spreads.round(_DIGITS) + self._chance_of[self._guesses] / GUESSES_A_BIT
        return self._guesses[np.argsort(-merit, kind="stable")]

    def _spreads(self, patterns: Patterns, chances: Floats) -> Floats:
        """Each row's Rényi entropy of order 1/2, in bits.

        It prizes many groups more than Shannon's does, and so ranks openers more as playing them out does.
        """
        count, width = len(patterns), self._win + 1
        groups = patterns + np.arange(count)[:, None] * width
        masses = np.bincount(groups.ravel(), np.tile(chances, count), count * width)
        # The same sum, over whichever are fewer: the patterns or the secrets.
        roots = (
            np.sqrt(masses).reshape(count, width)
            if width < len(chances)
            else chances / np.sqrt(masses.take(groups))
        )
        return np.asarray(2 * np.log2(roots.sum(axis=1)))

    def _first_estimates(self, patterns: Patterns) -> tuple[Floats, Floats]:
        chances = self._chances
        guesses, losses = self._estimates(patterns, chances, self._left)
        if not self._is_played_out:
            bits_left = -chances @ np.log2(chances) - self._spreads(patterns, chances)
            guesses = ROUGH_GUESSES + ROUGH_GUESSES_A_BIT * bits_left - (patterns == self._win) @ chances
        return guesses, losses

    def _sample(self, size: int) -> tuple[Ids, Floats]:
        """Evenly spaced along the chances, so that the same position always gets the same advice."""
        if len(self._secrets) <= size:
            return self._secrets, self._chances
        picks = np.bincount(np.searchsorted(np.cumsum(self._chances), (np.arange(size) + 0.5) / size))
        return self._secrets[np.flatnonzero(picks)], picks[picks > 0] / size

    def _by_estimate(self, guesses: Ids) -> list[tuple[str, Outlook]]:
        patterns = np.vstack(list(self._bank.patterns_by_guess(guesses, self._secrets)))
        expected, losses = self._first_estimates(patterns)
        is_useful = (patterns != patterns[:, :1]).any(axis=1)
        order = np.argsort((expected + self._loss_cost * losses).round(_DIGITS), kind="stable")
        return [
            (self._bank.words[guesses[row]], Outlook(float(expected[row]), float(losses[row])))
            for row in order[is_useful[order]]
        ]

    def _estimates(self, patterns: Patterns, chances: Floats, left: int) -> tuple[Floats, Floats]:
        """Each row's guesses and loss, times the total chance. The loss is exact with one or two guesses left."""
        count, width = len(patterns), self._win + 1
        cells = (patterns + np.arange(count)[:, None] * width).ravel()
        is_used = np.zeros(count * width, bool)
        is_used[cells] = True
        used = np.flatnonzero(is_used)
        groups, spread = np.searchsorted(used, cells), np.tile(chances, count)
        mass, top = np.bincount(groups, spread), np.zeros(len(used))
        np.maximum.at(top, groups, spread)
        bits = np.log2(mass) - np.bincount(groups, np.tile(chances * np.log2(chances), count)) / mass
        # The likeliest is tried next, and any other takes a second guess at least.
        least = 2 - top / mass
        further = np.maximum(least, np.minimum(GUESSES_AT_NO_BITS + GUESSES_A_BIT * bits, 1 + bits / 2))
        rows, is_open = used // width, used % width != self._win
        lost = mass if left == 1 else mass - top if left == 2 else np.zeros(len(used))
        guesses, losses = (np.bincount(rows, each * is_open).astype(float) for each in (mass * further, lost))
        return chances.sum() + guesses, losses

    @cached_property
    def _pool(self) -> tuple[Ids, Patterns]:
        """What a played-out game may guess, and its patterns: the secrets in their order, then the best others."""
        secrets = self._secrets[:PLAYED_OUT_SECRETS]
        others = self._screened[: 2 * SHORTLIST]
        pool = np.concatenate([secrets, others[np.isin(others, secrets, invert=True)]])
        return pool, np.vstack(list(self._bank.patterns_by_guess(pool, secrets)))

    def _after(
        self, guess: str, patterns: Patterns, secrets: Ids, rows: Ids, left: int
    ) -> tuple[float, float]:
        """Guesses and loss, times the secrets' chance. `secrets` and the legal `rows` are places in the pool."""
        groups: dict[int, list[int]] = {}
        for pattern, secret in zip(patterns.tolist(), secrets.tolist(), strict=True):
            groups.setdefault(pattern, []).append(secret)
        guesses, loss = float(self._chances[secrets].sum()), 0.0
        for pattern, group in groups.items():
            if pattern != self._win:
                turn = Turn(guess, self._bank.feedbacks[pattern])
                further, lost = self._play(np.array(group), turn, rows, left - 1)
                guesses += further
                loss += float(self._chances[group].sum()) if left == 1 else lost
        return guesses, loss

    def _play(self, secrets: Ids, turn: Turn, rows: Ids, left: int) -> tuple[float, float]:
        """From here on, each guess is the best by its estimate."""
        chances = self._chances[secrets]
        if len(secrets) <= 2 or chances.sum() < NEGLIGIBLE:  # one by one, likeliest first
            tries = np.arange(1, len(secrets) + 1)
            return float(chances @ tries.clip(max=3)), float(chances[left:].sum()) if 0 < left < 3 else 0.0
        pool, table = self._pool
        if self._position.is_hard:
            rows = rows[self._bank.obeys(turn, pool[rows])]
        options = np.concatenate([secrets, rows[rows >= table.shape[1]]])
        patterns = table[options[:, None], secrets]
        guesses, losses = self._estimates(patterns, chances, left)
        is_useless = (patterns == patterns[:, :1]).all(axis=1)
        best = np.where(is_useless, np.inf, guesses + self._loss_cost * losses).round(12).argmin()
        return self._after(self._bank.words[pool[options[best]]], patterns[best], secrets, rows, left)
