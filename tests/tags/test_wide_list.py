"""The wide list, as a game's stage gets it."""

import pytest

from pipeline.lexicon.built import tagger_of
from pipeline.lexicon.game_words import WideLexicon
from pipeline.store.parquet import read_table
from pipeline.store.query import open_tables


def wide_words(mill, name="hangman", start="qa"):
    tables = open_tables(mill.root)
    words, entries, tags, wide_tags = (
        read_table(tables.build.path(table)) for table in ("words", "_game_entries", "_tags", "_wide_tags")
    )
    lexicon = WideLexicon(words, entries, tagger_of(tables), tags, wide_tags)
    rows = lexicon.words_for(name, lambda word: word.startswith(start)).to_pylist()
    return {row["word"]: row for row in rows}


@pytest.fixture(scope="module")
def edited(default_build, tmp_path_factory):
    """The default dictionary, with edits that were made after the wide list was tagged."""
    default_build("words")
    mill = default_build("wide_tags").copy_to(tmp_path_factory.mktemp("edited"))
    mill.write("out.txt", "qaids\n")
    mill.write("own.txt", "qat\nquiz\n")
    mill.configure(
        """[dictionary]
        sources = [{ path = "out.txt", exclude = true }, { path = "own.txt", game = "scrabble" }]"""
    )
    edits = ["remove\tqadis\t\t", "remove\tqadi\ttwist\t", "add\tqanats\t\t", "tag\tqat\t\tsensitivity=2"]
    mill.write("data/raw/edits.tsv", "\n".join(["action\tword\tgame\tvalue", *edits]))
    mill.run("build", "words", "--only")
    assert "wide_tags" not in mill.json("build", "wide_tags")["ran"]
    return mill


def test_the_wide_list_follows_exclusions_and_edits(edited):
    words = wide_words(edited)
    assert {"qadi", "qaid", "qanat"} <= words.keys()
    assert not {"qadis", "qaids"} & words.keys()
    assert [words[word]["in_dictionary"] for word in ("qanats", "qaid")] == [True, False]
    assert words["qats"]["sensitivity"] == 2, "a form follows its edited lemma"
    assert "qadi" not in wide_words(edited, "twist")


def test_a_games_own_list_stands_alone(edited):
    assert set(wide_words(edited, "scrabble")) == {"qat", "qanats"}


def test_a_users_list_stands_alone(mill):
    mill.build("qat quiz", "words")
    mill.build("qat quiz", "wide_tags")
    assert set(wide_words(mill)) == {"qat"}
