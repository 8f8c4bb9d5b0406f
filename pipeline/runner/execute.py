"""Running one stage, and writing what it returns."""

import gc
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from pyarrow import Table

from pipeline.runner import graph
from pipeline.runner.inputs import read_input
from pipeline.stage import Request, Stage
from pipeline.store.manifest import table_path
from pipeline.store.parquet import TableWriter, conform, in_order


def execute(stage: Stage, paths: Mapping[str, Path], given: Mapping[type, Any], folder: Path) -> list[int]:
    """Write the stage's tables to the folder, and return their row counts."""
    gc.disable()  # stages make millions of small objects and no cycles, so collecting only costs time
    try:
        return _write(stage, _call(stage, stage.function, paths, given), folder, given[Request].jobs)
    finally:
        gc.enable()


def _call(
    stage: Stage, function: Callable[..., Any], paths: Mapping[str, Path], given: Mapping[type, Any]
) -> Any:
    def filled(name: str, kind: Any) -> Any:
        if kind is Table:
            return read_input(stage, graph.table_name(name), paths[graph.table_name(name)])
        return _call(stage, kind, paths, given) if graph.is_bundle(kind) else given[kind]

    return function(**{name: filled(name, kind) for name, kind in graph.arguments(function).items()})


def _write(stage: Stage, result: Any, folder: Path, jobs: int) -> list[int]:
    def conformed(part: Any) -> list[Table]:
        return list(map(conform, part if isinstance(part, tuple) else (part,), stage.outputs))

    if isinstance(result, Iterator):
        parts: Iterator[list[Table]] = map(conformed, result)
        parts = _one_ahead(parts) if jobs > 1 else parts
    else:
        parts = iter([list(map(in_order, conformed(result), stage.outputs))])
    with ExitStack() as stack:
        writers = [
            stack.enter_context(closing(TableWriter(table_path(folder, schema.name), schema)))
            for schema in stage.outputs
        ]
        for tables in parts:
            for writer, table in zip(writers, tables, strict=True):
                writer.write(table)
    return [writer.rows for writer in writers]


def _one_ahead(parts: Iterator[list[Table]]) -> Iterator[list[Table]]:
    """Compute the next part while this one is being written."""
    with ThreadPoolExecutor(1) as pool:
        coming = pool.submit(next, parts, None)
        while (part := coming.result()) is not None:
            coming = pool.submit(next, parts, None)
            yield part
