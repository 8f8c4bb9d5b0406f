"""The code that a stage depends on, found by following imports, those inside functions too."""

import ast
import hashlib
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

from pipeline.stage import Stage

WRITERS = ("pipeline.store.parquet", "pipeline.store.splicing")  # every stage's rows pass through them
# These print, or find the games. They shape no table.
INERT = {"pipeline.console", "pipeline.registry"}


def dependencies(stage: Stage, bundles: Iterable[str] = ()) -> tuple[dict[str, str], set[str]]:
    """The checksum of each module of Lexmill or of the stage's own package, and the names of other libraries.

    `bundles` are the modules of its arguments, since it does not import the language's own.
    """
    home = stage.function.__module__
    own = {"pipeline", home.partition(".")[0]}
    code, libraries = {home: _checksum(home)}, set()
    waiting = [*WRITERS, *bundles, *_imports(home, _used_by(stage.name, _definitions(home)))]
    while waiting:
        name = waiting.pop()
        if (package := name.partition(".")[0]) not in own:
            libraries.add(package)
        elif (module := _module_of(name)) not in code and module not in INERT:
            code[module] = _checksum(module)
            waiting += _all_imports(module)
    return code, libraries - sys.stdlib_module_names


class _Definition(NamedTuple):
    statement: ast.stmt
    binds: set[str]
    reads: set[str]


@cache
def _definitions(module: str) -> list[_Definition]:
    return [
        _Definition(each, _names_bound(each), {node.id for node in ast.walk(each) if type(node) is ast.Name})
        for each in _parsed(module).body
    ]


def _used_by(function: str, definitions: list[_Definition]) -> list[ast.stmt]:
    """The statements of a module that one of its functions reaches, since a file may hold several stages."""
    used: list[ast.stmt] = []
    wanted = {function}
    while found := [
        each for each in definitions if each.statement not in used and (not each.binds or each.binds & wanted)
    ]:
        used += [each.statement for each in found]
        wanted = set().union(*(each.reads for each in found))
    return used


def _names_bound(statement: ast.stmt) -> set[str]:
    """Empty for a statement that may change anything."""
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.Assign(targets=[ast.Name(id=name)]):
            return {name}
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return {(alias.asname or alias.name).partition(".")[0] for alias in aliases} - {"*"}
    return set()


@cache
def _all_imports(module: str) -> list[str]:
    return list(_imports(module, _parsed(module).body))


def _imports(module: str, statements: Iterable[ast.AST]) -> Iterator[str]:
    """Dotted names, each of a module or of something in one."""
    for statement in statements:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            is_package = (path := _source(module)) and path.stem == "__init__"
            package = module if is_package else module.rpartition(".")[0]
            origin = resolve_name("." * statement.level + (statement.module or ""), package)
            yield from (f"{origin}.{alias.name}" for alias in statement.names)
        elif not isinstance(statement, ast.expr):
            yield from _imports(module, ast.iter_child_nodes(statement))


@cache
def _module_of(name: str) -> str:
    return name if "." not in name or _source(name) else _module_of(name.rpartition(".")[0])


def _source(module: str) -> Path | None:
    return _files(module.partition(".")[0]).get(module)


@cache
def _files(package: str) -> dict[str, Path]:
    """By module. A namespace package has none of its own."""
    folder = Path(import_module(package).__path__[0])
    return {
        ".".join([package, *path.parts[len(folder.parts) : -1], path.stem]).removesuffix(".__init__"): path
        for path in folder.rglob("*.py")
    }


def _text(module: str) -> bytes:
    return path.read_bytes() if (path := _source(module)) else b""


@cache
def _checksum(module: str) -> str:
    return hashlib.sha256(_text(module)).hexdigest()


def _parsed(module: str) -> ast.Module:
    return ast.parse(_text(module))
