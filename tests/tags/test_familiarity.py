"""Familiarity, and the hints and tiers that rest on it."""

import pytest


@pytest.mark.parametrize(
    ("better_known", "other"),
    [("spoon", "peter"), ("spoon", "york"), ("unhelpfully", "zymurgy"), ("cat", "establishmentarian")],
)
def test_players_know_one_word_better(words, better_known, other):
    assert words[better_known]["familiarity"] > words[other]["familiarity"]


def test_a_names_uses_do_not_count(words):
    assert words["york"]["zipf"] > words["spoon"]["zipf"]
    assert words["york"]["frequency"] < words["spoon"]["frequency"] / 100


def test_a_short_everyday_word_is_among_the_most_familiar(words):
    above = sum(row["familiarity"] > words["cat"]["familiarity"] for row in words.values())
    assert above < 0.03 * len(words)


def test_familiarity_is_a_chance_and_frequency_is_never_zero(words):
    assert all(0 <= row["familiarity"] <= 1 and row["frequency"] > 0 for row in words.values())


def test_newer_everyday_words_are_familiar(words):
    everyday = "app admin wifi burrito emoji smoothie teddy"
    assert [word for word in everyday.split() if not words[word]["is_familiar"]] == []


def test_a_compound_in_use_is_familiar_though_scowl_lists_it_late(words):
    assert [word for word in ("tabletop", "toolbox", "airbag") if not words[word]["is_familiar"]] == []


def test_a_name_a_phrase_or_a_chance_root_makes_no_word_familiar(words):
    rare = "leone costa versa outta dimer disfranchising"
    assert [word for word in rare.split() if words[word]["is_familiar"]] == []


def test_a_name_is_not_the_easiest_word(default_build):
    easiest = default_build("puzzles").column(
        "SELECT easiest_word FROM puzzles WHERE puzzle IN ('ENG', 'NEL', 'CRL')"
    )
    assert len(easiest) == 3
    assert not {"english", "nelson", "carl"} & set(easiest)


def test_plain_plates_are_easy_and_odd_ones_hard(default_build):
    tiers = dict(default_build("puzzles").sql("SELECT puzzle, tier FROM puzzles"))
    assert [tiers[plate] for plate in ("THS", "ING", "IES", "LKZ")] == [1, 1, 1, 6]
