"""Sensitive words and plates."""

import re

from pipeline.languages.english.word_notes import read_sensitive_words


def test_it_spreads_through_forms_derived_words_and_parts(words):
    levels = {"fucked": 2, "shitty": 2, "wanker": 2, "bullshit": 2, "whorehouse": 2, "bitchy": 1, "damned": 1}
    assert {word: words[word]["sensitivity"] for word in levels} == levels


def test_it_never_spreads_by_letters_alone(words):
    clean = """classic grape peacock cocktail assassin assist therapist shatter spicy cocoon coarse farthest
        titmouse sextant hello peer analysis mishit swank debugger raccoon button taco snigger truly"""
    assert [word for word in clean.split() if words[word]["sensitivity"]] == []


def test_wordnets_usage_labels_count(words):
    assert "chickenshit" not in read_sensitive_words()[0]
    assert words["chickenshit"]["sensitivity"] == 2


def test_the_bundled_lists_are_well_formed():
    levels, taints = read_sensitive_words()
    assert all(re.fullmatch("[a-z]{2,}", word) and level in (0, 1, 2) for word, level in levels.items())
    assert all(levels[word] for word in taints)


def test_an_offensive_plate_is_never_drawn_whatever_the_config_blocks(mill):
    mill.configure('[plates]\nblocked = ["CLA"]\n')
    mill.build("class fragment knickknack bitch")
    drawable = dict(mill.sql("SELECT puzzle, is_drawable FROM puzzles"))
    assert [drawable[plate] for plate in ("ASS", "FAG", "KKK", "CLA")] == [False] * 4
    assert not drawable["BIT"], "its only answer is sensitive"
    assert drawable["CLS"]
