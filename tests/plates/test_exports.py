import csv
import json
import re
import signal
import sqlite3
import time
from collections import Counter
from contextlib import closing
from random import Random

import pyarrow as pa
import pytest

import pipeline
from pipeline.games.plates.hooks.exports import FORMATS
from pipeline.languages.english.scowl import read_sizes
from tests.support import CHECKOUT

PAGE = (CHECKOUT / "docs" / "exports.md").read_text("utf-8")
DRAW, CHECK = re.findall(r"```sqlite\n(.*?)```", PAGE, re.S)
DRAWS = 2_000
CONFIG = """
[plates]
min_length = 5
max_length = 11
max_sensitivity = 0
mile_thresholds = [0.0, 0.2, 0.21, 0.9]
tier_weights = [6, 0, 3, 0, 0, 1]
min_familiar_answers = 0
blocked = ["ING"]
"""


@pytest.fixture(scope="module")
def custom(new_mill):
    """Built with unusual rules."""
    mill = new_mill()
    mill.configure(CONFIG)
    mill.run("words", "tag", "constructs", "sensitivity=1", "--reason", "=1+1")
    mill.build([*sorted(read_sizes())[::50], "constructor", "constructs", "null", "tabletop"])
    return mill


def exported(mill, kind, folder):
    mill.run("export", "--format", kind, folder / kind)
    return folder / kind


@pytest.fixture(scope="module")
def checked_pairs(custom):
    """100,000 pairs: letters of the word in order, or shuffled, or with the word misspelled."""
    random, words = Random(0), custom.column("SELECT word FROM words WHERE length > 2 ORDER BY word")
    pairs = [("CON", word) for word in ("constructor", "constructs", "__proto__", "con", "")]
    for word in random.choices(words, k=100_000 - len(pairs)):
        places, kind = random.sample(range(len(word)), 3), random.random()
        plate = "".join(word[place] for place in (places if kind < 0.3 else sorted(places)))
        pairs.append((plate.upper(), word + "e" * (kind > 0.9)))
    with pipeline.connect(custom.root) as connection:
        connection.register("pairs", pa.table(list(zip(*pairs, strict=True)), ["puzzle", "word"]))
        rows = connection.sql(
            "SELECT puzzle, word, miles FROM answers SEMI JOIN pairs USING (puzzle, word)"
        ).fetchall()
    known = {(plate, word): miles for plate, word, miles in rows}
    miles = [known.get(pair, 0) for pair in pairs]
    assert 20_000 < miles.count(0) < 80_000
    return pairs, miles


def assert_drawn_by_weight(mill, drawn):
    """The draws take no seed, so the margin is over six standard deviations."""
    tiers = dict(mill.sql("SELECT puzzle, tier FROM puzzles WHERE is_drawable"))
    shares = dict(mill.sql("SELECT tier, draw_weight / sum(draw_weight) OVER () FROM tiers"))
    counts = Counter(tiers[plate] for plate in drawn)
    assert all(abs(counts[tier] / DRAWS - share) <= 0.07 * bool(share) for tier, share in shares.items())
    assert len(set(drawn)) > DRAWS / 2


def test_sqlite_agrees_with_the_tables_and_uses_its_indexes(custom, checked_pairs, tmp_path):
    pairs, expected = checked_pairs
    with closing(sqlite3.connect(exported(custom, "sqlite", tmp_path))) as database:
        found = (
            database.execute(CHECK, {"plate": plate.lower(), "word": word}).fetchone()
            for plate, word in pairs
        )
        assert [row[0] if row else 0 for row in found] == expected
        assert_drawn_by_weight(custom, [database.execute(DRAW).fetchone()[0] for _ in range(DRAWS)])
        for query, table in ((CHECK, "answers"), (DRAW, "puzzles")):
            plan = database.execute(f"EXPLAIN QUERY PLAN {query}", {"plate": "", "word": ""}).fetchall()
            assert re.search(f"SEARCH (TABLE )?{table}", str(plan))
        assert database.execute("SELECT parts FROM words WHERE word = 'tabletop'").fetchall() == [
            ("table+top",)
        ]


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_csv_holds_every_row_in_order(small_dictionary, tmp_path):
    folder = exported(small_dictionary, "csv", tmp_path)
    answers = [(row["puzzle"], row["word"], int(row["miles"])) for row in read_csv(folder / "answers.csv")]
    assert answers == small_dictionary.sql("SELECT puzzle, word, miles FROM answers")
    assert [row["word"] for row in read_csv(folder / "words.csv")] == small_dictionary.column(
        "SELECT word FROM words"
    )


def test_each_export_carries_its_version_build_and_credits(own, tmp_path):
    path = own.write("=club.txt", "okapi")
    own.configure(f"[dictionary]\nuse_default = false\nsources = [{{ path = '{path}', licence = '=1+1' }}]\n")
    build = own.json("build", "puzzles")["build"]

    bundle = json.loads(exported(own, "json", tmp_path).read_text("utf-8"))
    assert (bundle["format_version"], bundle["build"]) == (1, build)
    assert {"source": "=club.txt", "licence": "=1+1"} in bundle["credits"]
    assert all(name in str(bundle["credits"]) for name in ("Princeton", "Kevin Atkinson", "Robyn Speer"))
    with closing(sqlite3.connect(exported(own, "sqlite", tmp_path))) as database:
        assert database.execute("SELECT format_version, build FROM meta").fetchall() == [(1, build)]
        assert database.execute("SELECT * FROM credits").fetchall() == [
            (*row.values(),) for row in bundle["credits"]
        ]
    folder = exported(own, "csv", tmp_path)
    assert [(row["format_version"], row["build"]) for row in read_csv(folder / "meta.csv")] == [("1", build)]
    assert {"source": "'=club.txt", "licence": "'=1+1"} in read_csv(folder / "credits.csv")
    for credit in (bundle["credit"], str(bundle["credits"]), read_csv(folder / "meta.csv")[0]["credit"]):
        asked = ("SUBTLEX", "freely available", "OpenSubtitles", "creativecommons.org/licenses/by-sa/4.0")
        assert all(each in credit for each in asked)
    assert all("wordfreq" in [*row.values()][-1] for row in read_csv(folder / "words.csv"))


