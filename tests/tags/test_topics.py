"""Topics, and what games may put before a player."""

import re
from typing import get_args

import pytest

from pipeline.languages.english.word_notes import read_topics
from pipeline.lexicon.config import Topic
from pipeline.lexicon.solver import find

TOPICS = {
    "violence": "genocide murders murderously beheaded",
    "self_harm": "suicide suicides anorexia",
    "drugs": "cocaine heroin opioids",
    "sex": "seduced seductively brothels",
    "hate": "racist slavery bigots",
}


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_spreads_to_forms_and_plain_derivatives(words, topic):
    rows = [words[word] for word in TOPICS[topic].split()]
    assert {(row["topic"], row["is_clean"], row["is_hintable"]) for row in rows} == {(topic, False, False)}


def test_a_word_is_judged_by_its_usual_sense(words):
    plain = "heroine battery shooting skill killjoy vapor shaggy stable drugstore satin lesbian addictive"
    assert [word for word in plain.split() if not words[word]["is_hintable"]] == []


def test_rare_slurs_are_not_clean(default_build):
    """Wordle and Scrabble accept the wide list's words, unless they are for children."""
    default_build("wide_tags")
    rows = find("?????", show_sensitive=True, root=default_build("words").root)
    assert {row["word"] for row in rows if not row["is_clean"]} >= {"gippo", "lubra", "skimo", "zambo"}


def test_the_bundled_list_is_well_formed():
    topics = read_topics()
    assert all(re.fullmatch("[a-z]{2,}", word) for word in topics)
    assert set(topics.values()) == {*get_args(Topic), "none"}


def test_the_config_allows_a_topic_but_not_a_rude_word(mill):
    mill.configure('[tags]\nallowed_topics = ["violence", "sex"]\n')
    mill.build("murder cocaine dildo otter", "words")
    assert mill.column("SELECT word FROM words WHERE is_hintable") == ["murder", "otter"]


@pytest.mark.parametrize(("code", "hinted"), [("en-US", "color tire"), ("en-GB", "colour tire tyre")])
def test_hints_are_spelled_as_the_players_spell(mill, code, hinted):
    mill.configure(f'[language]\ncode = "{code}"\n')
    mill.build("color colour tire tyre gonna employe", "words")
    assert mill.column("SELECT word FROM words WHERE is_hintable") == hinted.split()
    assert mill.column("SELECT bool_and(is_clean) FROM words") == [True]


@pytest.mark.parametrize("setting", ["zipf_floor = 400", 'allowed_topics = ["gore"]'])
def test_a_bad_setting_is_refused_by_name(empty_mill, setting):
    empty_mill.configure(f"[tags]\n{setting}\n")
    assert f"tags.{setting.split()[0]}" in empty_mill.refusal("build", "words")
