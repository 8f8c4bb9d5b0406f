"""A log and a build, in the model's terms."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from pipeline.arrays.ranks import percentile_ranks
from pipeline.games.plates.learning.config import LearningRules
from pipeline.games.plates.learning.logs import ANSWERED, SKIPPED
from pipeline.games.plates.learning.model import Design, Plays


def timed_plays(plays: pd.DataFrame, rules: LearningRules) -> Plays:
    """A time-out or a skip is censored: the answer would have come later.

    A quick skip is a verdict on the plate, and not a lack of time, so it counts as lasting the median answer's time.
    """
    seconds, outcome = plays["seconds"].to_numpy(), plays["outcome"].to_numpy()
    if (outcome == ANSWERED).any():
        seconds = np.where(outcome == SKIPPED, seconds.clip(np.median(seconds[outcome == ANSWERED])), seconds)
    return Plays(
        plate=plays["place"].to_numpy(),
        player=pd.factorize(plays["player"])[0],
        log_seconds=np.log(seconds.clip(rules.shortest_seconds, rules.longest_seconds)),
        is_censored=(outcome != ANSWERED) | (seconds > rules.longest_seconds),
    )


def present_design(puzzles: Mapping[str, Any], *, has_shifts: bool) -> Design:
    """Difficulty claims only an order, so it gets whichever rising curve suits it best."""
    difficulty = puzzles["difficulty"]
    rank = percentile_ranks(difficulty)
    curves = [difficulty, difficulty**3, -((1 - difficulty) ** 3), special.ndtri(rank), puzzles["tier"]]
    return Design(np.column_stack(curves), has_shifts=has_shifts, is_rising=True)
