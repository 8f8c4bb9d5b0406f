"""The one reader of delimited text, as people, spreadsheets and git merges leave it.

`split` gives any such text as rows of cells. A `Sheet` also has a header, which may stand below a title, come
again further down, and have its columns in any order among others that people have added.
"""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.text import decode, lines_of
from pipeline.base.versions import require_known_format

SEPARATORS = "\t;|,"  # a tie goes to the earlier, since definitions are full of commas
_STATED = re.compile(r'"?sep=(.)"?[\s,;]*', re.IGNORECASE)  # Excel's first line
_QUOTED_OR_PROSE = re.compile(r'"[^"]*"|(?<=\w) \w+[,;] |["\']')
_CONFLICT = ("<<<<<<<", "=======", ">>>>>>>")
_TICKET = re.compile(r"# ?\d|#[^\s#]")  # and not a mark set before the row, as in "# offensive" or "##41"
_LONGEST_SAMPLE = 2_000

Record = dict[str, str]


class Row(NamedTuple):
    line: int
    cells: Sequence[str]

    def at(self, place: int) -> str:
        return self.cells[place].strip() if place < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [place for place, cell in enumerate(self.cells) if cell.strip()]


def separator_of(line: str) -> str:
    r"""
    >>> [separator_of(line) for line in ('"a;b",c', "cat\tsmall, furry", "cat,a pet; a lion", "word")]
    [',', '\t', ',', '\t']
    """
    sniffer = csv.Sniffer()
    sniffer.preferred = list(SEPARATORS)
    with suppress(csv.Error):  # a line of one cell has none
        return sniffer.sniff(_QUOTED_OR_PROSE.sub("", line[:_LONGEST_SAMPLE]), SEPARATORS).delimiter
    return SEPARATORS[0]


def split(name: object, lines: Sequence[str], typical: str) -> Iterator[Row]:
    """The rows that are not blank, cut as the `typical` line is."""
    stated = _STATED.fullmatch(lines[0]) if lines else None
    separator = stated[1] if stated else separator_of(typical)
    reader, start = _reader(lines, separator), 1
    try:
        for cells in reader:
            if reader.line_num > start or (start == len(lines) and '"' in lines[-1]):
                _require_closed(lines[start - 1 : reader.line_num], separator)
            if cells and cells[0].startswith(_CONFLICT) and lines[start - 1].split()[0] in _CONFLICT:
                raise csv.Error("a git conflict is marked. Keep the right lines, and delete the marks")
            if "".join(cells).strip() and not (stated and start == 1):
                yield Row(start, cells)
            start = reader.line_num + 1
    except csv.Error as error:
        raise LexmillError(f"{name}, line {start}: {error}.") from None


