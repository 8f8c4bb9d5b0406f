import csv
from itertools import combinations

import pytest

from pipeline.base.errors import LexmillError
from pipeline.config import Config
from pipeline.editing.config import TriageRules
from pipeline.editing.reports import read_reports
from pipeline.editing.spelling import likely_words
from pipeline.languages import Language

VERDICTS = {
    "present": "apple cat null",
    "add": "quiz colour leaderboard centre matcha bro transmembrane",
    "inflection": "walked geese tables",
    "misspelling": "recieve seperate wierd occured dont",
    "proper_noun": "london marco spotify poe",
    "sensitive": "shit",
    "invalid": "ice-cream =1+1 x",
    "unknown": "xqzzy overcompetetive",
}


@pytest.fixture(scope="module")
def reports(small_dictionary):
    return small_dictionary.write(
        "reports.txt", "\n".join(["Quiz", "QUÍZ", "Walked", *" ".join(VERDICTS.values()).split()])
    )


@pytest.fixture(scope="module")
def rows(small_dictionary, reports):
    return {row["word"]: row for row in small_dictionary.json("words", "triage", reports)}


@pytest.mark.parametrize(("verdict", "words"), VERDICTS.items())
def test_each_report_gets_its_verdict(rows, verdict, words):
    assert {word for word, row in rows.items() if row["verdict"] == verdict} == set(words.split())


def test_reports_are_folded_merged_and_ranked(rows):
    assert [(word, row["reports"]) for word, row in rows.items()][:2] == [
        ("quiz", 3),
        ("walked", 2),
    ]


def test_evidence_names_the_likely_word_the_lemma_and_the_new_puzzles(small_dictionary, rows):
    assert (rows["recieve"]["likely"], rows["dont"]["likely"], rows["geese"]["lemma"]) == (
        "receive",
        "don't",
        "goose",
    )
    assert (rows["quiz"]["in_wordnet"], rows["xqzzy"]["in_wordnet"]) == (True, False)
    assert rows["quiz"]["zipf"] > 3 > rows["xqzzy"]["zipf"]
    assert "too short" in rows["cat"]["why"]
    plates = {"".join(letters) for letters in combinations("WALKED", 3)}
    assert (
        rows["walked"]["opens"]
        == sorted(plates - set(small_dictionary.column("SELECT puzzle FROM puzzles")))
        != []
    )


@pytest.mark.parametrize(
    ("name", "options"), [("out.csv", ["--csv"]), ("out.txt", []), ("out.json", ["--json"])]
)
def test_every_output_can_be_given_back(small_dictionary, reports, empty_mill, name, options):
    text = small_dictionary.run("words", "triage", reports, *options).stdout
    added = empty_mill.json("words", "add", "--file", empty_mill.write(name, text))["edits"]
    assert {edit["word"] for edit in added} == {*VERDICTS["add"].split(), *VERDICTS["inflection"].split()}
    if name == "out.csv":
        assert "'=1+1" in [row["word"] for row in csv.DictReader(text.splitlines())]


def test_edits_count_before_they_are_built(own):
    own.run("words", "add", "jog")
    own.run("words", "remove", "zebra")
    own.run("words", "decline", "quiz", "okapi")
    own.run("words", "add", "okapi")
    reports = own.write(
        "reports.csv", "player,text\nann,jog\nbob,jogged\ncy,zebra\nann,quiz\nbob,quiz\ncy,okapi\n"
    )
    verdicts = {
        row["word"]: row["verdict"] for row in own.json("words", "triage", reports, "--column", "text")
    }
    assert list(verdicts.items()) == [
        ("jogged", "inflection"),
        ("zebra", "unknown"),
        ("jog", "present"),
        ("okapi", "present"),
        ("quiz", "declined"),
    ]


