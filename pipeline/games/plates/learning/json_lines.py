"""JSONL as batches of rows, indexed by line.

Lines are read one by one, so that a bad one can be named. Most of a long log is like the block before it, though,
and Arrow reads such a block whole, several times sooner.
"""

import io
from codecs import BOM_UTF8
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.json

from pipeline.sources.files import opened

BLOCK_BYTES = 2**24
_FIRST_BLOCK_SHARE = 32  # it is always read by line, so it is smaller

Complain = Callable[[int, str], None]  # takes a line, and what is wrong with it


def json_batches(path: Path, wanted: Collection[str], complain: Complain) -> Iterator[pd.DataFrame]:
    """The first object shows how the keys are spelled. Its keys that are not `wanted` are left empty."""
    first: dict[str, Any] = {}
    keys: list[str] = []
    schema, start = None, 1
    for block in _blocks(path):
        count = block.count(b"\n")
        batch = _read_whole(block, schema, range(start, start + count)) if schema else None
        if batch is None:
            rows = dict(_objects(block, start, complain))
            first = first or next(iter(rows.values()), {})
            spelled = {key.strip().lower(): key for key in (*wanted, *first)}
            keys = [key for name, key in spelled.items() if name in wanted]
            cells = {key: [row.get(key) for row in rows.values()] for key in keys}
            batch, schema = pd.DataFrame(cells, list(rows), dtype=object), _schema_of(cells)
        if len(batch):
            later = [key for key in keys if key not in first and batch[key].notna().any()]
            yield batch.reindex(columns=[*first, *later])
        start += count


def _blocks(path: Path) -> Iterator[bytes]:
    """Whole lines, each with its ending."""
    with opened(path) as file:
        size = BLOCK_BYTES // _FIRST_BLOCK_SHARE
        while block := file.read(size) + file.readline():
            yield block if block.endswith(b"\n") else block + b"\n"
            size = BLOCK_BYTES


def _objects(block: bytes, start: int, complain: Complain) -> Iterator[tuple[int, dict[str, Any]]]:
    read = msgspec.json.Decoder(dict).decode
    for number, line in enumerate(io.BytesIO(block), start):
        try:
            yield number, read(line.removeprefix(BOM_UTF8))
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            if line.removeprefix(BOM_UTF8).strip():
                complain(number, "it is not one JSON object in UTF-8")


def _schema_of(cells: dict[str, list[object]]) -> pa.Schema | None:
    """None unless each key's values are all text, all numbers or all lists."""
    types = {
        frozenset[type](): pa.null(),
        frozenset({str}): pa.string(),
        frozenset({int}): pa.int64(),
        frozenset({float}): pa.float64(),
        frozenset({int, float}): pa.float64(),
        frozenset({list}): pa.list_(pa.string()),
    }
    found = {key: types.get(frozenset(map(type, each)) - {type(None)}) for key, each in cells.items()}
    return None if any(kind is None for kind in found.values()) else pa.schema(found)


def _read_whole(block: bytes, schema: pa.Schema, lines: range) -> pd.DataFrame | None:
    """None unless each line is one object of this schema."""
    if not block.startswith(b"{") or block.count(b"\n{") != len(lines) - 1:
        return None
    options = pa.json.ParseOptions(explicit_schema=schema, unexpected_field_behavior="ignore")
    with suppress(pa.ArrowException):
        table = pa.json.read_json(pa.BufferReader(block), parse_options=options)
        table.validate(full=True)  # its UTF-8
        if len(table) == len(lines):
            columns = {key: _as_series(table[key]) for key in schema.names}
            return pd.DataFrame(columns, copy=False).set_axis(lines)
    return None


def _as_series(column: pa.ChunkedArray) -> pd.Series:
    if column.null_count == len(column):
        return pd.Series(float("nan"), range(len(column)))
    if pa.types.is_list(column.type):  # most are empty, and each would become an array
        filled = pc.indices_nonzero(pc.list_value_length(column))
        return pd.Series(column.take(filled).to_pylist(), filled.to_numpy(), object).reindex(
            range(len(column))
        )
    texts = {pa.string(): pd.StringDtype("pyarrow")}
    return column.to_pandas(integer_object_nulls=True, types_mapper=texts.get)
