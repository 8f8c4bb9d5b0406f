"""What the pages share, tried on a page made for it."""

import pytest
from playwright.sync_api import expect

from tests.browser import PHONES, assert_usable, double_click, enter, says, serving

PAGE = """
  import { $, Refusal, action, addressed, ask, latest, values } from "/static/common.js";
  document.querySelector("main").innerHTML = `<p id="problem"></p>
    <form id="form"><input id="text" type="text">
      <label class="tick"><input id="hard" type="checkbox"></label><button>Go</button></form><p id="advice"></p>
    <button id="first">First</button><button id="second" hidden>Second</button>
    <button id="tile" data-repeats>Tile</button><button id="quit">Quit</button><p id="presses"></p>`;
  const count = (name) => ($("presses").textContent += `${name} `);
  const load = ({ text }) => (text === "bad" ? Promise.reject(new Refusal("that is bad.")) : `Try ${text}.`);
  const advise = latest(load, (text) => ($("advice").textContent = text), () => $("advice").replaceChildren());
  const page = addressed({ text: "", hard: false }, advise);
  $("form").onsubmit = action(() => page.go(values("text", "hard")));
  $("first").onclick = () => { count("first"); $("first").hidden = true; $("second").hidden = false; };
  $("second").onclick = () => count("second");
  $("tile").onclick = action(() => count("tile"));
  $("quit").onclick = action(async () => count((await ask("Give up?", "Yes")) ? "quit" : "stayed"));
  await page.start();
"""


@pytest.fixture(scope="module")
def address(built):
    with serving(built) as address:
        yield address


@pytest.fixture
def page(visit):
    page = visit("about:blank", PHONES[-1])
    page.route("**/explore.js", lambda route: route.fulfill(body=PAGE, content_type="text/javascript"))
    page.goto("/explore?text=linked&hard=1")
    says(page, "#advice", "Try linked.")
    return page


def test_state_follows_the_address_and_a_refusal_clears_advice(page):
    page.uncheck("#hard")
    enter(page, "#text", "bad")
    says(page, "#problem", "That is bad.")
    expect(page.locator("#advice")).to_be_empty()
    assert page.url.endswith("/explore?text=bad")
    page.reload()
    says(page, "#problem", "That is bad.")
    page.evaluate("history.back()")
    says(page, "#advice", "Try linked.")
    expect(page.locator("#hard")).to_be_checked()
    expect(page.locator("#problem")).to_be_empty()


def test_a_double_click_acts_once_but_on_tiles(page):
    double_click(page, "#first")
    double_click(page, "#tile")
    double_click(page, "#quit")
    page.get_by_role("button", name="Keep playing").click()
    says(page, "#presses", "stayed")
    page.click("#quit")
    page.get_by_role("button", name="Yes").click()
    expect(page.locator("#presses")).to_have_text("first tile tile stayed quit")


def test_the_focus_passes_from_a_control_that_goes_to_the_one_in_its_place(page):
    page.press("#first", "Enter")
    expect(page.locator("#second")).to_be_focused()
    page.evaluate("document.getElementById('second').disabled = true")
    expect(page.locator("#tile")).to_be_focused()
    page.evaluate("(tile => tile.replaceWith(tile.cloneNode(true)))(document.getElementById('tile'))")
    expect(page.locator("#tile")).to_be_focused()


def test_the_menu_shows_every_game_on_a_phone(page):
    page.get_by_role("button", name="Games").click()
    links = page.locator("nav a").all()
    assert len(links) >= 5
    for link in links:
        expect(link).to_be_in_viewport(ratio=1)
    assert_usable(page)
