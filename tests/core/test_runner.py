"""What a build reruns, reuses, drops and publishes."""

import json
import shutil
import tomllib

import pandas as pd
import pytest

import pipeline
from pipeline.config import Config
from pipeline.games.plates.tables import PUZZLES
from pipeline.runner import draft, graph, summary
from pipeline.store.files import checksum

WORDS = "about tabletop bicarbonate pool pools rabbit"


@pytest.fixture(scope="module")
def first(new_mill):
    mill = new_mill()
    mill.build(WORDS)
    return mill


@pytest.fixture
def built(first, tmp_path):
    mill = first.copy_to(tmp_path / "mill")
    mill.build(WORDS)
    return mill


def manifest(mill):
    return json.loads((mill.current / "manifest.json").read_text())


def test_a_build_that_changes_nothing_makes_no_new_build(built):
    before = manifest(built)["build"]
    assert built.build(WORDS) == {"build": before, "ran": []}


def test_force_reruns_and_gives_the_same_build(built):
    before = manifest(built)["build"]
    assert built.build(WORDS, "ingest", "--force") == {"build": before, "ran": ["default_words", "ingest"]}


def test_only_the_stages_that_read_a_changed_key_rerun(built):
    built.configure("[plates]\ntier_weights = [1, 1, 1, 1, 1, 0]")
    assert built.build(WORDS)["ran"] == ["puzzles"]
    assert built.column("SELECT draw_weight FROM tiers") == [1, 1, 1, 1, 1, 0]


def test_a_rerun_that_gives_the_same_rows_stops_there(built):
    assert built.build(WORDS.split()[::-1])["ran"] == ["ingest"]


def test_a_damaged_table_is_named_and_then_mended(built):
    whole = built.table_bytes()
    for path in built.current.parent.glob("builds/*/answers.parquet"):
        path.write_bytes(b"damaged")
    assert "Run `lexmill build`" in built.refusal("plates", "solve", "ABT")
    assert built.build(WORDS)["ran"] == ["answers"]
    assert built.table_bytes() == whole


def test_a_damaged_manifest_is_named_and_then_mended(built):
    (built.current / "manifest.json").write_text("{")
    assert "damaged" in built.refusal("plates", "solve", "ABT")
    built.build(WORDS)
    assert built.json("plates", "check", "ABT", "about")["accepted"]


def test_a_partial_build_drops_stale_tables_and_names_them(built):
    result = built.run("build", "words", "--only", "--words", built.write("new.txt", "other\nwords"))
    assert "answers" in result.stderr.partition("Dropped")[2]
    assert not (built.current / "answers.parquet").exists()
    assert "Run `lexmill build`" in built.refusal("plates", "solve", "ABT")


def test_a_partial_build_keeps_tables_that_are_up_to_date(built):
    built.build(WORDS, "words")
    assert (built.current / "tiers.parquet").exists()


def test_the_next_build_says_how_to_keep_an_override(built):
    advice = built.run("build", "ingest", "--only").stderr
    lines = advice[advice.index("[dictionary]") :].partition("\n\n")[0]
    assert tomllib.loads(lines)["dictionary"]["use_default"] is False
    built.configure(lines)
    built.run("build", "words")
    assert built.column("SELECT word FROM words") == sorted(WORDS.split())


def test_the_manifest_describes_every_table_and_source(built):
    written = manifest(built)
    assert written["format_version"] == 2
    assert set(written["tables"]) == set(built.table_bytes())
    for name, record in written["tables"].items():
        path = built.current / f"{name}.parquet"
        assert (record["rows"], record["checksum"]) == (len(pd.read_parquet(path)), checksum(path))
    sources = {source["name"]: source for source in written["sources"]}
    assert sources["words.txt"]["checksum"] == checksum(built.root / "words.txt")
    assert "CC BY-SA 4.0" in sources["wordfreq"]["licence"]
    assert written["config"]["plates"]["min_length"] == 4


def test_a_failed_check_publishes_nothing(built, monkeypatch):
    before = manifest(built)
    monkeypatch.setitem(PUZZLES.checks, "no puzzle is ABT", "FROM puzzles WHERE puzzle = 'ABT'")
    assert "no puzzle is ABT" in built.refusal("build", "puzzles", "--words", built.write("new.txt", "abbot"))
    assert manifest(built) == before


def test_an_open_connection_keeps_its_build_through_a_rebuild(built):
    connection = pipeline.connect(built.root)
    old = manifest(built)["build"]
    built.build("other words", "words")
    assert connection.execute("SELECT count(*) FROM words").fetchall() == [(6,)]
    assert built.sql("SELECT count(*) FROM words") == [(2,)]
    assert built.json("sql", "SELECT count(*) AS n FROM words", "--build", old) == [{"n": 6}]


def test_a_moved_workspace_still_answers(built, tmp_path):
    built.root = built.root.rename(tmp_path / "it's [moved] tier=9")
    assert built.json("plates", "check", "POL", "pool")["accepted"]
    assert built.column("SELECT tier FROM tiers") == [1, 2, 3, 4, 5, 6]


def test_a_copy_that_unfolded_the_link_can_build_again(built, tmp_path):
    built.root = shutil.copytree(built.root, tmp_path / "unfolded")
    built.build("other words", "words")
    assert built.column("SELECT word FROM words") == ["other", "words"]


@pytest.mark.parametrize(("hours", "kept"), [(0, 2), (1, 5)])
def test_pruning_needs_both_count_and_age(built, hours, kept):
    built.configure(f"[build]\nkeep = 2\nkeep_hours = {hours}")
    for word in ("one", "two", "three"):
        built.build(word, "ingest", "--only")
    assert len(list(built.current.parent.glob("builds/*"))) == kept


def test_a_stage_without_its_extra_is_skipped_with_a_note(built, monkeypatch):
    monkeypatch.setitem(vars(graph.graph_of(Config({})).stages["answers"]), "extra", "solvers")
    monkeypatch.setattr(draft, "has_extra", lambda _: False)
    result = built.run("build", "puzzles", "--words", built.write("new.txt", "abbot"))
    assert 'pip install "lexmill[solvers]"' in result.stderr
    assert "puzzles" not in built.table_bytes()


def test_one_games_list_leaves_the_other_games_tables(built):
    built.build(WORDS, "twist")
    before = built.table_bytes()
    built.build(WORDS, "wordle_words", "--words", f"wordle-answers={built.write('five.txt', 'crane')}")
    assert built.column("SELECT word FROM wordle_words WHERE is_answer") == ["crane"]
    assert {name: built.table_bytes().get(name) for name in ("twist_racks", "answers")} == {
        name: before[name] for name in ("twist_racks", "answers")
    }


def test_a_build_ends_with_what_it_holds_and_what_to_try(built):
    puzzles = built.column("SELECT count(*) FROM puzzles")[0]
    lines = built.run("build", "puzzles", "--words", built.root / "words.txt").stdout.splitlines()
    assert lines[1] == f"It holds 6 words and {puzzles} puzzles. Ready to play: plates."
    assert lines[2].startswith("Try next: lexmill plates")


def test_a_game_is_not_called_ready_without_the_extra_that_it_needs(built, monkeypatch):
    command = ("build", "scrabble", "--words", built.root / "words.txt")
    assert "Ready to play: plates, scrabble." in built.run(*command).stdout
    monkeypatch.setattr(summary, "has_extra", lambda _: False)
    assert "Ready to play: plates." in built.run(*command).stdout
