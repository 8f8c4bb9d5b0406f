"""The public names as the code has them: for each kind, {owner: [name]}."""

import inspect
import json
import re
from collections import defaultdict
from importlib import import_module
from itertools import chain

import click

from pipeline.base.workspace import Workspace
from pipeline.cli import lexmill
from pipeline.config import Config
from pipeline.registry import built_in_games
from pipeline.runner import graph
from pipeline.web.app import create_app
from pipeline.web.pages import pages_of
from tests.support import CHECKOUT

WORDS = """about tabletop letter letters tree reel settle sheep steel shelf hence crane copter gopher quiet
    vault rat tar art star stare retains nastier retain train rain near tear rate tare neat rent at it in an"""
# These and each game's, in tests/GAME/samples.py, give every key of every command that prints JSON.
SAMPLES = [
    ("words show", "letters"),
    ("words find", "l?tt*"),
    ("words triage", "words.txt"),
    ("words suggest", "--limit", "1"),
    ("words add", "abbot", "letterbox"),
    ("words remove", "hence"),
    ("words decline", "zorble"),
    ("words tag", "tabletop", "compound=no", "sensitivity=1"),
    ("build", "--words", "words.txt"),
    ("builds diff",),
    ("builds list",),
    ("builds verify",),
    ("builds rollback",),
    ("init", "another"),
]
KEYED_BY_DATA = {"config", "words"}


def game_samples(name, empty):
    """A constant from the samples of each game that has some."""
    tested = [game for game in built_in_games() if (CHECKOUT / "tests" / game / "samples.py").exists()]
    return [getattr(import_module(f"tests.{game}.samples"), name, empty) for game in tested]


def make_targets():
    phony = re.search(r"^\.PHONY: (.*) \$\(STAGES\)", (CHECKOUT / "Makefile").read_text(), re.M)[1]
    return {"make": phony.split(), "make STAGE": sorted({stage.name for stage in graph.every_stage()})}


def commands(command=lexmill, path=""):
    """Every command by its path, groups included."""
    yield path, command
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from commands(command.get_command(None, name), f"{path} {name}".strip())


def command_options():
    return {
        path: [name for param in command.params for name in param.opts if name[0] == "-" and name != "--root"]
        for path, command in commands()
        if not isinstance(command, click.Group)
    }


def json_keys(mill):
    """Each command's keys and their types, from a workspace built from WORDS, which must be the working folder."""
    for files in game_samples("FILES", {}):
        for name, text in files.items():
            mill.write(name, text)
    keys = defaultdict(lambda: defaultdict(set))

    def note(owner, value):
        for key, kind in _key_paths(value):
            keys[owner][key].add(kind)

    for command, *arguments in chain(*game_samples("SAMPLES", []), SAMPLES):
        note(command, mill.json(*command.split(), *arguments))
    manifest = json.loads((mill.current / "manifest.json").read_text())
    for record in manifest["tables"].values():
        note("manifest.json", manifest | {"tables": record})
    for written in game_samples("WRITTEN", {}):
        for title, name in written.items():
            note(title, json.loads((mill.root / name).read_text()))
    return keys


def table_columns():
    schemas = [schema for stage in graph.every_stage() for schema in stage.outputs]
    return {
        schema.name: [column.name for column in schema.columns]
        for schema in sorted(schemas, key=lambda schema: schema.name)
        if not schema.name.startswith("_")
    }


def config_keys():
    return {section: list(values) for section, values in Config({}).values.items()}


def routes(mill):
    spec = create_app(Workspace(mill.root)).openapi()

    def names(operation):
        query = [each["name"] for each in operation.get("parameters", ()) if each["in"] == "query"]
        if "requestBody" not in operation:
            return query
        body = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
        return [*query, *spec["components"]["schemas"][body]["properties"]]

    found = {
        f"{method.upper()} {path}": names(operation)
        for path, methods in spec["paths"].items()
        for method, operation in methods.items()
    }
    replies = {
        name: list(schema["properties"])
        for name, schema in spec["components"]["schemas"].items()
        if "properties" in schema
        and schema.get("additionalProperties") is not False  # as a request's body is
    }
    pages = [page.address for game in built_in_games().values() for page in pages_of(game)]
    return found | {"GET": [*pages, "/openapi.json"]} | replies


def python_functions():
    solvers = [game.part("solver") for game in built_in_games().values()]
    modules = ["pipeline", "pipeline.lexicon.solver", *(solver.__name__ for solver in solvers if solver)]
    return {
        f"{module.__name__}.{name}": _parameters(getattr(module, name))
        for module in map(import_module, modules)
        for name in module.__all__
    }


def _parameters(function):
    """A keyword-only parameter ends with `=`."""
    parameters = inspect.signature(function).parameters.values() if inspect.isfunction(function) else ()
    return [each.name + "=" * (each.kind is each.KEYWORD_ONLY) for each in parameters]


def _key_paths(value, prefix=""):
    if isinstance(value, list):
        for item in value:
            yield from _key_paths(item, prefix)
    elif isinstance(value, dict):
        for key, inner in value.items():
            if key.startswith("_"):  # private
                continue
            yield prefix + key, type(inner)
            if key not in KEYED_BY_DATA.union(*game_samples("KEYED_BY_DATA", ())):
                yield from _key_paths(inner, f"{prefix}{key}.")
