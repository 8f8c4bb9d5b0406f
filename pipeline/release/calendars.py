"""What builds mean to each game's calendar."""

from collections.abc import Iterator
from datetime import date, datetime

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace
from pipeline.calendar import Daily
from pipeline.calendar.days import Days
from pipeline.registry import games, hooks
from pipeline.store.compare import value_changes
from pipeline.store.manifest import Build
from pipeline.store.query import Row, Tables

DAYS_AHEAD = 365


def notices(workspace: Workspace, build: Build) -> Iterator[str]:
    """What a maker should hear after a build."""
    for daily in _dailies():
        if daily.table in build.manifest.tables and daily.path(workspace).exists():
            days = Days(daily, Tables(workspace, build))
            try:
                yield from days.faults(days.calendar())
            except LexmillError as error:  # the tables are sound, and already published
                yield f"The calendar was not checked: {error}"


def calendar_changes(old: Tables, new: Tables) -> Row:
    """From the day of the later build, so that the same two builds always give the same lists."""
    first = max(datetime.fromisoformat(tables.build.manifest.created).date() for tables in (old, new))
    changes: Row = {}
    for daily in _dailies():
        prefix = "" if games()[daily.game].is_main else f"{daily.game}_"
        days = Days(daily, new)
        lost = days.unanswered(days.calendar()) if new.has(daily.table) else {}
        before, after = (
            _coming(Days(daily, each), first) if each.has(daily.table) else {} for each in (old, new)
        )
        changes[f"{prefix}daily_changes"] = value_changes(before, after, "date")
        changes[f"{prefix}scheduled_without_answers"] = [
            {"date": str(day), "puzzle": lost[day]} for day in lost
        ]
    return changes


def _dailies() -> list[Daily]:
    return [hook.DAILY for hook in hooks("daily").values()]


def _coming(days: Days, first: date) -> dict[str, str]:
    if not any(pool.weight for pool in days.pools.values()):
        return {}
    return {row["date"]: row["puzzle"] for row in days.starting(first, DAYS_AHEAD)}
