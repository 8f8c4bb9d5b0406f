"""JSONL, CSV and Parquet as batches of rows, indexed by line. Nothing here knows what makes a play sound."""

import csv
import io
from codecs import BOM_UTF8
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain, islice, repeat
from operator import attrgetter
from pathlib import Path
from types import NoneType
from typing import Any

import msgspec
import numpy as np
import pandas as pd
import pyarrow as pa

from pipeline.errors import LexmillError
from pipeline.sources.files import format_of, opened, require_file
from pipeline.text import decode

BATCH_ROWS = 25_000
SEPARATORS = ",;\t|"

Complain = Callable[[int, str], None]  # takes a line, and what is wrong with it
Numbered = tuple[int, Any]
# Any JSON, with arrays as tuples: a million empty lists would keep the garbage collector busy.
_Cell = str | int | float | bool | tuple[Any, ...] | dict[str, Any] | None


def batches(path: Path, wanted: Collection[str], complain: Complain) -> Iterator[pd.DataFrame]:
    """Columns that are not `wanted`, in any case, may be left empty. Parquet's rows are numbered from 1."""
    kind = format_of(require_file(path))
    if kind in (".jsonl", ".ndjson", ".json"):
        return _json(path, wanted, complain)
    if kind in (".csv", ".tsv"):
        return _csv(path, complain)
    if kind == ".parquet":
        return _parquet(path)
    raise LexmillError(f"{path} is not named as a play log is. Give a .jsonl, .csv, .tsv or .parquet file.")


def _framed(rows: Iterator[Numbered], columns: list[str]) -> Iterator[pd.DataFrame]:
    while batch := list(islice(rows, BATCH_ROWS)):
        yield pd.DataFrame([row for _, row in batch], [line for line, _ in batch], columns, dtype=object)


def _json(path: Path, wanted: Collection[str], complain: Complain) -> Iterator[pd.DataFrame]:
    """As structs, which skip unwanted keys and escape the garbage collector.

    The first object shows how the keys are spelled.
    """
    _, [first] = next(_json_lines(path, dict, lambda line, reason: None, 1), (None, [{}]))
    keys = {key.strip().lower(): key for key in (*wanted, *first) if key.strip().lower() in wanted}.values()
    fields = {f"key{place}": key for place, key in enumerate(keys) if key.isprintable()}
    row = msgspec.defstruct("Row", [(name, _Cell, None) for name in fields], rename=fields, gc=False)
    for lines, rows in _json_lines(path, row, complain, BATCH_ROWS):
        columns: dict[str, object] = dict.fromkeys(first, np.nan)
        for name, key in fields.items():
            cells = list(map(attrgetter(name), rows))
            if (kinds := set(map(type, cells)) - {NoneType}) == {str}:  # far quicker to work on than objects
                columns[key] = pd.arrays.ArrowStringArray(pa.array(cells, pa.large_string()))
            elif kinds:
                columns[key] = pd.Series(np.fromiter(cells, object, len(cells)), lines, object)
        yield pd.DataFrame(columns, lines, copy=False)


def _json_lines(
    path: Path, kind: type, complain: Complain, count: int
) -> Iterator[tuple[pd.Index, list[Any]]]:
    """The objects in each `count` lines, and their lines. No Python code runs for a sound one."""
    read: Callable[[bytes], object] = msgspec.json.Decoder(kind).decode
    first = 1
    with opened(path) as file:
        while lines := list(islice(file, count)):
            unread = map(read, map(bytes.removeprefix, lines, repeat(BOM_UTF8)))
            rows: list[object] = []
            gaps: list[int] = []
            while len(rows) + len(gaps) < len(lines):
                try:
                    rows.extend(unread)
                except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                    gaps.append(place := len(rows) + len(gaps))
                    if lines[place].removeprefix(BOM_UTF8).strip():
                        complain(first + place, "it is not one JSON object in UTF-8")
            if rows:
                yield pd.Index(np.delete(np.arange(first, first + len(lines)), gaps)), rows
            first += len(lines)


def _csv(path: Path, complain: Complain) -> Iterator[pd.DataFrame]:
    with opened(path) as file:  # as bytes again, since StringIO takes four for each character
        lines = io.TextIOWrapper(io.BytesIO(decode(file.read(), path).encode()), "utf-8", newline="")
    top = list(islice(lines, 5))
    separator = max(SEPARATORS, key="".join(top).count)
    rows = _csv_rows(path, chain(top, lines), separator)
    _, header = next((row for row in rows if not row[1][0].lower().startswith("sep=")), (0, []))

    def whole_rows() -> Iterator[Numbered]:
        for line, cells in rows:
            if any(cells[len(header) :]):
                complain(line, "it has more cells than the header")
            elif cells != header:  # files that were joined repeat it
                yield line, cells[: len(header)] + [""] * (len(header) - len(cells))

    return _framed(whole_rows(), header)


def _csv_rows(path: Path, lines: Iterable[str], separator: str) -> Iterator[Numbered]:
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise LexmillError(f"{path}, line {line}, is not CSV ({error}). Check its quotation marks.") from None


def _parquet(path: Path) -> Iterator[pd.DataFrame]:
    import pyarrow.parquet as pq

    first = 1
    try:
        with pq.ParquetFile(path) as file:
            for batch in file.iter_batches(BATCH_ROWS):
                frame = batch.to_pandas(ignore_metadata=True, integer_object_nulls=True)
                yield frame.set_axis(range(first, first + len(frame)))
                first += len(frame)
    except (pa.ArrowException, OSError) as error:
        raise LexmillError(f"{path} cannot be read as Parquet ({str(error).splitlines()[0]}).") from None
