"""What all commands share, and `lexmill sql`."""

import csv
import io
import subprocess
import sys

import pytest

from tests.support import CHECKOUT


@pytest.fixture(scope="module")
def small(new_mill):
    mill = new_mill()
    mill.build(["about", "tabletop", "null", "true", "=1+1", "\x1b[2J"])
    return mill


@pytest.mark.parametrize("command", ["sql FROM_words", "plates solve ABT", "plates draw", "words show cat"])
def test_a_query_before_any_build_says_to_build(empty_mill, command):
    assert "Run `lexmill build` first" in empty_mill.refusal(*command.split())


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), (b"", "empty"), (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" * 9, "text")],
)
def test_a_bad_list_leaves_the_published_build(small, tmp_path, content, cause):
    before, path = small.current.resolve(), tmp_path / "list.txt"
    if content is not None:
        path.write_bytes(content)
    message = small.refusal("build", "puzzles", "--words", path)
    assert "list.txt" in message
    assert cause in message
    assert small.current.resolve() == before


def test_an_unknown_stage_lists_the_stages(small):
    assert "answers" in small.refusal("build", "nonsense")


@pytest.mark.parametrize("query", ["SELEC 1", "FROM nowhere", "", "SELECT word::INT FROM words"])
def test_bad_sql_gets_one_message(small, query):
    assert small.refusal("sql", query, "--csv").count("error: ") == 1


def test_sql_gives_json_with_no_column_lost(small):
    query = """SELECT word, word, 1.5 AS part, 'nan'::DOUBLE AS odd, DATE '2027-01-01' AS day
        FROM words WHERE word = 'null'"""
    assert small.json("sql", query) == [
        {"word": "null", "word_1": "null", "part": 1.5, "odd": None, "day": "2027-01-01"}
    ]


def test_users_text_stays_text_in_csv_and_on_a_terminal(small):
    query = "SELECT text FROM rejects ORDER BY line"
    assert list(csv.reader(io.StringIO(small.run("sql", query, "--csv").stdout)))[:2] == [["text"], ["'=1+1"]]
    assert small.run("sql", query).stdout.split() == ["text", "=1+1", r"\x1b[2J"]


def test_a_long_result_is_whole_as_json(small):
    assert len(small.json("sql", "FROM range(30000)")) == 30000


def test_sql_installs_no_extension(small):
    assert small.column("SELECT current_setting('autoinstall_known_extensions')") == [False]


def test_root_may_follow_the_subcommand(small, empty_mill):
    assert empty_mill.json("plates", "check", "ABT", "about", "--root", small.root)["accepted"]


def test_a_closed_pipe_is_no_error(small):
    with small.spawn("sql", "FROM range(1000000)", "--csv") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


def imported_by(code):
    report = f"{code}; import sys; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", report], cwd=CHECKOUT, text=True).split())


def test_finding_the_stages_imports_no_slow_library():
    modules = imported_by("from pipeline.runner import graph, runner; graph.every_stage()")
    assert not modules & {"duckdb", "nltk", "numba", "pandas", "wordfreq"}


def test_a_solver_imports_no_slow_library(small):
    modules = imported_by(
        f"from pipeline.games.plates.solver import *; solve('ABT', root={str(small.root)!r})"
    )
    assert not modules & {"nltk", "numba", "pandas", "pyarrow", "wordfreq"}
