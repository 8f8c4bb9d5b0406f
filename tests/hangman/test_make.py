from collections import Counter
from random import Random

import pytest

from pipeline.games.hangman import solver
from tests.hangman import plain


def points(word, slot, kind):
    factor = {"D": 2, "T": 3}[kind[0]] if slot <= len(word) else 1
    return sum(
        plain.VALUES[letter] * (factor if kind[1] == "W" or place == slot else 1)
        for place, letter in enumerate(word, 1)
    )


def test_make_equals_a_brute_force_on_random_racks(tables, words):
    random, rows = Random(0), {row["word"]: row for row in tables.rows("FROM hangman_words")}
    spent = {
        word: [row[f"{name}_strikes"] for name in ("frequency", "common", "search")]
        for word, row in rows.items()
    }
    for _ in range(25):
        rack = "".join(random.sample(words, 4))[:12]
        slot, kind = random.randint(1, 8), random.choice(["DL", "TL", "DW", "TW"])
        made = [
            word
            for word in words
            if 4 <= len(word) <= 8 and Counter(word) <= Counter(rack) and rows[word]["is_hintable"]
        ]
        costs = {
            "score": {word: points(word, slot, kind) for word in made},
            "hard": {word: sum(spent[word]) / 3 / plain.allowed(word) for word in made},
            "rare": {word: 9 - rows[word]["zipf"] for word in made},
            "length": {word: len(word) for word in made},
            "distinct": {word: len(set(word)) for word in made},
            "score=0.5,length=-2": {word: points(word, slot, kind) / 2 - 2 * len(word) for word in made},
        }
        for cost, expected in costs.items():
            found = solver.make(rack, cost=cost, bonus=f"{slot}:{kind}", root=tables)
            assert {row["word"]: row["value"] for row in found} == pytest.approx(expected)
            assert [row["value"] for row in found] == pytest.approx(sorted(expected.values(), reverse=True))


def test_no_tile_is_used_twice(small):
    assert [row["word"] for row in small.json("hangman", "make", "LETTER")] == ["letter", "reel", "tree"]


def test_a_sensitive_word_is_never_suggested(small):
    assert [row["word"] for row in small.json("hangman", "make", "thsi")] == ["hits", "this"]


@pytest.mark.parametrize(("rack", "word"), [("thsi", "hist"), ("murder", "murder")], ids=["rude", "topic"])
def test_a_best_word_that_is_held_back_is_announced_and_can_be_shown(small, tables, rack, word):
    held = small.run("hangman", "make", rack, status=int(word == "murder"))
    assert word not in held.output
    assert "1 sensitive word, the best of all. Add --show-sensitive" in held.stderr
    shown = small.run("hangman", "make", rack, "--show-sensitive")
    assert (shown.stdout.splitlines()[1].split()[0], shown.stderr) == (word, "")
    assert solver.make(rack, show_sensitive=True, root=tables)[0]["word"] == word


def test_any_function_of_the_row_is_a_cost(tables):
    made = solver.make("letter", cost=lambda row: -row["points"], bonus="1:tl", limit=1, root=tables)
    assert [(row["word"], row["value"]) for row in made] == [("tree", -6)]


@pytest.mark.parametrize(
    ("progress", "to_coins"), [(0, 169), (168, 1), (169, 0), (199, 0), (200, 169), (568, 1)]
)
def test_coins_come_every_200_points(small, progress, to_coins):
    (row,) = small.json("hangman", "make", "jazz", "--cost", "length", "--progress", progress)
    assert row["points"] == 31
    assert row["to_coins"] == to_coins


def test_a_rack_with_no_word_is_a_negative_answer(small):
    assert small.json("hangman", "make", "qqqq", status=1) == []


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["a" * 13], "1 to 12 tiles"),
        ([""], "1 to 12 tiles"),
        (["tre?"], "'?'"),
        (["tree", "--bonus", "TL"], "as in 3:TL"),
        (["tree", "--bonus", "0:TL"], "from 1 to 8"),
        (["tree", "--bonus", "9:DW"], "from 1 to 8"),
        (["tree", "--cost", "funny"], "not a cost"),
        (["tree", "--cost", "hard=much"], "must be a number"),
        (["tree", "--cost", "hard=nan"], "must be a number"),
        (["tree", "--progress", "-1"], "cannot be negative"),
    ],
)
def test_bad_input_is_refused(small, arguments, reason):
    assert reason in small.refusal("hangman", "make", *arguments)
