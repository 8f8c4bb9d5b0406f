"""The bot, against a game in memory. Time is simulated, so nothing here depends on the machine's speed."""

from functools import cache

import pytest
from msgspec.structs import replace

from pipeline.base.errors import LexmillError
from pipeline.games.twist.bot import session
from pipeline.games.twist.bot.calibration import calibrate
from pipeline.games.twist.bot.desktop import Box
from pipeline.games.twist.bot.player import Player
from pipeline.games.twist.bot.profile import CONTINUE_KEYS, profile_path, write_profile
from pipeline.games.twist.bot.window import Stop, Window
from pipeline.store.query import open_tables
from tests.twist.toy_desktop import ToyDesktop
from tests.twist.toy_game import ROUNDS, Style, ToyGame

ANSWERS = [word for answers in ROUNDS.values() for word in answers]
UNWANTED = ["noise", "rest"]  # the bot's list has them, and the game's does not
ELSEWHERE = (80, 65)
PLAIN = Style()
SLIDING = Style(row_y=110, rack_y=40, slide_seconds=0.2, clear_key="escape", continue_key="click")
RESTLESS = Style(grows=True, row_moves=True, continue_key="click")


@pytest.fixture(scope="module")
def tables(new_mill):
    mill = new_mill()
    mill.build([*ANSWERS, *UNWANTED, "seniors"], "twist")
    mill.configure("[twist]\nround_seconds = 1")  # so that the bot gives up on a next round after 31 s
    return open_tables(mill.root)


@cache
def profile_of(style, rack="senior"):
    window = Window(ToyDesktop(ToyGame(style, {rack: [rack]})))
    return calibrate(window, "enter", ["click"] if style.continue_key == "click" else CONTINUE_KEYS)


def play(tables, desktop, profile, rounds=2, dry_run=False):
    write_profile(profile_path(tables.workspace, "toy"), profile)
    return session.play(desktop, tables, "toy", countdown=3, rounds=rounds, dry_run=dry_run)


@pytest.mark.parametrize(
    "style",
    [
        PLAIN,
        SLIDING,
        Style(drop_rate=0.2, refused_word_stays=False, continue_key="enter"),
        Style(shortest_gap=0.05, continue_key=""),
    ],
    ids=["jumps up", "slides down", "drops keys at random", "drops fast keys"],
)
def test_it_calibrates_and_then_clears_rounds_at_another_place(tables, style):
    profile, game = profile_of(style), ToyGame(style, seed=1)
    assert (profile.rack_size, profile.clear_key) == (6, style.clear_key)
    assert profile.refused_word_stays == style.refused_word_stays
    assert play(tables, ToyDesktop(game, ELSEWHERE), profile) == {
        "rounds": [
            {"rack": "einors", "accepted": ROUNDS["senior"], "refused": ["noise"], "untyped": []},
            {"rack": "eerstt", "accepted": ROUNDS["setter"], "refused": ["rest"], "untyped": []},
        ],
        "stopped": None,
    }
    assert game.accepted == ANSWERS


@pytest.mark.parametrize(
    ("style", "rounds"),
    [
        (RESTLESS, 5),
        (Style(grows=True, row_moves=True, refused_word_stays=False, drop_rate=0.1), 2),
        (Style(grows=True, row_moves=True, shortest_gap=0.07), 2),
        (Style(row_moves=True), 2),
        (Style(grows=True, continue_key=""), 2),
    ],
    ids=[
        "with a button that moves too",
        "dropping keys",
        "dropping fast keys",
        "the row alone",
        "the window alone",
    ],
)
def test_it_clears_rounds_of_a_game_whose_window_grows_and_whose_row_moves(tables, style, rounds):
    game = ToyGame(style, seed=1)
    report = play(tables, ToyDesktop(game), profile_of(style), rounds)
    wanted = [[*ROUNDS.values()][number % 2] for number in range(rounds)]
    assert report["stopped"] is None
    assert game.accepted == [word for answers in wanted for word in answers]
    if style.refused_word_stays:  # or else the report is an estimate
        assert [(round["accepted"], round["refused"]) for round in report["rounds"]] == [
            (answers, [UNWANTED[number % 2]]) for number, answers in enumerate(wanted)
        ]


def test_it_starts_on_a_layout_other_than_the_calibrated_one(tables):
    game = ToyGame(RESTLESS)
    game.deal(0), game.deal(0)
    play(tables, ToyDesktop(game), profile_of(RESTLESS))
    assert game.accepted == ANSWERS


