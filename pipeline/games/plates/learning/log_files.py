"""JSONL, CSV and Parquet as batches of rows, indexed by line. Nothing here knows what makes a play sound."""

import csv
import io
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

import pandas as pd

from pipeline.base.errors import LexmillError
from pipeline.base.text import decode
from pipeline.games.plates.learning.json_lines import Complain, json_batches
from pipeline.sources.files import format_of, opened, require_file

BATCH_ROWS = 50_000
SEPARATORS = ",;\t|"

Numbered = tuple[int, Any]


def batches(path: Path, wanted: Collection[str], complain: Complain) -> Iterator[pd.DataFrame]:
    """Columns that are not `wanted`, in any case, may be left empty. Parquet's rows are numbered from 1."""
    kind = format_of(require_file(path))
    if kind in (".jsonl", ".ndjson", ".json"):
        return json_batches(path, wanted, complain)
    if kind in (".csv", ".tsv"):
        return _csv(path, complain)
    if kind == ".parquet":
        return _parquet(path)
    raise LexmillError(f"{path} is not named as a play log is. Give a .jsonl, .csv, .tsv or .parquet file.")


def _framed(rows: Iterator[Numbered], columns: list[str]) -> Iterator[pd.DataFrame]:
    while batch := list(islice(rows, BATCH_ROWS)):
        yield pd.DataFrame([row for _, row in batch], [line for line, _ in batch], columns, dtype=object)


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
    import pyarrow as pa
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
