"""Running one stage, and writing what it returns."""

import gc
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pyarrow import Table

from pipeline.runner.graph import graph_of, is_bundle, schema_of
from pipeline.runner.inputs import Input
from pipeline.runner.pieces import Contents, write_pieces
from pipeline.stage import Credit, Request, Stage
from pipeline.store.manifest import Build, table_path
from pipeline.store.parquet import conform, in_order, write_table


class Task(NamedTuple):
    """A stage that is due, with all that it is given."""

    stage: Stage
    inputs: Mapping[str, Input]
    settings: Mapping[type, Any]
    credits: list[Credit]
    recipe: str  # a digest of all that decides its result, but for its input tables
    fingerprint: str  # and with them


def execute(task: Task, request: Request, earlier: Build | None, folder: Path) -> list[Contents]:
    """Write the stage's tables to the folder. `earlier` is a build whose pieces may be copied."""
    stage = task.stage
    gc.disable()  # stages make millions of small objects and no cycles, so collecting only costs time
    try:
        result = _call(stage.function, task, request)
        if isinstance(result, Iterator):
            return write_pieces(stage, result, task.recipe, earlier, folder, request.jobs)
        contents = []
        for rows, schema in zip(
            result if isinstance(result, tuple) else (result,), stage.outputs, strict=True
        ):
            table = in_order(conform(rows, schema), schema)
            write_table(table, schema, table_path(folder, schema.name))
            contents.append(Contents(table.num_rows, []))
        return contents
    finally:
        gc.enable()


def _call(function: Callable[..., Any], task: Task, request: Request) -> Any:
    def filled(name: str, kind: Any) -> Any:
        if kind is Table:
            schema = schema_of(name)
            stored = task.inputs.get(schema.name)
            return stored.read_by(task.stage) if stored else conform(schema.from_rows([]), schema)
        if is_bundle(kind):
            return _call(kind, task, request)
        return request if kind is Request else task.settings[kind]

    arguments = graph_of(request.config).arguments(function)
    return function(**{name: filled(name, kind) for name, kind in arguments.items()})