class Sheet:
    """Its header has every `needed` column. Of the others, only the `optional` ones are read."""

    def __init__(
        self,
        path: Path,
        text: str,
        needed: Sequence[str],
        optional: Collection[str] = (),
        other_names: Mapping[str, str] = {},
    ) -> None:
        self.path, self.text = path, text
        self._needed, self._read, self._other_names = needed, {*needed, *optional}, other_names
        self._lines = lines_of(text)
        self._header = next(filter(self._is_header_line, self._lines), "")
        if not self._header:
            raise LexmillError(
                f"{path} has no header with {' and '.join(needed)}. Put one above the rows, with tabs between."
            )
        self.columns: list[str] = []  # those of the header above the row that was last given

    @classmethod
    def read(
        cls,
        path: Path,
        needed: Sequence[str],
        optional: Collection[str] = (),
        *,
        blank: str | None = None,
        code_page: str = "cp1252",
    ) -> "Sheet":
        """`blank` is the text of a new sheet, for a file that may be missing or empty."""
        text = decode(path.read_bytes(), path, code_page) if blank is None or path.exists() else ""
        return cls(path, text if text.strip() or blank is None else blank, needed, optional)

    def rows(self) -> Iterator[tuple[Row, Record]]:
        """Each row with its cells by column. One that starts with # is a comment."""
        self.columns, above = [], list[Row]()
        places: dict[str, int] = {}
        first_names = {name for name in self._other_names if self._other_names[name] == self._needed[0]}
        first_names.add(self._needed[0])
        for row in split(self.path, self._lines, self._header):
            may_be_header = not first_names.isdisjoint([cell.strip().lower() for cell in row.cells])
            if may_be_header and self._is_header(row.cells) and not self._is_row(row, places):
                self.columns = self._names(row.cells)
                places = self._places(row.line)
                self._require_title(above, places)
            elif not self.columns:
                above.append(row)
            elif not self._is_comment(row):
                yield row, {name: row.at(place) for name, place in places.items()}

    def records(self, newest_format: int | None = None) -> Iterator[tuple[int, Record]]:
        """Each row's line and cells. Given a format, a row whose `format_version` is newer is refused."""
        for row, record in self.rows():
            lone = row.at(row.filled[0]) if len(row.filled) == 1 else ""
            if len(self._needed) > 1 and re.search(rf"[{SEPARATORS}]", lone):
                between = separator_of(self._header)
                raise LexmillError(f"{self.path}, line {row.line}: put {between!r} between its cells.")
            if newest_format and record.get("format_version", "").isdecimal():
                require_known_format(self.path, int(record["format_version"][:9]), newest_format)
            yield row.line, record

    def with_rows(self, rows: Iterable[Mapping[str, object]]) -> str:
        """The text with these rows added, in its own separator, line ending and order of columns."""
        for _ in self.rows():  # to reach the last header
            pass
        ending = next(iter(re.findall(r"\r\n?|\n", self.text[:100_000])), "\n")
        writer = csv.writer(
            added := io.StringIO(), delimiter=separator_of(self._header), lineterminator=ending
        )
        for row in rows:
            cells = [str(row.get(name) or "") for name in self.columns]
            is_hidden = self._is_comment(
                Row(0, cells)
            )  # by a reason such as `# later`, so that is marked as text
            writer.writerow(f"'{cell}" if is_hidden and cell.startswith("#") else cell for cell in cells)
        return self.text.rstrip("\r\n") + ending + added.getvalue()

    def _is_header_line(self, line: str) -> bool:
        lowered = line.lower()
        if not any(name in lowered for name in (self._needed[0], *self._other_names)):
            return False
        with suppress(csv.Error):
            return self._is_header(next(_reader([line], separator_of(line))))
        return False

    def _is_header(self, cells: Sequence[str]) -> bool:
        """Its first column may be called #, but `# date` is a header that has been commented out."""
        names = self._names(cells)
        is_commented_out = names[0].startswith("#") and names[0].strip("# ") in self._read
        return set(self._needed) <= set(names) and not is_commented_out

    def _is_row(self, row: Row, places: Mapping[str, int]) -> bool:
        """A row may hold a header's names, as an edit of `word` whose reason is `action` does."""
        cells = self._names([row.at(places[name]) for name in self._needed if name in places])
        return len(set(cells) & set(self._needed)) > 0 and not set(cells) <= {"", *self.columns, *self._read}

    def _names(self, cells: Sequence[str]) -> list[str]:
        names = [cell.strip().lower() for cell in cells]
        renamed = {other: name for other, name in self._other_names.items() if name not in names}
        return [renamed.get(name, name) for name in names]

    def _places(self, line: int) -> dict[str, int]:
        places: dict[str, int] = {}
        for place, name in enumerate(self.columns):
            if name in self._read and places.setdefault(name, place) != place:
                raise LexmillError(f"{self.path}, line {line}: two columns are called {name!r}. Rename one.")
        return places

    def _require_title(self, above: list[Row], places: Mapping[str, int]) -> None:
        """What stands above the header is passed over, so it must not fill the columns as a row would."""
        for row in above:
            is_filled = all(row.at(places[name]) for name in self._needed)
            is_label = any(cell.strip().endswith(":") or " " in cell.strip() for cell in row.cells[:1])
            if is_filled and not is_label and not self._is_comment(row):
                raise LexmillError(
                    f"{self.path}, line {row.line}: this row stands above the header. "
                    "Move it below, or start it with # if it is a title."
                )

    def _is_comment(self, row: Row) -> bool:
        """A whole row may start with a note such as #41, in a column that is not read."""
        if not (row.cells[0].lstrip() or "".join(row.cells).lstrip()).startswith("#"):
            return False
        place, cells = row.filled[0], dict(zip(self.columns, row.cells, strict=False))
        is_whole = all(cells.get(name, "").strip() for name in self._needed)
        return not (is_whole and _TICKET.match(row.at(place))) or self.columns[place] in self._read


def _reader(lines: Iterable[str], separator: str, *, strict: bool = False) -> "csv.Reader":  # type: ignore[name-defined]
    ended = (line.rstrip(" ") + "\n" for line in lines)
    return csv.reader(ended, delimiter=separator, skipinitialspace=separator != " ", strict=strict)


def _require_closed(lines: Sequence[str], separator: str) -> None:
    """Hand-typed quotation marks do no harm, unless one is left open and swallows the rows below it."""
    [cells, *after] = _reader([*lines, ""], separator)
    is_whole = bool(after)
    if is_whole and len(lines) > 1:
        inner = [line for cell in cells for line in cell.split("\n")[1:]]
        is_whole = not any(re.search(rf"{re.escape(separator)}(?! |\d|$)", line) for line in inner)
        try:
            next(_reader(lines, separator, strict=True))
        except csv.Error:
            is_whole = False
    if not is_whole:
        raise csv.Error("a quotation mark is never closed")
