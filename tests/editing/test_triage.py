import csv
from itertools import combinations

import pytest

from pipeline.config import Config
from pipeline.editing.config import TriageRules
from pipeline.editing.spelling import likely_words

VERDICTS = {
    "present": "apple cat null",
    "add": "quiz colour leaderboard",
    "inflection": "walked geese tables",
    "misspelling": "recieve seperate wierd occured dont",
    "proper_noun": "london marco spotify",
    "sensitive": "shit",
    "invalid": "ice-cream =1+1 x",
    "unknown": "xqzzy",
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
    assert [(word, row["reports"]) for word, row in rows.items()][:3] == [
        ("quiz", 3),
        ("walked", 2),
        ("colour", 1),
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
    reports = own.write("reports.csv", "player,text\nann,jog\nbob,jogged\ncy,zebra\n")
    verdicts = {
        row["word"]: row["verdict"] for row in own.json("words", "triage", reports, "--column", "text")
    }
    assert verdicts == {"jog": "present", "jogged": "inflection", "zebra": "unknown"}


def test_suggestions_are_common_words_and_forms_that_the_dictionary_lacks(own):
    own.configure("[triage]\nsuggest_zipf = 4.5\n")
    rows = own.json("words", "suggest", "--limit", "0")
    verdicts = {row["word"]: row["verdict"] for row in rows}
    assert (verdicts["house"], verdicts["walked"]) == ("add", "inflection")
    assert not {"table", "london", "shit", "dont"} & set(verdicts)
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
