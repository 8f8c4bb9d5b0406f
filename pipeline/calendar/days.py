"""A game's days in one workspace and build: asking for them, fixing them, and shipping them."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from functools import cached_property

from pipeline.base.errors import LexmillError
from pipeline.calendar import Daily, scheduling
from pipeline.calendar.config import CalendarRules
from pipeline.calendar.draws import Pools
from pipeline.calendar.file import Calendar, append_days, read_calendar
from pipeline.config import Config
from pipeline.console import counted, note
from pipeline.languages import Language
from pipeline.store.locks import turn
from pipeline.store.query import Row, Tables

SHIPPED_DAYS = 731  # of a game whose calendar has run out
RENEWAL = timedelta(90)  # a calendar of that length is renewed this early, so that players never miss a day
_NAMED_DAYS = 20


class Days:
    """A row is a `date`, its `puzzle`, and that puzzle's `tier` in this build, or None if it has no answer."""

    def __init__(self, daily: Daily, tables: Tables) -> None:
        self.daily, self.tables, self.path = daily, tables, daily.path(tables.workspace)
        self._alphabet = tables.rules(Language).alphabet

    def calendar(self) -> Calendar:
        return read_calendar(self.path, self.daily, self._alphabet)

    def starting(self, first: date | None, count: int) -> list[Row]:
        """The calendar's puzzles, and for any other day the one that is drawn for it."""
        wanted, calendar = scheduling.span(first or date.today(), count), self.calendar()
        if unscheduled := [day for day in wanted if day not in calendar]:
            calendar = {**calendar, **self._drawn(unscheduled, calendar)}
        rows = self._rows({day: calendar[day] for day in wanted})
        for row in rows:
            if row["tier"] is None:
                note(f"The calendar has {row['puzzle']} on {row['date']}, but no word answers it.")
        return rows

    def schedule(self, until: date, first: date | None = None) -> list[Row]:
        """Fix the puzzle of each day up to `until` that the calendar lacks, and give all those days."""
        with turn(self.tables.workspace, "schedule"):
            calendar = self.calendar()
            first = first or scheduling.first_day(calendar, until)
            if until < first:
                raise LexmillError(
                    f"{until} is before the first day, {first}. Give a later --until, or --from."
                )
            wanted = scheduling.span(first, (until - first).days + 1)
            whole = self._fixed(wanted, calendar, self._refuse_repeats)
        note(f"Added {counted(len(whole) - len(calendar), 'day')} to {self.path}")
        for fault in self.faults(whole):
            note(fault)
        return self._rows({day: whole[day] for day in wanted})

    def to_ship(self, *, needs_coming_days: bool = False) -> list[Row]:
        """The `date` and `puzzle` of each day that an export holds. They are in the calendar, so they stay put."""
        yesterday = date.today() - timedelta(1)  # which is still today for players further west
        with turn(self.tables.workspace, "schedule"):
            whole = calendar = self.calendar()
            if lost := [day for day in self.unanswered(calendar) if day >= yesterday]:
                raise LexmillError(f"nothing was exported. {self._fault('has no answer', lost, calendar)}")
            last = max(calendar, default=date.min)
            if needs_coming_days and last <= yesterday + RENEWAL * (len(calendar) >= SHIPPED_DAYS):
                wanted = [day for day in scheduling.span(yesterday, SHIPPED_DAYS) if day > last]
                whole = self._fixed(wanted, calendar, lambda days, _: self._drawn(days, calendar))
                note(
                    f"Fixed the daily {self.daily.noun} of {counted(len(whole) - len(calendar), 'day')} in "
                    f"{self.path}, so that no edit moves them. Keep that file, as you would a lock file."
                )
        for fault in self.faults(whole):
            note(fault)
        if needs_coming_days:
            note(self._extent(whole))
        return [{"date": str(day), "puzzle": puzzle} for day, puzzle in sorted(whole.items())]

    def unanswered(self, calendar: Calendar) -> Calendar:
        playable = self.daily.playable(calendar.values(), self.tables)
        return {day: puzzle for day, puzzle in calendar.items() if puzzle not in playable}

    def faults(self, calendar: Calendar) -> list[str]:
        """A sentence for each kind of day that a maker should look at."""
        playable = self.daily.playable(calendar.values(), self.tables)
        coming = {
            day: playable[each] for day, each in calendar.items() if each in playable and day >= date.today()
        }
        firsts = {(day.year, puzzle): day for day, puzzle in sorted(calendar.items(), reverse=True)}
        kinds = {
            "has no answer": [day for day, puzzle in calendar.items() if puzzle not in playable],
            "is one that is never drawn": [day for day, row in coming.items() if not row["is_drawable"]],
            "came earlier in the year": [day for day in coming if firsts[day.year, calendar[day]] != day],
        }
        return [self._fault(fault, days, calendar) for fault, days in kinds.items() if days]

    @cached_property
    def pools(self) -> Pools:
        return self.daily.pools(self.tables)

    @cached_property
    def _weekday_tiers(self) -> scheduling.WeekdayTiers:
        return Config.load(self.tables.workspace).section(CalendarRules, self.daily.game).by_weekday

    @property
    def _has_own_tiers(self) -> bool:
        """A game's default tiers give way to a short list of words. The maker's own do not."""
        return self._weekday_tiers != Config({}).section(CalendarRules, self.daily.game).by_weekday

    def _drawn(self, days: Iterable[date], calendar: Calendar) -> Calendar:
        if (count := self._drawable_count()) < 366:
            few = counted(count, "drawable puzzle")
            note(f"With only {few}, {self.daily.noun}s repeat within a year. {self.daily.for_more}.")
        return scheduling.drawn_days(days, calendar, self.pools, self._weekday_tiers)

    def _drawable_count(self) -> int:
        if count := sum(len(pool.puzzles) for pool in self.pools.values() if pool.weight):
            return count
        raise LexmillError(f"no puzzle is drawable. {self.daily.for_more}.")

    def _fixed(
        self, wanted: list[date], calendar: Calendar, if_scarce: Callable[[list[date], date], Calendar]
    ) -> Calendar:
        """The calendar, once its file has all the wanted days."""
        if not (unscheduled := [day for day in wanted if day not in calendar]):
            return calendar
        self._drawable_count()
        try:
            added = scheduling.new_days(
                unscheduled, calendar, self.pools, self._weekday_tiers, must_fit=self._has_own_tiers
            )
        except scheduling.RunsOutError as error:
            added = if_scarce(unscheduled, error.day)
        append_days(self.path, self._rows(added), self._alphabet)
        return {**calendar, **added}

    def _refuse_repeats(self, _: list[date], day: date) -> Calendar:
        advice = f"Widen {self.daily.game}.weekday_tiers" if self._has_own_tiers else self.daily.for_more
        raise LexmillError(
            f"nothing was scheduled: no {self.daily.noun} is left for {day}, as none comes twice in a year. "
            f"Stop before that day, or get more. {advice}."
        )

    def _rows(self, calendar: Calendar) -> list[Row]:
        tiers = {
            each: row["tier"] for each, row in self.daily.playable(calendar.values(), self.tables).items()
        }
        return [{"date": str(day), "puzzle": each, "tier": tiers.get(each)} for day, each in calendar.items()]

    def _extent(self, calendar: Calendar) -> str:
        """A day may be left out on purpose, or cleared and then forgotten."""
        today, last = date.today(), max(calendar)
        coming = (today + timedelta(days) for days in range((last - today).days))
        gaps = [day for day in coming if day not in calendar]
        extent = f"The calendar of {self.daily.game} runs from {min(calendar)} to {last}"
        if not gaps:
            return f"{extent}."
        return (
            f"{extent}, but there is none on {counted(len(gaps), 'coming day')}, such as {gaps[0]}. To fill "
            f"those, run `lexmill {self.daily.game} schedule --from {gaps[0]} --until {gaps[-1]}` and export again."
        )

    def _fault(self, fault: str, days: list[date], calendar: Calendar) -> str:
        named = ", ".join(f"{day} {calendar[day]}" for day in days[:_NAMED_DAYS]) + ", ..." * (
            len(days) > _NAMED_DAYS
        )
        return (
            f"On {counted(len(days), 'scheduled day')} the {self.daily.noun} {fault}: {named}. Change it in "
            f"{self.path}, or clear it and run `lexmill {self.daily.game} schedule --until {max(days)}`."
        )
