"""The time to answer, as a log-normal model with censored times and two crossed random effects.

    log seconds = the plate's features * weights + the plate's shift + the player's slowness + noise

It is fitted by expectation propagation, as TrueSkill is. Each play tells its plate what it shows, given what
the other plays say about its player, and then tells its player the same way. A round is linear in the plays.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

from pipeline.arrays.ranks import Floats

Places = NDArray[np.intp]

MOST_ROUNDS = 30
SETTLED = 0.002  # a round that moves no estimate of a plate further, in log seconds, is the last
LEAST_NOISE = 0.0025  # as a variance, so that a log of equal times divides by no zero
WIDEST_SHIFTS = 3.0  # as a standard deviation
_LEAST_PRECISION = 1e-9
_BLOCK = 8192  # plays at a time, so that their arrays stay in the processor's cache


class Plays(NamedTuple):
    plate: Places
    player: Places
    log_seconds: Floats
    is_censored: NDArray[np.bool_]  # no answer had come by then

    def where(self, is_kept: NDArray[np.bool_] | slice) -> "Plays":
        return Plays(
            self.plate[is_kept], self.player[is_kept], self.log_seconds[is_kept], self.is_censored[is_kept]
        )


class Design(NamedTuple):
    """How the members of a group, plates or players, may differ."""

    features: Floats  # a row for each member
    weight_spread: float = 1.0  # the prior's, for one standard deviation of a feature
    has_shifts: bool = True
    is_rising: bool = False  # whether weights must not be negative


class Effects:
    """What is known of each member of one group: what its features predict, and its own shift from that."""

    def __init__(self, design: Design, members: Places, start: float) -> None:
        count = len(design.features)
        self._design, self._members = design, members
        self._scales = np.where(design.features.std(axis=0) > 1e-9, design.features.std(axis=0), np.inf)
        standard = (design.features - design.features.mean(axis=0)) / self._scales
        self._columns = np.column_stack([np.ones(count), standard])
        self._weights = np.zeros(self._columns.shape[1])
        self.predicted = np.full(count, start)
        self.shift_variance = 0.0
        # What each play says of its member, and the sums for each member: a precision, and that times a mean.
        self._said_precision, self._said_sum = np.zeros(len(members)), np.zeros(len(members))
        self.precision, self._sum = np.zeros(count), np.zeros(count)

    @property
    def weights(self) -> Floats:
        """For the features in their own units."""
        return np.asarray(self._weights[1:] / self._scales)

    @property
    def observed(self) -> Floats:
        """What each member's own plays say, with no shrinking."""
        return np.asarray(self._sum / self.precision.clip(_LEAST_PRECISION))

    def belief(self) -> tuple[Floats, Floats]:
        """Each member's mean and variance."""
        return self._shrunk(self.predicted, self.precision, self._sum)

    def belief_without(self, plays: slice) -> tuple[Floats, Floats]:
        """For each of these plays, what the others say of its member."""
        members = self._members[plays]
        if not self.shift_variance:
            return self.predicted.take(members), np.zeros(len(members))
        precision = self.precision.take(members) - self._said_precision[plays]
        return self._shrunk(
            self.predicted.take(members), precision, self._sum.take(members) - self._said_sum[plays]
        )

    def hear(self, plays: slice, means: Floats, precisions: Floats) -> None:
        """Take what these plays now say. It counts from the next `learn`."""
        self._said_precision[plays], self._said_sum[plays] = precisions, precisions * means

    def learn(self) -> None:
        """The weights come first, and the shifts explain only what they leave."""
        self.precision = np.bincount(self._members, self._said_precision, len(self.predicted)).astype(float)
        self._sum = np.bincount(self._members, self._said_sum, len(self.predicted)).astype(float)
        played = np.flatnonzero(self.precision)
        observed, error = self.observed[played], 1 / self.precision[played]
        self._weights = self._regression(self._columns[played], observed, error + self.shift_variance)
        self.predicted = self._columns @ self._weights
        if self._design.has_shifts:
            self.shift_variance = _likeliest_variance(observed - self.predicted[played], error)

    def _shrunk(self, predicted: Floats, precision: Floats, total: Floats) -> tuple[Floats, Floats]:
        variance = self.shift_variance / (1 + self.shift_variance * precision)
        return predicted + variance * (total - precision * predicted), variance

    def _regression(self, columns: Floats, observed: Floats, variances: Floats) -> Floats:
        """Weighted ridge regression, on the normal equations' Cholesky factor. The intercept is free."""
        is_weight = np.arange(columns.shape[1]) > 0
        weighted = columns.T / variances
        root = np.linalg.cholesky(weighted @ columns + np.diag(is_weight / self._design.weight_spread**2))
        lowest = np.where(is_weight & self._design.is_rising, 0, -np.inf)
        target = np.linalg.solve(root, weighted @ observed)
        return np.asarray(optimize.lsq_linear(root.T, target, (lowest, np.inf), "bvls").x)


