"""Writing tables in pieces: side by side on threads, and copied from an earlier build where their keys match."""

import mmap
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pipeline.runner.fingerprint import digest
from pipeline.schema import Schema
from pipeline.stage import Piece, Stage
from pipeline.store.manifest import Build, table_path
from pipeline.store.parquet import conform, encoded
from pipeline.store.splicing import RowGroup, Splicer, row_groups

KEY_LENGTH = 16

P = TypeVar("P")
T = TypeVar("T")
Groups = list[list[RowGroup]]  # one piece's, for each table of the stage


class Contents(NamedTuple):
    rows: int
    pieces: list[tuple[str, int]]  # each one's key, and its number of row groups


def write_pieces(
    stage: Stage, pieces: Iterable[Piece], recipe: str, earlier: Build | None, folder: Path, jobs: int
) -> list[Contents]:
    """`recipe` stands for the stage's code and settings, which a piece's own key leaves out."""
    kept = _kept_pieces(stage, earlier) if earlier else {}

    def made(piece: Piece) -> tuple[str, Groups]:
        key = digest([recipe, piece.key])[:KEY_LENGTH]
        return key, kept.get(key) or _groups(piece.rows(), stage.outputs)

    listed: list[list[tuple[str, int]]] = [[] for _ in stage.outputs]
    with ExitStack() as stack:
        files = [
            stack.enter_context(closing(Splicer(table_path(folder, schema.name), _empty(schema))))
            for schema in stage.outputs
        ]
        for key, groups in _mapped(made, pieces, jobs):
            for file, keys, some in zip(files, listed, groups, strict=True):
                file.add(some)
                keys.append((key, len(some)))
    return [Contents(file.rows, keys) for file, keys in zip(files, listed, strict=True)]


def _empty(schema: Schema) -> bytes:
    return encoded(conform(schema.from_rows([]), schema), schema)


def _groups(result: Any, schemas: Sequence[Schema]) -> Groups:
    parts = result if isinstance(result, tuple) else (result,)
    return [
        row_groups(encoded(conform(part, schema), schema))
        for part, schema in zip(parts, schemas, strict=True)
    ]


def _kept_pieces(stage: Stage, build: Build) -> dict[str, Groups]:
    kept: dict[str, Groups] = {}
    for schema in stage.outputs:
        with build.path(schema.name).open("rb") as file:
            groups = iter(row_groups(memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))))
        for key, count in build.manifest.tables[schema.name].pieces:
            kept.setdefault(key, []).append(list(islice(groups, count)))
    return kept


def _mapped(function: Callable[[P], T], pieces: Iterable[P], jobs: int) -> Iterator[T]:
    """In order. Only a few are under way at once, which bounds memory."""
    if jobs == 1:
        yield from map(function, pieces)
        return
    with ThreadPoolExecutor(jobs) as pool:
        under_way: deque[Future[T]] = deque()
        for piece in pieces:
            under_way.append(pool.submit(function, piece))
            if len(under_way) > 4 * jobs:
                yield under_way.popleft().result()
        yield from (future.result() for future in under_way)
