import csv
import io
import shutil
import subprocess
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline import LexmillError
from pipeline.sources.edits import Edit, read_decisions, read_edits, with_edits
from tests.support import CHECKOUT, Mill

CASES = CHECKOUT / "tests" / "sources" / "cases"
HEADER = "date\taction\tword\tgame\tvalue\treason\n"
ROWS = [
    ["# lexmill edits, format 1", "", "", "", "", ""],
    HEADER.split(),
    ["1/4/27", "add", "TRUE", "", "", 'a café, said "Zoë";\nthen more'],
    ["", "", "", "", "", ""],
    ["", "remove", "action", "Twist", "", "word"],
    ["46391", "tag", "carpet", "", "compound=FALSE", "'=1+1"],
]
EDITS = [
    Edit("add", "true", ""),
    Edit("remove", "action", "twist"),
    Edit("tag", "carpet", "", "compound", "false"),
]
ZEBRA = Edit("add", "zebra", "")


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        saved(ROWS, delimiter="\t"),
        saved(ROWS, delimiter="\t", quoting=csv.QUOTE_ALL).rstrip(),
        saved(ROWS, delimiter=";"),
        saved([ROWS[0], [*map(str.title, ROWS[1][::-1]), "Who"], *([*row[::-1], ""] for row in ROWS[2:])]),
    ],
    ids=["tabs", "quoted", "semicolons", "columns moved"],
)
def test_file_survives_a_spreadsheet_and_takes_more_edits(text, encoding, tmp_path):
    path = tmp_path / "edits.tsv"
    path.write_bytes(text.encode(encoding))
    assert read_edits(path) == EDITS
    longer = with_edits(path, [ZEBRA], "stripes; black, white", date(2027, 1, 4))
    assert "Zoë" in longer
    path.write_bytes(longer.encode())
    assert read_edits(path) == [*EDITS, ZEBRA]


@given(reason=st.text(st.sampled_from("=+-@\t\n\r\"'#,; a\0\x85\u2028é😀\udc80"), max_size=12))
def test_any_reason_stays_one_cell_of_text(reason, tmp_path_factory):
    path = tmp_path_factory.getbasetemp() / "reasons.tsv"
    path.unlink(missing_ok=True)
    for _ in range(2):
        path.write_bytes(with_edits(path, [ZEBRA], reason, date(2027, 1, 4)).encode())
    assert read_edits(path) == [ZEBRA, ZEBRA]
    _, _, first, second = path.read_text("utf-8").splitlines()
    assert first == second
    [[*_, cell]] = csv.reader([first], delimiter="\t")
    assert first.count("\t") == 5
    assert not cell.startswith(("=", "+", "-", "@"))
    assert [cell.count(mark) for mark in 'aé😀"='] == [reason.count(mark) for mark in 'aé😀"=']


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# lexmill edits, format 3\n" + HEADER, "in format 3"),
        ("\tadd\tzebra\n", "no header"),
        ("\tadd\tzebra\n" + HEADER, "line 1: this row stands above the header"),
        ("# a note\n" + HEADER + "\tdelete\tzebra\n", "line 3: 'delete' is not an action"),
        (HEADER + "\tadd\tice cream\n", "line 2: 'ice cream' cannot be a word"),
        (HEADER + "\tadd\tzebra\tscrable\n", "line 2: no game has a list called 'scrable'"),
        (HEADER + "\tadd\tzebra\t\tsensitivity=1\n", "line 2: only a tag has a value"),
        (HEADER + "\ttag\tzebra\ttwist\tsensitivity=1\n", "line 2: a tag holds for every game"),
        (HEADER + '\tadd\tzebra\t\t\t"stripes\n\tadd\tokapi\n', "line 2: a quotation mark is never closed"),
        (HEADER + '\tadd\tzebra\t\t\t"stripes\n', "line 2: a quotation mark is never closed"),
        (HEADER + "<<<<<<< HEAD\n\tadd\tzebra\n", "line 2: a git conflict"),
    ],
)
def test_bad_file_is_refused_with_its_line(text, message, tmp_path):
    path = tmp_path / "edits.tsv"
    path.write_text(text)
    with pytest.raises(LexmillError, match=message):
        read_edits(path, ["twist", "scrabble"])


def test_a_row_that_starts_with_a_ticket_is_an_edit():
    assert read_edits(CASES / "edits-ticket-first.tsv") == [Edit("remove", "marred", "")]


@pytest.mark.parametrize("reason", ["#41 asked", "# later", "#", "##"])
def test_an_edit_is_never_written_as_a_comment(reason, empty_mill):
    path = empty_mill.write("data/raw/edits.tsv", (CASES / "edits-reason-first.tsv").read_bytes())
    empty_mill.run("words", "add", "zebra", "--reason", reason)
    assert read_edits(path) == [ZEBRA]


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "#2027-01-04\tadd\tzebra\n#\tadd\tzebra\n# a note\n",
        "action\tword\n#add\tzebra\n# add\tzebra\n",
        "word\taction\n#zebra\tadd\n",
        "reason\t" + HEADER.replace("\treason", "") + "#41\n##41\t\tadd\tzebra\n# rude\t\tadd\tzebra\n",
    ],
)
def test_a_row_that_is_commented_out_stays_a_comment(text, tmp_path):
    (tmp_path / "edits.tsv").write_text(text)
    assert read_edits(tmp_path / "edits.tsv") == []


def test_a_retyped_header_is_refused_by_its_column():
    with pytest.raises(LexmillError, match="line 3: column 'games' holds 'scrabble'"):
        read_edits(CASES / "edits-retyped-header.tsv")


def test_action_and_word_are_enough(empty_mill):
    path = empty_mill.write("data/raw/edits.tsv", "action,word\nadd,zebra\n")
    empty_mill.run("words", "remove", "okapi")
    assert read_edits(path) == [ZEBRA, Edit("remove", "okapi", "")]
    assert "no column 'game'" in empty_mill.refusal("words", "remove", "okapi", "--game", "twist")


def test_a_file_in_format_1_moves_on_with_the_next_edit(empty_mill):
    path = empty_mill.write("data/raw/edits.tsv", "# lexmill edits, format 1\n" + HEADER)
    for action, word in (("add", "zebra"), ("decline", "okapi"), ("remove", "gnu")):
        empty_mill.run("words", action, word)
        assert path.read_text().startswith("# lexmill edits, format 2\n")
    assert [edit.word for edit in read_edits(path)] == ["zebra", "gnu"]
    assert [edit.word for edit in read_decisions(path)] == ["zebra", "okapi", "gnu"]


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_two_branches_merge_without_a_conflict(tmp_path):
    def git(*arguments):
        settings = ["-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false"]
        subprocess.run(["git", *settings, *arguments], cwd=tmp_path, check=True, capture_output=True)

    def commit(word):
        Mill(tmp_path).run("words", "add", word)
        git("add", ".gitattributes", "data/raw")
        git("commit", "-m", word)

    git("init", "-b", "ours")
    commit("first")
    git("checkout", "-b", "theirs")
    commit("okapi")
    git("checkout", "ours")
    commit("zebra")
    git("merge", "theirs", "-m", "Merge")
    assert [edit.word for edit in read_edits(tmp_path / "data/raw/edits.tsv")] == ["first", "zebra", "okapi"]
    assert (tmp_path / ".gitattributes").read_text() in (CHECKOUT / ".gitattributes").read_text()