class Model:
    def __init__(self, plays: Plays, design: Design, player_count: int) -> None:
        self.plates = Effects(design, plays.plate, float(plays.log_seconds.mean()))
        self.players = Effects(Design(np.empty((player_count, 0))), plays.player, 0.0)
        self.noise = max(float(plays.log_seconds.var()), LEAST_NOISE)
        for _ in range(MOST_ROUNDS):
            before = self.typical_log_seconds()
            self._update(plays, self.plates, self.players)
            self._update(plays, self.players, self.plates)
            if np.abs(self.typical_log_seconds() - before).max() < SETTLED:
                break

    @property
    def typical_player(self) -> float:
        return float(self.players.predicted[0])

    def typical_log_seconds(self) -> Floats:
        """For each plate, played or not."""
        return self.plates.belief()[0] + self.typical_player

    def log_likelihoods(self, plays: Plays) -> Floats:
        """How well each of some other plays is foretold."""
        (plate, plate_doubt), (player, player_doubt) = self.plates.belief(), self.players.belief()
        deviation = np.sqrt(self.noise + plate_doubt[plays.plate] + player_doubt[plays.player])
        z = (plays.log_seconds - plate[plays.plate] - player[plays.player]) / deviation
        density = -(z**2) / 2 - np.log(deviation * np.sqrt(2 * np.pi))
        return np.asarray(np.where(plays.is_censored, special.log_ndtr(-z), density), float)

    def _update(self, plays: Plays, group: Effects, other: Effects) -> None:
        score = information = 0.0
        for start in range(0, len(plays.plate), _BLOCK):
            block = slice(start, start + _BLOCK)
            (mean, doubt), (other_mean, other_doubt) = (
                group.belief_without(block),
                other.belief_without(block),
            )
            slope, curvature = _derivatives(
                plays.where(block), mean + other_mean, self.noise + doubt + other_doubt
            )
            group.hear(block, mean + slope / curvature, curvature / (1 - curvature * doubt))
            score += float((slope**2 - curvature).sum())
            information += float((curvature**2).sum())
        group.learn()
        step = score / information  # Fisher scoring
        self.noise = max(self.noise + min(step, self.noise), self.noise / 2, LEAST_NOISE)


def _derivatives(plays: Plays, mean: Floats, variance: Floats) -> tuple[Floats, Floats]:
    """Of each play's log-likelihood by its mean: the first, and minus the second."""
    deviation = np.sqrt(variance)
    slope, curvature = (plays.log_seconds - mean) / deviation, np.ones(len(mean))
    censored = np.flatnonzero(plays.is_censored)
    z = slope[censored].clip(-5, 30)
    hazard = np.sqrt(2 / np.pi) / special.erfcx(z / np.sqrt(2))
    slope[censored], curvature[censored] = hazard, hazard * (hazard - z)
    return slope / deviation, curvature / variance


def _likeliest_variance(residuals: Floats, errors: Floats) -> float:
    """The variance of the true shifts, from estimates of them with known error variances."""

    def deviance(spread: float) -> float:
        total = errors + spread**2
        return float((np.log(total) + residuals**2 / total).sum())

    found = optimize.minimize_scalar(deviance, bounds=(0, WIDEST_SHIFTS), options={"xatol": 1e-3})
    return float(found.x**2)
