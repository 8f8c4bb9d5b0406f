"""What the default dictionary accepts, and its definitions."""

import re

import pytest
from wordfreq import word_frequency

from pipeline.languages.english.word_notes import read_supplement


def test_a_rack_asks_for_no_stray_form_of_a_small_word(words):
    assert [word for word in ("shes", "ares", "wert") if words[word]["is_familiar"]] == []
    assert all(words[word]["is_familiar"] for word in ("she", "ones", "were"))


def test_everyday_words_and_british_spellings_are_accepted(words):
    everyday = """influencer livestream lockdown wellbeing chatbot vlog ebook chipotle panini mojito kombucha shawarma
        onesie bromance staycation hangry bro bio zen cyber rebar colour centre tyre jewellery
        unfollowed mansplaining"""
    assert [word for word in everyday.split() if word not in words] == []


def test_names_brands_initials_and_slips_are_not(words):
    others = "netflix beyonce london fifa lmao recieve alot dont gracias hangries overcompetetive"
    assert [word for word in others.split() if word in words] == []


def test_a_run_together_spelling_is_accepted_and_never_hinted(words):
    hinted = [word for word in ("icecream", "zipcodes", "lockdown") if words[word]["is_hintable"]]
    assert hinted == ["lockdown"]


def test_it_stays_a_dictionary_of_common_usage(words):
    assert len(words) <= 135_000


def test_the_supplement_is_well_formed():
    entries = read_supplement()
    assert len({entry.word for entry in entries}) == len(entries)
    for word, parts, size, region, forms in entries:
        assert all(re.fullmatch("[a-z]{3,}", each) for each in (word, *forms)), word
        assert re.fullmatch("n?v?a?r?", parts), word
        assert size in (40, 55, 70), word
        assert region in ("", "US", "GB", "none"), word


@pytest.mark.parametrize("spellings", ["senora señora", "pinata piñata", "protege protégé protegé protége"])
def test_accented_spellings_add_to_a_words_frequency(words, spellings):
    word, *_ = spellings.split()
    uses = 1e9 * sum(word_frequency(spelling, "en") for spelling in spellings.split())
    assert 10 ** words[word]["zipf"] == pytest.approx(uses, rel=0.1)


def test_an_everyday_word_is_not_defined_by_its_rude_sense(mill):
    mill.build("scarf tart", "definitions")
    shown = {word: mill.json("words", "show", word)["definition"] for word in ("scarf", "tart")}
    assert "garment" in shown["scarf"] and "sexual" not in shown["tart"]


def test_a_word_has_its_own_definitions_and_its_lemmas(mill):
    mill.build("otter otters bored blorp", "definitions")
    rows = {(word, part): text for word, part, text in mill.sql("FROM definitions")}
    assert sorted(rows) == [
        ("bored", "adjective"),
        ("bored", "noun"),
        ("bored", "verb"),
        ("otter", "noun"),
        ("otters", "noun"),
    ]
    assert rows["otters", "noun"] == rows["otter", "noun"]
    assert "tired" in rows["bored", "adjective"]
