"""The rules of a game."""

import pytest

from pipeline.base.errors import LexmillError
from pipeline.config import Config
from pipeline.games.plates.play.config import Driver, PlayRules, Route
from pipeline.games.plates.play.deck import Deck
from pipeline.games.plates.play.engine import ROUNDS_KEPT, Game, new_state
from pipeline.store.query import open_tables
from tests.play.support import furthest

RULES = Config({}).section(PlayRules)


@pytest.fixture(scope="module")
def deck(built):
    return Deck(open_tables(built.root))


@pytest.fixture
def recorded():
    return []


@pytest.fixture
def start(deck, clock, recorded):
    def started(mode, *, driver=None, seed=1, repeat_words=True, miles=12):
        route = Route("lane", {"Home": 0, "Beach": miles})
        state = new_state(deck, RULES, mode, route, seed=seed, repeat_words=repeat_words)
        game = Game(state, lambda: deck, clock, lambda *play: recorded.append(play[2].effort.turn))
        return game, game.join("Ann"), *([] if mode == "solo" else [game.join("Bo", driver)])

    return started


@pytest.fixture
def go_far(built):
    return lambda game, player: game.answer(
        player, game.state.puzzle.number, furthest(built, game.state.puzzle.plate).upper()
    )


def test_solo_has_no_timer_and_ends_on_arrival(start, clock, go_far):
    game, ann = start("solo")
    clock.now += 10**6
    assert go_far(game, ann).miles == 6
    assert (game.state.phase, game.seconds_left) == ("playing", None)
    go_far(game, ann)
    assert (game.state.phase, game.state.winners, game.state.puzzles_played, game.state.puzzle) == (
        "finished",
        [ann],
        2,
        None,
    )


def test_skip_earns_nothing_and_shows_a_word(start, deck):
    game, ann = start("solo")
    plate = game.state.puzzle.plate
    game.skip(ann, 1)
    [turn] = game.state.rounds[0].turns
    assert (ann.miles, turn.outcome, game.state.puzzle.number) == (0, "skipped", 2)
    assert deck.miles(plate, turn.further_word) == turn.further_miles > 0


def test_rejection_says_why_and_keeps_the_puzzle(start):
    game, ann = start("solo")
    plate = game.state.puzzle.plate.lower()
    reasons = {
        "zz": "too short",
        "qqqq": "missing letters",
        f"{plate}qq": "not in the dictionary",
        "<b>": "not a word",
    }
    for word, reason in reasons.items():
        verdict = game.answer(ann, 1, word)
        assert (verdict.accepted, verdict.reason.partition(":")[0]) == (False, reason)
    assert game.state.puzzle.number == 1
    assert game.to_report(ann) == (f"{plate}qq", plate.upper())
    ann.mark_reported(f"{plate}qq")
    with pytest.raises(LexmillError, match="no missing word"):
        game.to_report(ann)


@pytest.mark.parametrize(("mode", "seconds"), [("race", 60), ("sprint", 25)])
def test_spare_time_buys_nothing(start, clock, go_far, mode, seconds):
    game, ann, bo = start(mode)
    go_far(game, ann)
    assert (game.state.puzzle.number, ann.miles) == (1, 0)
    assert "too late" in go_far(game, ann).reason
    clock.now += seconds - 0.5
    assert go_far(game, bo).accepted
    assert (game.state.puzzle.number, game.seconds_left, ann.miles, bo.miles) == (2, seconds, 6, 6)


def test_late_word_earns_nothing_and_an_absence_costs_one_puzzle(start, clock, go_far, recorded):
    game, ann, bo = start("race")
    go_far(game, bo)
    clock.now += 600
    assert "too late" in go_far(game, ann).reason
    game.skip(ann, 1)
    assert (game.state.puzzle.number, game.seconds_left, ann.effort.turn, ann.miles) == (2, 60, None, 0)
    assert [(turn.outcome, turn.seconds) for turn in recorded] == [("answered", 0), ("timed_out", 60)]


def test_pause_gives_no_thinking_time(start, clock):
    game, ann, bo = start("race")
    game.pause(ann, True)
    clock.now += 59
    assert (game.state.phase, game.seconds_left) == ("playing", 1)
    clock.now += 1
    game.pause(bo, False)
    assert (game.state.phase, game.state.puzzle) == ("paused", None)
    clock.now += 600
    game.pause(ann, False)
    assert (game.state.puzzle.number, game.seconds_left) == (2, 60)


def test_race_that_nobody_plays_pauses_itself(start, clock):
    game, ann, _ = start("sprint", driver=Driver("stalled", 0, 1))
    for _ in range(10):
        clock.now += 25
        game.tick()
    assert (game.state.phase, game.state.puzzles_played) == ("paused", RULES.idle_puzzles)
    game.pause(ann, False)
    assert game.state.phase == "playing"


def test_arriving_on_the_same_puzzle_is_a_dead_heat(start, go_far):
    game, ann, bo = start("race")
    for player in (ann, bo, ann, bo):
        go_far(game, player)
    assert game.state.winners == [ann, bo]


def test_seed_gives_the_same_plates_whoever_drives(start, recorded):
    def plates(mode, **options):
        game, ann, *_ = start(mode, **options)
        game.skip(ann, 1), game.skip(ann, 2)
        return [played.plate for played in game.state.rounds]

    assert plates("solo") == plates("race", driver=RULES.drivers[2]) != plates("solo", seed=2)
    assert len(recorded) == 6  # the computer's turns are not real play


@pytest.mark.parametrize("repeat_words", [True, False])
def test_word_counts_once_in_any_of_its_forms(start, repeat_words):
    game, ann, bo = start("race", repeat_words=repeat_words, miles=100)
    game.state.puzzle.plate = "SAO"
    assert game.answer(ann, 1, "stations").accepted
    game.skip(bo, 1)
    game.state.puzzle.plate = "STT"
    verdict = game.answer(ann, 2, "station")
    assert verdict.reason == (None if repeat_words else "already played: you used stations in this game")
    assert game.answer(bo, 2, "station").accepted  # each player has words of their own


def test_hints_and_drivers_keep_to_the_rule_against_repeats(start, deck):
    game, ann, _ = start("race", driver=Driver("keen", 1, 99), repeat_words=False, miles=1000)
    driven = []
    for number in range(1, 80):
        used = set(ann.played)
        word = deck.further_word(game.state.puzzle.plate, 0, used) if number % 2 else None
        game.answer(ann, number, word) if word else game.skip(ann, number)
        yours, theirs = game.state.rounds[-1].turns
        assert yours.further_word is None or deck.base_form(yours.further_word) not in used
        driven += [deck.base_form(theirs.word)] if theirs.word else []
    assert len(driven) == len(set(driven)) > 20


def test_endless_skipping_holds_bounded_memory(start):
    game, ann = start("solo")
    for number in range(1, 101):
        game.skip(ann, number)
    assert (game.state.puzzles_played, len(game.state.rounds)) == (100, ROUNDS_KEPT)


@pytest.mark.parametrize(
    "change",
    [
        {"routes": []},
        {"routes": [{"name": "x", "stops": {"a": 0}}]},
        {"routes": [{"name": "x", "stops": {"a": 1, "b": 5}}]},
        {"routes": [{"name": "x", "stops": {"a": 0, "b": 5, "c": 5}}]},
        {"drivers": [{"name": name, "recall": 1, "ideas": 1} for name in "aA"]},
        {"race_seconds": 0},
    ],
)
def test_bad_setting_is_named(change):
    with pytest.raises(LexmillError, match=f"play.{next(iter(change))}"):
        Config({"play": change}).section(PlayRules)
