"""The play log and the reports are users' data."""

import codecs
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace
from pipeline.games.plates.play.reports import report_missing
from tests.play.support import furthest, logged, reported

LOG, REPORTS = "data/play/plays.jsonl", "data/play/reports.tsv"


def play(mill, *lines, status=0):
    return mill.run(
        "plates", "play", "--seed", 1, input="".join(f"{line}\n" for line in lines), status=status
    )


def test_sql_reads_the_log_beside_the_tables(mill):
    play(mill, "/skip")
    [skipped] = logged(mill)
    word = furthest(mill, skipped["plate"])
    play(mill, word)
    rows = mill.sql(
        """SELECT outcome, word, miles, build, format_version, log.tier = puzzles.tier AND seconds >= 0
        FROM read_json(?) log JOIN puzzles ON puzzle = plate ORDER BY miles""",
        str(mill.root / LOG),
    )
    build = mill.current.resolve().name
    assert rows == [("skipped", None, 0, build, 1, True), ("answered", word, 6, build, 1, True)]


def test_log_can_be_turned_off(mill):
    mill.configure("[play]\nlog = false")
    assert "skipped" in play(mill, "/skip").stdout
    assert not (mill.root / "data/play").exists()


def test_log_that_cannot_be_written_ends_no_game(mill):
    mill.write("data/play", "a file in the folder's place")
    result = play(mill, "/skip")
    assert "not logged" in result.stderr
    assert "Puzzle 2" in result.stdout


def test_log_without_a_final_newline_loses_nothing(mill):
    mill.write(LOG, '{"format_version": 1, "outcome": "answered"}')
    play(mill, "/skip")
    assert [row["outcome"] for row in logged(mill)] == ["answered", "skipped"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b'{"format_version": 2}\n', "format 2"),
        (b'{"format_version": 2}\n{"format_v', "format 2"),
        ('{"format_version": 1}\n'.encode("utf-16"), "UTF-16"),
    ],
)
def test_newer_or_foreign_log_is_left_alone(mill, text, message):
    path = mill.write(LOG, text)
    assert message in play(mill, "/skip", status=2).stderr
    assert path.read_bytes() == text


@pytest.mark.parametrize("torn", [b'{"format_v', b'{"word": "caf\xc3', b"\0\0\0"])
def test_torn_last_line_is_kept_and_play_goes_on(mill, torn):
    path = mill.write(LOG, b'{"format_version": 1}\n' + torn)
    assert "line 2, is not a whole play" in play(mill, "/skip").stderr
    _, kept, new = path.read_bytes().splitlines()
    assert (kept, json.loads(new)["outcome"]) == (torn, "skipped")


def first_plate(mill):
    return "".join(re.search(r"\[ (.*) \]", play(mill).stdout)[1].split()).lower()


def test_log_tells_games_seats_and_refused_words_apart(mill):
    missing = f"{first_plate(mill)}qq"
    play(mill, missing, missing, "qqqq", "/skip", "/skip")
    mill.run("plates", "play", "--mode", "sprint", input="/skip\n")
    rows = logged(mill)
    assert [(row["rejected"], row["refused"], row["time_limit"]) for row in rows] == [
        (3, [missing], None),
        (0, [], None),
        (0, [], 25),
    ]
    assert all(rows[0][key] == rows[1][key] != rows[2][key] for key in ("game", "seat"))


def test_triage_reads_the_reports(mill):
    word = f"{first_plate(mill)}e"
    tries = (f"{word.upper()}É", f"{word}e", "=1+1", "qqqq", f"{word}qq")
    play(mill, *(line for typed in tries for line in (typed, "/report")))
    rows = mill.json("words", "triage", mill.root / REPORTS)
    assert {row["word"]: row["reports"] for row in rows} == {f"{word}e": 1, f"{word}qq": 1}


@pytest.mark.parametrize(("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (b"", "utf-16")])
def test_reports_survive_a_spreadsheet(mill, mark, encoding):
    path = mill.write(
        REPORTS, mark + 'Word \tnote\tformat_version\r\n \r\nselfie\t"a ""café"" word"\t1'.encode(encoding)
    )
    report_missing(Workspace(mill.root), "emoji", "EMO", "build")
    assert (
        path.read_text("utf-8")
        == 'Word \tnote\tformat_version\n \nselfie\t"a ""café"" word"\t1\nemoji\t\t1\n'
    )


@pytest.mark.parametrize(
    ("text", "message"), [("word\tformat_version\nselfie\t2\n", "format 2"), ("a,b\n", "no header")]
)
def test_newer_or_foreign_reports_are_left_alone(mill, text, message):
    path = mill.write(REPORTS, text)
    with pytest.raises(LexmillError, match=message):
        report_missing(Workspace(mill.root), "emoji", "EMO", "build")
    assert path.read_text() == text


def test_reports_at_once_lose_nothing(mill):
    words = [f"word{letter}" for letter in "abcdefgh"]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda word: report_missing(Workspace(mill.root), word, "WRD", "build"), words))
    assert sorted(reported(mill)) == words
