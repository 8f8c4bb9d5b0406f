"""`auto` knows the wide list, and favours the words that people set."""

import pytest

from pipeline.games.hangman import solver
from pipeline.store.query import open_tables


@pytest.fixture(scope="module")
def default(default_build):
    return open_tables(default_build("hangman").root)


def test_it_is_the_default_and_weighs_words_by_use(small):
    hint = small.json("hangman", "solve", "?a?er")
    chances = {row["word"]: row["probability"] for row in hint["possible"]}
    assert hint["strategy"] == "auto"
    assert sum(chances.values()) == pytest.approx(1)
    assert max(chances.values()) > 5 * min(chances.values())


def test_of_two_rare_words_the_one_that_people_know_is_likelier(mill):
    mill.run("words", "tag", "zorbit", "familiarity=0.99")
    mill.run("words", "tag", "zarbit", "familiarity=0.5")
    mill.build("zorbit zarbit", "hangman")
    hint = mill.json("hangman", "solve", "z?rbit")
    assert hint["guess"] == "o"
    assert hint["possible"][0]["probability"] > 0.75


def test_a_list_of_ones_own_has_no_wide_list(tables):
    hint = solver.solve("?op?er", root=tables)
    assert [row["word"] for row in hint["possible"]] == hint["candidates"]


def test_only_auto_knows_the_wide_list_and_candidates_stay_the_dictionarys(default):
    auto, search = (
        solver.solve("?o??er", wrong="st", strategy=name, root=default) for name in ("auto", "search")
    )
    assert auto["candidates"] == search["candidates"]
    assert {row["word"] for row in search["possible"]} < {row["word"] for row in auto["possible"]}


def test_it_wins_more_than_search_on_words_outside_the_dictionary(default):
    secrets = default.column(
        "SELECT word FROM _hangman_wide WHERE word SIMILAR TO '[^a]{4}a[^aeiou]a' LIMIT 40"
    )
    auto, search = (
        solver.benchmark(strategy=name, secrets=secrets, root=default)["wins"] for name in ("auto", "search")
    )
    assert auto > max(search, len(secrets) / 2)
