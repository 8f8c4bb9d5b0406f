"""A folder with a CSV file for each table."""

import csv
import os
import re
from collections.abc import Sequence
from pathlib import Path

import duckdb

from pipeline.base.credits import WORDFREQ_SHORT
from pipeline.base.errors import LexmillError
from pipeline.base.text import as_cell
from pipeline.calendar.days import Days
from pipeline.exporting.formats import credits, meta
from pipeline.games.plates.exports.flat import TABLES, select
from pipeline.games.plates.hooks.daily import DAILY
from pipeline.store.query import Row, Tables

# Only a definition is free text, which a spreadsheet might take for a formula.
_SELECTED = {
    "words": f"*, '{WORDFREQ_SHORT}' AS credit",
    "definitions": r"* REPLACE (regexp_replace(definition, '^[=+@-]', '''\0') AS definition)",
}


def write_csv(tables: Tables, folder: Path) -> None:
    folder.mkdir()
    _write_rows(folder / "meta.csv", [meta(tables.build)])
    _write_rows(folder / "credits.csv", credits(tables.build))
    _write_rows(folder / "calendar.csv", Days(DAILY, tables).to_ship(), ("date", "puzzle"))
    for schema in TABLES:  # a plain scan keeps the table's own order
        query = f"SELECT {_SELECTED.get(schema.name, '*')} FROM ({select(schema, tables)})"
        try:
            tables.with_public_views().sql(query).write_csv(str(folder / f"{schema.name}.csv"))
        except duckdb.IOException as error:
            if code := re.search(r'"errno":"(\d+)"', str(error)):  # DuckDB gives the system's error as JSON
                raise OSError(int(code[1]), os.strerror(int(code[1])), str(folder)) from None
            raise LexmillError(f"nothing was exported: {error}.") from None


def _write_rows(path: Path, rows: list[Row], header: Sequence[str] = ()) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(
            [header or rows[0], *(map(as_cell, row.values()) for row in rows)]
        )
