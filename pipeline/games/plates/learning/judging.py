"""Whether a fit foretells plays that it has not seen better than the present difficulty does."""

from typing import NamedTuple

import numpy as np

from pipeline.games.plates.learning.config import LearningRules
from pipeline.games.plates.learning.model import Design, Model, Plays

FOLDS = 5
ENOUGH_HELD_OUT = 100_000  # further folds of a huge log would only cost time


class Verdict(NamedTuple):
    """Scores are the mean log-likelihood of a held-out play, so higher is better."""

    held_out: int
    score_before: float
    score_after: float
    standard_error: float  # of their difference

    @property
    def gain(self) -> float:
        return self.score_after - self.score_before

    def is_better(self, rules: LearningRules) -> bool:
        return self.gain > max(rules.min_standard_errors * self.standard_error, rules.min_gain)

    def more_plays_needed(self, rules: LearningRules) -> int:
        """Until the gain would be clear. One that is lost in the noise is taken to be one standard error."""
        clearness = max(self.gain / self.standard_error if self.standard_error else 0, 1)
        more = self.held_out * max((rules.min_standard_errors / clearness) ** 2 - 1, 0.25)
        return int(float(f"{more:.2g}"))


def judge(plays: Plays, present: Design, proposed: Design, seen: int = 0) -> Verdict:
    """Cross-validate both. The present difficulty was fitted to the first `seen` plays, so those judge nothing."""
    player_count = int(plays.player.max()) + 1
    folds = np.full(len(plays.plate), -1)
    # Plays that are alike share a fold, so that no copy of a held-out play has been trained on.
    kinds, kind_of = np.unique(plays.plate + 1j * plays.log_seconds, return_inverse=True)
    folds[seen:] = np.random.default_rng(0).permutation(len(kinds))[kind_of[seen:]] % FOLDS
    scores = np.zeros((2, len(folds)))
    is_judged = np.zeros(len(folds), bool)
    for fold in range(FOLDS):
        is_held = folds == fold
        training, held = plays.where(~is_held), plays.where(is_held)
        for row, design in enumerate((present, proposed)):
            scores[row, is_held] = Model(training, design, player_count).log_likelihoods(held)
        is_judged |= is_held
        if is_judged.sum() >= ENOUGH_HELD_OUT:
            break
    before, after = scores[:, is_judged]
    gains = after - before
    # Plays of one plate rise and fall together, so the error is clustered by plate.
    by_plate = np.bincount(plays.plate[is_judged], gains - gains.mean())
    error = np.sqrt(max((by_plate**2).sum(), gains.var() * len(gains))) / len(gains)
    return Verdict(len(gains), float(before.mean()), float(after.mean()), float(error))
