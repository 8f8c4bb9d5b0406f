"""JSONL, CSV and Parquet as batches of rows, indexed by line. Nothing here knows what makes a play sound."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import pandas as pd

from pipeline.base.errors import LexmillError
from pipeline.base.text import decode
from pipeline.sources.files import format_of, opened, require_file
from pipeline.sources.sheet import Sheet

BATCH_ROWS = 50_000

Complain = Callable[[int, str], None]  # takes a line, and what is wrong with it
Numbered = tuple[int, dict[str, Any]]


class Names(NamedTuple):
    needed: Sequence[str]
    optional: Sequence[str]
    others: Mapping[str, str]  # what people also call them


def batches(path: Path, names: Names, complain: Complain) -> Iterator[pd.DataFrame]:
    """Parquet's rows are numbered from 1."""
    kind = format_of(require_file(path))
    if kind in (".jsonl", ".ndjson", ".json"):
        return _framed(_json_rows(path, complain))
    if kind in (".csv", ".tsv"):
        return _framed(_sheet_rows(path, names, complain))
    if kind == ".parquet":
        return _parquet(path)
    raise LexmillError(f"{path} is not named as a play log is. Give a .jsonl, .csv, .tsv or .parquet file.")


def _framed(rows: Iterator[Numbered]) -> Iterator[pd.DataFrame]:
    while batch := dict(islice(rows, BATCH_ROWS)):
        yield pd.DataFrame(list(batch.values()), list(batch), dtype=object)


def _json_rows(path: Path, complain: Complain) -> Iterator[Numbered]:
    read = msgspec.json.Decoder(dict).decode
    with opened(path) as file:
        for number, line in enumerate(file, 1):
            try:
                yield number, read(line.removeprefix(BOM_UTF8))
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                if line.removeprefix(BOM_UTF8).strip():
                    complain(number, "it is not one JSON object in UTF-8")


def _sheet_rows(path: Path, names: Names, complain: Complain) -> Iterator[Numbered]:
    with opened(path) as file:
        sheet = Sheet(path, decode(file.read(), path), *names)
    for row, cells in sheet.rows():
        if any(row.cells[len(sheet.columns) :]):
            complain(row.line, "it has more cells than the header")
        else:
            yield row.line, cells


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
