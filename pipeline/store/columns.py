"""Tables that are keyed by word: a column as a dictionary, and the rows of some words."""

from collections.abc import Iterable
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import Table


def by_word(table: Table, column: str) -> dict[str, Any]:
    return dict(zip(table["word"].to_pylist(), table[column].to_pylist(), strict=True))


def stated(table: Table, column: str) -> dict[str, Any]:
    """The column by word, without the values that are 0, false or empty."""
    values = table[column]
    if pa.types.is_list(values.type):
        values = pc.list_value_length(values)
    elif pa.types.is_string(values.type):
        values = pc.binary_length(values)
    return by_word(table.select(["word", column]).filter(values.cast(pa.bool_())), column)


def among(table: Table, words: Iterable[str] | pa.ChunkedArray) -> Table:
    """The rows of these words."""
    return table.filter(_is_in(table, words))


def without(table: Table, words: Iterable[str] | pa.ChunkedArray) -> Table:
    return table.filter(pc.invert(_is_in(table, words)))


def first_rows(words: pa.ChunkedArray, *tables: Table) -> Table:
    """Each word's row from the first table that has one."""
    rows = pa.concat_tables(tables)
    return rows.take(pc.index_in(words, rows["word"]))


def _is_in(table: Table, words: Iterable[str] | pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.is_in(
        table["word"], words if isinstance(words, pa.ChunkedArray) else pa.array(list(words), pa.string())
    )
