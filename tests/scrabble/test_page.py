"""The /scrabble page, in a real browser, and the limits of its requests."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event

import httpx
import pytest
from playwright.sync_api import expect

from pipeline.games.scrabble import routes, viewer
from tests.browser import MARKUP, PHONES, assert_fits, assert_plain_words, double_click, says, serving
from tests.scrabble.test_turns import GAME, SENSITIVE


@pytest.fixture(scope="module")
def address(quick):
    with serving(quick) as address:
        yield address


def paste(page, text):
    page.fill("#gcg", text)
    page.click("#show")


def test_a_record_is_stepped_through_and_lives_in_the_address(visit):
    page = visit("/scrabble")
    paste(page, GAME)
    says(page, "#played", "Ann: 8G CAT +10")
    expect(page.locator("#board .fresh")).to_have_count(3)
    page.click("#next")
    says(page, "#played", "It was withdrawn")
    says(page, "#kept", "The likeliest leaves")
    expect(page.locator("#board .hot").first).to_be_visible()
    page.select_option("#turns", "5")
    says(page, "#replies-title", "Replies to J8 SEAT")
    other = page.locator("#best button[aria-pressed=false]").first
    name = other.inner_text()
    other.click()
    says(page, "#replies-title", name)
    page.uncheck("#heat")
    page.reload()
    says(page, "#replies-title", name)
    says(page, "#replies", "best reply averages")
    expect(page.locator("#board .hot")).to_have_count(0)
    page.go_back()
    says(page, "#played", "It was withdrawn")
    assert_plain_words(page)


def test_a_refused_record_leaves_no_advice(visit):
    page = visit("/scrabble")
    paste(page, GAME)
    says(page, "#best", "Worth")
    paste(page, GAME + MARKUP)
    says(page, "#problem", "line 9")
    expect(page.locator("#best-card")).to_be_hidden()
    expect(page.locator("#board .lettered")).to_have_count(0)
    assert_plain_words(page)


def test_a_file_opens_on_a_phone_and_a_held_back_move_can_be_shown(visit):
    page = visit("/scrabble?turn=abc", PHONES[-1])
    saved = SENSITIVE.encode("utf-16")
    page.set_input_files("#file", {"name": "game.gcg", "mimeType": "text/plain", "buffer": saved})
    says(page, "#totals", "Zoé")
    page.click("#next")
    says(page, "#best", "the best among them")
    assert "SHIT" not in page.inner_text("body")
    double_click(page, "#best p button", lambda: says(page, "#best", "SHIT"))
    assert "move=" not in page.url
    assert_fits(page)


def test_a_request_takes_text_and_never_a_path(address, tmp_path):
    path = tmp_path / "game.gcg"
    path.write_text(GAME)
    reply = httpx.post(f"{address}/api/scrabble/record", json={"gcg": str(path)})
    assert reply.status_code == 400 and "is not GCG" in reply.json()["detail"]
    reply = httpx.post(f"{address}/api/scrabble/record", json={"gcg": ">a: - +0 0\n" * 201})
    assert "more than 200 moves" in reply.json()["detail"]


def test_searches_past_the_limit_are_turned_away_and_others_are_served(address, monkeypatch):
    is_released = Event()
    monkeypatch.setattr(viewer, "kept_tiles", lambda *_: {"done": is_released.wait(60)})
    room = routes.SEARCHES_AT_ONCE + routes.SEARCHES_WAITING
    with httpx.Client(base_url=address, timeout=60) as client, ThreadPoolExecutor(room + 1) as pool:
        asked = [
            pool.submit(client.post, "/api/scrabble/kept", json={"gcg": GAME, "turn": 2})
            for _ in range(room + 1)
        ]
        refused, other = next(as_completed(asked)).result(), client.get("/api/scrabble/board")
        is_released.set()
    assert (refused.status_code, other.status_code) == (429, 200)
    assert sorted(each.result().status_code for each in asked) == [200] * room + [429]
