"""Which plate each day has: the calendar's, or else the one drawn for it."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import groupby

from pipeline.base.errors import LexmillError
from pipeline.console import counted
from pipeline.games.plates.calendar_file import Calendar, calendar_path, read_calendar
from pipeline.games.plates.draws import Pools, daily_draws, days_of
from pipeline.languages import Language
from pipeline.store.query import Row, Tables

MAX_DAYS = 3_660
_NAMED_DAYS = 20


def calendar_of(tables: Tables) -> Calendar:
    """The workspace's calendar, which is empty until some day is scheduled."""
    path = calendar_path(tables.workspace)
    return read_calendar(path, tables.rules(Language).alphabet) if path.exists() else {}


def span(first: date, count: int) -> list[date]:
    if not 1 <= count <= MAX_DAYS:
        raise LexmillError(f"that is {count:,} days. Ask for 1 to {MAX_DAYS:,} at a time.")
    if count > (date.max - first).days + 1:
        raise LexmillError(f"the days must end by {date.max}.")
    return [first + timedelta(days) for days in range(count)]


def first_day(calendar: Calendar, until: date) -> date:
    """Today, unless that would leave a gap after the calendar's end, or add days before a launch."""
    today = date.today()
    if until in calendar and until < today:
        return until  # a script may ask again for what it has already
    if calendar and max(calendar) < today:
        return max(calendar) + timedelta(1)
    return min(calendar) if calendar and today < min(calendar) <= until else today


def rows_of(calendar: Calendar, tables: Tables) -> list[Row]:
    """Each day with its plate's tier in this build, which is None if the plate has no answer."""
    tiers = {plate: row["tier"] for plate, row in _puzzles(calendar, tables).items()}
    return [{"date": str(day), "puzzle": plate, "tier": tiers.get(plate)} for day, plate in calendar.items()]


def drawn_days(wanted: Iterable[date], calendar: Calendar, pools: Pools) -> Calendar:
    """Plates for days that the calendar lacks. A day's plate does not depend on which others are asked for."""
    drawn: dict[date, str] = {}
    for year, days in groupby(wanted, lambda day: day.year):
        whole_year = _draw(days_of(year), calendar, pools, {})
        drawn |= {day: whole_year[day] for day in days}
    return drawn


def new_days(
    wanted: Iterable[date], calendar: Calendar, pools: Pools, weekday_tiers: Mapping[int, Sequence[int]]
) -> Calendar:
    """Plates to schedule: none twice in a year, and each from its weekday's tiers."""
    tier_of = {plate: tier for tier, pool in pools.items() for plate in pool.plates}
    added: dict[date, str] = {}

    def first_unfit(days: list[date], drawn: Calendar) -> date | None:
        used = {plate for day, plate in calendar.items() if day.year == days[0].year}
        for day in days:
            if drawn[day] in used or tier_of[drawn[day]] not in weekday_tiers.get(day.weekday(), pools):
                return day
            used.add(drawn[day])
        return None

    for year, grouped in groupby(wanted, lambda day: day.year):
        days = list(grouped)
        drawn = _draw(days_of(year), calendar, pools, weekday_tiers)
        if first_unfit(days, drawn):  # plates are scarce, so spend none on days that nobody asked for
            drawn = _draw(days, calendar, pools, weekday_tiers)
        if day := first_unfit(days, drawn):
            advice = "widen plates.weekday_tiers" if day.weekday() in weekday_tiers else "add words"
            raise LexmillError(
                f"nothing was scheduled: no plate is left for {day}, as none comes twice in a year. "
                f"Stop before that day, or {advice}."
            )
        added |= {day: drawn[day] for day in days}
    return added


def unanswered(calendar: Calendar, tables: Tables) -> Calendar:
    puzzles = _puzzles(calendar, tables)
    return {day: plate for day, plate in calendar.items() if plate not in puzzles}


def faults(calendar: Calendar, tables: Tables) -> list[str]:
    """A sentence for each kind of day that a maker should look at."""
    undrawable = {plate for plate, row in _puzzles(calendar, tables).items() if not row["is_drawable"]}
    firsts = {(day.year, plate): day for day, plate in sorted(calendar.items(), reverse=True)}
    kinds = {
        "has no answer": list(unanswered(calendar, tables)),
        "is blocked, or has too few familiar and clean answers": [
            day for day, plate in calendar.items() if plate in undrawable and day >= date.today()
        ],
        "came earlier in the year": [
            day for day, plate in calendar.items() if firsts[day.year, plate] != day
        ],
    }
    return [
        f"On {counted(len(days), 'scheduled day')} the plate {fault}: "
        f"{', '.join(f'{day} {calendar[day]}' for day in days[:_NAMED_DAYS])}{', ...' * (len(days) > _NAMED_DAYS)}. "
        f"Change the plate in {calendar_path(tables.workspace)}, or clear it and schedule again."
        for fault, days in kinds.items()
        if days
    ]


def _puzzles(calendar: Calendar, tables: Tables) -> dict[str, Row]:
    plates = " ".join(calendar.values())
    query = (
        "SELECT puzzle, tier, is_drawable FROM puzzles WHERE puzzle IN (SELECT unnest(string_split(?, ' ')))"
    )
    return {row["puzzle"]: row for row in tables.rows(query, plates)}


def _draw(
    days: Sequence[date], calendar: Calendar, pools: Pools, weekday_tiers: Mapping[int, Sequence[int]]
) -> Calendar:
    """The days are all of one year."""
    taken = {plate for day, plate in calendar.items() if day.year == days[0].year}
    free = [day for day in days if day not in calendar]
    return {day: plate for day, plate, _ in daily_draws(pools, free, taken, weekday_tiers)}
