"""The plate game and the explorer, in a browser. The server's clock is the test's, so no test waits for it."""

import re

import pytest
from playwright.sync_api import expect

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
    serving,
)
from tests.play.support import SHORT_ROUTE, Clock, copy_of, furthest, logged, reported


@pytest.fixture(scope="module")
def served(built, tmp_path_factory):
    mill = copy_of(built, tmp_path_factory.mktemp("served"))
    mill.configure(SHORT_ROUTE)
    return mill


@pytest.fixture(scope="module")
def clock():
    return Clock()


@pytest.fixture(scope="module")
def address(served, clock):
    with serving(served, clock) as address:
        yield address


@pytest.fixture
def mill(served):
    """With nothing logged or reported yet."""
    for name in ("plays.jsonl", "reports.tsv"):
        (served.root / "data/play" / name).unlink(missing_ok=True)
    return served


@pytest.fixture
def visit(visit):
    """Its pages ask the server for news sooner than a player's do."""

    def opened(path, *size, **options):
        page = visit("about:blank", *size, **options)
        page.add_init_script(
            "{ const wait = setTimeout; setTimeout = (then, ms) => wait(then, Math.min(ms, 100)); }"
        )
        page.goto(path)
        return page

    return opened


def plate(page, number):
    says(page, "#plate", f"Puzzle {number}")
    return page.locator("#plate .plate-letters").text_content()


def drive(page, mode="solo", rival=None, name=""):
    page.check(f"[value={mode}]")
    page.uncheck("#no-repeats")  # with so few words, the furthest is often the same one
    if rival:
        page.select_option("#rival", label=rival)
    enter(page, "#name", name)
    expect(page.locator("#game")).to_be_visible()
    return page


def invitation(host):
    says(host, "#headline", "code")
    return re.search(r"/\?code=\w+", host.text_content("#message"))[0]


def accept(guest, name):
    says(guest, "#start", "Join the race")
    enter(guest, "#name", name)
    return guest


@pytest.fixture
def race(visit):
    host = drive(visit("/?seed=1"), "race", "A friend", "Ann")
    guest = accept(visit(invitation(host), PHONES[1]), MARKUP)
    assert plate(host, 1) == plate(guest, 1)
    return host, guest


def test_solo_game_by_keyboard_with_a_reload(visit, mill):
    page = drive(visit("/?seed=1"), name=MARKUP)
    first = plate(page, 1)
    expect(page.locator("#word")).to_be_focused()
    enter(page, "#word", MARKUP)
    says(page, "#message", f"“{MARKUP}”: not a word")
    says(page, "#standings", MARKUP)
    enter(page, "#word", f"{first}qq")
    says(page, "#message", "not in the dictionary")
    enter(page, "#word", "qqqq")
    says(page, "#message", "missing letters")
    press(page, "#report")
    says(page, "#message", "is reported")
    press(page, "#skip")
    says(page, "#rounds", "would have gone")
    enter(page, "#word", furthest(mill, plate(page, 2)))
    third = plate(page, 3)
    page.reload()
    assert plate(page, 3) == third
    says(page, "#standings", "2 miles to Beach")
    enter(page, "#word", furthest(mill, third))
    says(page, "#headline", "You arrived in 3 puzzles")
    says(page, "#standings", "8 of 8")
    press(page, "#again")
    expect(page.locator("#setup")).to_be_visible()
    assert reported(mill) == [f"{first.lower()}qq"]
    assert [row["miles"] for row in logged(mill)] == [0, 6, 6]


def test_word_counts_once_unless_the_box_is_cleared(visit):
    page = visit("/?seed=abc")
    for is_checked in (True, False):
        expect(page.locator("[value=solo]")).to_be_checked()
        expect(page.locator("#no-repeats")).to_be_checked()
        page.set_checked("#no-repeats", is_checked)
        with page.expect_response("**/api/plates/games") as reply:
            press(page, "#start")
        assert reply.value.ok
        plate(page, 1)
        token = page.evaluate("JSON.parse(sessionStorage['lexmill.1.plates.seat']).token")
        view = page.evaluate(
            "(token) => fetch(`/api/plates/games/${token}`).then((reply) => reply.json())", token
        )
        assert view["repeat_words"] != is_checked
        assert_plain_words(page)
        press(page, "#leave")
        page.locator("dialog").get_by_role("button", name="Give up").click()
        press(page, "#again")


def test_it_plays_in_a_browser_that_stores_nothing(visit):
    page = visit("about:blank")
    for name in ("localStorage", "sessionStorage"):
        page.add_init_script(
            f"Object.defineProperty(window, '{name}', {{ get() {{ throw new Error('blocked'); }} }})"
        )
    page.goto("/")
    press(drive(page), "#skip")
    plate(page, 2)


