"""The plates whose own plays put them in another tier."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from scipy import special, stats

from pipeline.games.plates.config import TIER_COUNT
from pipeline.games.plates.learning.config import LearningRules
from pipeline.games.plates.learning.evidence import present_design, timed_plays
from pipeline.games.plates.learning.model import Model


def misplaced(plays: pd.DataFrame, puzzles: Mapping[str, Any], rules: LearningRules) -> pd.DataFrame:
    """By place, surest first. A tier is a band of times, and a plate is tested for lying outside its own.

    Certainty is one less the false discovery rate, since among thousands of plates some look odd by chance.
    """
    timed, tier = timed_plays(plays, rules), puzzles["tier"]
    model = Model(timed, present_design(puzzles, has_shifts=True), int(timed.player.max()) + 1)
    plates = model.plates
    shares_below = np.cumsum(np.bincount(tier, minlength=TIER_COUNT + 1))[1:-1] / len(tier)
    edges = np.array([-np.inf, *np.quantile(plates.predicted, shares_below), np.inf])
    tested = np.flatnonzero(np.bincount(timed.plate, minlength=len(tier)) >= rules.misplaced_plays)
    observed, tier = plates.observed[tested], tier[tested]
    beyond = np.maximum(edges[tier - 1] - observed, observed - edges[tier])
    chance = (2 * special.ndtr(-beyond * np.sqrt(plates.precision[tested]))).clip(max=1)
    likely = np.searchsorted(edges, plates.belief()[0][tested])
    is_harder = observed > edges[tier]
    found = pd.DataFrame(
        {
            "likely_tier": np.where(is_harder, np.maximum(likely, tier + 1), np.minimum(likely, tier - 1)),
            "certainty": 1 - stats.false_discovery_control(chance),
            "chance": chance,
        },
        tested,
    )
    found = found[(beyond > 0) & (found["certainty"] >= rules.misplaced_certainty)]
    return found.sort_values("chance", kind="stable").drop(columns="chance")
