"""Ages, and what `audience.age` makes of the tags in every game."""

import re
import sqlite3
from contextlib import closing

import pytest

from pipeline.languages.english.word_notes import read_ages

WORDS = """about apple apples acrobat abbreviation bicarbonate rabbit rabbits habit tiger house mother mothered water
    dragon danger garden ranged gander grade anger range abyss fjord ethos vodka rifle rifles cigar gun begun murder
    slave bitch shit"""


@pytest.fixture(scope="module")
def nine(new_mill):
    mill = new_mill()
    mill.configure("[audience]\nage = 9\n[twist]\nmin_familiar_words = 1")
    for target in ("puzzles", "wordle_words", "twist_words", "hangman_list", "scrabble_words"):
        mill.build(WORDS, target)
    return mill


def test_words_are_learned_in_a_likely_order(words):
    ages = [
        words[word]["age"] for word in ("puppy", "dolphin", "volcano", "habitat", "hypothesis", "ontology")
    ]
    assert ages == sorted(set(ages))
    assert all(4 <= row["age"] <= 25 for row in words.values())


def test_a_form_is_learned_with_its_lemma_unless_it_is_far_rarer(words):
    assert words["rabbits"]["age"] == words["rabbit"]["age"]
    assert words["yellower"]["age"] > words["yellow"]["age"] + 2


def test_a_noun_is_learned_before_its_use_as_a_verb(words):
    assert words["jumped"]["age"] == words["jump"]["age"]
    assert words["booked"]["age"] >= words["book"]["age"] + 4
    assert all(words[word]["age"] > 11 for word in ("jarring", "snowballed", "mated"))


def test_an_unlisted_word_is_learned_sooner_for_an_easy_root(words):
    assert not {"sunless", "pitiless"} & read_ages().keys()
    assert 11 < words["sunless"]["age"] < words["pitiless"]["age"]


def test_the_bundled_list_is_well_formed():
    assert all(re.fullmatch("[a-z]{2,}", word) and 4 <= age <= 15 for word, age in read_ages().items())


def test_adults_may_play_any_word_and_be_hinted_drink_tobacco_and_weapons(words):
    assert all(row["is_allowed"] for row in words.values())
    rows = [words[word] for word in ("vodka", "cigars", "rifle")]
    assert {(row["topic"], row["is_hintable"]) for row in rows} == {(None, True)}


def test_familiar_means_known_at_that_age(nine, words):
    for word, age, familiarity, is_familiar in nine.sql(
        "SELECT word, age, familiarity, is_familiar FROM words"
    ):
        assert age == words[word]["age"]
        assert familiarity <= words[word]["familiarity"]
        assert is_familiar == (words[word]["is_familiar"] and age <= 9), word


def test_drink_tobacco_and_weapons_are_accepted_but_not_hinted(nine):
    held_back = "SELECT word FROM words WHERE is_clean AND is_allowed AND NOT is_hintable ORDER BY word"
    assert nine.column(held_back) == ["cigar", "gun", "rifle", "rifles", "vodka"]
    assert nine.json("plates", "check", "VDK", "vodka")["accepted"]
    drawable = dict(nine.sql("SELECT puzzle, is_drawable FROM puzzles"))
    assert (drawable["BGN"], drawable["GUN"], drawable["VDK"]) == (True, False, False)


@pytest.mark.parametrize(
    "table", ["answers", "wordle_words", "twist_words", "_hangman_list", "scrabble_words"]
)
def test_no_game_accepts_a_word_that_is_not_clean(nine, table):
    accepted = set(nine.column(f"SELECT word FROM {table}"))
    assert {"tiger", "ethos", "vodka"} <= accepted
    assert not {"murder", "slave", "bitch", "shit"} & accepted


def test_no_export_carries_a_word_that_is_not_clean(mill, tmp_path):
    mill.configure("[audience]\nage = 9")
    mill.run("words", "add", "fruit")
    mill.run("words", "tag", "fruit", "sensitivity=1")  # apple's definition has it
    mill.build(WORDS, "definitions")
    mill.build(WORDS, "puzzles")
    assert "fruit" in mill.json("words", "show", "apple")["definition"]
    for kind in ("csv", "json", "sqlite"):
        mill.run("export", "--format", kind, tmp_path / kind)
    with closing(sqlite3.connect(tmp_path / "sqlite")) as database:
        texts = ["\n".join(database.iterdump()), (tmp_path / "json").read_text("utf-8")]
    texts.append("".join(path.read_text("utf-8") for path in (tmp_path / "csv").iterdir()))
    for text in texts:
        words = set(re.findall(r"\w+", text))
        assert {"apple", "vodka"} <= words
        assert not {"murder", "slave", "bitch", "shit", "fruit"} & words
    assert "tiger,noun" in texts[-1]


def test_wordles_answers_are_the_clean_words_that_children_know(nine):
    answers = set(nine.column("SELECT word FROM wordle_words WHERE is_answer"))
    assert {"apple", "tiger"} <= answers
    assert not {"abyss", "ethos", "vodka", "cigar"} & answers


def test_later_edits_are_held_to_the_audience_too(mill):
    mill.configure('[audience]\nage = 7\n[tags]\nallowed_topics = ["weapons"]')
    mill.run("words", "add", "cocaine")
    mill.run("words", "tag", "tiger", "sensitivity=1")
    mill.run("words", "tag", "ethos", "familiarity=1")
    mill.run("words", "tag", "apple", "familiarity=0")
    mill.build("tiger tigers ethos apple sword")
    assert mill.column("SELECT DISTINCT word FROM answers ORDER BY word") == ["apple", "ethos", "sword"]
    assert mill.column("SELECT word FROM words WHERE is_familiar AND is_hintable") == ["ethos", "sword"]
    for plate, word in (("CCN", "cocaine"), ("TGR", "tigers")):
        assert "not allowed" in mill.json("plates", "check", plate, word, status=1)["reason"]


def test_a_language_with_no_ages_goes_by_frequency_and_says_so(empty_mill):
    empty_mill.configure('[audience]\nage = 7\n[language]\ncode = "tr"')
    path = empty_mill.write("words.txt", "kitap\nokul\nmuhasebe\n")
    assert "frequency" in empty_mill.run("build", "words", "--words", path).stderr
    assert empty_mill.sql("SELECT word, age, is_familiar FROM words") == [
        ("kitap", None, True),
        ("muhasebe", None, False),
        ("okul", None, True),
    ]


@pytest.mark.parametrize("age", ["5", "15", "-1", "9.5", '"nine"'])
def test_an_age_out_of_range_is_refused_by_name(empty_mill, age):
    empty_mill.configure(f"[audience]\nage = {age}")
    assert "audience.age" in empty_mill.refusal("build", "words")
