"""95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

Z = NormalDist().inv_cdf(0.975)


def mean_interval(values: Sequence[float]) -> dict[str, float | None] | None:
    """Student's interval. The quantile is a series in 1 / (n - 1), within 1% from four values on."""
    if len(values) < 2:
        return {"mean": float(values[0]), "low": None, "high": None} if values else None
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    quantile = sum(term / (len(values) - 1) ** power for power, term in enumerate(terms))
    mean, error = fmean(values), quantile * stdev(values) / sqrt(len(values))
    return {"mean": mean, "low": mean - error, "high": mean + error}


def share_interval(share: float, count: int) -> dict[str, float]:
    """Wilson's interval."""
    centre = (count * share + Z**2 / 2) / (count + Z**2)
    error = Z * sqrt(count * share * (1 - share) + Z**2 / 4) / (count + Z**2)
    return {"mean": share, "low": max(0.0, centre - error), "high": min(1.0, centre + error)}
