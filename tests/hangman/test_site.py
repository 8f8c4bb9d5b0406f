"""Hangman on the static site."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser import PHONES, assert_usable, says
from tests.hosts import go_offline, hosted_site


@pytest.fixture(scope="module")
def address(small, tmp_path_factory):
    mill = small.copy_to(tmp_path_factory.mktemp("site"))
    days = f"date\tpuzzle\n{date.today()}\tBanana\n2020-01-01\tstrawberries\n"
    mill.write("data/raw/calendar-hangman.tsv", days)
    with hosted_site(mill, "hangman") as address:
        yield address


def test_a_day_is_won_offline_on_a_phone_and_a_repeated_letter_costs_nothing(visit):
    page = visit("hangman.html", PHONES[1])
    go_offline(page)
    page.click("[data-key=a]")
    page.keyboard.type("zZ")
    says(page, "#message", "already tried Z")
    assert_usable(page)
    page.reload()
    expect(page.locator("#slots")).to_have_text("AAA")
    expect(page.locator("#balloons .popped")).to_have_count(1)
    page.keyboard.type("bn")
    says(page, "#site-share-text", "5/6\n🟩⬛🟩🟩")
    says(page, "#site-words", "banana: ")


def test_the_last_strike_loses_and_shows_a_word_that_the_maker_chose(visit):
    page = visit("hangman.html#2020-01-01", PHONES[-1])
    expect(page.locator("#slots .tile")).to_have_count(12)
    assert page.locator("[data-key=a]").bounding_box()["width"] >= 44
    page.keyboard.type("cdfgh")
    expect(page.locator("#site-result")).to_be_hidden()
    page.keyboard.type("js")
    expect(page.locator("#slots")).to_have_text("STRAWBERRIES")
    expect(page.locator("#slots .missed")).to_have_count(12)
    assert_usable(page)
