import csv
import gzip
import json
import re
import shutil
import sqlite3
import subprocess
from collections import Counter
from contextlib import closing
from random import Random

import pyarrow as pa
import pytest

import pipeline
from pipeline.languages.english.scowl import read_sizes
from pipeline.release import exports
from tests.support import CHECKOUT

PAGE = (CHECKOUT / "docs" / "exports.md").read_text("utf-8")
[JAVASCRIPT] = re.findall(r"```js\n(.*?)```", PAGE, re.S)
DRAW, CHECK = re.findall(r"```sqlite\n(.*?)```", PAGE, re.S)
PLAY = """
const { path, pairs, draws } = JSON.parse(require("fs").readFileSync(0));
const game = plateGame(JSON.parse(require("fs").readFileSync(path)));
const drawn = Array.from({ length: draws }, () => game.draw().puzzle);
console.log(JSON.stringify([pairs.map(([plate, word]) => game.miles(plate, word)), drawn]));"""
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

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")


@pytest.fixture(scope="module")
def custom(new_mill):
    """Built with unusual rules, which are then taken out of the config."""
    mill = new_mill()
    mill.configure(CONFIG)
    mill.run("words", "tag", "constructs", "sensitivity=1", "--reason", "=1+1")
    mill.build([*sorted(read_sizes())[::50], "constructor", "constructs", "null", "tabletop"])
    mill.configure("")
    return mill


def exported(mill, kind, folder):
    mill.run("export", "--format", kind, folder / kind)
    return folder / kind


def pairs_with_miles(mill):
    """100,000 pairs: letters of the word in order, or shuffled, or with the word misspelled."""
    random, words = Random(0), mill.column("SELECT word FROM words WHERE length > 2 ORDER BY word")
    pairs = [("CON", word) for word in ("constructor", "constructs", "__proto__", "con", "")]
    for word in random.choices(words, k=100_000 - len(pairs)):
        places, kind = random.sample(range(len(word)), 3), random.random()
        plate = "".join(word[place] for place in (places if kind < 0.3 else sorted(places)))
        pairs.append((plate.upper(), word + "e" * (kind > 0.9)))
    with pipeline.connect(mill.root) as connection:
        connection.register("pairs", pa.table(list(zip(*pairs, strict=True)), ["puzzle", "word"]))
        rows = connection.sql(
            "SELECT puzzle, word, miles FROM answers SEMI JOIN pairs USING (puzzle, word)"
        ).fetchall()
    known = {(plate, word): miles for plate, word, miles in rows}
    miles = [known.get(pair, 0) for pair in pairs]
    assert 20_000 < miles.count(0) < 80_000
    return pairs, miles


def play_in_node(path, pairs):
    given = json.dumps({"path": str(path), "pairs": pairs, "draws": DRAWS})
    done = subprocess.run(
        ["node", "-e", JAVASCRIPT + PLAY], input=given, capture_output=True, text=True, check=True
    )
    return json.loads(done.stdout)


def assert_drawn_by_weight(mill, drawn):
    """The draws take no seed, so the margin is over six standard deviations."""
    tiers = dict(mill.sql("SELECT puzzle, tier FROM puzzles WHERE is_drawable"))
    shares = dict(mill.sql("SELECT tier, draw_weight / sum(draw_weight) OVER () FROM tiers"))
    counts = Counter(tiers[plate] for plate in drawn)
    assert all(abs(counts[tier] / DRAWS - share) <= 0.07 * bool(share) for tier, share in shares.items())
    assert len(set(drawn)) > DRAWS / 2


@needs_node
@pytest.mark.parametrize("build", ["default", "custom"])
def test_bundle_under_node_agrees_with_the_tables(build, request, default_build, tmp_path):
    mill = default_build("puzzles") if build == "default" else request.getfixturevalue("custom")
    pairs, expected = pairs_with_miles(mill)
    path = exported(mill, "json", tmp_path)
    miles, drawn = play_in_node(path, pairs)
    assert miles == expected
    assert_drawn_by_weight(mill, drawn)
    assert len(gzip.compress(path.read_bytes(), 6)) < 2_000_000


def test_sqlite_agrees_with_the_tables_and_uses_its_indexes(custom, tmp_path):
    pairs, expected = pairs_with_miles(custom)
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


@pytest.mark.parametrize("kind", exports.WRITERS)
def test_export_is_repeatable_and_a_failed_one_leaves_the_last(small_dictionary, kind, tmp_path, monkeypatch):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    def fail_at_the_end(tables, path, write=exports.WRITERS[kind]):
        write(tables, path)
        (path / "words.csv" if path.is_dir() else path).write_text("cut short")
        raise OSError(28, "No space left on device")

    exported(small_dictionary, kind, tmp_path)
    before = files()
    exported(small_dictionary, kind, tmp_path)
    assert files() == before
    monkeypatch.setitem(exports.WRITERS, kind, fail_at_the_end)
    assert "No space left" in small_dictionary.refusal("export", "--format", kind, tmp_path / kind)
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


def test_export_needs_whole_puzzles(own, mill):
    assert "has no puzzles" in mill.refusal("export", "--format", "json", mill.root / "out")
    own.write("data/processed/current/answers.parquet", "cut short")
    assert "is damaged" in own.refusal("export", "--format", "json", own.root / "out")
