"""A folder with a CSV file for each table."""

import csv
from pathlib import Path

import duckdb

from pipeline.errors import LexmillError
from pipeline.exporting import credits, meta
from pipeline.games.plates.exports.flat import TABLES, select
from pipeline.store.query import Row, Tables
from pipeline.text import as_cell

FILES = {f"{name}.csv" for name in ("meta", "credits", *(schema.name for schema in TABLES))}


def write_csv(tables: Tables, folder: Path) -> None:
    folder.mkdir()
    _write_rows(folder / "meta.csv", [meta(tables.build)])
    _write_rows(folder / "credits.csv", credits(tables.build))
    for schema in TABLES:  # a plain scan keeps the table's own order
        try:
            tables.with_every_view().sql(select(schema)).write_csv(str(folder / f"{schema.name}.csv"))
        except duckdb.IOException as error:
            raise LexmillError(f"nothing was exported: {error}.") from None


def _write_rows(path: Path, rows: list[Row]) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(
            [rows[0], *(map(as_cell, row.values()) for row in rows)]
        )
