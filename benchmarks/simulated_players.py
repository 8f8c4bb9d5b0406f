"""Simulated players, to try a fit before there are real ones.

They are not the model's own twin: their times are gamma-distributed, some give up, and a few walk away.
"""

from collections.abc import Callable

import numpy as np
import pandas as pd

from pipeline.arrays.ranks import Floats

PLATES_A_GAME = 8
TIME_LIMITS = {"solo": np.inf, "race": 60.0, "sprint": 25.0}
MEDIAN_SECONDS = 25  # on the average plate, which is harder than most that are dealt
PLATE_SPREAD, SKILL_SPREAD = 0.6, 0.4  # in log seconds
PATIENCE_SECONDS = 90
AWAY_SHARE = 0.01


def _standard(values: pd.Series) -> Floats:
    return np.asarray((values - values.mean()) / values.std(), float)


def _quirks(puzzles: pd.DataFrame) -> Floats:
    return np.random.default_rng(len(puzzles)).normal(size=len(puzzles))


# What makes a plate hard for each kind of player, from the rows of `puzzles`.
POPULATIONS: dict[str, Callable[[pd.DataFrame], Floats]] = {
    "as the present difficulty says": lambda puzzles: _standard(puzzles["difficulty"]),
    "noise": lambda puzzles: np.zeros(len(puzzles)),
    "thinking from the first letter": lambda puzzles: (
        0.9 * _standard(np.sqrt(puzzles["position_difficulty"])) - 0.2 * _standard(puzzles["frequency_score"])
    ),
    "with short words only": lambda puzzles: (
        0.8 * _standard(np.log(puzzles["easiest_word"].str.len().fillna(8)))
        - 0.3 * _standard(np.sqrt(puzzles["familiar_count"]))
    ),
    "put off by odd letters": lambda puzzles: (
        0.7 * _standard(puzzles["puzzle"].str.count("[AEIOU]"))
        - 0.6 * _standard(np.log(puzzles["answer_count"]))
        + 0.3 * _quirks(puzzles)
    ),
}


def simulate(puzzles: pd.DataFrame, hardness: Floats, count: int, seed: int) -> pd.DataFrame:
    """A log of `count` plays. `puzzles` has the `draw_weight` of each one's tier, and is dealt from as a game does."""
    random = np.random.default_rng(seed)
    drawable = puzzles.groupby("tier")["is_drawable"].transform("sum").clip(lower=1)
    chances = (puzzles["is_drawable"] * puzzles["draw_weight"] / drawable).to_numpy(float)
    dealt = random.choice(len(puzzles), count, p=chances / chances.sum())
    game = np.arange(count) // PLATES_A_GAME
    skill, mode = (
        random.normal(0, SKILL_SPREAD, count)[game],
        random.integers(len(TIME_LIMITS), size=count)[game],
    )
    limit = np.array(list(TIME_LIMITS.values()))[mode]
    needed = (
        MEDIAN_SECONDS * np.exp(PLATE_SPREAD * hardness[dealt] - skill) * random.gamma(3, 1 / 2.67, count)
    )
    needed += (random.random(count) < AWAY_SHARE) * random.exponential(300, count)
    patience = PATIENCE_SECONDS * random.lognormal(0, 0.6, count)
    ends = np.array([needed, patience, limit])
    is_answered = ends.argmin(axis=0) == 0
    return pd.DataFrame(
        {
            "mode": np.array(list(TIME_LIMITS), object)[mode],
            "plate": puzzles["puzzle"].to_numpy()[dealt],
            "outcome": np.array(["answered", "skipped", "timed_out"], object)[ends.argmin(axis=0)],
            "miles": is_answered * random.integers(1, 7, count),
            "seconds": ends.min(axis=0).round(2),
            "game": game,
            "seat": game,
            "time_limit": np.where(np.isfinite(limit), limit, np.nan),
        }
    )
