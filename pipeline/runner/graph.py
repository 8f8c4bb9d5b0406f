"""The stages, and which needs which. Nothing lists them: they are found in each `stages` module or folder."""

import dataclasses
import pkgutil
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from graphlib import TopologicalSorter
from importlib import import_module
from types import ModuleType
from typing import Any, get_type_hints

from pyarrow import Table

from pipeline.base.errors import LexmillError
from pipeline.config import Config, Section
from pipeline.registry import Game, games, loading, require_free
from pipeline.schema import Schema
from pipeline.stage import Request, Source, Stage


def game_of(stage: Stage) -> str | None:
    """None for a stage that all games share."""
    return _found()[stage]


@cache
def stages() -> dict[str, Stage]:
    """Every stage by name, each after the stages that it reads."""
    return {
        stage.name: stage for stage in TopologicalSorter({s: upstream(s) for s in _found()}).static_order()
    }


@cache
def makers() -> dict[str, Stage]:
    """The stage that writes each table."""
    return {schema.name: stage for stage in _found() for schema in stage.outputs}


def schema_of(table: str) -> Schema:
    return next(schema for schema in makers()[table].outputs if schema.name == table)


def table_name(argument: str) -> str:
    return argument if argument in makers() else f"_{argument}"


@cache
def arguments(function: Callable[..., Any]) -> dict[str, Any]:
    return {name: kind for name, kind in get_type_hints(function).items() if name != "return"}


def is_bundle(kind: Any) -> bool:
    return dataclasses.is_dataclass(kind) and not issubclass(kind, Request | Source)  # type: ignore[arg-type]


def inputs(function: Callable[..., Any]) -> Iterator[tuple[str, Any]]:
    """A stage's arguments with their kinds, bundles unpacked."""
    for name, kind in arguments(function).items():
        yield from inputs(kind) if is_bundle(kind) else [(name, kind)]


@cache
def input_tables(stage: Stage) -> list[str]:
    return [table_name(name) for name, kind in inputs(stage.function) if kind is Table]


def upstream(stage: Stage) -> list[Stage]:
    return [makers()[table] for table in input_tables(stage)]


def with_upstream(wanted: Iterable[Stage]) -> set[Stage]:
    needed = set(wanted)
    for stage in reversed(stages().values()):
        if stage in needed:
            needed.update(upstream(stage))
    return needed


def named(target: str) -> list[Stage]:
    """The stages that a stage's, a table's or a game's name asks for."""
    target = target.lower()
    found = [
        stage for stage in _found() if target in (stage.name, game_of(stage)) or makers().get(target) is stage
    ]
    if not found:
        raise LexmillError(f"there is no stage {target!r}. The stages are {', '.join(stages())}.")
    return found


@cache
def _found() -> dict[Stage, str | None]:
    """Each stage with its game."""
    found: dict[Stage, str | None] = dict.fromkeys(_stages_in(import_module("pipeline.lexicon.stages")))
    for game in games().values():
        with loading(game):
            game.part("config")  # so that a build checks every section
            own = _stages_in(game.part("stages"))
            _require_fit(game, own, found)
            found |= dict.fromkeys(own, game.name)
    return found


def _stages_in(module: ModuleType | None) -> list[Stage]:
    if module is None:
        return []
    children = pkgutil.iter_modules(getattr(module, "__path__", []), f"{module.__name__}.")
    return [
        value
        for each in (module, *(import_module(child.name) for child in children))
        for value in vars(each).values()
        if isinstance(value, Stage) and value.function.__module__ == each.__name__
    ]


def _require_fit(game: Game, own: list[Stage], others: Iterable[Stage]) -> None:
    """A game's stages need names of their own, tables that some stage makes, and settings with defaults."""
    tables = {schema.name for stage in own for schema in stage.outputs}
    other_tables = {schema.name for stage in others for schema in stage.outputs}
    require_free(tables, other_tables, "the table")
    require_free({game.name, *(stage.name for stage in own)}, {stage.name for stage in others}, "the stage")
    known = tables | other_tables
    for stage in own:
        for name, kind in inputs(stage.function):
            if kind is Table and not {name, f"_{name}"} & known:
                raise LookupError(f"its stage {stage.name} reads {name}, which no stage makes")
            if issubclass(kind, Section) and not game.is_built_in:
                Config({}, game.defaults_file.name).section(kind)