def counts(tmp_path, name, text, code="en-US"):
    (tmp_path / name).write_text(text, "utf-8")
    language = Config({"language": {"code": code}}).section(Language)
    return {word: report.reports for word, report in read_reports(tmp_path / name, None, language).items()}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", 'seatbelts\nseatbelts.\n"seatbelts"\nyeet'),
        ("a.txt", "“Seat-belts”\nseatbelts!!\nseat belts\nyeet?"),
        ("a.txt", "      3 seatbelts\n      1 yeet"),
        ("a.txt", "seatbelts 3\nyeet 1"),
        ("a.json", '{"seatbelts": 3, "yeet": 1}'),
        ("a.json", '[{"word": "seatbelts", "votes": 3.0}, {"word": "yeet"}]'),
        ("a.csv", "id,Word,Report count\n7,seatbelts,2\n9,yeet,\n8,Seatbelts.,1\nTotal,,4"),
        ("a.csv", "101,seatbelts\n102,seatbelts\n105,yeet\n109,seatbelts"),
        ("a.csv", "player,word\nann,seatbelts\nAnn,seatbelts!\n,seatbelts\n,seatbelts\nann,yeet\nann,yeet"),
    ],
)
def test_reports_are_counted_by_people_however_they_are_kept(name, text, tmp_path):
    assert counts(tmp_path, name, text) == {"seatbelts": 3, "yeet": 1}


def test_large_counts_are_read_and_bad_ones_named(tmp_path):
    assert counts(tmp_path, "a.csv", "word;count\ncat;1,204\ndog;1.204") == {"cat": 1204, "dog": 1204}
    with pytest.raises(LexmillError, match="line 3: 'many' is not a count"):
        counts(tmp_path, "a.csv", "word,count\ncat,4\ndog,many")
    with pytest.raises(LexmillError, match=r"line 2: '4e3' is not a count"):
        counts(tmp_path, "a.csv", "word,count\ncat,4e3")


def test_a_last_row_that_sums_up_the_others_is_passed_over_and_named(tmp_path, capsys):
    assert counts(tmp_path, "a.csv", "word,reports\nselfie,1412\nvape,57\nSumme,1469") == {
        "selfie": 1412,
        "vape": 57,
    }
    assert "line 4 ('Summe')" in capsys.readouterr().err
    assert counts(tmp_path, "a.csv", "word,reports\nselfie,1\nvape,1\nyeet,2")["yeet"] == 2


def test_players_are_not_taken_for_the_words(tmp_path):
    with pytest.raises(LexmillError, match=r"no column of words.*--column"):
        counts(tmp_path, "a.csv", "player,count\nann,4\nbob,1")


def test_reports_keep_a_language_s_own_letters(tmp_path):
    assert counts(tmp_path, "a.txt", "¡año!\nAÑO\nano", "es") == {"año": 2, "ano": 1}


def test_suggestions_are_common_words_and_forms_that_the_dictionary_lacks(own):
    own.configure("[triage]\nsuggest_zipf = 4.5\n")
    own.run("words", "decline", "water")
    rows = own.json("words", "suggest", "--limit", "0")
    verdicts = {row["word"]: row["verdict"] for row in rows}
    assert (verdicts["house"], verdicts["walked"]) == ("add", "inflection")
    assert not {"table", "london", "shit", "dont", "water"} & set(verdicts)
    assert [row["zipf"] for row in rows] == sorted((row["zipf"] for row in rows), reverse=True)


def test_misspelling_needs_a_near_word_that_is_far_commoner():
    zipf = {"accommodate": 4, "tomorrow": 5, "form": 5, "tape": 4.5, "vape": 3.2, "grown": 4.5, "groan": 3}
    typed = ["acomodate", "tommorow", "fomr", "vape", "groen", "firms"]
    assert likely_words(typed, zipf.keys() - typed, zipf, Config({}).section(TriageRules)) == {
        "acomodate": "accommodate",
        "tommorow": "tomorrow",
        "fomr": "form",
        "groen": "groan",  # a vowel for a vowel is the likelier slip
    }
