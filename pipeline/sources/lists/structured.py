"""Word lists in JSON, JSON Lines and Parquet. An entry's `line` is its place in the array or table."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pipeline.base.errors import LexmillError
from pipeline.console import shown
from pipeline.sources.files import naming
from pipeline.sources.lists import nested
from pipeline.sources.lists.columns import Grid
from pipeline.sources.lists.entries import ColumnChoice, Listing, require_within_limits
from pipeline.sources.sheet import Row

_AROUND_FAULT = 20


def read_json(path: Path, text: str, column: ColumnChoice) -> Listing:
    if "{" not in text and text.count("[") == 1:  # a flat array can be measured before it is parsed
        require_within_limits(path, words=text.count(",") + 1)
    return nested.read(path, _parsed(path, text), column)


def read_json_lines(path: Path, lines: Sequence[str], column: ColumnChoice) -> Listing:
    items = [(number, _parsed(path, line, number)) for number, line in enumerate(lines, 1) if line.strip()]
    return nested.of_items(path, items, column)


def read_parquet(path: Path, column: ColumnChoice) -> Listing:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with naming(path), pq.ParquetFile(path) as file:
            groups = map(file.metadata.row_group, range(file.num_row_groups))
            size = sum(group.total_byte_size for group in groups)
            require_within_limits(path, size=size, words=file.metadata.num_rows)
            table = file.read()
    except pa.ArrowException as error:
        raise LexmillError(f"{path} is not a whole Parquet file: {error}") from None
    cells = zip(*(map(nested.as_text, values.to_pylist()) for values in table.columns), strict=True)
    rows = [Row(0, table.column_names), *(Row(number, row) for number, row in enumerate(cells, 1))]
    return Grid(path, rows, has_header=True).listing(column)


def _parsed(path: Path, text: str, first_line: int = 1) -> Any:
    try:
        return json.loads(
            text, parse_constant=str, object_pairs_hook=_without_loss
        )  # or Infinity would become inf
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        near = " ".join(text[max(0, error.pos - _AROUND_FAULT) : error.pos + _AROUND_FAULT].split())
        raise LexmillError(
            f"{path}, line {line}, column {error.colno}: not valid JSON at `{shown(near)}`: {error.msg}."
        ) from None
    except (RecursionError, ValueError) as error:
        raise LexmillError(f"{path} is not JSON that can be read: {error}.") from None


def _without_loss(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Where a key comes twice with an array, the parser would keep only the last."""
    value = dict(pairs)
    if len(value) < len(pairs):
        value = {}
        for key, inner in pairs:
            are_arrays = isinstance(inner, list) and isinstance(value.get(key), list)
            value[key] = value[key] + inner if are_arrays else inner
    return value
