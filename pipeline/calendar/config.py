"""The calendar's settings, which each game has in its own table."""

from typing import Annotated

from msgspec import Meta

from pipeline.config import Positive, Section

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class CalendarRules(Section, frozen=True):
    weekday_tiers: dict[str, Annotated[tuple[Positive, ...], Meta(min_length=1)]]

    def __post_init__(self) -> None:
        for name in self.weekday_tiers:
            if name.lower() not in WEEKDAYS:
                raise ValueError(f"weekday_tiers has {name[:20]!r}. The weekdays are {', '.join(WEEKDAYS)}")

    @property
    def by_weekday(self) -> dict[int, tuple[int, ...]]:
        """Monday is 0, as in `date.weekday`."""
        return {WEEKDAYS.index(name.lower()): tiers for name, tiers in self.weekday_tiers.items()}
