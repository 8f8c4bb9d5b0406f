"""Ranking puzzles against each other, and cutting the ranking into tiers."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def percentile_ranks(values: Floats) -> Floats:
    """The share of values that are lower, with equal ones counted as half.

    >>> percentile_ranks(np.array([10.0, 30.0, 30.0, 20.0])).tolist()
    [0.125, 0.75, 0.75, 0.375]
    """
    ordered = np.sort(values)
    return (np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")) / (
        2 * len(values)
    )


def tiers_by_share(difficulty: Floats, shares: Sequence[float]) -> NDArray[np.intp]:
    """Tiers from 1, each holding its share of the puzzles. Equal difficulties fall in the order given."""
    places = np.argsort(np.argsort(difficulty, kind="stable"))
    ends = np.cumsum(shares) / sum(shares) * len(difficulty)
    return 1 + np.searchsorted(ends, places + 0.5)
