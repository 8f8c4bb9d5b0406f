"""Compounds, on the default dictionary."""


def test_two_words_joined_are_a_compound(words):
    expected = "table+top sun+flower book+keeper team+mate every+one with+out sand+stone"
    assert [
        "+".join(words[parts.replace("+", "")]["parts"]) for parts in expected.split()
    ] == expected.split()


def test_a_chance_cut_or_an_affix_makes_no_compound(words):
    plain = "carpet legend finally father office knowledge careless friendship react inability mango"
    plain += " garland limerick tartrate tastefulness"
    assert [word for word in plain.split() if words[word]["is_compound"]] == []


def test_an_s_between_the_parts_leans_to_the_second(words):
    expected = "sea+scape spoil+sport chin+strap sports+wear news+print pass+port"
    assert ["+".join(words[each.replace("+", "")]["parts"]) for each in expected.split()] == expected.split()


def test_a_letter_doubled_before_a_suffix_starts_no_part(words):
    plain = "regrettable stoppage rebellion medallion crystalline"
    assert [word for word in plain.split() if words[word]["is_compound"]] == []
    assert all(words[word]["is_compound"] for word in ("roommate", "overrate", "wolffish"))


def test_for_is_a_prefix(words):
    assert not any(words[word]["is_compound"] for word in ("fortune", "forsake", "formatter"))


def test_a_form_has_its_lemmas_parts(words):
    assert words["firemen"]["parts"] == ["fire", "man"]
    assert all(row["parts"] == words.get(row["lemma"], row)["parts"] for row in words.values())


def test_parts_spell_the_base_form(words):
    bases = [row for row in words.values() if row["form"] == "base"]
    assert all("".join(row["parts"]) == (row["word"] if row["is_compound"] else "") for row in bases)
