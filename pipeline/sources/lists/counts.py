"""The number that a list gives each word: its reports, or its uses in a list of frequencies."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.console import note
from pipeline.sources.lists.entries import Column, Listing
from pipeline.sources.lists.evidence import label

_COUNT_HEADER = re.compile(
    r"((number|num|no|n|total)( of)? )?((up)?votes?|reports?|requests?|counts?|times|players|users|occurrences)"
    r"( count| total| reported)?|total|tally|n|freq(uency)?( count)?|uses"
)
_COUNT = re.compile(r"([0-9]{1,3}(?:[,.'\s][0-9]{3}){1,4}|[0-9]{1,15})(?:[.,]0{1,2})?")


def counts_in(path: Path, listing: Listing, what: str) -> dict[int, int]:
    """By line. Empty if the list has no such column."""
    for column in _count_columns(listing.beside):
        cells = column.cells
        counts = {line: found[1] for line, cell in cells.items() if (found := _COUNT.fullmatch(cell))}
        if not cells or 2 * sum(cell[0].isalpha() for cell in cells.values()) > len(cells):
            continue  # a column called `report` may hold its text
        if line := min(cells.keys() - counts.keys(), default=0):
            raise LexmillError(
                f"{path}, line {line}: {cells[line][:60]!r} is not a count. Write a whole number."
            )
        name = f"the column {column.header!r}" if column.header else "the number beside each word"
        note(f"Took {name} as the count of {what}.")
        return {line: int(re.sub(r"\D", "", count)) for line, count in counts.items()}
    return {}


def _count_columns(columns: Sequence[Column]) -> Iterator[Column]:
    """By the header. Without one, the only numbers, unless they just go up, as ids and times do."""
    yield from (column for column in columns if _COUNT_HEADER.fullmatch(label(column.header)))
    unnamed = [(column, list(column.cells.values())) for column in columns if not column.header]
    numbers = [(column, cells) for column, cells in unnamed if cells and all(map(_COUNT.fullmatch, cells))]
    numbers = [(column, cells) for column, cells in numbers if not _only_go_up(cells)]
    if len(numbers) == 1:
        yield numbers[0][0]


def _only_go_up(cells: list[str]) -> bool:
    return len(cells) > 2 and cells == sorted(set(cells), key=lambda cell: (len(cell), cell))
