"""`plates play`, through a pseudo-terminal."""

import os
import sys

import pexpect
import pytest

from pipeline.games.plates import solver
from pipeline.games.plates.rules import holds
from pipeline.store.query import open_tables
from tests.play.support import SHORT_ROUTE, furthest, logged, reported
from tests.support import CHECKOUT


@pytest.fixture
def start(mill):
    started = []

    def spawn(*options, settings=""):
        mill.configure(SHORT_ROUTE + settings)
        arguments = ["-m", "pipeline", "--root", str(mill.root), "plates", "play", "--seed", "1", *options]
        started.append(pexpect.spawn(sys.executable, arguments, cwd=CHECKOUT, encoding="utf-8", timeout=120))
        return started[-1]

    yield spawn
    for terminal in started:
        terminal.close(force=True)


def next_plate(terminal):
    terminal.expect(r"\[ (\w) (\w) (\w) \]")
    return "".join(terminal.match.groups())


def last_words(terminal, status):
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == status
    assert "Traceback" not in terminal.before
    return terminal.before


def test_solo_game_to_the_end(start, mill):
    terminal = start()
    missing = f"{next_plate(terminal)}qq".lower()
    for line, reply in (
        (missing, "not in the dictionary"),
        ("/report", "Reported"),
        ("/skip", "would have gone"),
    ):
        terminal.sendline(line)
        terminal.expect(reply)
    for place in ("mile 6 of 8, past Shop", "mile 8 of 8, at Beach"):
        terminal.sendline(furthest(mill, next_plate(terminal)))
        terminal.expect(place)
    assert "You arrived in 3 puzzles." in last_words(terminal, 0)
    assert [row["outcome"] for row in logged(mill)] == ["skipped", "answered", "answered"]
    assert reported(mill) == [missing]


def test_timer_ends_a_puzzle_with_no_key_pressed(start, mill):
    terminal = start("--mode", "sprint", settings="sprint_seconds = 0.3\nidle_puzzles = 1")
    terminal.expect("You: out of time")
    terminal.expect("Paused")
    terminal.sendline("/quit")
    assert "You stopped at mile 0 of 8, after 1 puzzle." in last_words(terminal, 0)
    assert [(row["outcome"], row["seconds"]) for row in logged(mill)] == [("timed_out", 0.3)]


def test_prompt_counts_down_and_ctrl_c_ends_the_game(start):
    terminal = start("--mode", "race", settings="race_seconds = 3600")
    terminal.expect(r"\r35\d\d s > ")
    terminal.sendintr()
    assert "You stopped at mile 0" in last_words(terminal, 130)


@pytest.mark.parametrize("mode", ["solo", "race"])
def test_end_of_input_ends_the_game(start, mode):
    terminal = start("--mode", mode)
    terminal.expect("> ")
    terminal.sendeof()
    assert "You stopped at mile 0 of 8, after 0 puzzles." in last_words(terminal, 0)


@pytest.mark.parametrize("command", ["plates play", "wordle assist"])
def test_closed_input_is_the_end_of_input(every_game, command):
    process = every_game.spawn(*command.split(), preexec_fn=lambda: os.close(0))
    _, messages = process.communicate()
    assert process.returncode == 0, messages


def test_pause_comes_after_the_puzzle_and_hides_the_next(mill):
    shown = mill.run("plates", "play", "--mode", "race", input="/pause\n/skip\n").stdout
    assert shown.index("You: skipped") < shown.index("Paused")
    assert "Puzzle 2" not in shown


def test_no_repeats_is_off_unless_asked_for(mill):
    mill.configure("[plates]\nmin_familiar_answers = 0")
    mill.build("tabletop")
    for options, refusals in (([], 0), (["--no-repeats"], 1)):
        shown = mill.run("plates", "play", *options, input="tabletop\ntabletop\n").stdout
        assert shown.count("Rejected, already played") == refusals


def test_any_length_and_alphabet_plays(accented, tmp_path):
    mill = accented.copy_to(tmp_path)
    tables = open_tables(mill.root)
    seed, [first] = next(
        (seed, drawn)
        for seed in range(999)
        if holds((drawn := solver.draw(seed=seed, root=tables))[0]["puzzle"], "cancion")
    )
    for typed in ("CANCIÓN", "cancion"):
        shown = mill.run("plates", "play", "--seed", seed, input=f"{typed}\n".encode()).stdout
        assert f"[ {' '.join(first['puzzle'])} ]" in shown
        assert f"You: {typed.lower()}, " in shown


def test_bytes_that_are_not_text_are_only_rejected(mill):
    shown = mill.run("plates", "play", input=b"\xff\x1b[2J\n").stdout
    assert "Rejected, not a word" in shown
    assert "\x1b" not in shown


def test_bad_options_are_refused(mill, empty_mill):
    assert "coast, desert, mountain" in mill.refusal("plates", "play", "--route", "moon")
    assert "--mode race" in mill.refusal("plates", "play", "--driver", "trucker")
    assert "lexmill build" in empty_mill.refusal("plates", "play")
