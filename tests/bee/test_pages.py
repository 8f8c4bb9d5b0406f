"""The example game's calendar and its part of the static site, as a package of its own."""

import json
import os
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser import PHONES, assert_usable, says, visit  # noqa: F401
from tests.hosts import go_offline, hosting
from tests.support import CHECKOUT

WORDS = "compile police pile pole mile lime mole pool peel clip climbed bled dime bill bell"


@pytest.fixture(scope="module")
def bee(new_mill):
    """The workspace, and `lexmill` with the bee's entry point on its path."""
    mill = new_mill()
    mill.write("installed/bee-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: bee\nVersion: 1")
    mill.write("installed/bee-1.dist-info/entry_points.txt", "[lexmill.games]\nbee = lexmill_bee")
    mill.configure('[bee]\nmin_common_words = 3\n[site]\ngames = ["bee"]')
    paths = [CHECKOUT, CHECKOUT / "examples/spelling-bee", mill.root / "installed"]

    def lexmill(*arguments):
        process = mill.spawn(*arguments, env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths))})
        output, messages = process.communicate()
        assert process.returncode == 0, messages
        return output

    lexmill("build", "bee", "--jobs", 1, "--words", mill.write("words.txt", "\n".join(WORDS.split())))
    return mill, lexmill


@pytest.fixture(scope="module")
def address(bee):
    mill, lexmill = bee
    mill.write("data/raw/calendar-bee.tsv", f"date\tpuzzle\n{date.today()}\tPcomile\n")
    lexmill("export", "--format", "site", "--build", "current", mill.root / "site")
    with hosting(mill.root / "site", "itch") as server:
        yield server.address


def test_a_daily_pangram_is_never_an_inflected_form(bee):
    mill, lexmill = bee
    assert set(mill.column("SELECT pangram FROM bee_puzzles")) == {"compile", "climbed"}
    days = json.loads(lexmill("bee", "daily", "--date", "2001-01-01", "--days", 30, "--json"))
    assert {"".join(sorted(day["puzzle"])) for day in days} == {"ceilmop"}


def test_a_day_is_won_offline_on_a_phone(visit):  # noqa: F811
    page = visit("index.html", PHONES[1])
    go_offline(page)
    for word, reply in [
        ("mile", "needs P"),
        ("pie", "too short"),
        ("pale", "no tile for A"),
        ("police", "+6"),
    ]:
        page.keyboard.type(f"{word}\n")
        says(page, "#message", reply)
    for letter in "COMPILE":
        page.locator("#hive button", has_text=letter).click()
    page.keyboard.press("Enter")
    says(page, "#site-headline", "all seven")
    says(page, "#progress", "Points: 20")
    assert_usable(page)
    page.press("#reveal", "Enter")
    page.press("dialog [value=yes]", "Enter")
    expect(page.locator("#words .missed")).to_have_text(["clip", "peel", "pile", "pole", "pool"])
