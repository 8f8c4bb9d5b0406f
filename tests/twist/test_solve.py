"""`twist solve` lists exactly the words that a rack holds."""

from collections import Counter
from random import Random

import pytest
from fastapi.testclient import TestClient

from pipeline.base.letters import A_TO_Z
from pipeline.base.workspace import Workspace
from pipeline.games.twist import solver
from pipeline.store.query import open_tables
from pipeline.web.app import create_app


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
        assert solver.solve(rack, root=tables, show_sensitive=True) == brute_force(rack, words)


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
    [("settlers", "1 to 7 letters"), ("", "1 to 7 letters"), ("ab'c", "a to z"), ("ab?", "no blanks")],
)
def test_a_bad_rack_is_refused(small, rack, cause):
    assert cause in small.refusal("twist", "solve", rack)


@pytest.mark.parametrize(
    ("rack", "command"),
    [("settlers", "--letters settlers`"), ("let?er", "--letters 'let?er'`"), ("l_t*", "'l_t*'`")],
)
def test_a_question_for_words_find_is_sent_there(small, rack, command):
    assert f"`lexmill words find {command}" in small.refusal("twist", "solve", rack)


def test_the_config_sets_lengths_and_points(mill):
    mill.configure("[twist]\nmin_length = 2\npoints_factor = 3\npoints_exponent = 1")
    mill.build("at cat", "twist")
    assert mill.json("twist", "solve", "tac") == [{"word": "cat", "points": 9}, {"word": "at", "points": 6}]


@pytest.mark.parametrize("kind", ["sensitivity = 2", "topic IS NOT NULL"])
def test_a_sensitive_word_is_held_back_with_a_note_until_it_is_asked_for(default_build, kind):
    mill = default_build("twist")
    [word] = mill.column(f"SELECT min(word) FROM words WHERE length = 6 AND {kind}")
    client = TestClient(create_app(Workspace(mill.root)))
    usual = solver.solve(word, root=mill.root)
    assert usual == mill.json("twist", "solve", word) == client.get(f"/api/twist/solve?rack={word}").json()
    assert word not in [row["word"] for row in usual]
    assert word in [row["word"] for row in mill.json("twist", "solve", word, "--show-sensitive")]
    held = mill.run("twist", "solve", word)
    assert word not in held.stdout.split()
    assert "one of the longest" in held.stderr and "Add --show-sensitive" in held.stderr
    shown = mill.run("twist", "solve", word, "--show-sensitive")
    assert (word in shown.stdout.split(), shown.stderr) == (True, "")


def test_the_wide_list_adds_rarer_words_and_changes_no_other(default_build):
    mill = default_build("twist")
    known = mill.column("SELECT word FROM twist_words UNION ALL SELECT word FROM _twist_wide")
    wide, usual = (
        mill.json("twist", "solve", "retains", "--show-sensitive", *more) for more in (["--wide"], [])
    )
    assert wide == brute_force("retains", known)
    rarer = [row["word"] for row in wide if row not in usual]
    assert rarer
    assert not mill.column("SELECT word FROM words WHERE word IN (SELECT unnest(?))", rarer)
    assert f"rarer: {rarer[0]}" in mill.run("twist", "solve", "retains").stdout


def test_a_list_of_ones_own_has_no_wide_list(small):
    assert small.json("twist", "solve", "letter", "--wide") == small.json("twist", "solve", "letter")


def test_spaces_between_letters_do_not_matter(small):
    assert small.json("twist", "solve", "l e t", "t", "er") == small.json("twist", "solve", "letter")


@pytest.mark.usefixtures("light_sources")
def test_solve_equals_a_brute_force_on_another_alphabet(mill):
    random = Random(0)
    words = sorted({"".join(random.choices("aäbnñöu", k=random.randint(3, 7))) for _ in range(400)})
    mill.configure('[language]\nown_letters = "äñö"')
    mill.build(words, "twist")
    tables = open_tables(mill.root)
    for word in random.sample(words, 30):
        assert solver.solve(word.upper().replace("U", "Ü"), root=tables, show_sensitive=True) == brute_force(
            word, words
        )
    assert "a to z, ä, ñ, ö" in mill.refusal("twist", "solve", "ab1")
