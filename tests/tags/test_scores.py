"""The four scoring rules hold on every row."""

from collections import defaultdict
from itertools import pairwise

import pytest

ODD_WORDS = (
    "planes mice dormice tabletops swearings swearing swear blorp blorps blorped blorping geese oxen ox"
)


@pytest.fixture(scope="module", params=["default", "odd"])
def rows(request, words, new_mill):
    if request.param == "default":
        return words
    mill = new_mill()
    mill.build([*ODD_WORDS.split(), *list(words)[::40]], "words")
    return dict(mill.sql("SELECT word, words FROM words"))


def base_scores(rows, is_compound):
    scores = defaultdict(set)
    for row in rows.values():
        if row["form"] == "base" and row["is_compound"] == is_compound:
            scores[row["length"]].add(row["score"])
    return scores


def test_a_longer_plain_base_form_scores_higher(rows):
    plain = base_scores(rows, is_compound=False)
    assert all(max(plain[short]) < min(plain[long]) for short, long in pairwise(sorted(plain)))


def test_a_plural_scores_as_its_singular_and_below_base_forms_of_its_length(rows):
    plain, compound = base_scores(rows, is_compound=False), base_scores(rows, is_compound=True)
    for word, row in rows.items():
        if row["is_plural"]:
            assert all(row["score"] < score for score in plain[len(word)] | compound[len(word)]), word
            is_regular = word.endswith(("ies", "ves")) or (
                word.endswith("s") and word.startswith(row["lemma"])
            )
            if is_regular and len(word) > len(row["lemma"]) and row["lemma"] in rows:
                assert row["score"] == rows[row["lemma"]]["score"], word


def test_a_form_outscores_its_lemma_only_if_it_is_irregular_and_then_by_its_own_length(rows):
    for word, row in rows.items():
        lemma = row["lemma"]
        if row["score"] > (rows[lemma]["score"] if lemma in rows else len(lemma)):
            assert row["score"] == len(word) - 0.5, word
            assert not word.startswith(lemma[:-1]) and not word.endswith(("ing", "ies", "ves")), word


def test_an_irregular_form_is_no_padding(words):
    own = {"better": 5.5, "worst": 4.5, "went": 3.5, "brought": 6.5, "underwent": 8.5}
    padded = {"dying": 3, "tried": 3, "knives": 5, "indices": 5, "children": 5, "hottest": 3}
    assert {word: words[word]["score"] for word in own | padded} == own | padded


def test_the_default_dictionary_has_no_memorised_curiosity(words):
    assert max(map(len, words)) < 25


def test_a_compound_scores_between_its_length_and_a_letter_shorter(rows):
    plain, compound = base_scores(rows, is_compound=False), base_scores(rows, is_compound=True)
    assert compound
    for length, scores in compound.items():
        assert all(score > max(scores) for score in plain[length])
        assert all(score < min(scores) for score in plain[length - 1])


def test_worked_scores(words):
    expected = {"swearing": 5, "swear": 5, "steward": 7, "mice": 3.5, "tabletops": 7.75, "wedding": 7}
    assert {word: words[word]["score"] for word in expected} == expected


def test_configured_suffixes_count_as_padding(mill, words):
    assert words["kindness"]["score"] == 8
    mill.configure('[score]\npadding_suffixes = ["-ly", "ness"]\n')
    mill.build("kind kindness kindnesses happy happily simple simply ear early wit witness slowly", "words")
    scores = dict(mill.sql("SELECT word, score FROM words WHERE length > 4"))
    assert scores == {
        **{"kindness": 4, "kindnesses": 4, "happy": 5, "happily": 5, "simple": 6, "simply": 5.5},
        **{"early": 5, "witness": 7, "slowly": 6},
    }
    assert "padding" in mill.json("words", "show", "kindness")["explanation"]


def test_a_padding_suffix_must_be_letters(empty_mill):
    empty_mill.configure('[score]\npadding_suffixes = [""]\n')
    assert "score.padding_suffixes" in empty_mill.refusal("build", "words")
