"""CSV and TSV, as people and spreadsheets save them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.sources.lists.columns import Grid
from pipeline.sources.lists.entries import Row

SEPARATORS = "\t;|,"  # a tie goes to the earlier, since definitions are full of commas
_SAMPLE = 200


def read_grid(path: Path, lines: Sequence[str]) -> Grid:
    if stated := re.fullmatch(r'"?sep=(.)"?[\s,;]*', lines[0], re.IGNORECASE):  # Excel's first line
        lines, separator = ["", *lines[1:]], stated[1]
    else:
        separator = max(SEPARATORS, key=lambda mark: _rows_alike(lines[:_SAMPLE], mark))
    with suppress(csv.Error):
        return Grid(path, [row for row, _ in _rows(lines, separator, strict=True)])
    return Grid(path, list(_loosely_quoted(path, lines, separator)))


def _rows_alike(lines: Sequence[str], separator: str) -> int:
    """How many rows this separator cuts into the same number of cells."""
    rows = _rows([line[:500] for line in lines], separator, strict=False)
    return max(Counter(len(row.cells) for row, _ in rows if len(row.cells) > 1).values(), default=0)


def _rows(lines: Sequence[str], separator: str, *, strict: bool) -> Iterator[tuple[Row, int]]:
    """Each row, with the line on which it ends."""
    ended = (line.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=separator != " ", strict=strict)
    start = 1
    for cells in reader:
        yield Row(start, cells), reader.line_num
        start = reader.line_num + 1


def _loosely_quoted(path: Path, lines: Sequence[str], separator: str) -> Iterator[Row]:
    """Hand-typed quotes do no harm, unless one is left open and swallows the rows below it."""
    line = 1
    with suppress(csv.Error):
        for row, end in _rows(lines, separator, strict=False):
            if end > row.line:
                break
            yield row
            line = end + 1
        else:
            return
    raise LexmillError(
        f"{path}, line {line}: a quotation mark is not closed, or a cell is longer than "
        f"{csv.field_size_limit():,} characters. Mend that line."
    )
