"""The /scrabble page, in a real browser, and the limits of its requests."""

import re
from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event

import httpx
import pytest
from playwright.sync_api import expect

from pipeline.games.scrabble import routes, viewer
from tests.browser import (
    MARKUP,
    PHONES,
    assert_fits,
    assert_focus_is_on_a_control,
    assert_plain_words,
    assert_usable,
    double_click,
    says,
    serving,
)
from tests.scrabble.plain import cgp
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


def lettered(page):
    squares = page.locator("#board .lettered:not(.fresh)")
    return squares.evaluate_all("all => all.map((each) => each.title + each.firstChild.data).join(' ')")


def test_a_board_is_entered_on_a_phone(visit, quick):
    page = visit("/scrabble", PHONES[1], has_touch=True)
    page.tap("#enter")
    page.tap("[data-square=G8]")
    page.keyboard.type("cax")
    page.keyboard.press("Backspace")
    page.keyboard.type("t")
    page.tap("#blank")
    page.tap("[data-square=G9]")
    page.tap("[data-square=G9]")
    page.keyboard.type("at")
    for field, text in (("#my-rack", "aeesst"), ("#my-score", "30"), ("#their-score", "12")):
        page.fill(field, text)
    page.reload()
    expect(page.locator("#my-score")).to_have_value("30")
    assert_usable(page)
    page.tap("#find")
    says(page, "#totals", "You 30")
    assert lettered(page) == "G8C H8A I8T G9A G10T"
    expect(page.locator("[data-square=I8].blank")).to_be_visible()
    says(page, "#replies", "best reply averages")
    legal = quick.json("scrabble", "moves", cgp("AEESST", r8="6CAt6", r9="6A8", r10="6T8"), "--limit", 0)
    move, score = page.locator("#best tr").nth(1).locator("td").all_inner_texts()[:2]
    assert {"move": move, "score": int(score)} in legal
    says(page, "#played", f"The best move is {move}")
    expect(page.locator("#played")).to_be_in_viewport()
    expect(page.locator("#board .fresh").first).to_be_visible()
    assert_usable(page)
    assert_focus_is_on_a_control(page)


def test_an_impossible_board_stays_in_the_editor_and_friends_have_their_own(visit):
    page = visit("/scrabble?edit=1", PHONES[0])
    expect(page.locator("[data-square=A1]")).to_have_text("3W")
    page.select_option("#rules", "friends")
    expect(page.locator("[data-square=D1]")).to_have_text("3W")
    page.click("[data-square=A1]")
    page.keyboard.type("at")
    page.fill("#my-rack", "cat")
    page.click("#find")
    says(page, "#problem", "not joined to the centre")
    expect(page.locator("#problem")).to_be_in_viewport()
    assert lettered(page) == "A1A B1T"
    page.click("#clear")
    page.click("dialog button[value=yes]")
    expect(page.locator("#board .lettered")).to_have_count(0)
    assert_focus_is_on_a_control(page)


def test_a_pick_on_a_phone_shows_the_board_and_keeps_a_blank_in_lower_case(visit):
    page = visit("/scrabble", PHONES[1])
    paste(page, cgp("?UUVVWW", r8="6CAT6"))
    pick = page.locator("#best td button", has_text=re.compile("^[^E].* .*[a-z]")).last
    name = pick.inner_text()
    pick.click()
    expect(page.locator("#replies-title .move")).to_have_text(name, use_inner_text=True)
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.95)
    expect(page.locator("#board .fresh.blank")).to_have_count(1)
    assert_focus_is_on_a_control(page)


def test_a_game_has_a_chart_and_a_turn_can_be_simulated(visit):
    page = visit("/scrabble", PHONES[1])
    paste(page, GAME)
    expect(page.locator("#course svg")).to_have_attribute("aria-label", re.compile(r"^Ann’s.*(\d+%.*){6}"))
    page.locator("#course button", has_text="Bo: J8 SV").click()
    says(page, "#played", "It was withdrawn")
    page.click("#deeper")
    says(page, "#best", "games played on from here")
    expect(page.locator("#deeper")).to_be_in_viewport()
    assert_usable(page)
    assert_focus_is_on_a_control(page)


def test_the_chart_is_the_first_players_side_of_the_review(address, quick, tmp_path):
    (path := tmp_path / "game.gcg").write_text(GAME)
    course = httpx.post(f"{address}/api/scrabble/course", json={"gcg": GAME}, timeout=60).json()["turns"]
    chances = {row["turn"]: row["win_chance"] for row in course}
    assert list(chances) == [1, 2, 4, 5, 6, 7]
    for row in quick.json("scrabble", "review", path)["turns"]:
        ours = row["win_chance"] if row["player"] == "Ann" else 1 - row["win_chance"]
        assert chances[row["turn"]] == pytest.approx(ours)


def test_a_request_takes_text_and_never_a_path(address, tmp_path):
    path = tmp_path / "game.gcg"
    path.write_text(GAME)
    reply = httpx.post(f"{address}/api/scrabble/record", json={"gcg": str(path)})
    assert reply.status_code == 400 and "a position has 15 rows" in reply.json()["detail"]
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
