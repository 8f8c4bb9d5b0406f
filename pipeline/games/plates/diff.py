"""The plate game's part of `builds diff`."""

from datetime import date, datetime

from pipeline.games.plates import solver
from pipeline.store.compare import Compared, both_have, table_changes, value_changes
from pipeline.store.query import Row, Tables

DAYS_AHEAD = 365
TABLES = ("puzzles",)
PUZZLES = Compared(
    "puzzles",
    "puzzle",
    {"tier_changes": "tier", "best_word_changes": "best_word", "drawable_changes": "is_drawable"},
)


def changes(old: Tables, new: Tables) -> Row:
    daily = _daily_changes(old, new) if both_have(old, new, "puzzles") else []
    return table_changes(old, new, PUZZLES) | {"daily_changes": daily}


def _daily_changes(old: Tables, new: Tables) -> list[Row]:
    """From the day of the later build, so that the same two builds always give the same list."""
    first = max(datetime.fromisoformat(tables.build.manifest.created).date() for tables in (old, new))
    return value_changes(_dailies(old, first), _dailies(new, first), "date")


def _dailies(tables: Tables, first: date) -> dict[str, str]:
    if not tables.row("FROM tiers WHERE drawable_count > 0 AND draw_weight > 0"):
        return {}
    return {row["date"]: row["puzzle"] for row in solver.daily(first, days=DAYS_AHEAD, root=tables)}
