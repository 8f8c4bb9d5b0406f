"""/hangman in a real browser."""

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


@pytest.fixture(scope="module")
def address(small):
    with serving(small) as address:
        yield address


def test_a_round_is_played_by_keyboard_undone_and_begun_anew(visit):
    page = visit("/hangman?strategy=frequency")
    enter(page, "#template", "_ o p p e _")
    says(page, "#next", "Try H, with 6 strikes left")
    press(page, "[aria-label='Slot 1']")
    press(page, "#hit")
    says(page, "#next", "Try R")
    press(page, "#miss")
    says(page, "#next", "5 strikes left")
    page.reload()
    press(page, "#undo")
    says(page, "#next", "Try R, with 6 strikes left")
    press(page, "#undo")
    expect(page.locator("#template")).to_have_value("?oppe?")
    expect(page.locator("#undo")).to_be_disabled()
    press(page, "#new")
    expect(page.locator("#advice")).to_be_hidden()
    expect(page.locator("#template")).to_have_value("")


def test_the_address_holds_both_forms(visit):
    page = visit("/hangman")
    enter(page, "#template", "?op?er")
    says(page, "#fitting", "3 candidates")
    enter(page, "#absent", "c")
    says(page, "#fitting", "2 candidates")
    says(page, "#next", "6 strikes left")
    page.fill("#progress", "199")
    enter(page, "#tiles", "letter")
    says(page, "#made", "Coins!")
    linked = visit(page.url)
    says(linked, "#fitting", "2 candidates")
    says(linked, "#made", "letter")
    page.go_back()
    page.go_back()
    says(page, "#fitting", "3 candidates")
    expect(page.locator("#made")).to_be_empty()


def test_a_double_click_costs_one_strike(visit):
    page = visit("/hangman?template=?ill")
    double_click(page, "#miss", lambda: says(page, "#next", "7 strikes left"))
    assert len(page.input_value("#wrong")) == 1


def test_a_refusal_leaves_no_advice_and_speaks_plainly(visit):
    page = visit("/hangman?template=?op?er&tiles=letter")
    for template, reason in [("?a?", "4 to 8 letters"), (MARKUP, "Use only"), ("?" * 200, "100")]:
        enter(page, "#template", "?op?er")
        says(page, "#next", "Try")
        enter(page, "#template", template)
        says(page, "#problem", reason)
        expect(page.locator("#advice")).to_be_hidden()
        assert_plain_words(page)
    enter(page, "#tiles", "a" * 13)
    says(page, "#problem", "1 to 12 tiles")
    expect(page.locator("#made")).to_be_empty()


def test_a_word_of_blanks_is_explained_and_every_candidate_can_be_listed(visit, words):
    page = visit("/hangman?template=?????")
    says(page, "#no-vowel", "last vowel")
    page.click("#classic")
    expect(page.locator("#no-vowel")).to_be_hidden()
    expect(page.locator("#candidates li")).to_have_count(24)
    press(page, "#more")
    expect(page.locator("#candidates li")).to_have_count(sum(len(word) == 5 for word in words))


def test_a_control_shows_a_word_that_is_held_back(visit):
    page = visit("/hangman?template=mur?er&tiles=murder")
    says(page, "#held", "the likeliest of all")
    says(page, "#held-made", "the best of all")
    assert "murder" not in page.inner_text("main").lower()
    page.click("#held button")
    says(page, "#candidates", "murder")
    says(page, "#made", "murder")
    assert_focus_is_on_a_control(page)


def test_a_change_of_rules_applies_at_once(visit):
    page = visit("/hangman?template=?ill&wrong=bcdfgh")
    says(page, "#next", "2 strikes left")
    page.select_option("#rules", "classic")
    says(page, "#next", "No strike is left. To play on, try")


def test_a_lost_round_keeps_its_word_and_candidates_and_can_be_undone(visit):
    page = visit("/hangman?template=?op?er&wrong=abdfj")
    says(page, "#next", "1 strike left")
    press(page, "#miss")
    says(page, "#next", "The round is lost")
    says(page, "#slots", "OPER")
    says(page, "#fitting", "candidate")
    expect(page.locator("#problem")).to_be_empty()
    assert_focus_is_on_a_control(page)
    press(page, "#undo")
    says(page, "#next", "1 strike left")


def test_a_word_finished_after_the_strikes_are_spent_is_not_called_solved(visit):
    page = visit("/hangman?template=tiger&wrong=abcdfh&rules=classic")
    expect(page.locator("#next")).to_have_text("Complete, but only after the strikes were spent.")
    enter(page, "#wrong", "abcdf")
    says(page, "#next", "Solved!")


def test_a_word_is_in_view_and_on_one_line_of_a_small_phone(visit):
    for query in ("template=??????e?", "template=????????????&rules=classic"):
        page = visit(f"/hangman?{query}&tiles=letter", PHONES[-1])
        says(page, "#next", "Try")
        expect(page.locator("#miss")).to_be_in_viewport()
        assert len({tile.bounding_box()["y"] for tile in page.locator("#slots .tile").all()}) == 1
        assert_usable(page)