def test_two_browsers_race_through_a_time_out_and_a_pause(race, mill, clock):
    host, guest = race
    enter(host, "#word", furthest(mill, plate(host, 1)))
    says(host, "#message.good", f"went 6 miles. Waiting for {MARKUP}")
    clock.now += 60
    says(guest, "#message", "Out of time")
    assert plate(host, 2) == plate(guest, 2)

    press(guest, "#pause")
    says(host, "#standings", "asked to pause")
    clock.now += 45
    guest.reload()
    expect(guest.locator("#timer")).to_have_text(re.compile(r"^(1[0-5]|\d)$"))
    press(host, "#skip")
    enter(guest, "#word", furthest(mill, plate(guest, 2)))
    says(host, "#headline", f"Paused by {MARKUP}")
    clock.now += 600
    press(guest, "#resume")

    for page in race:
        enter(page, "#word", furthest(mill, plate(page, 3)))
    for page in race:
        says(page, "#headline", "A dead heat: you both arrived in 3 puzzles")
        expect(page.locator("#standings").get_by_text("8 of 8")).to_have_count(2)
    assert_fits(guest)


def test_invitation_works_in_a_tab_that_is_playing(visit):
    host, guest = drive(visit("/"), "race", "A friend", "Ann"), drive(visit("/"))
    guest.goto(invitation(host))
    says(guest, "#seats", "Back to your drive")
    accept(guest, "Bo")
    says(guest, "#standings", "Ann")
    says(host, "#standings", "Bo")


def test_a_link_that_cannot_be_followed_says_so_at_once(race, visit):
    late = visit(race[0].url)
    says(late, "#problem", "full or over")
    says(late, "#start", "Start driving")
    drive(late).goto("/?seed=99")
    says(late, "#notice", "Your unfinished game is kept")
    says(late, "#seats", "Back to your drive")
    plate(drive(late), 1)
    late.reload()
    plate(late, 1)


def test_nobody_is_said_to_have_paused_or_given_up_who_did_not(visit, mill, clock):
    page = drive(visit("/?seed=1"), "race", "A friend")
    page.click("#leave")
    says(page, "#headline", "called off")
    expect(page.locator("#game")).not_to_contain_text("gave up")
    press(page, "#again")
    drive(page, "sprint", "The learner")
    enter(page, "#word", furthest(mill, plate(page, 1)))
    plate(page, 2)
    press(page, "#pause")
    says(page, "#standings", "asked to pause")
    enter(page, "#word", furthest(mill, plate(page, 2)))
    says(page, "#headline", "in 2 puzzles")
    expect(page.locator("#standings")).not_to_contain_text("asked to pause")


def test_a_race_that_pauses_itself_blames_nobody(race, clock):
    host, guest = race
    for number in (1, 2, 3):
        plate(host, number)
        clock.now += 60
    says(host, "#headline", "as nobody was playing")
    expect(host.locator("#standings")).not_to_contain_text("asked to pause")
    press(host, "#resume")
    says(host, "#headline", "Waiting for")
    press(guest, "#resume")
    plate(host, 4)


def test_two_tabs_of_one_browser_can_race(visit):
    host = drive(visit("/"), "race", "A friend", "Ann")
    guest = accept(visit(invitation(host), beside=host), "Bo")
    assert plate(guest, 1) == plate(host, 1)
    host.reload()
    press(host, "#skip")
    says(host, "#message", "Waiting for Bo")


def test_closed_tab_strands_nobody_and_can_rejoin(race, visit, clock):
    host, guest = race
    spare = visit("/explore?plate=ABT", beside=guest)
    link = guest.url
    guest.close()
    clock.now += 16
    says(host, "#absent", "is away")
    press(host, "#carry-on")
    expect(host.locator("#carry-on")).to_be_hidden()
    press(host, "#skip")
    second = plate(host, 2)
    assert plate(visit(link, beside=spare), 2) == second
    expect(host.locator("#away")).to_be_hidden()


def test_double_clicks_act_once_and_giving_up_asks(visit, mill):
    page = drive(visit("/?seed=1"), "race", "The learner")
    double_click(page, "#skip", lambda: plate(page, 2))
    double_click(page, "#pause", lambda: says(page, "#standings", "asked to pause"))
    press(page, "#skip")
    says(page, "#headline", "Paused")
    double_click(page, "#resume", lambda: plate(page, 3))
    double_click(page, "#leave", lambda: says(page, "dialog", "Give up?"))
    page.get_by_role("button", name="Keep playing").click()
    enter(page, "#word", "qqqq")
    says(page, "#message", "missing letters")
    assert plate(page, 3)
    assert len(logged(mill)) == 2


def test_report_is_offered_for_a_word_that_fits_until_it_is_written(visit, mill):
    page = drive(visit("/?seed=1"))
    word = f"{plate(page, 1)}qq".lower()
    enter(page, "#word", "qqqq")
    says(page, "#message", "qqqq")
    expect(page.locator("#report")).to_be_hidden()
    blocker = mill.write("data/play/reports.tsv", "not,our,columns")
    enter(page, "#word", word)
    press(page, "#report")
    says(page, "#problem", "cannot be used")
    blocker.unlink()
    double_click(page, "#report", lambda: says(page, "#message", "is reported"))
    enter(page, "#word", word)
    says(page, "#message", "not in the dictionary")
    expect(page.locator("#report")).to_be_hidden()
    assert reported(mill) == [word]


