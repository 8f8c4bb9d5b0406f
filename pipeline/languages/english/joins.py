"""Putting what several sources say about words into one table."""

from collections.abc import Mapping

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import Table

_BLANKS = {pa.string(): "", pa.int64(): 0, pa.bool_(): False, pa.list_(pa.string()): []}


def keyed(column: str, values: Mapping[str, object]) -> Table:
    return pa.table({"word": list(values), column: list(values.values())})


def side_by_side(*tables: Table, nullable: str) -> Table:
    """A row for each word of any table. Where a table lacks it, its cells are blank, or null in one column.

    >>> side_by_side(keyed("size", {"cat": 10}), keyed("level", {"darn": 1}), nullable="level").to_pylist()
    [{'word': 'cat', 'size': 10, 'level': None}, {'word': 'darn', 'size': 0, 'level': 1}]
    """
    words = pa.concat_tables(table.select(["word"]) for table in tables)["word"].unique()
    columns = {"word": words}
    for table in tables:
        rows = table.drop_columns("word").take(pc.index_in(words, table["word"]))
        for name, cells in zip(rows.column_names, rows.columns, strict=True):
            columns[name] = cells if name == nullable else cells.fill_null(_BLANKS[cells.type])
    return pa.table(columns)
