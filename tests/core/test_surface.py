"""docs/reference.md lists the public names. None may go away, and none may come without being listed."""

import re

import pytest

from docs.generate import regenerated
from tests.core import surface
from tests.support import CHECKOUT

PAGE = (CHECKOUT / "docs" / "reference.md").read_text("utf-8")


def listed(heading):
    section = PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `([^`]+)` \|(.*)\|$", section, re.M)
    return {owner: re.findall(r"`([^`]+)`", names) for owner, names in rows}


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


def test_json_keys_are_as_listed(small, monkeypatch):
    monkeypatch.chdir(small.root)
    assert_listed("JSON keys", surface.json_keys(small))


def test_every_help_has_an_example_of_its_own_command(empty_mill):
    for path, _ in surface.commands():
        example = empty_mill.run(*path.split(), "--help").stdout.partition("Example:")[2]
        assert f"lexmill {path}" in example


@pytest.mark.parametrize("page", ["tables.md", "architecture.md"])
def test_generated_docs_are_up_to_date(page):
    text = (CHECKOUT / "docs" / page).read_text("utf-8")
    assert "<!-- generated" in text
    assert regenerated(text) == text, "run `make docs`"