def test_typing_does_not_spill_past_a_time_out(visit, clock):
    page = drive(visit("/"), "sprint", "The learner")
    plate(page, 1)
    page.evaluate(
        "Object.defineProperty(InputEvent.prototype, 'timeStamp', { get: () => window.keyTime ?? 0 })"
    )
    page.keyboard.type("tablet")
    clock.now += 25
    plate(page, 2)
    page.keyboard.type("op")
    expect(page.locator("#word")).to_have_value("")
    page.evaluate("window.keyTime = performance.now() + 300")
    page.keyboard.type("new")
    expect(page.locator("#word")).to_have_value("new")
    clock.now += 10**6
    says(page, "#problem", "expired")
    expect(page.locator("#setup")).to_be_visible()


def test_page_waits_for_a_stopped_server_and_goes_on(visit, built, tmp_path):
    mill, clock = copy_of(built, tmp_path), Clock()
    with serving(mill, clock) as address:
        page = drive(visit(address), "sprint", "The learner")
        first = plate(page, 1)
    says(page, "#problem", "will go on when it is back")
    expect(page.locator("#timer")).to_have_text("–")
    clock.now += 1000
    with serving(mill, clock, port=int(address.rpartition(":")[2])):
        expect(page.locator("#problem")).to_be_empty()
        enter(page, "#word", furthest(mill, first))
        says(page, "#message", "went 6 miles")


def test_game_opens_on_its_plate_on_every_phone(visit):
    page = visit("/")
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        page.check("[value=sprint]")
        assert_usable(page)
        page.click("#start")
        for part in ("#plate .plate", "#word", "#skip"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert_usable(page)
        page.click("#leave")
        page.locator("dialog").get_by_role("button", name="Give up").click()
        says(page, "#headline", "You stopped")
        assert_focus_is_on_a_control(page)
        page.click("#again")


def test_caption_fits_the_plate_in_large_text(visit):
    page = drive(visit("/", PHONES[1]))
    plate(page, 1)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    frame, caption = (page.locator(f"#plate .{part}").bounding_box() for part in ("plate", "plate-motto"))
    assert caption["width"] < frame["width"]
    assert caption["height"] < frame["height"] / 4
    assert_fits(page)


def test_explorer_explains_and_keeps_its_state_in_the_address(visit, mill):
    page = visit("/explore", PHONES[-1])
    says(page, "#why", "tier")
    enter(page, "#letters", "abt")
    says(page, "#explanation", mill.json("plates", "show", "ABT")["explanation"])
    expect(page.locator("#words tr")).to_have_count(len(mill.json("plates", "solve", "ABT")))
    page.select_option("#order", "score")
    says(page, "#words tr:first-child", "establishment")
    page.locator("#words").get_by_text("rabbits").click()
    says(page, "#reasons", "plural form of rabbit")
    page.reload()
    for text in ("Score: 6", "burrowing", "of ABT's"):
        says(page, "#reasons", text)
    says(page, "#words tr:first-child", "establishment")
    expect(page.locator("#verdict")).to_be_in_viewport(ratio=1)
    assert_usable(page)
    page.focus("#order")
    press(page, "#words a")
    says(page, "#verdict", "establishment")
    assert_focus_is_on_a_control(page)
    page.go_back()
    says(page, "#verdict", "rabbits")

    enter(page, "#word", MARKUP)
    says(page, "#verdict", MARKUP)
    expect(page.locator("#reasons")).to_be_empty()
    enter(page, "#letters", "ab1")
    says(page, "#problem", "is not a plate")
    expect(page.locator("#answers")).to_be_hidden()
    assert_plain_words(page)
    page.evaluate("history.go(-2)")
    says(page, "#verdict", "rabbits")
    expect(page.locator("#letters")).to_have_value("ABT")
    enter(page, "#letters", "wzx")
    says(page, "#summary", "No word answers WZX")


def test_pages_follow_the_builds_length_and_alphabet(visit, accented, tmp_path):
    mill = accented.copy_to(tmp_path)
    [letters] = mill.column("SELECT min(puzzle) FROM answers WHERE word = 'señora' AND 'Ñ' IN puzzle")
    with serving(mill) as address:
        page = visit(f"{address}/?seed=1", PHONES[-1])
        says(page, "#setup h1", {2: "Two letters", 4: "Four letters"}[len(letters)])
        enter(drive(page), "#word", furthest(mill, plate(page, 1)))
        says(page, "#message", "went 6 miles")
        assert_fits(page)
        page.goto(f"{address}/explore?plate={letters.lower()}&word=SEÑORA")
        says(page, "#verdict.good", "señora")
        expect(page.locator("#words a", has_text="señora").locator("mark")).to_have_count(len(letters))
        enter(page, "#letters", "café"[-len(letters) :])
        says(page, "#words", "café")
        enter(page, "#word", "cafe")
        says(page, "#verdict.good", "“cafe”")
