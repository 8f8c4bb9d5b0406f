"""The endgame solver agrees with a plain minimax, and keeps to its time."""

import signal
import threading
import time
from functools import cache
from math import inf

import pytest

from pipeline.games.scrabble.search import negamax
from pipeline.games.scrabble.search.endgame import Endgame
from tests.scrabble.endings import Minimax
from tests.scrabble.plain import Scene, engine_for, face, less, placed, tiles_of

# A board of seven by seven, and a set of eight tiles: CAT is down, and the bag is empty.
TINY = """[scrabble]
board = [".......", ".......", ".......", ".......", ".......", ".......", "......."]
counts = [1, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 2, 0, 0, 0, 0, 0, 0]
blanks = 0
rack_size = 4
"""


@cache
class Ending(Minimax):
    def __init__(self, seed):
        super().__init__(scene := Scene(seed, turns=2 + seed % 3))
        tiles = sorted(scene.pool + scene.position.rack, key=lambda _: scene.random.random())
        tiles = [tile for tile in tiles if tile != "?"][: 4 + seed % 3] if seed % 4 else ["?", *tiles[:3]]
        self.board, self.racks = (
            scene.position.board,
            ("".join(sorted(tiles[::2])), "".join(sorted(tiles[1::2]))),
        )

    def game(self, *idle):
        return Endgame(self.engine.generator, self.board, *self.racks, *idle)


@pytest.mark.parametrize("seed", range(12))
def test_every_first_move_has_the_value_that_minimax_gives(seed):
    ending = Ending(seed)
    lines = list(ending.game().lines(inf))
    found = {frozenset(line.steps[0].move.items()): line.value for line in lines}
    assert found == ending.values(ending.board, *ending.racks)
    assert all(line.is_exact for line in lines)
    assert [line.value for line in lines] == sorted((line.value for line in lines), reverse=True)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("idle", [(1, True), (4, False), (5, False)])
def test_scoreless_turns_and_a_last_pass_count(seed, idle):
    ending = Ending(seed)
    found = {frozenset(line.steps[0].move.items()): line.value for line in ending.game(*idle).lines(inf)}
    assert found == ending.values(ending.board, *ending.racks, *idle)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("deadline", [0, inf])
def test_a_line_is_legal_and_runs_to_the_end_even_with_no_time(seed, deadline):
    ending = Ending(seed)
    line, board, (rack, other) = next(ending.game().lines(deadline)), ending.board, ending.racks
    gain = 0
    for step in line.steps:
        assert other and step.score == (
            ending.moves(rack, board)[frozenset(step.move.items())] if step.move else 0
        )
        board, rack, other = placed(board, step.move), other, less(rack, tiles_of(step.move.values()))
        gain = -gain - step.score  # to the player who moves next
    assert not other or [step.name for step in line.steps[-2:]] == ["-", "-"]
    gain += face(other) - face(rack) if other else -2 * face(rack)
    assert line.value == gain * (-1) ** len(line.steps)
    if line.is_exact:
        assert line.value == max(ending.values(ending.board, *ending.racks).values())


def test_a_full_store_of_moves_changes_nothing(monkeypatch):
    ending, search, was_full = Ending(5), negamax.search, []

    def cramped(state, *arguments):
        """Every other search starts with room for three moves."""
        if not (was_full and was_full[-1]):
            state.lines["key"], state.stored = 0, negamax.PLACE - 3
        result = search(state, *arguments)
        was_full.append(bool(state.is_full))
        return result

    monkeypatch.setattr(negamax, "search", cramped)
    line = next(ending.game().lines(inf))
    assert (line.value, line.is_exact) == (max(ending.values(ending.board, *ending.racks).values()), True)
    assert any(was_full)


@pytest.fixture(scope="module")
def endless():
    """Any two letters are a word, so there are far too many games to search."""
    letters = "ABCDEFGHIJKLMN"
    engine = engine_for({one + other for one in letters for other in letters})
    board = placed(("." * 15,) * 15, {(7, 7): "A", (7, 8): "B"})
    return lambda: Endgame(engine.generator, board, letters[::2], letters[1::2])


