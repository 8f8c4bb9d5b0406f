"""A language's stages, and which needs which. Nothing lists them: they are found in each `stages` module or folder."""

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
from pipeline.console import note
from pipeline.languages import ENGLISH, GENERIC, Language
from pipeline.lexicon.linguist import Linguist
from pipeline.registry import Game, games, loading, require_free
from pipeline.schema import Schema
from pipeline.stage import Request, Source, Stage


class Graph:
    """The stages that all languages share, those of one package of languages, and the games'."""

    def __init__(self, package: str) -> None:
        self.linguist: type[Linguist] = import_module(f"{package}.linguist").LINGUIST
        own = [
            stage
            for stage in every_stage()
            if (package == ENGLISH or not stage.is_english_only)
            and not any(_is_in(stage, other) for other in {ENGLISH, GENERIC} - {package})
        ]
        self.makers = {schema.name: stage for stage in own for schema in stage.outputs}
        # The tables that only other languages make. They are not stored, and read as empty.
        self.absent = {name: schema for name, schema in _schemas().items() if name not in self.makers}
        self.upstream = {stage: [self.makers[table] for table in self.input_tables(stage)] for stage in own}
        # By name, each after the stages that it reads.
        self.stages = {stage.name: stage for stage in TopologicalSorter(self.upstream).static_order()}

    def arguments(self, function: Callable[..., Any]) -> dict[str, Any]:
        return {name: self.linguist if kind is Linguist else kind for name, kind in _hints(function).items()}

    def inputs(self, function: Callable[..., Any]) -> Iterator[tuple[str, Any]]:
        """A stage's arguments with their kinds, and after each bundle its own."""
        for name, kind in self.arguments(function).items():
            yield name, kind
            yield from self.inputs(kind) if is_bundle(kind) else ()

    def input_tables(self, stage: Stage) -> list[str]:
        names = (schema_of(name).name for name, kind in self.inputs(stage.function) if kind is Table)
        return [name for name in names if name in self.makers]

    def bundle_modules(self, stage: Stage) -> frozenset[str]:
        return frozenset(kind.__module__ for _, kind in self.inputs(stage.function) if is_bundle(kind))

    def with_upstream(self, wanted: Iterable[Stage]) -> set[Stage]:
        needed = set(wanted)
        for stage in reversed(self.stages.values()):
            if stage in needed:
                needed.update(self.upstream[stage])
        return needed

    def named(self, target: str) -> list[Stage]:
        """The stages that a stage's, a table's or a game's name asks for."""
        target = target.lower()
        found = [
            stage
            for stage in every_stage()
            if target in (stage.name, game_of(stage), *(schema.name for schema in stage.outputs))
        ]
        if not found:
            raise LexmillError(f"there is no stage {target!r}. The stages are {', '.join(self.stages)}.")
        if own := [stage for stage in found if stage in self.upstream]:
            return own
        note(f"This language has no {target}, so only its words are built.")
        return [self.stages["words"]]


_graph = cache(Graph)


def graph_of(config: Config) -> Graph:
    return _graph(config.section(Language).package)


def game_of(stage: Stage) -> str | None:
    """None for a stage that all games share."""
    return every_stage()[stage]


def schema_of(table: str) -> Schema:
    """The name may lack the underscore of a private table."""
    return _schemas().get(table) or _schemas()[f"_{table}"]


def is_bundle(kind: Any) -> bool:
    return dataclasses.is_dataclass(kind) and not issubclass(kind, Request | Source)  # type: ignore[arg-type]


@cache
def every_stage() -> dict[Stage, str | None]:
    """Those of every language, each with its game. Finding them may leave a game out."""
    homes = (import_module(f"{package}.stages") for package in ("pipeline.lexicon", ENGLISH, GENERIC))
    found: dict[Stage, str | None] = {stage: None for home in homes for stage in _stages_in(home)}
    for game in games().values():
        with loading(game):
            game.part("config")  # so that a build checks every section
            own = _stages_in(game.part("stages"))
            _require_fit(game, own, found)
            found |= dict.fromkeys(own, game.name)
    return found


@cache
def _schemas() -> dict[str, Schema]:
    return {schema.name: schema for stage in every_stage() for schema in stage.outputs}


@cache
def _hints(function: Callable[..., Any]) -> dict[str, Any]:
    return {name: kind for name, kind in get_type_hints(function).items() if name != "return"}


def _unpacked(function: Callable[..., Any]) -> Iterator[tuple[str, Any]]:
    for name, kind in _hints(function).items():
        yield from _unpacked(kind) if is_bundle(kind) else [(name, kind)]


def _is_in(stage: Stage, package: str) -> bool:
    return stage.function.__module__.startswith(package)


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
        for name, kind in _unpacked(stage.function):
            if kind is Table and not {name, f"_{name}"} & known:
                raise LookupError(f"its stage {stage.name} reads {name}, which no stage makes")
            if issubclass(kind, Section) and not game.is_built_in:
                Config({}, game.defaults_file.name).section(kind)
