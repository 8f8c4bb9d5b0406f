"""The plate game on the static site, in a browser. tests/site/ has the shell."""

import json
import re
import shutil
from datetime import date, datetime, time, timedelta

import pytest
from playwright.sync_api import expect

from pipeline.games.plates import solver
from pipeline.games.plates.play.reports import REPORT_COLUMNS
from pipeline.store.query import open_tables
from tests.browser import (
    MARKUP,
    PHONES,
    assert_fits,
    assert_focus_is_on_a_control,
    assert_plain_words,
    assert_usable,
    double_click,
    enter,
    press,
    says,
)
from tests.hosts import go_offline, hosted_site, hosting, todays_puzzle
from tests.support import CHECKOUT, Mill

ENGLISH = """about abbot abbots bicarbonate tabletop tabletops rabbit habit acrobat combat doubt table stable
    national station nation relation water winter letter better suicide bastard"""
FRENCH = "élève élèves éléphant téléphone cœur sœur garçon fenêtre théâtre château forêt général éternel côté"
LOG_KEYS = "format_version time build mode plate tier outcome word miles seconds game seat time_limit rejected refused"
ONLY_ABT = """
[plates]
max_sensitivity = 0
pinned = { ABT = 1 }
tier_shares = [0, 0, 0, 0, 0, 1]
tier_weights = [1, 0, 0, 0, 0, 0]
"""


@pytest.fixture(scope="module")
def www(tmp_path_factory):
    return tmp_path_factory.mktemp("www")


@pytest.fixture(scope="module")
def address(www):
    with hosting(www) as server:
        yield server.address


@pytest.fixture(scope="module")
def site(new_mill, www, tmp_path_factory):
    """`site(name)` is the workspace whose site is at /games/NAME/."""
    recipes = {"en": ("", ENGLISH), "fr": ("[language]\ncode = 'fr'", FRENCH), "abt": (ONLY_ABT, ENGLISH)}
    mills = {}

    def made(name):
        if name not in mills:
            mill = made("en").copy_to(tmp_path_factory.mktemp(name)) if name == "abt" else new_mill()
            mills[name] = mill
            mill.configure(recipes[name][0])
            mill.build(recipes[name][1])
            mill.run("export", "--format", "site", www / "games" / name)
        return mills[name]

    return made


@pytest.fixture
def start(visit, site):
    def started(name, mode="solo", size=PHONES[1], *, has_clock=False):
        site(name)
        page = visit("about:blank", size)
        if has_clock:
            page.clock.install(time=0)
            page.clock.pause_at(3600)
        page.goto(f"/games/{name}/?seed=1")
        page.check(f"[value={mode}]")
        page.press("#new-game button", "Enter")
        expect(page.locator("#word")).to_be_focused()
        return page

    return started


def plate_of(page):
    return page.text_content("#plate .plate-letters")


def drive_to_the_end(page, mill):
    """Each plate's top answer, or a skip if that was played already."""
    tables = open_tables(mill.root)
    for _ in range(40):
        if not page.is_visible("#word"):
            return
        enter(page, "#word", solver.solve(plate_of(page), limit=1, root=tables)[0]["word"])
        if page.is_visible("#message.bad"):
            page.press("#skip", "Enter")
    pytest.fail("the trip does not end")


def saved(page, button):
    page.press("#site-free", "Enter")
    page.evaluate("document.getElementById('records').open = true")
    with page.expect_download() as download:
        page.press(button, "Enter")
    return download.value


