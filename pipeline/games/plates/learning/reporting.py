"""`plates report`: what a log says about each tier."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from pipeline.base.extras import has_extra, install_advice
from pipeline.console import note
from pipeline.games.plates.config import TIER_COUNT
from pipeline.games.plates.learning.config import LearningRules
from pipeline.games.plates.learning.logs import ANSWERED, Log
from pipeline.store.query import Row


def report(log: Log, puzzles: Mapping[str, Any], rules: LearningRules, limit: int) -> Row:
    plays = log.plays
    tiers = _figures(plays, puzzles["tier"][plays["place"]]).reindex(range(1, TIER_COUNT + 1))
    tiers["plays"] = tiers["plays"].fillna(0).astype(int)
    refused = sorted(log.refused.items(), key=lambda pair: (-pair[1], pair[0]))
    return {
        "plays": len(plays),
        "tiers": _rows(tiers.reset_index(names="tier")),
        "misplaced": _misplaced(plays, puzzles, rules)[: limit or None],
        "refused": [{"word": word, "plays": count} for word, count in refused[: limit or None]],
    }


def _figures(plays: pd.DataFrame, groups: object) -> pd.DataFrame:
    is_solved = plays["outcome"] == ANSWERED
    miles = plays["miles"]
    if miles.notna().any():  # some logs leave the miles of an unanswered plate blank
        miles = miles.where(is_solved | miles.notna(), 0)
    columns = pd.DataFrame(
        {"solved": is_solved, "seconds": plays["seconds"].where(is_solved), "miles": miles}
    )
    return columns.groupby(groups).agg(
        plays=("solved", "size"),
        solved=("solved", "mean"),
        median_seconds=("seconds", "median"),
        mean_miles=("miles", "mean"),
    )


def _misplaced(plays: pd.DataFrame, puzzles: Mapping[str, Any], rules: LearningRules) -> list[Row]:
    if not has_extra("stats"):
        note(f"Finding misplaced plates {install_advice('stats')}")
        return []
    if not (plays["outcome"] == ANSWERED).any():
        return []
    from pipeline.games.plates.learning.misplaced import misplaced

    found = misplaced(plays, puzzles, rules)
    named = pd.DataFrame({name: puzzles[name][found.index] for name in ("puzzle", "tier")}, found.index)
    return _rows(named.join(found).join(_figures(plays, plays["place"]).drop(columns="mean_miles")))


def _rows(frame: pd.DataFrame) -> list[Row]:
    return list(frame.astype(object).where(frame.notna(), None).to_dict("records"))
