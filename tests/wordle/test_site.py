"""The guessing game on the static site."""

import json
import shutil
import subprocess
from itertools import product

import pytest
from playwright.sync_api import expect

from pipeline.base.workspace import PACKAGE
from tests.browser import PHONES, assert_usable, says
from tests.hosts import go_offline, hosted_site
from tests.wordle import plain
from tests.wordle.support import lookalikes

SCRIPT = """
const words = JSON.parse(process.argv[1]);
const turns = words.flatMap((guess) => words.map((secret) => ({ guess, colours: feedback(guess, secret) })));
const legal = (turn) => words.filter((word) => !ignoredClue(word, [turn]));
console.log(JSON.stringify(turns.map((turn) => [turn.colours.join(""), legal(turn)])));
"""


@pytest.fixture(scope="module")
def address(unlisted, tmp_path_factory):
    mill = unlisted.copy_to(tmp_path_factory.mktemp("site"))
    mill.write("data/raw/calendar-wordle.tsv", "date\tpuzzle\n2020-01-01\tsheep\n2020-01-02\tsteel\n")
    with hosted_site(mill, "wordle") as address:
        yield address


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_script_colours_guesses_and_holds_hard_mode_as_the_plain_twin_does():
    words = lookalikes(3, 30, "abцı")
    rules = (PACKAGE / "games" / "wordle" / "web" / "rules.js").read_text("utf-8")
    printed = subprocess.check_output(
        ["node", "--input-type=module", "-e", rules + SCRIPT, json.dumps(words)]
    )
    turns = [(guess, plain.colours(guess, secret)) for guess, secret in product(words, words)]
    assert json.loads(printed) == [
        [turn[1], [word for word in words if plain.obeys(word, *turn)]] for turn in turns
    ]


def test_a_day_is_won_offline_in_hard_mode_on_the_screens_keys(visit):
    page = visit("./#2020-01-01", PHONES[1])
    go_offline(page)
    page.check("#hard")
    for key in [*"slatx", "Backspace", "e", "Enter"]:
        page.click(f"[data-key={key}]")
    for key, mark in (("s", "hit"), ("e", "near"), ("l", "miss")):
        expect(page.locator(f"[data-key={key}]")).to_have_class(f"key {mark}")
    page.reload()
    expect(page.locator("#grid [data-colour]")).to_have_count(5)
    for word, why in (
        ("she", "Not enough letters"),
        ("seeee", "not in this game's dictionary"),
        ("slate", "tried that word"),
        ("crane", "Letter 1 must be S"),
        ("sound", "Use the letter E"),
    ):
        page.keyboard.type(f"{word}\n")
        says(page, "#message", why)
        for _ in word:
            page.keyboard.press("Backspace")
    assert_usable(page)
    assert page.evaluate("document.getElementById('keys').getBoundingClientRect().bottom <= innerHeight")
    page.keyboard.type("STEEL\nsheep\n")
    says(page, "#site-result", "Found in 3 guesses")
    says(page, "#site-words", "mammal")
    assert "3/6*\n🟩⬛⬛⬛🟨\n🟩⬛🟩🟩⬛\n🟩🟩🟩🟩🟩" in page.text_content("#site-share-text")


def test_a_lost_day_names_its_word_and_free_play_begins_afresh(visit):
    page = visit("./#2020-01-02", (844, 340))
    expect(page.locator("#board")).to_be_visible()
    page.keyboard.type("xysti\n")
    expect(page.locator("#hard")).to_be_disabled()
    assert page.evaluate("document.getElementById('grid').getBoundingClientRect().bottom <= innerHeight")
    page.keyboard.type("books\nbound\nfound\nhound\nmound\nsteel\n")
    says(page, "#site-result", "Out of guesses")
    says(page, "#site-words", "steel")
    assert "X/6\n" in page.text_content("#site-share-text")
    page.click("#site-free")
    expect(page.locator("#grid .tile.empty")).to_have_count(30)
    expect(page.locator("#hard")).to_be_enabled()
