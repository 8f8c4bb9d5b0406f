"""A game's calendar file: a day and its puzzle on each line."""

from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.base.letters import Alphabet
from pipeline.calendar import Daily
from pipeline.sources.dates import read_dates
from pipeline.sources.sheet import Sheet
from pipeline.store.files import replace_text

FORMAT_VERSION = 1
COLUMNS = ("date", "puzzle", "tier", "format_version")

Calendar = Mapping[date, str]


def read_calendar(path: Path, daily: Daily, alphabet: Alphabet) -> Calendar:
    """Each day's puzzle, in order. A day whose puzzle is left empty is not scheduled."""
    rows = dict(_sheet(path, alphabet).records(FORMAT_VERSION))
    # A heading such as "March" is passed over, but not a date that has run into its puzzle.
    dated = {line: row["date"] for line, row in rows.items() if row["puzzle"] or row["date"][:1].isdigit()}
    calendar: dict[date, str] = {}
    for line, day in read_dates(dated, path).items():
        letters = alphabet.parse_letters(rows[line]["puzzle"], f"{path}, line {line}: the {daily.noun}")
        if letters and calendar.setdefault(day, puzzle := daily.written(letters, alphabet)) != puzzle:
            raise LexmillError(
                f"{path}, line {line}: {day} already has {calendar[day]}. Keep one of the two."
            )
    return dict(sorted(calendar.items()))


def append_days(path: Path, days: Iterable[Mapping[str, object]], alphabet: Alphabet) -> None:
    replace_text(
        path, _sheet(path, alphabet).with_rows({**day, "format_version": FORMAT_VERSION} for day in days)
    )


def _sheet(path: Path, alphabet: Alphabet) -> Sheet:
    return Sheet.read(path, COLUMNS[:2], COLUMNS[3:], blank="\t".join(COLUMNS), code_page=alphabet.code_page)
