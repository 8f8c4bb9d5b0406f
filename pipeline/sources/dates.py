"""A column of dates, in whatever style a spreadsheet has left them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from pipeline.base.errors import LexmillError

_DAY_AND_MONTH = re.compile(r"(\d\d?)([/.-]) ?(\d\d?)\2 ?\d{4}")
_PART = re.compile(r"\d+|[^\W\d]+")


def read_dates(cells: Mapping[int, str], name: object) -> dict[int, date]:
    """By line. 1/2/2027 is read only if the column shows whether the day or the month comes first."""
    numeric = {line: found for line, cell in cells.items() if (found := _DAY_AND_MONTH.match(cell))}
    is_day_first = any(int(found[1]) > 12 or found[2] == "." for found in numeric.values())
    is_month_first = any(int(found[3]) > 12 for found in numeric.values())
    days = {}
    for line, cell in cells.items():
        day, doubt = _parsed(cell, is_day_first and line in numeric), None
        if day is None:
            doubt = "is not a date"
        elif f"{day.year:04}" not in cell:
            doubt = "is ambiguous without a year of four digits"
        elif (
            line in numeric and is_day_first == is_month_first and _parsed(cell, True) != _parsed(cell, False)
        ):
            doubt = f"may be {_parsed(cell, True)} or {_parsed(cell, False)}"
        else:
            days[line] = day
        if doubt:
            raise LexmillError(f"{name}, line {line}: {cell[:40]!r} {doubt}. Write dates as YYYY-MM-DD.")
    return days


def _parsed(cell: str, is_day_first: bool) -> date | None:
    from dateutil.parser import parse

    if len(cell) < 60 and (len(_PART.findall(cell)) >= 3 or len(cell) == 8):  # or it would fill in the rest
        with suppress(ValueError, OverflowError):
            return parse(cell, dayfirst=is_day_first, ignoretz=True).date()  # type: ignore[no-any-return]
    return None
