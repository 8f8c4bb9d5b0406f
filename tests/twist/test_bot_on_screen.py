"""The whole bot, through a real X server. It is always one that the test starts, never the user's own."""

import shutil
import signal
import subprocess
import time
from contextlib import closing

import pytest

from pipeline.base.extras import has_extra, install_advice
from pipeline.games.twist.bot import x11
from pipeline.games.twist.bot.profile import KEYS
from tests.twist.toy_game import ROUNDS, Style, ToyGame
from tests.twist.toy_window import ToyWindow

pytestmark = [
    pytest.mark.skipif(not shutil.which("Xvfb"), reason="the bot needs a display to play on: install Xvfb"),
    pytest.mark.skipif(not has_extra("bot"), reason=f"the bot {install_advice('bot')}"),
]
ANSWERS = [word for answers in ROUNDS.values() for word in answers]
# Without key repeat (-r), since a busy machine can hold a key down for long enough to start it.
XVFB = ["Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp", "-noreset", "-r"]


@pytest.fixture
def display(monkeypatch):
    from Xlib.display import Display

    with subprocess.Popen(XVFB, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            monkeypatch.setenv("DISPLAY", f":{int(xvfb.stdout.readline())}")
            monkeypatch.setenv("WAYLAND_DISPLAY", "")
            monkeypatch.setenv("XDG_SESSION_TYPE", "x11")
            with closing(Display()) as display:
                yield display
        finally:
            xvfb.terminate()


def test_it_calibrates_on_and_clears_a_game_that_drops_keys(mill, display, monkeypatch):
    mill.build([*ANSWERS, "noise"], "twist")
    game = ToyGame(Style(drop_rate=0.08, grows=True, row_moves=True))
    window = ToyWindow(game, display)
    monkeypatch.setattr(x11.X11Desktop, "now", lambda _: window.time)
    monkeypatch.setattr(x11.X11Desktop, "sleep", window.sleep)

    written = mill.json("twist", "bot", "--calibrate")
    assert set(written) == {"profile", "rack_size", "clear_key", "refused_word_stays", "wait_ms"}
    assert (written["rack_size"], written["clear_key"]) == (6, "backspace")
    report = mill.json("twist", "bot", "--rounds", 2)
    assert sorted(game.accepted) == sorted(ANSWERS)
    assert [(round["rack"], round["refused"]) for round in report["rounds"]] == [
        ("einors", ["noise"]),
        ("eerstt", []),
    ]


def test_every_key_of_a_profile_reaches_the_window_and_the_mouse_goes_where_it_clicks(display):
    pressed = []
    game = ToyGame(Style())
    game.press = lambda key, _: pressed.append(key)
    window = ToyWindow(game, display)
    with x11.open_desktop() as desktop:
        for key in KEYS:
            desktop.press(key)
        desktop.click((70, 90))
        assert desktop.pointer() == (70, 90)
    window.sleep(0)
    assert pressed == list(KEYS)


def test_ctrl_c_prints_no_traceback_and_leaves_no_key_held(empty_mill, display):
    pressed = []
    game = ToyGame(Style())
    game.press = lambda key, _: pressed.append(key)
    window = ToyWindow(game, display)
    with empty_mill.spawn("twist", "bot", "--calibrate", "--countdown", 1) as bot:
        while not pressed and bot.poll() is None:
            time.sleep(0.01)
            window.sleep(0)
        bot.send_signal(signal.SIGINT)
        messages = bot.communicate()[1]
    assert bot.returncode == 130 and "Traceback" not in messages
    assert not any(display.query_keymap())
