"""docs/reference.md lists the public names. None may go away, and none may come without being listed."""

import re
from importlib import import_module

import pytest

from docs.generate import regenerated
from tests.core import surface
from tests.support import CHECKOUT

PAGE = (CHECKOUT / "docs" / "reference.md").read_text("utf-8")
KINDS = {
    "string": [str],
    "integer": [int],
    "number": [int, float],
    "boolean": [bool],
    "list": [list],
    "object": [dict],
    "null": [type(None)],
    "any": [str, int, float, bool, list, dict, type(None)],
}
# These need a screen or a server, so their own tests hold their keys.
NOT_SAMPLED = {"twist bot", "GET /api/plates/explain", "GET /api/plates/example"}


def listed(heading):
    section = PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `([^`]+)` \|(.*)\|$", section, re.M)
    return {owner: re.findall(r"`([^`]+)`", names) for owner, names in rows}


def typed_keys():
    """For each command, the kinds of value that each key may have."""
    section = PAGE.partition("\n## JSON keys\n")[2].partition("\n## ")[0]
    return {
        command: {
            key: {kind for name in types.split(" or ") for kind in KINDS[name]}
            for key, types in re.findall(r"^\| `([^`]+)` \| ([a-z ]+) \|", table, re.M)
        }
        for command, table in re.findall(r"^### `([^`]+)`\n(.*?)(?=^###|\Z)", section, re.M | re.S)
    }


def flat(names_by_owner):
    return {(owner, name) for owner, names in names_by_owner.items() for name in ["", *names]}


def assert_listed(heading, actual):
    promised = flat(listed(heading))
    assert promised - flat(actual) == set(), "users' programs depend on these names"
    assert flat(actual) - promised == set(), "list these in docs/reference.md, or make them private"


@pytest.fixture(scope="module")
def small(new_mill):
    mill = new_mill()
    mill.configure("\n".join(surface.game_samples("CONFIG", "")))
    mill.run("build", "--words", mill.write("words.txt", "\n".join(surface.WORDS.split())))
    return mill


@pytest.mark.parametrize(
    ("heading", "find"),
    [
        ("Make targets", surface.make_targets),
        ("Commands", surface.command_options),
        ("Tables", surface.table_columns),
        ("Config keys", surface.config_keys),
        ("Python", surface.python_functions),
    ],
)
def test_names_are_as_listed(heading, find):
    assert_listed(heading, find())


def test_python_parameters_keep_their_order():
    assert listed("Python") == surface.python_functions()


def test_routes_are_as_listed(small):
    assert_listed("Routes", surface.routes(small))


def test_json_keys_are_as_listed_with_their_types(small, monkeypatch):
    monkeypatch.chdir(small.root)
    promised, actual = typed_keys(), surface.json_keys(small)
    assert {command for command in promised if command not in actual} <= NOT_SAMPLED
    for command, keys in actual.items():
        for key, kinds in keys.items():
            assert key in promised[command], f"list {command}'s {key} in docs/reference.md"
            assert kinds <= promised[command][key], f"{command}'s {key}"
        # A row's keys show only when the samples give a row.
        has_rows = {key.rpartition(".")[0] for key in keys}
        missing = {
            key for key in promised[command].keys() - keys.keys() if key.rpartition(".")[0] in has_rows
        }
        assert missing == set(), f"users' programs depend on these keys of {command}"


def test_games_in_other_packages_have_every_import_that_is_listed():
    for module, names in listed("For games in other packages").items():
        assert [name for name in names if not hasattr(import_module(module), name)] == []


def test_the_example_game_imports_only_what_is_public():
    public = flat(listed("For games in other packages")) | {("pipeline", "LexmillError")}
    for path in (CHECKOUT / "examples").rglob("*.py"):
        for module, names in re.findall(r"^from (pipeline\S*) import (.*)", path.read_text(), re.M):
            assert {(module, name) for name in names.split(", ")} <= public, path


def test_every_help_has_an_example_of_its_own_command(empty_mill):
    for path, _ in surface.commands():
        example = empty_mill.run(*path.split(), "--help").stdout.partition("Example:")[2]
        assert f"lexmill {path}" in example


@pytest.mark.parametrize("page", ["tables.md", "architecture.md"])
def test_generated_docs_are_up_to_date(page):
    text = (CHECKOUT / "docs" / page).read_text("utf-8")
    assert "<!-- generated" in text
    assert regenerated(text) == text, "run `make docs`"