def test_definitions_and_the_calendar_go_into_the_exports(own, tmp_path):
    assert "has no definitions" in own.refusal("export", "--format", "json", "--definitions", tmp_path / "x")
    own.run("build", "definitions")
    own.write("data/raw/calendar.tsv", "date\tpuzzle\n2027-01-02\tABT")
    expected = own.sql("SELECT word, part_of_speech, definition FROM definitions")
    assert {("goose", "noun"), ("jump", "verb"), ("cat", "noun")} <= {row[:2] for row in expected}

    with closing(sqlite3.connect(exported(own, "sqlite", tmp_path))) as database:
        assert database.execute("SELECT * FROM definitions").fetchall() == expected
        assert database.execute("SELECT * FROM calendar").fetchall() == [("2027-01-02", "ABT")]
    folder = exported(own, "csv", tmp_path)
    assert [(*row.values(),) for row in read_csv(folder / "definitions.csv")] == expected
    assert read_csv(folder / "calendar.csv") == [{"date": "2027-01-02", "puzzle": "ABT"}]
    assert "definitions" not in json.loads(exported(own, "json", tmp_path).read_bytes())
    own.run("export", "--format", "json", "--definitions", tmp_path / "json")
    defined = json.loads((tmp_path / "json").read_bytes())["definitions"]
    assert [(*row.values(),) for row in defined] == [row for row in expected if len(row[0]) >= 4]


@pytest.mark.parametrize("kind", FORMATS)
def test_export_is_repeatable_and_a_failed_one_leaves_the_last(small_dictionary, kind, tmp_path, monkeypatch):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    def fail_at_the_end(tables, path, write=FORMATS[kind].write, **options):
        write(tables, path, **options)
        (path / "words.csv" if path.is_dir() else path).write_text("cut short")
        raise OSError(28, "No space left on device")

    exported(small_dictionary, kind, tmp_path)
    before = files()
    exported(small_dictionary, kind, tmp_path)
    assert files() == before
    monkeypatch.setitem(FORMATS, kind, FORMATS[kind]._replace(write=fail_at_the_end))
    assert "no space left" in small_dictionary.refusal("export", "--format", kind, tmp_path / kind)
    assert files() == before


def test_export_destroys_nothing_else(own):
    mine = own.write("mine/words.csv", "mine")
    assert "holds words.csv" in own.refusal("export", "--format", "csv", mine.parent)
    assert "is a file" in own.refusal("export", "--format", "csv", mine)
    assert "is not a file" in own.refusal("export", "--format", "json", mine.parent)
    assert "among the builds" in own.refusal("export", "--format", "json", own.current / "manifest.json")
    for name in ("data/raw/edits.tsv", "data/raw/dictionaries/plates.json", "configs/lexmill.toml"):
        assert "among the build's inputs" in own.refusal("export", "--format", "json", own.root / name)
    assert mine.read_text() == "mine"


@pytest.mark.parametrize("kind", ["json", "sqlite"])
def test_an_export_replaces_only_an_export(own, kind, tmp_path):
    log = own.write("data/play/plays.jsonl", '{"format_version":1,"build":"a","plate":"ABT"}\n')
    notes = own.write("notes/plan.json", '{"format_version": 1, "build": "mine"}')
    with closing(sqlite3.connect(own.root / "scores.db")) as database:
        database.execute("CREATE TABLE meta (best)")
    (tmp_path / "link").symlink_to(log)
    (own.root / "far").symlink_to(own.write(tmp_path / "far.txt", "mine"))
    before = {path: path.read_bytes() for path in (log, notes, own.root / "scores.db", own.root / "far")}
    for path in (
        *before,
        tmp_path / "link",
        log.with_name("games.sqlite"),
        own.root / "notes/../data/play/x",
    ):
        own.refusal("export", "--format", kind, path)
    assert {path: path.read_bytes() for path in before} == before
    for each in (kind, kind, "json"):
        own.run("export", "--format", each, own.root / "data" / "shipped")


def test_a_site_replaces_no_folder_that_holds_the_makers_files(own, tmp_path):
    own.write(tmp_path / "theirs" / "index.html", "mine")
    own.write(tmp_path / "theirs" / "plates.json", "{}")
    assert "holds index.html" in own.refusal("export", "--format", "site", tmp_path / "theirs")
    assert "which are private" in own.refusal("export", "--format", "site", own.root / "data")


@pytest.mark.parametrize("kind", FORMATS)
def test_ctrl_c_stops_an_export_and_leaves_nothing(default_build, kind, tmp_path):
    process = default_build("puzzles").spawn("export", "--format", kind, tmp_path / kind)
    while not any(tmp_path.iterdir()) and process.poll() is None:
        time.sleep(0.01)
    time.sleep(0.2)  # into the long query
    process.send_signal(signal.SIGINT)
    _, errors = process.communicate()
    assert (process.returncode, "Traceback" in errors, [*tmp_path.iterdir()]) == (130, False, [])


def test_export_needs_whole_puzzles(own, mill):
    assert "has no puzzles" in mill.refusal("export", "--format", "json", mill.root / "out")
    own.write("data/processed/current/answers.parquet", "cut short")
    assert "is damaged" in own.refusal("export", "--format", "json", own.root / "out")
