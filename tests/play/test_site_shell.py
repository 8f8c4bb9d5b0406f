"""A site of every game, as a daily player meets it: on real hosts' habits, offline, from day to day."""

import os
import shutil
from datetime import date, time, timedelta
from itertools import count

import pytest
from playwright.sync_api import expect

from pipeline.calendar.draws import daily_draws
from pipeline.registry import hooks
from pipeline.store.query import open_tables
from tests.browser import (
    MARKUP,
    PHONES,
    assert_focus_is_on_a_control,
    assert_usable,
    browsing,
    enter,
    own_profile,
    says,
)
from tests.hosts import go_offline, hosting, todays_puzzle, wait_until_kept
from tests.play.support import WORDS, copy_of, furthest

GAMES = ["plates", "wordle", "twist", "hangman"]
TODAY = date.today()
UPLOADS = count(1000)


@pytest.fixture(scope="module")
def www(tmp_path_factory):
    return tmp_path_factory.mktemp("www")


@pytest.fixture(scope="module")
def maker(every_game, www, tmp_path_factory):
    """Its exports `first` and `second` differ in their title and colour."""
    mill = copy_of(every_game, tmp_path_factory.mktemp("maker"))
    mill.write("configs/site/extra.css", "body { background-image: url(art/dots.svg); }")
    mill.write("configs/site/art/dots.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    mill.write("configs/site/trailer.mp4", "large")
    for name, brand in (("first", ""), ("second", f"title = '{MARKUP}'\ncolors = {{ accent = '#fc0' }}")):
        mill.configure(f"[site]\ngames = {GAMES}\n{brand}")
        mill.run("export", "--format", "site", "--build", "current", www / name)
    return mill


@pytest.fixture(scope="module")
def address(maker, www):
    with hosting(www) as server:
        yield f"{server.address}first/"


def upload(www, export, folder=None):
    folder = folder or f"html/{next(UPLOADS)}"
    shutil.copytree(www / export, www / folder, dirs_exist_ok=True)
    return folder


def win(page, mill, game, day=TODAY):
    puzzle = todays_puzzle(mill, game, day)
    expect(page.locator("#board")).to_be_visible()
    if game == "plates":
        enter(page, "#word", furthest(mill, puzzle))
    else:
        word = mill.json("twist", "solve", puzzle)[0]["word"] if game == "twist" else puzzle
        page.keyboard.type(f"{word}\n")
    expect(page.locator("#site-result")).to_be_visible()


def statistics(page):
    page.press("#site-stats", "Enter")
    figures = page.locator("dialog .figure").all_text_contents()
    assert_usable(page)
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    assert_focus_is_on_a_control(page)
    return figures


def at(visit, path, day, clock=time(12)):
    page = visit("about:blank", PHONES[1], timezone_id="Pacific/Auckland")
    page.clock.install(time=page.evaluate("(text) => new Date(text).getTime() / 1000", f"{day}T{clock}"))
    page.goto(path)
    return page


@pytest.mark.parametrize("host", ["itch", "redirecting"])
def test_each_game_is_won_offline_and_its_result_outlives_a_new_upload(visit, maker, www, host):
    with hosting(www, host) as server:
        folder = upload(www, "first")
        page = visit(f"{server.address}{folder}/index.html", PHONES[1])
        wait_until_kept(page)
        assert_usable(page)
        for place, game in enumerate(GAMES):
            assert not [path for path in server.asked if path.split("/")[3].split(".")[0] in GAMES[place:]]
            page.press(f"[data-game={game}]", "Enter")
            expect(page.locator("#board")).to_be_visible()
            go_offline(page)
            win(page, maker, game)
            assert_usable(page)
            page.press("a.brand", "Enter")
            expect(page.locator(".site-game.done")).to_have_count(place + 1)
            server.is_up = True
        assert not [path for path in server.asked if path.endswith(("trailer.mp4", "plates.json"))]

        # itch.io gives each upload a new address.
        folder = upload(www, "second", None if host == "itch" else folder)
        server.asked.clear()
        page.goto(f"{server.address}{folder}/index.html")
        page.evaluate("navigator.serviceWorker.ready.then((worker) => void worker.update())")
        says(page, ".brand", MARKUP)
        go_offline(page)
        expect(page.locator(".site-game.done")).to_have_count(len(GAMES))
        assert not [path for path in server.asked if path.endswith("data.json")]
        page.press("[data-game=wordle]", "Enter")
        expect(page.locator("#site-result")).to_be_visible()
        assert statistics(page) == ["1", "100%", "1", "1"]
        assert page.evaluate("caches.keys().then((names) => names.length)") == 1
        assert page.evaluate("JSON.stringify(localStorage).length") < 10_000


@pytest.mark.parametrize("game", GAMES)
def test_the_day_turns_at_the_players_midnight_and_the_streak_grows(visit, maker, game):
    page = at(visit, f"{game}.html#daily", TODAY, time(23, 30))
    win(page, maker, game)
    says(page, "#site-next", "Next puzzle in")
    page.clock.fast_forward("31:00")
    if game == "twist":  # it is won, but the player may still be finding its other words
        page.press("#site-new-day", "Enter")
    expect(page.locator("#site-result")).to_be_hidden()
    win(page, maker, game, TODAY + timedelta(1))
    says(page, "#site-next", "Streak: 2")


def test_a_round_under_way_is_kept_past_midnight_and_a_missed_day_ends_the_streak(visit, maker):
    page = at(visit, "wordle.html", TODAY, time(23, 30))
    expect(page.locator("#board")).to_be_visible()
    secret = todays_puzzle(maker, "wordle")
    page.keyboard.type(secret[:3])
    page.clock.fast_forward("31:00")
    expect(page.locator("#site-new-day")).to_be_visible()
    page.keyboard.type(f"{secret[3:]}\n")
    says(page, "#site-words", f"{secret}: {maker.json('words', 'show', secret)['definition']}")
    page.press("#site-new-day", "Enter")
    assert statistics(page) == ["1", "100%", "1", "1"]

    page.clock.fast_forward("36:00:00")
    expect(page.locator("#site-new-day")).to_be_visible()
    missed = TODAY + timedelta(1)
    page.set_viewport_size({"width": 320, "height": 568})
    page.press("#site-past", "Enter")
    assert_usable(page)
    assert round(page.locator(".site-days button").first.bounding_box()["width"]) >= 44
    if not page.locator(f"[value='{missed}']").count():
        page.press(".site-month button", "Enter")
    expect(page.locator(f"[value='{TODAY + timedelta(3)}']:enabled")).to_have_count(0)
    page.press(f"[value='{missed}']", "Enter")
    win(page, maker, "wordle", missed)
    assert statistics(page) == ["2", "100%", "0", "1"]
    page.goto(f"wordle.html#{TODAY + timedelta(3)}")
    expect(page.locator("#site-free")).to_have_attribute("aria-current", "page")


def test_free_play_is_kept_shared_between_tabs_and_not_counted(visit):
    page = visit("hangman.html?seed=3#free", PHONES[0])
    page.click("[data-key=e]")
    other = visit(page.url, beside=page)
    expect(other.locator("#board")).to_be_visible()
    other.keyboard.type("abcdfghijklmnopqrstuvwxyz")
    says(page, "#site-headline", other.inner_text("#site-headline"))
    assert statistics(page)[0] == "0"
    page.evaluate("navigator.clipboard.writeText = () => Promise.reject(), null")
    page.press("#site-share", "Enter")
    says(page, "#site-shared", "Copy the selected text")
    page.press("#site-again", "Enter")
    expect(other.locator("#site-result")).to_be_hidden()
    assert_focus_is_on_a_control(page)


def test_help_has_the_rules_and_the_credits(visit):
    page = visit("plates.html", PHONES[-1])
    page.press("#site-help", "Enter")
    says(page, "dialog", "4 letters or more")
    page.press("#site-credits > summary", "Enter")
    says(page, "#site-sources", "SUBTLEX")
    assert_usable(page)


@pytest.mark.parametrize("lost", ["site.js", "data.json"])
def test_a_file_that_does_not_load_shows_an_error(address, lost):
    with browsing() as browser:
        page = browser.new_context(service_workers="block").new_page()
        page.route(f"**/{lost}", lambda route: route.abort())
        page.goto(f"{address}wordle.html")
        expect(page.get_by_text("could not be loaded", exact=False).first).to_be_visible()


def test_chromium_finds_the_site_installable(address, tmp_path):
    with own_profile(tmp_path) as context:
        page = context.new_page()
        session = context.new_cdp_session(page)

        def errors(path):
            page.goto(address + path)
            return [
                each["errorId"]
                for each in session.send("Page.getInstallabilityErrors")["installabilityErrors"]
            ]

        assert errors("credits.json")
        for name in ("index", *GAMES):
            assert errors(f"{name}.html") == []


def test_a_later_build_of_the_same_games_has_the_same_offline_files(maker, www, tmp_path):
    """It is exported by another process, in which sets have another order."""
    mill = maker.copy_to(tmp_path / "mill")
    shutil.copytree(maker.root / "configs", mill.root / "configs", dirs_exist_ok=True)
    shutil.copytree(maker.root / "data/raw", mill.root / "data/raw", dirs_exist_ok=True)
    for words in (WORDS[1:], WORDS):
        mill.build(words, "twist")
    process = mill.spawn(
        "export", "--format", "site", tmp_path / "site", env=os.environ | {"PYTHONHASHSEED": "1"}
    )
    assert process.wait() == 0, process.communicate()
    assert (tmp_path / "site/offline.js").read_text() == (www / "second/offline.js").read_text()


def test_two_games_with_the_same_words_draw_their_days_apart(maker):
    """Or each would give the other's word away."""
    words = "SELECT word AS puzzle, 1 AS tier, 1 AS draw_weight, true AS is_drawable FROM words"
    tables, days = open_tables(maker.root), [date(2029, 1, 1) + timedelta(ahead) for ahead in range(40)]
    pools = [
        hooks("daily")[game].DAILY._replace(puzzles=words).pools(tables) for game in ("wordle", "hangman")
    ]
    one, other = (set(daily_draws(each, days)) for each in pools)
    assert len(one & other) <= 4
