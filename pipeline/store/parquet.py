"""Reading and writing tables, so that the same rows always give the same bytes."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from pipeline.base.credits import WORDFREQ
from pipeline.base.imports import hidden
from pipeline.schema import Schema

with hidden("pandas"):  # pyarrow looks for it once, at its first array, and importing it takes half a second
    pa.array([])

# Small enough that DuckDB finds one plate's answers by reading a single group.
ROW_GROUP = 65_536
# No dictionary reaches this, so no column mixes dictionary and plain pages, which fastparquet reads as nulls.
DICTIONARY_BYTES = 2**30
_TYPES = {
    "VARCHAR": pa.string(),
    "BOOLEAN": pa.bool_(),
    "BLOB": pa.binary(),
    "TINYINT": pa.int8(),
    "SMALLINT": pa.int16(),
    "INTEGER": pa.int32(),
    "BIGINT": pa.int64(),
    "UINTEGER": pa.uint32(),
    "UBIGINT": pa.uint64(),
    "FLOAT": pa.float32(),
    "DOUBLE": pa.float64(),
}


def read_table(path: Path) -> pa.Table:
    with pq.ParquetFile(path) as file:
        return file.read().combine_chunks()


def conform(rows: pa.Table | Mapping[str, Any], schema: Schema) -> pa.Table:
    """The declared columns, in their declared order and types."""
    fields = _arrow_schema(schema)
    columns = [_as_array(rows[field.name], field.type) for field in fields]
    return pa.Table.from_arrays(columns, schema=fields)


def in_order(table: pa.Table, schema: Schema) -> pa.Table:
    """The rows in the declared order, once no key is found twice."""
    if len(schema.sort_order) == 1 and _rises(table[schema.key[0]]):  # as most tables of words come
        return table
    directions = [
        (name.removeprefix("-"), "descending" if name.startswith("-") else "ascending")
        for name in schema.sort_order
    ]
    table = table.sort_by(directions)
    by_key = table.select(schema.key)
    if schema.order:
        by_key = by_key.sort_by([(name, "ascending") for name in schema.key])
    is_repeat = None
    for column in by_key.columns:
        is_same = pc.equal(column[1:], column[:-1])
        is_repeat = is_same if is_repeat is None else pc.and_(is_repeat, is_same)
    if pc.any(is_repeat).as_py():
        raise ValueError(f"{schema.name} has two rows with the same {', '.join(schema.key)}")
    return table


def _rises(column: pa.ChunkedArray) -> bool:
    return bool(pc.all(pc.less(column[:-1], column[1:]), min_count=0).as_py())


def write_table(table: pa.Table, schema: Schema, sink: Path | pa.NativeFile) -> None:
    # The last key column hardly repeats within a row group, so a dictionary would only cost time.
    repeating = [column.name for column in schema.columns if column.name != schema.key[-1]]
    with pq.ParquetWriter(
        sink,
        _arrow_schema(schema).with_metadata({"credit": WORDFREQ}),
        compression="zstd",
        use_dictionary=repeating if schema.repeating is None else list(schema.repeating),
        dictionary_pagesize_limit=DICTIONARY_BYTES,
        write_statistics=[schema.sort_order[0].removeprefix("-")],
        write_page_index=False,  # which would hold addresses, and so could not be spliced
    ) as writer:
        for start in range(0, table.num_rows, ROW_GROUP):
            writer.write_table(table.slice(start, ROW_GROUP).combine_chunks())  # chunks change the bytes


def encoded(table: pa.Table, schema: Schema) -> bytes:
    write_table(table, schema, sink := pa.BufferOutputStream())
    return sink.getvalue().to_pybytes()  # type: ignore[no-any-return]


def _arrow_schema(schema: Schema) -> pa.Schema:
    return pa.schema(
        pa.field(column.name, _arrow_type(column.type), column.is_nullable) for column in schema.columns
    )


def _arrow_type(name: str) -> pa.DataType:
    return pa.list_(_arrow_type(name[:-2])) if name.endswith("[]") else _TYPES[name]


def _as_array(values: Any, kind: pa.DataType) -> pa.Array:
    return values.cast(kind) if isinstance(values, pa.Array | pa.ChunkedArray) else pa.array(values, kind)
