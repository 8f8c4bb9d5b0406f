import pytest
from playwright.sync_api import expect

from tests.browser import PHONES, assert_fits, assert_plain_words, enter, says, serving


@pytest.fixture(scope="module")
def address(small_dictionary):
    with serving(small_dictionary) as address:
        yield address


def test_words_come_with_their_definitions_and_the_address_keeps_the_question(visit):
    page = visit("/find", PHONES[-1])
    enter(page, "#pattern", "z_b*")
    says(page, "#summary", "1 word fits")
    says(page, "#words", "African equines")
    assert_fits(page)
    page.fill("#pattern", "")
    page.check("#all")
    enter(page, "#letters", "bleat")
    expect(page.locator("#words dt")).to_have_text(["table"])
    page.evaluate("history.back()")
    expect(page.locator("#words dt")).to_have_text(["zebra"])
    enter(page, "#pattern", "z3")
    says(page, "#problem", "has '3' in it")
    expect(page.locator("#words dt")).to_have_count(0)
    assert_plain_words(page)
    page.goto("/find?pattern=*&rows=2")
    says(page, "#summary", "These are the 2 best known")
    page.click("#more")
    expect(page.locator("#words dt")).to_have_count(8)