def test_a_profile_without_palette_or_outline_follows_the_game_too(tables):
    game = ToyGame(RESTLESS)
    play(tables, ToyDesktop(game), replace(profile_of(RESTLESS), palette=(), continue_outline=""))
    assert game.accepted == ANSWERS


@pytest.mark.parametrize("keys_later", [0, 20], ids=["at once", "while it looks for the row"])
def test_it_presses_no_key_in_a_grown_window_that_shows_something_else(tables, keys_later):
    desktop, since_growth = ToyDesktop(ToyGame(RESTLESS)), []

    def cover():
        since_growth.extend(desktop.keys[-1:] if desktop.game.accepted else [])
        desktop.is_covered = len(since_growth) > keys_later

    desktop.on_key = cover
    assert play(tables, desktop, profile_of(RESTLESS))["stopped"] == "the board is gone"
    assert len(since_growth) == keys_later + 1


def test_a_word_is_not_refused_because_the_game_stalled_as_it_left():
    desktop, profile = ToyDesktop(ToyGame(SLIDING)), profile_of(SLIDING)

    def stall():
        if desktop.keys[-1] == "enter":
            desktop.frozen = (desktop.time + 0.01, desktop.time + 2 * profile.wait_ms / 1000)

    desktop.on_key = stall
    player = Player(Window(desktop), profile, lambda rack: ROUNDS["senior"])
    player.play(round := player.begin_round(timeout=0))
    assert round.accepted == desktop.game.accepted == ROUNDS["senior"]


def test_it_counts_the_slots_of_a_rack_that_is_mostly_one_letter():
    assert profile_of(PLAIN, "freebee").rack_size == 7


def test_calibration_enters_no_word_and_spares_escape():
    desktop = ToyDesktop(ToyGame(PLAIN))
    calibrate(Window(desktop), "enter", CONTINUE_KEYS)
    assert desktop.game.accepted == []
    assert "escape" not in desktop.keys


def test_calibration_submits_nothing_to_a_window_that_is_no_game():
    desktop = ToyDesktop(ToyGame(PLAIN))
    desktop.is_covered = True
    with pytest.raises(LexmillError, match="Start a new round"):
        calibrate(Window(desktop), "enter", CONTINUE_KEYS)
    assert "enter" not in desktop.keys
    assert desktop.time < 30


def test_calibration_soon_names_a_word_that_centres_itself():
    desktop = ToyDesktop(ToyGame(Style(centres_word=True)))
    with pytest.raises(LexmillError, match="centres the word"):
        calibrate(Window(desktop), "enter", CONTINUE_KEYS)
    assert desktop.time < 30


def test_a_dry_run_learns_the_rack_and_submits_nothing(tables):
    desktop = ToyDesktop(ToyGame(PLAIN, {"setter": ["set"]}))
    desktop.game.row = [0, 1]  # left over by the player
    first_key = []
    desktop.on_key = lambda: first_key.append(desktop.time)
    [round] = play(tables, desktop, profile_of(PLAIN), dry_run=True)["rounds"]
    assert (round["rack"], round["untyped"]) == ("eerstt", ["setter", "street", "rest", "tree", "set"])
    assert "enter" not in desktop.keys
    assert first_key[0] >= 3


@pytest.mark.parametrize(
    ("event", "value", "reason"),
    [
        ("focused", 2, "lost the focus"),
        ("mouse", (519, 1), "in a corner"),
        ("is_covered", True, "board is gone"),
    ],
)
@pytest.mark.parametrize("keys", [20, 62])
def test_it_presses_no_key_after_a_reason_to_stop(tables, event, value, reason, keys):
    desktop = ToyDesktop(ToyGame(PLAIN))
    desktop.on_key = lambda: len(desktop.keys) == keys and setattr(desktop, event, value)
    report = play(tables, desktop, profile_of(PLAIN))
    assert reason in report["stopped"]
    assert len(desktop.keys) == keys
    assert [word for round in report["rounds"] for word in round["accepted"]] == desktop.game.accepted


@pytest.mark.parametrize(("event", "value"), [("is_covered", True), ("focused", None)])
def test_it_presses_no_key_without_a_board_in_focus(tables, event, value):
    desktop = ToyDesktop(ToyGame(PLAIN))
    setattr(desktop, event, value)
    with pytest.raises(LexmillError, match="Click the game's window"):
        play(tables, desktop, profile_of(PLAIN))
    assert desktop.keys == []


