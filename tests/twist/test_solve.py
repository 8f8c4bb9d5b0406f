"""`twist solve` lists exactly the words that a rack holds."""

from collections import Counter
from random import Random

import pytest

from pipeline.games.twist import solver
from pipeline.letters import A_TO_Z
from pipeline.store.query import open_tables


def brute_force(rack, words):
    tiles = Counter(rack)
    held = [word for word in words if set(rack).issuperset(word) and Counter(word) <= tiles]
    return [
        {"word": word, "points": 10 * len(word) ** 2} for word in sorted(held, key=lambda w: (-len(w), w))
    ]


@pytest.fixture(scope="module")
def small(new_mill):
    mill = new_mill()
    mill.build("letter tree reel teeter settle let el letters settlers", "twist")
    return mill


def test_solve_equals_a_brute_force(default_build):
    mill, random = default_build("twist"), Random(0)
    words = mill.column("SELECT word FROM words WHERE length BETWEEN 3 AND 7")
    racks = ["".join(random.choices(A_TO_Z.letters + "aeiost", k=random.randint(1, 7))) for _ in range(25)]
    racks += ["".join(random.sample(word, len(word))) for word in random.sample(words, 25)]
    tables = open_tables(mill.root)
    for rack in racks:
        assert solver.solve(rack, root=tables) == brute_force(rack, words)


def test_a_tile_is_used_once(small):
    assert [row["word"] for row in small.json("twist", "solve", "LeTTer")] == [
        "letter",
        "reel",
        "tree",
        "let",
    ]


def test_words_are_grouped_by_length(small):
    assert small.run("twist", "solve", "reelt").stdout == (
        "4 letters, 160 points each\n  reel tree\n3 letters, 90 points each\n  let\n"
    )


def test_a_rack_with_no_word_is_a_negative_answer(small):
    assert small.json("twist", "solve", "zzz", status=1) == []


@pytest.mark.parametrize(
    ("rack", "cause"),
    [("settlers", "1 to 7 letters"), ("", "1 to 7 letters"), ("ab'c", "a to z"), ("ab?", "a to z")],
)
def test_a_bad_rack_is_refused(small, rack, cause):
    assert cause in small.refusal("twist", "solve", rack)


def test_the_config_sets_lengths_and_points(mill):
    mill.configure("[twist]\nmin_length = 2\npoints_factor = 3\npoints_exponent = 1")
    mill.build("at cat", "twist")
    assert mill.json("twist", "solve", "tac") == [{"word": "cat", "points": 9}, {"word": "at", "points": 6}]


def test_only_json_shows_sensitive_words(default_build):
    mill = default_build("twist")
    [word] = mill.column("SELECT min(word) FROM twist_words WHERE sensitivity = 2")
    assert word in [row["word"] for row in mill.json("twist", "solve", word)]
    shown = mill.run("twist", "solve", word)
    assert word not in shown.stdout.split()
    assert "sensitive word" in shown.stderr
