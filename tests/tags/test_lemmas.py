"""Lemmas and forms, on the default dictionary."""

import pytest

from pipeline.languages.english.inflections import regular_forms, stems, with_ending

FORMS = {
    "plural": "planes:plane stares:stare pines:pine geese:goose cities:city boxes:box potatoes:potato "
    "firemen:fireman dormice:dormouse knives:knife toes:toe larvae:larva weddings:wedding lenses:lens corpses:corpse "
    "bacteria:bacterium algae:alga taxis:taxi stats:stat bikers:biker durables:durable minuses:minus",
    "third_person": "does:do goes:go is:be has:have says:say seems:seem reapplies:reapply knifes:knife doth:do",
    "past": "hoped:hope hopped:hop tried:try hissed:hiss resold:resell was:be went:go panicked:panic",
    "past_participle": "taken:take sung:sing gone:go torn:tear",
    "present_participle": "swearing:swear thinking:think singing:sing singeing:singe going:go dying:die "
    "appalling:appall",
    "comparative": "bigger:big happier:happy later:late worse:bad",
    "superlative": "biggest:big nicest:nice best:good farthest:far furthest:far eldest:old",
}
BASES = {
    "everyday nouns": "wedding earring evening building morning ceiling",
    "no plurals": "canvas lens atlas news series physics clothes cola hers this always stamina themselves",
    "chance endings": "forest whether perhaps number corner honest hundred during naked spring",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_form_leads_to_its_lemma(words, form):
    expected = dict(pair.split(":") for pair in FORMS[form].split())
    assert {word: (words[word]["lemma"], words[word]["form"]) for word in expected} == {
        word: (lemma, form) for word, lemma in expected.items()
    }


@pytest.mark.parametrize("kind", BASES)
def test_a_word_in_its_own_right_is_its_own_lemma(words, kind):
    assert [word for word in BASES[kind].split() if words[word]["lemma"] != word] == []


def test_only_the_plural_form_is_plural(words):
    assert all(row["is_plural"] == (row["form"] == "plural") for row in words.values())


def test_undoing_an_ending_finds_the_stem_again(words):
    lost = [
        (stem, ending)
        for stem in list(words)[::7]
        for ending in ("s", "ed", "ing", "er", "est")
        if stem not in stems(with_ending(stem, ending), ending)
    ]
    assert lost == []


@pytest.mark.parametrize(
    ("lemma", "parts", "expected"),
    [
        ("church", "n", "churches"),
        ("quit", "v", "quits quitted quitting"),
        ("visit", "v", "visits visited visiting"),
        ("play", "v", "plays played playing"),
        ("tie", "v", "ties tied tying"),
        ("agree", "v", "agrees agreed agreeing"),
        ("simple", "a", "simpler simplest"),
        ("tired", "a", ""),
        ("often", "r", ""),
    ],
)
def test_regular_forms_follow_the_spelling_rules(lemma, parts, expected):
    assert list(regular_forms(lemma, parts).values()) == expected.split()