def test_it_does_not_click_where_a_moved_window_was():
    desktop = ToyDesktop(ToyGame(PLAIN))
    window = Window(desktop)
    desktop.window_box = lambda _: Box(50, 8, 345, 300)
    with pytest.raises(Stop, match="has moved"):
        window.click((10, 10), needs_board=False)


def test_it_goes_on_when_the_game_wants_fewer_words_or_more(tables):
    rounds = {"senior": ["senior"], "setter": ["setter", "steer"], "nosier": ["son"]}
    game = ToyGame(Style(round_seconds=25), rounds)
    first, _, _ = play(tables, ToyDesktop(game), profile_of(PLAIN), rounds=3)["rounds"]
    assert first["untyped"] == ["noise", "rinse", "rose", "son"]
    assert game.accepted == ["senior", "setter", "son"]


@pytest.mark.parametrize(
    "style",
    [
        PLAIN,
        Style(continue_key=""),
        Style(advance_after=4),
        Style(continue_key="", refused_word_stays=False),
        Style(continue_key="", grows=True),
    ],
    ids=["when asked", "at once", "after a pause", "emptying the row for any word", "in a new layout"],
)
def test_the_same_rack_twice_is_two_rounds(tables, style):
    game = ToyGame(style, {"senior": ROUNDS["senior"]})
    profile = replace(profile_of(PLAIN), refused_word_stays=style.refused_word_stays)
    report = play(tables, ToyDesktop(game), profile)
    assert game.accepted == 2 * ROUNDS["senior"]
    assert [round["accepted"] for round in report["rounds"]] == 2 * [ROUNDS["senior"]]


@pytest.mark.parametrize("does_move", [False, True])
def test_a_round_that_goes_on_is_not_taken_for_a_new_one(tables, does_move):
    game = ToyGame(PLAIN, {"senior": [*ROUNDS["senior"], "irons"]})
    desktop = ToyDesktop(game)
    desktop.on_key = lambda: does_move and "son" in game.found and setattr(game, "style", Style(grows=True))
    report = play(tables, desktop, profile_of(PLAIN))
    assert (len(report["rounds"]), report["stopped"]) == (1, "no new round began")


@pytest.mark.parametrize("pause", [0.1, 0.3, 0.8, 1.3])
@pytest.mark.parametrize("next_rack", ["senior", "setter"])
def test_a_word_is_not_accepted_because_the_games_own_advance_empties_the_row(tables, pause, next_rack):
    answers = ["senior", "noise", "rinse"]  # so the bot still has words to try when all are found
    game = ToyGame(Style(advance_after=pause), {"senior": answers, next_rack[::-1]: answers})
    [round] = play(tables, ToyDesktop(game), profile_of(PLAIN), rounds=1)["rounds"]
    assert round["accepted"] == game.accepted == answers


@pytest.mark.parametrize(
    ("answers", "is_allowed", "rounds"),
    [(["senior", "son"], False, 2), (["senior"], False, 1), (["senior"], True, 2)],
    ids=["after the last word", "sooner", "sooner, as the profile expects"],
)
def test_it_continues_past_a_hidden_board_only_when_that_is_expected(tables, answers, is_allowed, rounds):
    game = ToyGame(Style(hides_when_over=True), {"senior": answers})
    report = play(tables, ToyDesktop(game), replace(profile_of(PLAIN), hides_between_rounds=is_allowed))
    assert len(report["rounds"]) == game.number + 1 == rounds


def test_it_types_a_sensitive_word_but_reports_it_only_when_asked(racks, tmp_path):
    tables = open_tables(racks.copy_to(tmp_path).root)
    write_profile(profile_path(tables.workspace, "toy"), profile_of(PLAIN))
    for is_asked in (False, True):
        desktop = ToyDesktop(ToyGame(PLAIN, {"planet": ["nap", "pan"]}))
        options = {"countdown": 1, "rounds": 1, "dry_run": False, "show_sensitive": is_asked}
        [round] = session.play(desktop, tables, "toy", **options)["rounds"]
        assert desktop.game.accepted == ["nap", "pan"]
        assert round["accepted"] == ["nap"] * is_asked + ["pan"]


def test_it_gives_up_when_no_new_round_begins(tables):
    game = ToyGame(Style(continue_key="f2"))
    assert play(tables, ToyDesktop(game), profile_of(PLAIN))["stopped"] == "no new round began"
