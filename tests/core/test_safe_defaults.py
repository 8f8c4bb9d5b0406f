"""Following the manual gives no wrong result with exit status 0."""

import io
import os
import shutil
import sys

import pytest

import pipeline
from pipeline.cli import sql
from pipeline.games.plates import solver
from tests.support import Mill


def test_a_file_or_a_pipe_gets_the_whole_answer(small_dictionary, own):
    assert len(small_dictionary.run("sql", "FROM range(5000)").stdout.splitlines()) == 5001
    own.build([f"ab{one}{other}t" for one in "cdefgh" for other in "aeiou"])
    assert len(own.run("plates", "solve", "ABT").stdout.splitlines()) == 31
    assert len(own.json("plates", "solve", "ABT")) == 30
    assert len(own.json("plates", "solve", "ABT", "--limit", 7)) == 7


def test_a_terminal_gets_the_first_rows_and_is_told_so(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdout", terminal := io.StringIO())
    terminal.isatty = lambda: True
    sql._print_aligned(["n"], ([number] for number in range(5000)))
    assert len(terminal.getvalue().splitlines()) == 1 + sql.ROWS_SHOWN
    assert "first 200 rows" in capsys.readouterr().err


def test_sql_reads_a_query_from_standard_input(small_dictionary):
    printed = small_dictionary.run("sql", "-", "--csv", input="-- é\r\nSELECT 'é' AS a;".encode("utf-8-sig"))
    assert printed.stdout == "a\né\n"


def test_an_analyst_sees_no_private_table(small_dictionary):
    names = [row[2] for row in pipeline.connect(small_dictionary.root).sql("SHOW ALL TABLES").fetchall()]
    assert "words" in names
    assert [name for name in names if name.startswith("_")] == []


def test_whatever_worked_still_works_after_a_build_by_name(own):
    for target in ("twist", "definitions"):
        own.run("build", target)
    own.run("words", "add", "pale")
    own.run("build", "puzzles")
    assert "pale" in [row["word"] for row in own.json("twist", "solve", "apple")]
    own.run("export", "--format", "json", "--definitions", own.root / "plates.json")
    own.run("words", "add", "leap")
    assert "twist_words" in own.run("build", "puzzles", "--only").stderr.partition("Dropped")[2]


@pytest.mark.parametrize("share", [0.1, 0.5, 0.99])
def test_no_reader_answers_from_a_table_with_a_flipped_bit(own, share):
    data = bytearray((own.current / "answers.parquet").read_bytes())
    data[int(share * len(data))] ^= 4
    (own.current / "answers.parquet").write_bytes(data)
    for command in (("plates", "check", "ABT", "about"), ("sql", "FROM answers"), ("plates", "play")):
        assert "answers.parquet is not as it was written. `lexmill builds verify`" in own.refusal(*command)
    for read in (pipeline.connect, lambda root: solver.solve("ABT", root=root)):
        with pytest.raises(pipeline.LexmillError, match="damaged"):
            read(own.root)


def test_a_german_corpus_makes_its_nouns_commoner(mill):
    mill.configure('[language]\ncode = "de"')
    corpus = mill.write("text.txt", "Der Garten ist schön. " * 50_000)
    mill.run("build", "frequencies", "--only", "--corpus", corpus)
    zipf = dict(mill.sql("SELECT word, zipf FROM _frequencies WHERE word IN ('garten', 'haus')"))
    assert zipf["garten"] > zipf["haus"] + 1  # without the corpus, Haus is the commoner


def test_backups_and_notes_beside_a_dictionary_give_no_words(own):
    for name in ("more.txt.bak", "README.md", "LICENSE", "more.orig.txt", "old.txt~", "NOTES.md"):
        own.write(f"data/raw/dictionaries/{name}", "okapi")
    own.write("data/raw/dictionaries/license-plate-words.txt", "gnu")
    own.write("data/raw/corpora/README.md", "okapi")
    assert "README.md" in own.run("build", "words", "--only").stderr
    assert own.column("SELECT word FROM words WHERE word IN ('okapi', 'gnu')") == ["gnu"]
    assert own.column("SELECT DISTINCT corpus FROM corpus_counts") == ["bundled"]
    own.write("data/raw/dictionaries/changes.txt", "okapi")
    assert "changes.txt" in own.run("build", "words", "--only").stderr


def test_a_file_system_with_no_links_builds_answers_exports_and_rolls_back(own, monkeypatch, tmp_path):
    def refuse(*_, **__):
        raise PermissionError(1, "Operation not permitted")

    monkeypatch.setattr(os, "symlink", refuse)
    first = own.current.resolve().name
    own.run("words", "add", "abbot")
    assert "builds" in own.run("build", "puzzles").stdout
    assert not os.path.lexists(own.current)
    moved = Mill(shutil.move(own.root, tmp_path / "moved"))
    assert moved.json("plates", "check", "ABT", "abbot")["accepted"]
    assert moved.json("build", "puzzles")["ran"] == []
    assert moved.json("words", "remove", "jump", "--inflections")["edits"]
    assert moved.json("builds", "rollback")["build"] == first
    assert moved.json("export", "--format", "json", tmp_path / "plates.json")["build"] == first
    assert [row["build"] for row in moved.json("builds", "list") if row["is_current"]] == [first]
