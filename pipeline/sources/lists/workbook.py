"""Word lists in spreadsheets."""

import zipfile
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.sources.files import naming
from pipeline.sources.lists.columns import Grid
from pipeline.sources.lists.entries import ColumnChoice, Listing, require_within_limits
from pipeline.sources.lists.evidence import quoted
from pipeline.sources.sheet import Row

FORMATS = (".xlsx", ".xlsm", ".xls", ".ods")


def read(path: Path, column: ColumnChoice, sheet: str | None) -> Listing:
    sheets = _sheets(path)
    if sheet is not None:
        names = [name for name in sheets if name.casefold() == sheet.casefold()]
    else:
        names = (
            [name for name, grid in sheets.items() if grid.word_header()]
            or [name for name, grid in sheets.items() if grid.rows and grid.has_words()]
            or [name for name, grid in sheets.items() if grid.rows]
        )
        if not names:
            return Listing([])
    if len(names) != 1:
        problem = "has several sheets that may hold words" if names else f"has no sheet {sheet!r}"
        raise LexmillError(
            f"{path} {problem}. Set `sheet` in dictionary.sources to one of {', '.join(map(repr, names or sheets))}."
        )
    listing = sheets[names[0]].listing(column)
    others = [name for name, grid in sheets.items() if grid.rows and name != names[0]]
    notes = [f"the other sheets ({quoted(others)})"] if others else []
    return listing._replace(passed_over=[*listing.passed_over, *notes])


def _sheets(path: Path) -> dict[str, Grid]:
    from python_calamine import CalamineError, CalamineWorkbook

    with naming(path):
        size = path.stat().st_size
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                size = sum(member.file_size for member in archive.infolist())
    require_within_limits(path, size=size)
    try:
        with naming(path), path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            cells = {
                name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
                for name in book.sheet_names
            }
    except CalamineError as error:
        raise LexmillError(f"{path} cannot be read as a spreadsheet ({error}). Save it again.") from None
    return {
        name: Grid(
            f"{path}, sheet {name!r}",
            [Row(number, list(map(str, row))) for number, row in enumerate(rows, 1)],
        )
        for name, rows in cells.items()
    }
