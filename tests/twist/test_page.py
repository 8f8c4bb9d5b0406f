"""/twist in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser import (
    MARKUP,
    PHONES,
    assert_fits,
    assert_plain_words,
    double_click,
    enter,
    press,
    says,
    serving,
)

WORDS = "planet plane panel plant plan plate late tale pan nap ant letter"


@pytest.fixture(scope="module")
def address(new_mill):
    mill = new_mill()
    mill.configure("[twist]\nmin_familiar_words = 5")
    mill.build(WORDS, "words")
    mill.run("words", "tag", "nap", "topic=drugs")
    mill.build(WORDS, "twist")
    with serving(mill) as address:
        yield address


def test_a_round_is_played_outlives_a_reload_and_ends_on_the_clock(visit):
    page = visit("/twist")
    page.clock.install()
    page.clock.set_fixed_time(0)
    page.reload()
    press(page, "#start")
    expect(page.locator("#rack button")).to_have_count(6)
    enter(page, "#word", "p lzán")
    says(page, "#message", "“plan”: 160 points")
    enter(page, "#word", "plan")
    says(page, "#message", "already")
    for letter in "planet":
        page.locator("#rack button", has_text=letter).click()
    press(page, "#play .primary")
    page.reload()
    says(page, "#score", "520")
    page.clock.set_fixed_time(120)
    says(page, "#message", "You won round 1")
    expect(page.get_by_label("panel, missed")).to_be_visible()
    expect(page.get_by_label("nap, missed")).to_have_count(0)
    press(page, "#reveal")
    expect(page.get_by_label("nap, missed")).to_be_visible()


def test_typed_letters_fold_as_the_tables_do(visit):
    page = visit("/twist?rack=P%C5%81ANET")
    enter(page, "#word", "PŁĄN")
    says(page, "#message", "“plan”: 160 points")


def test_the_address_holds_the_dealt_rack_and_the_solved_one(visit):
    page = visit("/twist")
    page.click("#start")
    expect(page.locator("#rack button")).to_have_count(6)
    enter(page, "#letters", "t a l e")
    says(page, "#solution", "2 words")
    enter(page, "#letters", "letter")
    says(page, "#solution", "1 word")
    page.go_back()
    says(page, "#solution", "2 words")
    linked = visit(page.url)
    says(linked, "#solution", "2 words")
    says(linked, "#rack", page.text_content("#rack"))


def test_a_double_click_deals_once_and_giving_up_asks_first(visit):
    page = visit("/twist")
    double_click(page, "#start", lambda: says(page, "#title", "Round 1"))
    expect(page.locator("dialog")).to_have_count(0)
    press(page, "#end")
    press(page, "dialog .primary")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("#play")).to_be_visible()
    press(page, "#end")
    press(page, "dialog [value=yes]")
    says(page, "#message", "You needed “planet”")


def test_a_refused_rack_is_not_cut_and_leaves_no_words(visit):
    page = visit("/twist")
    for rack, reason in [("painters", "has 8"), (MARKUP, "Use only")]:
        enter(page, "#letters", "tale")
        says(page, "#solution", "late")
        page.fill("#letters", "")
        page.type("#letters", f"{rack}\n")
        says(page, "#problem", reason)
        expect(page.locator("#solution")).to_be_empty()
        assert_plain_words(page)


def test_a_control_shows_a_word_that_is_held_back(visit):
    page = visit("/twist?letters=pan")
    says(page, "#solution", "1 word, and 1 sensitive one not shown, including a best one")
    page.click("#toggle")
    says(page, "#solution .chips", "nap")


def test_a_round_fits_the_screen_of_each_phone(visit):
    page = visit("/twist?rack=platen&letters=planet")
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#end")).to_be_in_viewport(ratio=1)
        expect(page.locator("#timer")).to_be_in_viewport(ratio=1)
        assert_fits(page)