@pytest.mark.parametrize(("name", "ending"), [("en", "You arrived in"), ("fr", "Tu y es")])
def test_a_trip_plays_to_its_end_through_a_reload_with_no_network(start, site, address, name, ending):
    page, mill = start(name), site(name)
    enter(page, "#word", solver.show(plate_of(page), root=mill.root)["easiest_word"])
    page.press("#skip", "Enter")
    assert name == "en" or re.search("[éèêâôçœ]", page.inner_text("#rounds small"))  # a hint has its accents
    before = page.inner_text("#game")
    fetched = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert all(url.startswith(f"{address}games/{name}/") for url in fetched)
    assert not any(url.endswith("plates.json") for url in fetched)  # many times what the game needs
    go_offline(page)
    expect(page.locator("#word")).to_be_visible()
    assert page.inner_text("#game") == before
    drive_to_the_end(page, mill)
    says(page, "#headline", ending)
    assert re.search(r"\b20 \w+ 20\b", page.inner_text("#standings"))
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth)")
    assert_plain_words(page)


def test_a_race_has_a_rival_whose_miles_are_the_checkers(start, site):
    page, mill = start("en", "race"), site("en")
    drive_to_the_end(page, mill)
    expect(page.locator("#headline")).to_have_text(re.compile("win|dead heat"))
    trip = json.loads(page.evaluate("Object.entries(localStorage).find(([key]) => key.endsWith('.trip'))[1]"))
    turns = [(each["plate"], each["turns"][1]) for each in trip["rounds"] if each["turns"][1]["word"]]
    assert turns
    for plate, turn in turns:
        assert solver.check(plate, turn["word"], root=mill.root)["miles"] == turn["miles"]


def test_a_word_counts_once_in_any_form_and_a_refusal_says_why(start):
    page = start("abt")
    enter(page, "#word", "Tabletop ")
    says(page, "#message.good", "“tabletop” went")
    for typed, why in [
        ("tabletops", "already played “tabletop”"),
        ("house", "needs the letters A, B, and T"),
        ("table", "order A → B → T"),
        ("abt", "at least 4"),
        ("bastard", "not allowed"),
        (MARKUP, MARKUP),
    ]:
        enter(page, "#word", typed)
        says(page, "#message.bad", why)
        expect(page.locator("#report")).to_be_hidden()


def test_a_hint_is_the_most_familiar_word_that_goes_further(start, site):
    page = start("abt")
    page.press("#skip", "Enter")
    [first] = site("abt").column(
        """SELECT word FROM answers JOIN words USING (word) WHERE puzzle = 'ABT'
        ORDER BY familiarity DESC, frequency DESC LIMIT 1"""
    )
    says(page, "#message", f"“{first}” would have gone")
    enter(page, "#word", "bicarbonate")
    expect(page.locator("#message")).to_have_text("“bicarbonate” went 6 miles.")


def test_a_double_click_skips_once_and_giving_up_asks_first(start):
    page = start("en")
    double_click(page, "#skip", lambda: says(page, "#plate", "Puzzle 2"))
    expect(page.locator("#rounds li")).to_have_count(1)
    page.press("#leave", "Enter")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)  # until then, a second press counts as the first
    assert_focus_is_on_a_control(page)
    page.press("#leave", "Enter")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    page.press("#continue", "Enter")
    says(page, "#plate", "Puzzle 2")
    page.press("#leave", "Enter")
    press(page, "dialog [value=yes]")
    says(page, "#headline", "You stopped at mile 0")


def test_a_reload_keeps_the_clock_and_typing_does_not_spill_past_a_time_out(start):
    page = start("abt", "sprint", has_clock=True)
    page.clock.fast_forward(10_000)
    page.reload()
    expect(page.locator("#word")).to_be_focused()
    assert page.inner_text("#timer") == "15"
    page.keyboard.type("tab")
    page.clock.fast_forward(15_000)
    says(page, "#message", "Out of time")
    page.keyboard.type("letop \n")
    press(page, "#resume")
    says(page, "#plate", "Puzzle 2")
    expect(page.locator("#word")).to_have_value("")
    expect(page.locator("#rounds li")).to_have_count(1)
    expect(page.locator("#message")).to_be_empty()
    page.press("#site-free", "Enter")
    page.reload()
    expect(page.locator("[value=sprint]")).to_be_checked()
    expect(page.locator("#rival")).to_be_visible()


