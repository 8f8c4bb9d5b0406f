"""The words that need no download, and which of them may be hints."""

import json

import pytest
from simplemma.strategies import DefaultDictionaryFactory

from pipeline.languages.generic import default_words
from tests.languages.conftest import LANGUAGES, configured, rows_of

# As simplemma would give them. Nobody uses casetta or ciaikowskiano.
LEMMAS = {
    "casa": "casa",
    "case": "casa",
    "città": "città",
    "casetta": "casa",
    "ciaikowskiano": "ciaikowskiano",
}
LEMMAS |= {"Parigi": "Parigi", "e-mail": "e-mail", "è": "essere", "online": "online", "šakti": "šakti"}


@pytest.fixture
def italian(tmp_path, light_sources, monkeypatch):
    monkeypatch.setattr(DefaultDictionaryFactory, "get_dictionary", lambda *_: LEMMAS)
    monkeypatch.setattr(default_words, "COMMON", 1)
    return configured(tmp_path, "it")


def test_words_in_use_come_first_and_then_lemmas_and_forms_while_there_is_room(italian, monkeypatch):
    in_use = {"casa", "case", "citta", "essere", "online"}
    for room, others in [(1, set()), (6, {"ciaikowskiano"}), (99, {"ciaikowskiano", "casetta"})]:
        monkeypatch.setattr(default_words, "FULL", room)
        assert set(default_words.choose_words(LANGUAGES["it"])["word"]) == in_use | others


def test_a_default_word_that_nobody_uses_or_that_english_shares_is_no_hint(italian):
    italian.run("build", "words")
    assert italian.column("SELECT word FROM words WHERE NOT is_hintable") == [
        "casetta",
        "ciaikowskiano",
        "online",
    ]
    assert rows_of(italian)["online"]["is_familiar"]
    italian.run("words", "tag", "online", "familiarity=1")
    italian.run("build", "words")
    assert rows_of(italian)["online"]["is_hintable"]


def test_a_common_word_that_simplemma_lacks_is_accepted_and_taken_for_a_name(italian, monkeypatch):
    monkeypatch.setattr(default_words, "COMMON", 1e-4)
    italian.run("build", "words")
    rows = rows_of(italian)
    assert (rows["societa"]["is_familiar"], rows["societa"]["is_hintable"]) == (False, False)
    assert not {"parigi", "video", "che"} & rows.keys()


def test_a_makers_list_extends_the_default_and_vouches_for_its_words(italian):
    italian.write("data/raw/dictionaries/mine.txt", "casetta\nbabà\n")
    italian.run("build", "words")
    assert all(rows_of(italian)[word]["is_hintable"] for word in ("casa", "casetta", "baba"))


def test_a_makers_list_replaces_the_default(italian):
    italian.build("babà case", "words")
    assert italian.sql("SELECT word, lemma FROM words") == [("baba", "baba"), ("case", "casa")]


def test_frequency_stands_in_for_ages_and_the_build_says_so(italian):
    italian.configure('[language]\ncode = "it"\n[audience]\nage = 6\n')
    assert "Italian has no ages" in italian.run("build", "words").stderr
    rows = rows_of(italian)
    assert (rows["casa"]["age"], rows["casa"]["is_familiar"], rows["casetta"]["is_familiar"]) == (
        None,
        True,
        False,
    )


def test_spanish_has_the_everyday_words_that_its_dictionary_lacks():
    words = default_words.choose_words(LANGUAGES["es"])["word"]
    assert {"banana", "yoga", "gatito", "abuelita", "devaluacion", "cantabamos"} <= set(words)


def test_credits_name_each_work_once_by_its_title(built, tmp_path):
    built("fr").run("export", "--format", "json", tmp_path / "game.json")
    terms = {
        row["source"]: row["licence"] for row in json.loads((tmp_path / "game.json").read_bytes())["credits"]
    }
    assert terms.keys() == {"Dictionnaires orthographiques français 7.5", "simplemma", "wordfreq", "Lexmill"}
    assert "mozilla.org/MPL/2.0" in terms["Dictionnaires orthographiques français 7.5"]
    assert all(licence in terms["simplemma"] for licence in ("ODbL", "CC BY-SA"))


def test_german_towns_declined_adjectives_and_sharp_s(tmp_path, light_sources, monkeypatch):
    lemmas = {
        "Berlin": "Berlin",
        "Kleine": "Kleine",
        "Frage": "Frage",
        "Fragen": "Frage",
    }
    lemmas |= {f"klein{ending}": "klein" for ending in ("", "e", "en", "er", "es")} | {"frage": "fragen"}
    lemmas |= {"Spass": "Spass", "Spaß": "Spaß", "Fluss": "Fluß", "Fluß": "Fluß"}
    monkeypatch.setattr(DefaultDictionaryFactory, "get_dictionary", lambda *_: lemmas)
    mill = configured(tmp_path, "de")
    mill.run("build", "words")
    rows = rows_of(mill)
    assert [rows[word]["is_hintable"] for word in ("berlin", "frage")] == [False, True]
    assert [rows[word]["lemma"] for word in ("kleine", "frage")] == ["klein", "frage"]
    assert mill.column("SELECT spelling FROM spellings WHERE word IN ('fluss', 'spass')") == ["Fluss", "Spaß"]
