"""The calendar, as every export holds it."""

from pipeline.console import note
from pipeline.games.plates.scheduling import calendar_of, faults
from pipeline.store.query import Row, Tables


def scheduled(tables: Tables) -> list[Row]:
    """It first names any day that a maker should look at before shipping."""
    calendar = calendar_of(tables)
    for fault in faults(calendar, tables):
        note(fault)
    return [{"date": str(day), "puzzle": plate} for day, plate in calendar.items()]