def test_half_a_word_stays_while_another_tab_visits_the_trip(start, visit):
    page = start("abt")
    page.keyboard.type("table")
    page.evaluate("void addEventListener('storage', () => document.body.classList.add('told'))")
    other = visit(page.url, beside=page)
    enter(other, "#word", "qqqq")
    expect(page.locator("body")).to_have_class("told")
    expect(page.locator("#word")).to_have_value("table")
    enter(other, "#word", "about")
    says(page, "#plate", "Puzzle 2")


def test_players_see_and_report_their_own_spelling(visit, site):
    mill = site("fr")
    [plate] = mill.column("SELECT min(puzzle) FROM answers WHERE word = 'cote'")
    mill.write("data/raw/calendar.tsv", f"date\tpuzzle\n{date.today()}\t{plate}\n")
    with hosted_site(mill, "plates") as address:
        page = visit(f"{address}#daily")
        enter(page, "#word", "Écôtée")
        says(page, "#report", "écôtée")
        enter(page, "#word", "qqqq")
        page.press("#report", "Enter")
        enter(page, "#word", "CÔTE")
        says(page, "#message.good", "côte")
        assert saved(page, "#save-reports").path().read_text("utf-8").splitlines()[1].startswith("écôtée\t")


def test_a_new_days_plate_is_offered_in_a_tab_that_was_left_open(visit, site):
    mill, days = site("en"), [date.today() + timedelta(ahead) for ahead in range(3)]
    page = visit("about:blank")
    page.clock.install(time=datetime.combine(days[0], time(12)))
    page.goto("/games/en/#daily")
    assert plate_of(page) == todays_puzzle(mill, "plates")
    page.clock.fast_forward("24:00:00")
    says(page, "#plate .plate-letters", todays_puzzle(mill, "plates", days[1]))
    enter(page, "#word", solver.solve(plate_of(page), limit=1, root=mill.root)[0]["word"])
    page.press("#site-free", "Enter")
    says(page, "#today", "Today: 6 miles")
    page.clock.fast_forward("24:00:00")
    says(page, "#today", "Today's plate")


def test_a_site_of_format_2_hands_its_players_saves_and_offline_files_to_a_new_export(visit, tmp_path):
    """Its saves were kept by the site's address, and it has its own worker."""
    old, day = CHECKOUT / "tests/core/format-2", datetime(2090, 1, 1, 12)
    mill, folder = Mill(old).copy_to(tmp_path / "mill"), tmp_path / "www" / "old"
    shutil.copytree(old / "exports/site", folder)
    mill.write("data/raw/calendar.tsv", f"date\tpuzzle\n{day.date()}\tTBE\n")
    with hosting(folder.parent) as server:
        page = visit("about:blank")
        page.clock.set_fixed_time(day)
        page.goto(f"{server.address}old/")
        page.press("#today", "Enter")
        enter(page, "#word", "tubeless")
        page.press("#report", "Enter")
        enter(page, "#word", "tabletop")
        page.go_back()
        page.press("#quick", "Enter")
        page.press("#skip", "Enter")
        plate = plate_of(page)
        page.go_back()
        result = page.inner_text("#today")
        page.evaluate("navigator.serviceWorker.ready.then(() => null)")

        mill.run("export", "--format", "site", "--build", "current", "--force", folder)
        page.reload()
        page.evaluate("navigator.serviceWorker.ready.then((worker) => void worker.update())")
        go_offline(page)
        expect(page.locator("#today")).to_have_text(result)
        expect(page.locator("#save-log")).to_have_text(re.compile(r"\(2\)"))
        expect(page.locator("#save-reports")).to_have_text(re.compile(r"\(1\)"))
        page.press("#continue", "Enter")
        expect(page.locator("#rounds li")).to_have_count(1)
        assert plate_of(page) == plate
        assert page.evaluate("caches.keys().then((names) => names.length)") == 1


