"""/twist in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser import (
    MARKUP,
    PHONES,
    assert_focus_is_on_a_control,
    assert_plain_words,
    assert_usable,
    double_click,
    enter,
    press,
    says,
    serving,
)
from tests.twist.conftest import REQUIRED


@pytest.fixture(scope="module")
def address(racks):
    with serving(racks) as address:
        yield address


def test_a_round_is_played_outlives_a_reload_and_ends_on_the_clock(visit):
    page = visit("/twist")
    page.clock.install()
    page.clock.set_fixed_time(0)
    page.goto("/twist?rack=tenalp")
    expect(page.locator("#rack button")).to_have_count(6)
    enter(page, "#word", "p lan")
    says(page, "#message", "“plan”: 160 points")
    enter(page, "#word", "plan")
    says(page, "#message", "already")
    for letter in "planet":
        page.locator("#rack button", has_text=letter.upper()).click()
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
    says(page, "#message", "“płąn”: 160 points")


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
    says(page, "#message", "You needed “")
    assert_focus_is_on_a_control(page)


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
    assert_focus_is_on_a_control(page)


def test_a_round_asks_only_for_required_words_and_gives_the_true_reason_for_a_refusal(visit):
    page = visit("/twist?rack=tenalp")
    says(page, "#found", f"0 of {len(REQUIRED)}")
    for word, reason in [
        ("plaz", "no tile for Z"),
        ("plaan", "no tile for A"),
        ("at", "too short"),
        ("tnap", "not in"),
    ]:
        enter(page, "#word", word)
        says(page, "#message", reason)
    enter(page, "#word", "pelta")
    says(page, "#bonus", "pelta")
    says(page, "#found", f"0 of {len(REQUIRED)}")
    for word in REQUIRED:
        enter(page, "#word", word)
    says(page, "#message", "You won round 1")


def test_another_racks_address_and_back_ask_before_they_end_a_game(visit):
    page = visit("/twist?rack=tenalp")
    says(page, "#title", "Round 1")
    enter(page, "#word", "plan")
    page.goto("/twist?rack=maerts")
    press(page, "dialog .primary")
    says(page, "#slots", "plan")
    assert "rack=tenalp" in page.url
    page.goto("/twist?rack=maerts")
    press(page, "dialog [value=yes]")
    says(page, "#rack", "MAERTS")
    page.go_back()
    press(page, "dialog .primary")
    says(page, "#rack", "MAERTS")


def test_under_a_seed_the_first_rack_repeats_and_the_next_is_new(visit):
    page, other = visit("/twist?seed=7"), visit("/twist?seed=7")
    for each in (other, page):
        press(each, "#start")
        says(each, "#title", "Round 1")
    rack = page.text_content("#rack")
    assert rack == other.text_content("#rack")
    [winner] = [word for word in ("planet", "stream", "boards") if sorted(word.upper()) == sorted(rack)]
    enter(page, "#word", winner)
    press(page, "#end")
    press(page, "dialog [value=yes]")
    press(page, "#start")
    says(page, "#title", "Round 2")
    assert sorted(page.text_content("#rack")) != sorted(rack)


def test_a_round_fits_the_screen_of_each_phone(visit):
    page = visit("/twist?rack=platen&letters=planet")
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#end")).to_be_in_viewport(ratio=1)
        expect(page.locator("#timer")).to_be_in_viewport(ratio=1)
        assert_usable(page)
