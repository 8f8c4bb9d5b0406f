"""Choosing puzzles for the days that a calendar lacks."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import groupby

from pipeline.base.errors import LexmillError
from pipeline.calendar.draws import Pools, daily_draws, days_of
from pipeline.calendar.file import Calendar

MAX_DAYS = 3_660

WeekdayTiers = Mapping[int, Sequence[int]]


class RunsOutError(Exception):
    """No puzzle is left for a day, unless one comes twice in a year or on the wrong weekday."""

    def __init__(self, day: date) -> None:
        self.day = day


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


def drawn_days(wanted: Iterable[date], calendar: Calendar, pools: Pools, tiers: WeekdayTiers) -> Calendar:
    """Puzzles for days that the calendar lacks. A day's does not depend on which others are asked for."""
    drawn: dict[date, str] = {}
    for year, days in groupby(wanted, lambda day: day.year):
        whole_year = _draw(days_of(year), calendar, pools, tiers)
        drawn |= {day: whole_year[day] for day in days}
    return drawn


def new_days(
    wanted: Iterable[date], calendar: Calendar, pools: Pools, tiers: WeekdayTiers, *, must_fit: bool = True
) -> Calendar:
    """Puzzles to schedule: none within a year of its last or next day, and each from its weekday's tiers.

    Unless it `must_fit`, a day takes another tier's puzzle once its own have run out.
    """
    tier_of = {puzzle: tier for tier, pool in pools.items() for puzzle in pool.puzzles}
    by_number, added = {day.toordinal(): puzzle for day, puzzle in calendar.items()}, {}
    for day, puzzle in drawn_days(wanted, calendar, pools, tiers).items():
        number = day.toordinal()
        near = set(filter(None, map(by_number.get, range(number - 365, number + 366))))
        if puzzle in near or tier_of[puzzle] not in tiers.get(day.weekday(), pools):
            [(_, puzzle, tier)] = daily_draws(pools, [day], near, tiers)
            if puzzle in near or (must_fit and tier not in tiers.get(day.weekday(), pools)):
                raise RunsOutError(day)
        by_number[number] = added[day] = puzzle
    return added


def _draw(days: Sequence[date], calendar: Calendar, pools: Pools, tiers: WeekdayTiers) -> Calendar:
    """The days are all of one year."""
    taken = {puzzle for day, puzzle in calendar.items() if day.year == days[0].year}
    free = [day for day in days if day not in calendar]
    return {day: puzzle for day, puzzle, _ in daily_draws(pools, free, taken, tiers)}