def test_a_search_cut_short_says_so(endless):
    assert not next(endless().lines(time.monotonic() + 0.05)).is_exact


def test_an_interrupt_stops_the_compiled_search(endless):
    game, threads = endless(), threading.active_count()
    previous = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.2)
    try:
        with pytest.raises(KeyboardInterrupt):
            next(game.lines(inf))
    finally:
        signal.signal(signal.SIGVTALRM, previous)
    assert threading.active_count() <= threads


@pytest.fixture(scope="module")
def tiny(club, tmp_path_factory):
    mill = club.copy_to(tmp_path_factory.mktemp("tiny"))
    mill.configure(TINY)
    return mill


def test_a_stuck_tile_ends_the_game_by_two_passes(tiny):
    # We can never play the Q, and they cannot place both H and I.
    found = tiny.json("scrabble", "endgame", "7/7/7/2CAT2/7/7/7 QT/HIS 0/0 0")
    assert found["is_exact"] and [row["move"] for row in found["moves"]][-2:] == ["-", "-"]


def test_advice_solves_an_endgame_and_knows_their_rack(tiny):
    position = "7/7/7/2CAT2/7/7/7 HIST/Q 0/0 0"
    solved = tiny.json("scrabble", "endgame", position)
    advice = tiny.json("scrabble", "advise", position, "--show-sensitive")
    assert (advice["their_rack"], advice["is_inferred"], advice["is_exact"]) == ("Q", False, True)
    assert advice["moves"][0]["value"] == solved["value"]
    assert "their rack is Q" in tiny.run("scrabble", "advise", position).stdout
    assert tiny.json("scrabble", "endgame", "7/7/7/2CAT2/7/7/7 /Q 0/0 0") == solved


def test_a_sensitive_word_in_the_line_is_masked_until_asked_for(tiny):
    position = "7/7/7/2CAT2/7/7/7 HIST/Q 0/0 0"
    hidden, shown = (tiny.run("scrabble", "endgame", position, *flag) for flag in ((), ("--show-sensitive",)))
    assert "****" in hidden.stdout and "--show-sensitive" in hidden.stderr
    assert "SHIT" in shown.stdout and "SHIT" not in hidden.stdout


def test_a_review_names_the_endgame_turns_that_it_had_no_time_for(tiny, tmp_path):
    mill = tiny.copy_to(tmp_path)
    record = mill.write("game.gcg", ">Ann: ACQT 4C CAT +5 5\n")
    for seconds in (0, 60):
        mill.configure(f"{TINY}review_seconds = {seconds}")
        notes = mill.run("scrabble", "review", record).stderr
        assert ("an estimate at turn 1" in notes) == (seconds == 0)


def test_the_sixth_scoreless_turn_ends_the_game(tiny):
    # We hold the Q alone, and can only pass. They would go out, but for the count.
    early, last = (
        tiny.json("scrabble", "endgame", f"7/7/7/2CAT2/7/7/7 Q/HIST 0/0 {count}") for count in (0, 5)
    )
    assert early["value"] < -20
    assert (last["value"], last["is_exact"], len(last["moves"])) == (7 - 10, True, 1)
    for command in ("advise", "endgame"):
        assert "the game is over" in tiny.refusal("scrabble", command, "7/7/7/2CAT2/7/7/7 Q/HIST 0/0 6")


@pytest.mark.parametrize(("lead", "chance"), [(4, 1), (3, 0.5), (2, 0)])
def test_an_endgames_chance_is_a_win_a_tie_or_a_loss(tiny, lead, chance):
    (row,) = tiny.json("scrabble", "advise", f"7/7/7/2CAT2/7/7/7 Q/HIST {lead}/0 5")["moves"]
    assert (row["move"], row["win_chance"], row["is_exact"]) == ("-", chance, True)


def test_an_endgame_needs_an_empty_bag(tiny):
    assert "no endgame, with 5 tiles unseen" in tiny.refusal("scrabble", "endgame", "7/7/7/3AT2/7/7/7 C/")
