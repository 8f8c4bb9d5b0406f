"""The rules work on a user's list, which has no sizes and may be tiny."""

from pipeline.languages.english import references
from pipeline.languages.english.tagging import tag_words
from pipeline.store.parquet import read_table

TAGS = ("lemma", "form", "parts", "familiarity", "sensitivity", "topic")


def tags_of(row):
    return [row[tag] for tag in TAGS]


def test_a_small_list_gets_the_default_dictionarys_tags(mill, words):
    sample = ["planes", "geese", "wedding", "tabletops", "carpet", "shitty", *list(words)[::97]]
    mill.build(sample, "words")
    rows = mill.sql("SELECT word, words FROM words")
    differing = [word for word, row in rows if tags_of(row) != tags_of(words[word])]
    assert len(differing) <= 2, "only the corrections, which belong to the default dictionary, may differ"
    assert not set(differing) & set(sample[:6])


def test_the_list_is_evidence_for_words_that_no_source_has(mill):
    mill.build("blorp blorps blorped blorping snarfles colours clusterfuck", "words")
    rows = dict(mill.sql("SELECT word, words FROM words"))
    assert {rows[word]["lemma"] for word in ("blorp", "blorps", "blorped", "blorping")} == {"blorp"}
    assert rows["colours"]["lemma"] == "colour"
    assert rows["colours"]["is_familiar"]
    assert not rows["blorp"]["is_familiar"]
    assert rows["clusterfuck"]["sensitivity"] == 2


def test_no_irregular_form_leads_back_to_itself(mill):
    mill.run("build", "wordnet")
    listed = mill.column(
        """SELECT word FROM _wordnet WHERE len(irregular_of) AND len(word) > 1
        UNION SELECT unnest(irregular_of)[3:] AS lemma FROM _wordnet"""
    )
    mill.build(listed, "words")  # a cycle would stop the build
    assert mill.column("SELECT count(*) FROM words WHERE form != 'base'")[0] > 3000


def test_a_word_has_the_same_tags_alone_as_among_many(default_build, words, monkeypatch):
    """So slices may be tagged apart, and a few words by searching the tables, not converting them."""
    names = ("wordnet", "sizes", "frequencies", "cues")
    tables = tuple(read_table(default_build("words").current / f"_{name}.parquet") for name in names)
    many = list(words)[:: -len(words) // (3 * references.FEW_WORDS)]
    together = tag_words(many, references.evidence_for(many, many, tables), {}, "en-US")
    monkeypatch.setattr(references, "_last", [])  # or the converted tables would be used again
    searched = references.evidence_for([], many, tables)
    for place in range(0, len(many), 10):
        alone = tag_words([many[place]], searched, {}, "en-US")
        assert alone == {name: [column[place]] for name, column in together.items()}


def test_an_added_word_does_not_tag_scowls_words_again(mill):
    mill.build("game planes blorps", "words")
    assert "scowl_tags" not in mill.build("game planes blorps blorp", "words")["ran"]
    assert mill.column("SELECT lemma FROM words") == ["blorp", "blorp", "game", "plane"]
    assert "contest" in mill.json("words", "show", "game")["definition"]
