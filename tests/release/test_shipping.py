"""An export ships what the maker has now, fixes what it ships, and destroys nothing."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta

import pytest

from pipeline.release.folders import RECORD

CALENDAR = "data/raw/calendar.tsv"
OWN_LIST = "[dictionary]\nuse_default = false\n"
ONE_DAY = f"date\tpuzzle\n{date.today() + timedelta(9)}\tABT"  # spares an export the drawing of two years


def export(mill, kind, out, *options):
    return mill.run("export", "--format", kind, out, *options)


def files(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_the_days_that_a_site_ships_stay_put(own, tmp_path):
    def days():
        return json.loads((tmp_path / "site" / "plates.json").read_bytes())["calendar"]

    assert "Fixed the daily plate of 731 days" in export(own, "site", tmp_path / "site").stderr
    shipped = days()
    assert shipped[0]["date"] == str(date.today() - timedelta(1))
    own.run("words", "add", "marmalade", "quicksilver", "whirlpool")
    own.run("build", "puzzles")
    assert "Fixed" not in export(own, "site", tmp_path / "site").stderr
    assert days() == shipped
    assert own.json("builds", "diff")["daily_changes"] == []


def test_two_years_that_near_their_end_are_renewed_before_players_miss_a_day(own, tmp_path):
    last = date.today() + timedelta(5)
    own.write(CALENDAR, "date\tpuzzle" + "".join(f"\n{last - timedelta(days)}\tABT" for days in range(731)))
    assert "Fixed the daily plate of 724 days" in export(own, "site", tmp_path / "site").stderr


def test_an_export_names_the_coming_days_that_have_no_puzzle(own, tmp_path):
    today, cleared, last = (date.today() + timedelta(days) for days in range(3))
    own.write(CALENDAR, f"date\tpuzzle\n{today}\tABT\n{cleared}\t\n{last}\tTBL")
    assert f"none on 1 coming day, such as {cleared}" in export(own, "site", tmp_path / "site").stderr


@pytest.mark.parametrize("kind", ["site", "json", "csv", "sqlite"])
def test_only_a_coming_day_without_an_answer_stops_an_export(own, kind, tmp_path):
    own.write(CALENDAR, f"date\tpuzzle\n{date.today() + timedelta(9)}\tQQQ")
    assert "QQQ" in own.refusal("export", "--format", kind, tmp_path / "out" / kind)
    assert files(tmp_path / "out") == {}
    own.write(CALENDAR, f"date\tpuzzle\n2020-01-01\tQQQ\n{date.today() + timedelta(9)}\tABT")
    export(own, kind, tmp_path / "out" / kind)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("data/raw/edits.tsv", "action\tword\nremove\tzebra", "edits.tsv"),
        ("data/raw/dictionaries/more.txt", "okapi", "more.txt"),
        ("data/raw/corpora/story.txt", "a zebra ran", "story"),
        ("configs/lexmill.toml", OWN_LIST + "[plates]\nmax_length = 8", "plates.max_length"),
        ("configs/lexmill.toml", OWN_LIST + "[corpora]\nbundled_weight = 0.5", "corpora.bundled_weight"),
        ("configs/lexmill.toml", "", "dictionary.use_default"),
    ],
)
def test_a_build_that_is_out_of_date_ships_only_by_name(own, name, text, cause, tmp_path):
    own.write(name, text)
    assert cause in own.refusal("export", "--format", "json", tmp_path / "out")
    export(own, "json", tmp_path / "out", "--build", own.current.resolve().name)


def test_a_rollback_chooses_its_build_until_the_next_is_made(own, tmp_path):
    own.run("words", "remove", "zebra")
    own.run("build", "puzzles")
    own.run("builds", "rollback")
    assert "chosen by a rollback" in export(own, "json", tmp_path / "out").stderr
    own.run("build", "puzzles")
    own.run("words", "remove", "goose")
    assert "out of date" in own.refusal("export", "--format", "json", tmp_path / "out")


def test_settings_that_need_no_build_are_read_at_export(own, tmp_path):
    own.write(CALENDAR, ONE_DAY)
    route = '{ name = "Nowhere Fast", stops = { Here = 0, There = 9 } }'
    own.configure(f"{OWN_LIST}[play]\nroutes = [{route}]\n[build]\nkeep = 9")
    export(own, "site", tmp_path / "site")
    assert any(b"Nowhere Fast" in content for content in files(tmp_path / "site").values())


def test_an_export_of_a_list_given_for_one_build_names_it_even_once_it_is_gone(mill, tmp_path):
    mill.build("about tabletop")
    (mill.root / "words.txt").unlink()
    assert "words.txt" in export(mill, "json", tmp_path / "out").stderr


def test_no_export_names_a_private_file(own, tmp_path):
    own.write("data/raw/corpora/my-diary.txt", "a zebra ran")
    own.write("open.txt", "okapi")
    own.write(CALENDAR, ONE_DAY)
    own.configure(OWN_LIST + "sources = [{ path = 'open.txt', licence = 'CC0' }]")
    own.run("words", "add", "gnus")
    own.run("build", "puzzles")
    for kind in ("site", "json", "csv", "sqlite"):
        export(own, kind, tmp_path / "out" / kind)
    shipped = b"".join(files(tmp_path / "out").values())
    assert [name for name in (b"my-diary", b"small.txt", b"edits.tsv", b"open.txt") if name in shipped] == [
        b"open.txt"
    ]


def test_a_database_is_replaced_only_if_it_is_still_an_export_or_by_force(own, tmp_path):
    export(own, "sqlite", path := tmp_path / "app.db")
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE players (name)")
    before = path.read_bytes()
    assert "--force" in own.refusal("export", "--format", "sqlite", path)
    assert path.read_bytes() == before
    export(own, "sqlite", path, "--force")
    assert path.read_bytes() != before


def test_a_second_export_spares_hand_edits_and_the_makers_files(own, tmp_path):
    own.write(CALENDAR, ONE_DAY)
    theirs = {".git/HEAD": b"ref", "CNAME": b"example.org", "plates/logo.png": b"mine"}
    for name, content in theirs.items():
        own.write(tmp_path / "site" / name, content)
    export(own, "site", site := tmp_path / "site")
    first = files(site)
    own.write(site / "index.html", "mine")
    assert "index.html" in own.refusal("export", "--format", "site", site)
    assert files(site) == first | {"index.html": b"mine"}
    export(own, "site", site, "--force")
    assert files(site) == first
    export(own, "csv", site)
    assert {
        name: content for name, content in files(site).items() if not name.endswith((".csv", RECORD))
    } == theirs


def test_a_record_that_leads_out_of_its_folder_deletes_nothing(own, tmp_path):
    outside = own.write(tmp_path / "outside", "mine")
    own.write(tmp_path / "csv" / RECORD, json.dumps({"format_version": 1, "files": {"../outside": []}}))
    export(own, "csv", tmp_path / "csv", "--force")
    assert outside.read_text() == "mine"


def test_what_a_killed_export_left_goes_with_the_next(own, tmp_path):
    code = (
        "import os, sys; from pathlib import Path; from pipeline.store.files import scratch_beside\n"
        "with scratch_beside(Path(sys.argv[1])) as scratch: (scratch / 'new').touch(); os.kill(os.getpid(), 9)"
    )
    assert (
        subprocess.run([sys.executable, "-c", code, tmp_path / "out" / "site"]).returncode == -signal.SIGKILL
    )
    assert os.listdir(tmp_path / "out")  # noqa: PTH208
    export(own, "json", tmp_path / "out" / "plates.json")
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["plates.json"]


def test_a_full_disk_is_named_and_not_the_file_that_was_being_read(own, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device", "pipeline/icon.svg")

    monkeypatch.setattr(os, "fsync", full)
    message = own.refusal("export", "--format", "csv", tmp_path / "out" / "csv")
    assert (f"no space left to write in {tmp_path / 'out'}" in message, "icon" in message) == (True, False)


def test_schedules_at_once_lose_no_day(own):
    years = range(2041, 2044)
    processes = [
        own.spawn("plates", "schedule", "--from", f"{year}-06-01", "--until", f"{year}-06-30")
        for year in years
    ]
    assert [process.communicate() and process.returncode for process in processes] == [0, 0, 0]
    assert len((own.root / CALENDAR).read_text().splitlines()) == 1 + 30 * len(years)
