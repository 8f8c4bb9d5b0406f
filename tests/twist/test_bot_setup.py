"""The bot says what it needs, and reads its profile strictly."""

import pytest

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace
from pipeline.games.twist.bot.profile import Profile, profile_path, read_profile, write_profile

PROFILE = Profile(
    rack_size=6,
    slot_size=(20, 21),
    slot_pitch=33.5,
    landmarks=((-1, 2, "00ff00", "123456"), (3, 4, "000000", "ffffff")),
)


@pytest.fixture
def saved(tmp_path):
    path = profile_path(Workspace(tmp_path), "Toy")
    write_profile(path, PROFILE)
    return path


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(name, raising=False)


def test_with_no_display_it_says_so(empty_mill):
    assert "Set DISPLAY" in empty_mill.refusal("twist", "bot")


def test_in_another_language_it_says_that_it_is_english(empty_mill):
    empty_mill.configure('[language]\ncode = "fr"')
    assert "only English" in empty_mill.refusal("twist", "bot")


def test_under_wayland_it_says_so(empty_mill, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert "X11 session" in empty_mill.refusal("twist", "bot", "--calibrate")


@pytest.mark.parametrize("options", [["--calibrate", "--dry-run"], ["--continue", "space"]])
def test_an_option_that_would_be_ignored_is_refused(empty_mill, options):
    assert "--calibrate" in empty_mill.refusal("twist", "bot", *options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_profile_survives_an_editor(saved, encoding):
    saved.write_text(saved.read_text(), encoding, newline="\r\n")
    assert read_profile(saved) == PROFILE


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format_version = 1", "format_version = 2", "Upgrade Lexmill"),
        ("format_version = 1", "", "format_version"),
        ("rack_size = 6", "rack_size = 9", "rack_size"),
        ("rack_size = 6", "rack_size = 6\ncolour = 1", "colour"),
        ('"backspace"', '"bksp"', "not a key"),
        ("continue_click = []", "continue_click = [1]", "continue_click"),
        ("33.5", "nan", "slot_pitch"),
        ("00ff00", "green", "landmarks"),
    ],
)
def test_a_bad_profile_is_refused_with_its_cause(saved, old, new, cause):
    saved.write_text(saved.read_text().replace(old, new))
    with pytest.raises(LexmillError, match=f"toy.toml.*{cause}"):
        read_profile(saved)


def test_a_missing_profile_says_how_to_make_one(saved):
    with pytest.raises(LexmillError, match="--calibrate --profile other"):
        read_profile(saved.with_stem("other"))


def test_a_profile_stays_in_the_workspace(tmp_path):
    with pytest.raises(LexmillError, match="cannot name a profile"):
        profile_path(Workspace(tmp_path), "../lexmill")
