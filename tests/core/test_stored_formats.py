"""What users stored in format 1 opens whole, and a newer format is refused."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace
from pipeline.games.plates.play.log import PlayLog
from pipeline.games.plates.play.reports import report_missing
from pipeline.games.twist.bot.profile import profile_path, read_profile
from tests.support import Mill

ABT = [("tabletop", 8, 6), ("abbot", 5, 5), ("about", 5, 5)]


@pytest.fixture
def old(tmp_path):
    return Mill(shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "old", symlinks=True))


def solved(mill):
    return [tuple(row.values()) for row in mill.json("plates", "solve", "ABT")]


def test_the_build_answers_every_game(old):
    assert solved(old) == ABT
    assert old.json("plates", "show", "ABT")["tier"] == 6
    assert old.json("words", "show", "abbot")["sources"] == ["data/raw/edits.tsv"]
    assert old.json("wordle", "suggest", "about:00000")["candidates"] == ["sheep"]
    assert old.json("hangman", "solve", "?op?er")["candidates"] == ["copter"]
    assert [row["word"] for row in old.json("twist", "solve", "letter")] == ["letter", "reel", "tree"]
    assert old.json("scrabble", "moves", "/".join(["15"] * 15) + " AZ/")[0]["score"] == 22
    assert old.sql("SELECT text, line FROM rejects") == [("Paris", 12)]


def test_the_config_and_edits_build_the_same_game(old, mill):
    shutil.copytree(mill.current.parent / "builds", old.current.parent / "builds", dirs_exist_ok=True)
    [first] = [row["build"] for row in old.json("builds", "list") if row["is_current"]]
    old.run("build")
    assert solved(old) == ABT
    assert old.sql("SELECT is_drawable FROM puzzles WHERE puzzle = 'POO'") == [(False,)]
    assert "za" in old.column("SELECT word FROM scrabble_words")
    assert "steel" not in old.column("SELECT word FROM wordle_words")
    changes = old.json("builds", "diff")
    assert changes["words_added"] == changes["words_removed"] == []
    assert old.json("builds", "rollback")["build"] == first


def test_a_new_edit_keeps_the_old_ones(old):
    edits = old.root / "data" / "raw" / "edits.tsv"
    before = edits.read_text()
    old.run("words", "remove", "reel")
    assert edits.read_text().startswith(before.replace("format 1", "format 2"))


def test_todays_exports_hold_all_that_the_old_ones_do(old, tmp_path):
    exports = old.root / "exports"
    for kind in ("json", "sqlite", "csv"):
        old.run("export", "--format", kind, tmp_path / kind)
    then, now = (json.loads(path.read_text()) for path in (exports / "plates.json", tmp_path / "json"))
    terms = " ".join(row["licence"] for row in now["credits"]) + " not stated"
    assert all(row["licence"][:8] in terms for row in then.pop("credits"))
    assert {key: now[key] for key in then} == then
    with (
        closing(sqlite3.connect(exports / "plates.db")) as then,
        closing(sqlite3.connect(tmp_path / "sqlite")) as now,
    ):
        for table in ("words", "puzzles", "tiers", "answers", "meta"):
            rows = then.execute(f"SELECT * FROM {table}")
            columns = ", ".join(column[0] for column in rows.description)
            assert now.execute(f"SELECT {columns} FROM {table}").fetchall() == rows.fetchall() != []
    for path in set((exports / "csv").iterdir()) - {exports / "csv" / "credits.csv"}:
        then, now = (
            csv.DictReader(each.read_text().splitlines(True)) for each in (path, tmp_path / "csv" / path.name)
        )
        assert [{name: row[name] for name in then.fieldnames} for row in now] == list(then)


def test_an_earlier_csv_export_is_replaced(old):
    old.run("export", "--format", "csv", old.root / "exports" / "csv")
    assert "is_clean" in (old.root / "exports" / "csv" / "words.csv").read_text()


def test_the_play_log_and_reports_open(old):
    log = PlayLog(Workspace(old.root), is_on=True)
    assert old.column("SELECT outcome FROM read_json(?)", str(log.path)) == ["answered", "skipped"]
    reports = report_missing(Workspace(old.root), "abbots", "ABT", "later")
    assert {row["word"] for row in old.json("words", "triage", reports)} == {"abate", "abbots"}


def test_the_bot_profile_opens(old):
    profile = read_profile(profile_path(Workspace(old.root), "club"))
    assert (profile.rack_size, profile.landmarks) == (6, ((0, -30, "112233", "445566"),))


def make_newer(path, version_text):
    text = path.read_text()
    assert version_text in text
    path.write_text(text.replace(version_text, version_text.replace("1", "99")))


@pytest.mark.parametrize(
    ("name", "version_text", "command"),
    [
        ("configs/lexmill.toml", "format_version = 1", "build"),
        ("configs/leaves.tsv", "format 1", "build scrabble"),
        ("data/raw/edits.tsv", "format 1", "build ingest"),
        ("data/raw/edits.tsv", "format 1", "words add abate"),
        ("data/processed/current/manifest.json", '"format_version": 1', "plates solve ABT"),
        ("data/processed/current/manifest.json", '"format_version": 1', "build"),
    ],
)
def test_a_newer_format_is_refused(old, mill, name, version_text, command):
    shutil.copytree(mill.current.parent / "builds", old.current.parent / "builds", dirs_exist_ok=True)
    make_newer(old.root / name, version_text)
    message = old.refusal(*command.split())
    assert Path(name).name in message
    assert "format 99" in message
    assert "Upgrade" in message


def test_a_newer_play_log_is_refused(old):
    make_newer(old.root / "data" / "play" / "plays.jsonl", '"format_version":1')
    with pytest.raises(LexmillError, match="format 99"):
        PlayLog(Workspace(old.root), is_on=True)
