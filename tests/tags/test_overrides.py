"""An edit's tag wins, and whatever rests on it follows."""

import pytest

from pipeline.languages.overrides import latest_tags

WORDS = """wed wedding weddings swearing swear carpet carpets tabletop tabletops darn darned darns
    new news people person cupboard zyxxy thanks kind kindness duel duels murder murderer cats"""
EDITS = """wedding:lemma=wed swearing:lemma=swearing carpet:compound=true tabletop:compound=false darn:sensitivity=2
    darns:sensitivity=0 people:lemma=person thanks:form=base news:lemma=new news:form=plural
    cupboard:compound=cupb+oard zyxxy:compound=true kind:lemma=kindness
    duel:topic=violence murder:topic=none cat:familiarity=0.25 zyxxy:familiarity=1"""


def write_edits(mill, edits):
    rows = ["\ttag\t{}\t\t{}\t".format(*edit.split(":")) for edit in edits.split()]
    mill.write("data/raw/edits.tsv", "\n".join(["date\taction\tword\tgame\tvalue\treason", *rows]))


@pytest.fixture(scope="module")
def edited(new_mill):
    mill = new_mill()
    write_edits(mill, EDITS)
    mill.build(WORDS, "words")
    return mill


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("wedding", {"lemma": "wed", "form": "present_participle", "score": 3}),
        ("weddings", {"lemma": "wedding", "score": 3}),
        ("swearing", {"form": "base", "score": 8}),
        ("thanks", {"lemma": "thanks", "score": 6}),
        ("people", {"form": "plural", "is_plural": True, "score": 5.5}),
        ("news", {"lemma": "new", "is_plural": True, "score": 3}),
        ("carpets", {"is_compound": True, "parts": ["car", "pet"], "score": 5.75}),
        ("tabletops", {"is_compound": False, "parts": [], "score": 8}),
        ("cupboard", {"parts": ["cupb", "oard"]}),
        ("zyxxy", {"is_compound": True, "parts": [], "score": 4.75}),
        ("kind", {"lemma": "kindness", "is_familiar": True, "score": 3.5}),
        ("darned", {"sensitivity": 2}),
        ("darns", {"sensitivity": 0}),
        ("duels", {"topic": "violence", "is_clean": False}),
        ("murder", {"topic": None, "is_hintable": True}),
        ("cats", {"is_familiar": False}),
        ("zyxxy", {"familiarity": 1, "is_familiar": True}),
    ],
)
def test_dependent_tags_and_scores_follow_an_edit(edited, word, expected):
    row = edited.json("words", "show", word)
    assert {tag: row[tag] for tag in expected} == expected


def test_words_show_says_what_decided_each_tag(edited):
    evidence = edited.json("words", "show", "carpet")["evidence"]
    assert list(evidence) == ["lemma", "compound", "familiarity", "sensitivity", "topic"]
    assert ["edit" in why for why in evidence.values()] == [False, True, False, False, False]


@pytest.mark.parametrize(
    ("edits", "message"),
    [("goose:lemma=geese", "cycle: "), ("sheep:form=plural", "lexmill words tag sheep lemma=")],
)
def test_an_impossible_edit_says_what_to_do(mill, edits, message):
    write_edits(mill, edits)
    assert message in mill.refusal(
        "build", "words", "--words", mill.write("words.txt", "goose\ngeese\nsheep")
    )


def test_the_later_of_two_contradicting_edits_holds():
    edits = [("news", "form", "base"), ("news", "lemma", "new"), ("news", "sensitivity", "1")]
    assert latest_tags(edits) == {("news", "lemma"): "new", ("news", "sensitivity"): "1"}
