"""`lexmill plates`, on the default dictionary."""

from collections import Counter
from random import Random

import pytest

from pipeline.base.letters import A_TO_Z
from pipeline.calendar.draws import Pool
from pipeline.games.plates import solver
from pipeline.games.plates.draws import random_draws
from pipeline.languages.english.scowl import read_sizes
from tests.plates.matching import find_matches


@pytest.fixture(scope="module")
def default(default_build):
    return default_build("puzzles")


def test_the_uncorrected_default_list_has_its_known_counts():
    words = [word for word in read_sizes() if len(word) >= 4]
    counts = {
        plate: count
        for matches in find_matches(words, 3, A_TO_Z)
        for plate, count in zip(matches.plates, matches.counts.tolist(), strict=True)
    }
    assert (len(words), len(counts), sum(counts.values())) == (113_509, 15_570, 8_921_414)
    assert (counts["ABT"], counts["IOL"], counts["IES"]) == (1_351, 2_513, 12_535)


def test_everyday_plates_are_easy_and_obscure_ones_hard(default):
    tiers = {plate: default.json("plates", "show", plate)["tier"] for plate in ("ths", "ING", "IES", "LKZ")}
    assert tiers == {"ths": 1, "ING": 1, "IES": 1, "LKZ": 6}


def test_tiers_have_equal_shares_in_order_of_difficulty(default):
    tiers = default.sql(
        "SELECT count(*), min(difficulty), max(difficulty) FROM puzzles GROUP BY tier ORDER BY tier"
    )
    counts, lows, highs = zip(*tiers, strict=True)
    assert len(counts) == 6
    assert max(counts) - min(counts) <= 1
    assert all(high <= low for high, low in zip(highs[:-1], lows[1:], strict=True))


def test_each_puzzles_top_score_travels_six_miles(default):
    assert default.column("SELECT DISTINCT max(miles) FROM answers GROUP BY puzzle") == [6]


def test_solve_orders_and_limits(default):
    by_score = default.json("plates", "solve", "abt", "--limit", 0)
    assert len(by_score) == default.json("plates", "show", "ABT")["answer_count"]
    assert by_score == sorted(by_score, key=lambda row: (-row["score"], row["word"]))
    query = "SELECT word FROM answers WHERE puzzle = ? ORDER BY score DESC, word"
    for plate in default.column("SELECT puzzle FROM puzzles ORDER BY answer_count DESC LIMIT 10"):
        assert [row["word"] for row in solver.solve(plate, root=default.root)] == default.column(query, plate)
    shortest = default.json("plates", "solve", "ABT", "--order", "shortest", "--limit", 3)
    assert shortest == sorted(by_score, key=lambda row: (len(row["word"]), row["word"]))[:3]
    assert default.json("plates", "solve", "ABT", "--order", "easiest")[0]["word"] == "about"


def test_a_plate_with_no_answer_is_a_negative_answer(default):
    assert default.json("plates", "solve", "WZX", status=1) == []
    assert default.json("plates", "show", "WZX", status=1) is None


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("abt", "too short"),
        ("table", "out of order"),
        ("abode", "missing letter: the word needs T"),
        ("house", "missing letters: the word needs A, B and T"),
        ("abbbt", "not in the dictionary"),
        ("a'b't'", "not a word: it has an apostrophe"),
    ],
)
def test_check_says_why_a_word_fails(default, word, reason):
    verdict = default.json("plates", "check", "ABT", word, status=1)
    assert (verdict["accepted"], verdict["miles"]) == (False, 0)
    assert reason in verdict["reason"]


def test_check_gives_the_miles_in_any_letter_case(default):
    assert default.json("plates", "check", "nti", "NATIONAL") == {
        "accepted": True,
        "miles": 3,
        "reason": None,
    }


@pytest.mark.parametrize("plate", ["AB", "ABCD", "A1C", "", "' OR"])
def test_a_plate_is_three_letters(default, plate):
    assert "three letters" in default.refusal("plates", "solve", plate)


def test_draws_follow_the_tier_weights(default):
    drawn = solver.draw(100_000, seed=1, root=default.root)
    counts = Counter(row["tier"] for row in drawn)
    assert [counts[tier] / 1000 for tier in range(1, 7)] == pytest.approx([50, 35, 9, 3, 2, 1], abs=0.6)
    assert {(row["puzzle"], row["tier"]) for row in drawn} <= set(
        default.sql("SELECT puzzle, tier FROM puzzles WHERE is_drawable")
    )


def test_a_seed_repeats_its_draws(default):
    first, again, other = (
        default.json("plates", "draw", "--count", 20, "--seed", seed) for seed in (0, 0, 1)
    )
    assert first == again != other


def test_unique_draws_use_up_a_tier_and_no_more(default):
    plates = default.column("SELECT puzzle FROM puzzles WHERE tier = 6 AND is_drawable ORDER BY puzzle")
    options = ("plates", "draw", "--tier", 6, "--unique", "--count")
    assert sorted(row["puzzle"] for row in default.json(*options, len(plates))) == plates
    assert "Ask for fewer" in default.refusal(*options, len(plates) + 1)


def test_an_empty_tier_is_passed_over():
    pools = {1: Pool(99, []), 2: Pool(1, ["ABT"]), 3: Pool(0, ["IES"])}
    assert list(random_draws(pools, Random(0), unique=True)) == [("ABT", 2)]
