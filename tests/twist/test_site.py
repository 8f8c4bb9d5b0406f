"""The rack game on the static site."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser import PHONES, assert_usable, says
from tests.hosts import go_offline, hosted_site
from tests.twist.conftest import REQUIRED


@pytest.fixture(scope="module")
def address(racks, tmp_path_factory):
    mill = racks.copy_to(tmp_path_factory.mktemp("site"))
    mill.write("data/raw/calendar-twist.tsv", f"date\tpuzzle\n{date.today()}\tPlanet\n2020-01-01\tletter\n")
    with hosted_site(mill, "twist") as address:
        yield address


def test_a_day_is_won_and_then_cleared_offline_on_a_phone(visit):
    page = visit("twist.html", PHONES[1])
    go_offline(page)
    expect(page.locator("#slots li")).to_have_count(len(REQUIRED))
    assert_usable(page)
    for keys, reason in [
        ("z", "no tile for Z"),
        ("at\n", "too short"),
        ("tnap\n", "not in"),
        ("nap\n", "Bonus"),
    ]:
        page.keyboard.type(keys)
        says(page, "#message", reason)
    for letter in "PLANET":
        page.locator("#rack button", has_text=letter).click()
    page.keyboard.press("Enter")
    says(page, "#site-share-text", "1/10 +1")
    says(page, "#message", "every tile")
    expect(page.locator("#spelled")).to_be_in_viewport(ratio=1)  # as the round goes on
    page.reload()
    says(page, "#site-headline", "every tile")
    page.keyboard.type("PANe")
    page.locator("#board").dispatch_event("keydown", {"key": "Ł", "bubbles": True})
    page.keyboard.press("Enter")
    says(page, "#slots", "paneł")  # as the player wrote it
    page.keyboard.type("".join(f"{word}\n" for word in REQUIRED))
    says(page, "#site-headline", "every word")
    assert_usable(page)


def test_giving_up_shows_the_required_words_alone(visit):
    page = visit("twist.html")
    page.click("#site-give-up")
    page.press("dialog [value=yes]", "Enter")
    says(page, "#site-words", "planet")
    assert sorted(page.locator(".slots li").all_text_contents()) == sorted(REQUIRED)


def test_a_rack_that_is_not_fair_plays_on_its_day_and_never_in_free_play(visit):
    page = visit("twist.html#2020-01-01")
    expect(page.locator("#slots li")).to_have_count(1)
    page.click("#site-free")
    for _ in range(3):
        page.press("#site-give-up", "Enter")
        page.press("dialog [value=yes]", "Enter")
        expect(page.locator("#site-result")).to_be_visible()
        assert page.locator("#slots li").count() >= 5
        page.press("#site-again", "Enter")
