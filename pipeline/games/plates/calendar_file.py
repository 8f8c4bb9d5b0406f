"""The calendar file: a day and its plate on each line.

It is written with tabs and ISO dates, but read as a spreadsheet may leave it: with other separators, columns
moved or added, and dates in the local style.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.letters import Alphabet
from pipeline.base.text import decode
from pipeline.base.versions import require_known_format
from pipeline.base.workspace import Workspace
from pipeline.store.files import replacing

FORMAT_VERSION = 1
COLUMNS = ("date", "puzzle", "tier", "format_version")

_HEADER = re.compile(r'^(?!"?#)(?=.*\bdate\b)(?=.*\bpuzzle\b).*?([\t,;])', re.IGNORECASE | re.MULTILINE)
_CLEAR_DATES = (
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%d.%m.%Y",
    "%d.%m.%y",
    "%d-%b-%y",
    "%d-%b-%Y",
    "%d %b %Y",
    "%b %d, %Y",
)
_DAY_FIRST, _MONTH_FIRST = ("%d/%m/%Y", "%d/%m/%y", "%d-%m-%Y"), ("%m/%d/%Y", "%m/%d/%y", "%m-%d-%Y")

Calendar = Mapping[date, str]


class _Sheet(NamedTuple):
    separator: str
    columns: list[str]
    rows: dict[int, dict[str, str]]  # by line


def calendar_path(workspace: Workspace) -> Path:
    return workspace.raw / "calendar.tsv"


def read_calendar(path: Path, alphabet: Alphabet) -> Calendar:
    """Each day's plate, in order. A day whose plate is left empty is not scheduled."""
    rows = {line: row for line, row in _sheet(_text(path), path).rows.items() if row.get("puzzle")}
    days = _dates({line: row.get("date", "") for line, row in rows.items()}, path)
    calendar: dict[date, str] = {}
    for line, row in rows.items():
        plate = alphabet.parse_letters(row["puzzle"], f"{path}, line {line}: the plate").upper()
        if calendar.setdefault(days[line], plate) != plate:
            raise LexmillError(
                f"{path}, line {line}: {days[line]} already has {calendar[days[line]]}. Keep one of the two."
            )
    return dict(sorted(calendar.items()))


def append_days(path: Path, days: Iterable[Mapping[str, object]]) -> None:
    """Add lines in the file's own separator, line ending and order of columns."""
    text = _text(path)
    separator, columns, _ = _sheet(text, path)
    ending = next(iter(re.findall(r"\r\n?|\n", text)), "\n")
    lines = io.StringIO()
    writer = csv.writer(lines, delimiter=separator, lineterminator=ending)
    writer.writerows(
        [{**day, "format_version": FORMAT_VERSION}.get(name) for name in columns] for day in days
    )
    with replacing(path) as draft:
        draft.write_bytes((text.rstrip("\r\n") + ending + lines.getvalue()).encode())


def _text(path: Path) -> str:
    text = decode(path.read_bytes(), path) if path.exists() else ""
    return text if text.strip() else "\t".join(COLUMNS)


def _sheet(text: str, path: Path) -> _Sheet:
    text = re.sub(r"\r\n?", "\n", text)
    if not (header := _HEADER.search(text)):
        raise LexmillError(f"{path} has no header. Put date and puzzle above the days, with a tab between.")
    columns: list[str] = []
    rows = {}
    for line, cells in _records(text, header[1], path):
        if {"date", "puzzle"} <= set(names := [cell.lower() for cell in cells]):
            columns = names
        elif columns:
            rows[line] = row = dict(zip(columns, cells, strict=False))
            if row.get("format_version", "").isdecimal():
                require_known_format(path, int(row["format_version"]), FORMAT_VERSION)
            if not row.get("puzzle") and len(row.get("date", "").split()) > 1:
                raise LexmillError(f"{path}, line {line}: put {header[1]!r} between the date and its plate.")
        elif any(_date(cell, _DAY_FIRST + _MONTH_FIRST) for cell in cells):
            raise LexmillError(f"{path}, line {line}: this day stands above the header. Move it below.")
    if not columns:
        raise LexmillError(f"{path} needs one column headed date, and one headed puzzle.")
    return _Sheet(header[1], columns, rows)


def _records(text: str, separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """The rows that are neither blank nor comments."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True)
    line = 1
    try:
        for cells in reader:
            if cells and cells[0].startswith(("<<<<<<<", "=======", ">>>>>>>")):
                raise csv.Error("a git conflict is marked. Keep one plate a day, and delete the marks")
            if "".join(cells).strip() and not _is_comment(cells):
                yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise LexmillError(f"{path}, line {line}: {error}.") from None


def _is_comment(cells: list[str]) -> bool:
    """A note such as #41 may stand before a date, but a day is commented out by a mark on the date itself."""
    return cells[0].startswith("#") and not any(
        _date(cell.strip(), _DAY_FIRST + _MONTH_FIRST) for cell in cells[1:]
    )


def _dates(cells: Mapping[int, str], path: Path) -> dict[int, date]:
    """1/2/2027 is read with the day or the month first, if the file's other dates allow only one of them."""
    readings = [
        {line: day for line, cell in cells.items() if (day := _date(cell, styles))}
        for styles in (_DAY_FIRST, _MONTH_FIRST)
    ]
    best, other = sorted(readings, key=len, reverse=True)
    for line, cell in cells.items():
        if line not in best:
            raise LexmillError(f"{path}, line {line}: {cell[:40]!r} is not a date. Write it as YYYY-MM-DD.")
        if len(other) == len(cells) and other[line] != best[line]:
            raise LexmillError(
                f"{path}, line {line}: {cell} may be {best[line]} or {other[line]}. Write dates as YYYY-MM-DD."
            )
    return best


def _date(cell: str, styles: Iterable[str]) -> date | None:
    cell = re.sub(r"[ T]0?0:00(:00)?$", "", cell)
    for style in (*_CLEAR_DATES, *styles):
        with suppress(ValueError):
            return datetime.strptime(cell, style).date()
    return None
