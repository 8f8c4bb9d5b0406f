"""Scrabble's words, their graph, and the file of leave values."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.base.errors import LexmillError
from pipeline.games.scrabble.engine.leave_file import read_terms, write_terms
from pipeline.games.scrabble.search.graph import word_graph
from pipeline.games.scrabble.stages import BUNDLED_LEAVES, SHORT_WORDS
from tests.scrabble.plain import cgp, leave_value

TITLE = "# lexmill leave values, format 1\n"


def two_letter_words(mill):
    return set(mill.column("SELECT word FROM scrabble_words WHERE length = 2"))


@given(st.sets(st.text("abz", min_size=2, max_size=6), min_size=1))
def test_the_graph_spells_the_words_and_shares_equal_endings(words):
    rows = word_graph(sorted(words))

    def endings(start):
        return frozenset(
            chr(96 + letter) + rest
            for node, letter, target, is_word in rows
            if node == start
            for rest in (*endings(target), *[""] * is_word)
        )

    root = rows[-1][0]
    assert endings(root) == words
    assert len({endings(node) for node in range(root + 1)}) == root + 1


def test_the_default_dictionary_gets_sound_two_letter_words(default_build):
    mill = default_build("scrabble")
    words = two_letter_words(mill)
    assert {"aa", "ab", "oe", "qi", "za"} <= words and not {"cs", "kb", "lx"} & words
    assert mill.column("SELECT max(length) FROM scrabble_words") == [15]


def test_the_default_short_words_are_the_bundled_ones_and_no_abbreviations(default_build):
    words = set(default_build("scrabble").column("SELECT word FROM scrabble_words WHERE length <= 4"))
    bundled = {word for path in SHORT_WORDS for word in path.read_text("utf-8").split()}
    assert bundled <= words and {word for word in words if len(word) <= 3} <= bundled
    assert {"ok", "ew", "da", "gi", "po", "te", "ret", "ave", "col", "max", "sec"} <= words
    assert not {"csc", "dkl", "emf", "hhd"} & words


def test_show_says_that_scrabble_takes_a_word_that_the_dictionary_lacks(default_build):
    assert "accept it: scrabble" in default_build("scrabble").run("words", "show", "te", status=1).stderr


def test_the_default_words_are_the_wide_list(default_build):
    found = default_build("scrabble").column("SELECT word FROM scrabble_words WHERE word IN ('qat', 'qis')")
    assert found == ["qat", "qis"]


@pytest.mark.usefixtures("light_sources")
def test_in_another_language_the_build_goes_on_and_commands_say_why_not(mill):
    mill.configure('[language]\ncode = "es"')
    built = mill.run("build", "scrabble", "--words", mill.write("words.txt", "casa\nniño\n"))
    assert "Scrabble is in English only" in built.stderr
    assert mill.column("SELECT word FROM scrabble_words") == []
    assert "Scrabble is in English only" in mill.refusal("scrabble", "moves", cgp("NIÑO"))


def test_a_users_words_and_edits_win_over_the_mending(default_build, tmp_path):
    mill = default_build("scrabble").copy_to(tmp_path)
    mill.write("data/raw/dictionaries/mine.txt", "kb\n")
    mill.write("banned.txt", "ab\n")
    mill.configure('[dictionary]\nsources = [{ path = "banned.txt", exclude = true }]')
    mill.run("words", "add", "lx", "--game", "scrabble")
    mill.run("words", "remove", "aa")
    mill.run("build", "scrabble_words", "--only")
    assert two_letter_words(mill) & {"kb", "lx", "aa", "ab", "cs", "oe"} == {"kb", "lx", "oe"}


def test_a_users_list_is_never_mended(club, default_build, tmp_path):
    assert two_letter_words(club) == {"as", "at", "ta"}
    mill = default_build("scrabble").copy_to(tmp_path)
    mill.run("build", "scrabble_words", "--only", "--words", f"scrabble={mill.write('club.txt', 'cs')}")
    assert mill.column("SELECT word FROM scrabble_words") == ["cs"]


def test_a_build_with_no_word_that_fits_says_what_to_do(mill):
    mill.build("incomprehensibilities", "scrabble")
    assert "--words scrabble=FILE" in mill.refusal("scrabble", "moves", cgp("AT"))


def test_a_changed_leave_file_is_read_at_the_next_build(club, tmp_path):
    mill = club.copy_to(tmp_path)
    mill.configure('[scrabble]\nleaves = "mine.tsv"')
    for value in (7.5, -3):
        write_terms(mill.root / "mine.tsv", {"Q": value})
        mill.run("build", "scrabble", "--words", club.root / "words.txt")
        assert mill.sql("FROM _scrabble_leaves") == [("Q", value)]


def test_the_bundled_values_hold_what_players_know():
    terms = read_terms(BUNDLED_LEAVES)
    values = [leave_value(leave, terms) for leave in ("?", "S", "E", "V", "UU", "UUVV")]
    assert values == sorted(values, reverse=True)
    assert leave_value("QU", terms) > leave_value("Q", terms)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Q\t-3\n", "must start with"),
        (TITLE.replace("1", "2"), "Upgrade Lexmill"),
        (TITLE + "Q\tnan\n", "line 2: write a term"),
        (TITLE + "QU\t1\n\nuq\t2\n", "line 4: QU already has a value"),
    ],
)
def test_a_bad_leave_file_is_refused(empty_mill, text, cause):
    with pytest.raises(LexmillError, match=cause):
        read_terms(empty_mill.write("leaves.tsv", text))