def test_the_days_plate_is_played_once_and_shared_without_its_word(visit, site):
    mill = site("en")
    page = visit("/games/en/", PHONES[0])
    page.evaluate("navigator.clipboard.writeText = async (text) => { window.copied = text; }, null")
    page.press("#today", "Enter")
    assert plate_of(page) == todays_puzzle(mill, "plates")
    [best] = solver.solve(plate_of(page), limit=1, root=mill.root)
    enter(page, "#word", best["word"])
    page.press("#site-share", "Enter")
    says(page, "#site-shared", "copied")
    assert f"{plate_of(page)} ■■■■■■ 6/6" in (copied := page.evaluate("copied"))
    assert best["word"] not in copied
    page.go_back()
    page.reload()
    says(page, "#today", "Today: 6 miles")
    page.press("#today", "Enter")
    says(page, "#site-headline", "6 miles out of 6")
    expect(page.locator("#word")).to_be_hidden()


def test_saved_reports_and_plays_are_read_by_the_makers_tools(start, site):
    page, mill = start("abt", "race"), site("abt")
    enter(page, "#word", "Abattoir")
    page.press("#report", "Enter")
    enter(page, "#word", "abattoir")
    expect(page.locator("#report")).to_be_hidden()
    enter(page, "#word", "about")
    page.press("#skip", "Enter")

    download = saved(page, "#save-reports")
    reports = mill.write(download.suggested_filename, download.path().read_bytes())
    assert tuple(reports.read_text().splitlines()[0].split("\t")) == REPORT_COLUMNS
    assert [(row["word"], row["reports"]) for row in mill.json("words", "triage", reports)] == [
        ("abattoir", 1)
    ]
    log = mill.write("plays.jsonl", saved(page, "#save-log").path().read_bytes())
    assert mill.json("plates", "report", log)["plays"] == 2
    first, second = map(json.loads, log.read_text().splitlines())
    assert list(first) == LOG_KEYS.split()
    assert (first["word"], first["rejected"], first["refused"], first["time_limit"]) == (
        "about",
        2,
        ["abattoir"],
        60,
    )
    assert (second["outcome"], second["rejected"], second["game"]) == ("skipped", 0, first["game"])


def test_it_opens_on_the_plate_at_phone_sizes_and_with_large_text(start):
    page = start("fr", "race", PHONES[2])
    for (width, height), text_size in [*((size, "100%") for size in PHONES), (PHONES[1], "200%")]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", text_size)
        for part in ("#plate .plate", "#word"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        plate, motto = (page.locator(f"#plate {part}").bounding_box() for part in (".plate", ".plate-motto"))
        assert motto["width"] < plate["width"] * 0.95
        assert_fits(page)
    page.evaluate("document.documentElement.style.fontSize = ''")
    for width, height in ((844, 340), (360, 330)):  # sideways, and with a keyboard up
        page.set_viewport_size({"width": width, "height": height})
        enter(page, "#word", "qqqq")
        for part in ("#plate .plate", "#word", "#message"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert_usable(page)
    page.set_viewport_size({"width": 320, "height": 568})
    assert_usable(page)
    page.press("#site-free", "Enter")
    assert_usable(page)


def test_a_definition_comes_under_the_hint_if_they_were_exported(visit, own, www):
    own.configure(f"[dictionary]\nuse_default = false\n{ONLY_ABT}")
    own.run("build", "plates")
    own.run("build", "definitions")
    own.run("export", "--format", "site", "--definitions", www / "defined")
    page = visit("about:blank")
    with page.expect_request_finished(lambda request: request.url.endswith("definitions.txt")):
        page.goto("/defined/")
    page.press("#quick", "Enter")
    page.press("#skip", "Enter")
    says(page, "#definition", f"about: {own.json('words', 'show', 'about')['definition']}")


def test_it_plays_and_says_so_in_a_browser_that_stores_nothing(visit, site):
    site("abt")
    page = visit("about:blank")
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    page.goto("/games/abt/")
    page.press("#quick", "Enter")
    enter(page, "#word", "bicarbonate")
    says(page, "#message.good", "went 6 miles")
    says(page, "#problem", "not keeping your progress")
