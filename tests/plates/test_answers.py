"""The answers and puzzles tables, against a plain twin of the rules."""

import math
from collections import Counter, defaultdict
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.base.letters import A_TO_Z, LONGEST_WORD, Alphabet
from pipeline.games.plates.rules import holds
from pipeline.store.query import open_tables
from tests.plates.matching import find_matches

WORDS = """about tabletop tabletops bicarbonate pool pools abbot abbots abstract cat cats swear swearing steward
    national mouse mice kolkhoz ohms aahed zyzzyva rabbit habit habits acrobat colour color suicide shit"""


# ÿ's capital sorts after every other letter here, though ÿ itself does not.
OWN_LETTERS = ["", "ñ", "äöü", "ÿþč"]
CAPITALS = str.maketrans("abcdefghijklmnopqrstuvwxyzñäöüÿþč", "ABCDEFGHIJKLMNOPQRSTUVWXYZÑÄÖÜŸÞČ")


def plain_costs(word, length, skip_cost=0.5):
    """Each plate that the word answers, with the cost of its cheapest match."""
    costs = {}
    for places in combinations(range(len(word)), length):
        plate = "".join(word[place] for place in places).translate(CAPITALS)
        skipped = places[-1] - places[0] + 1 - length
        costs[plate] = min(costs.get(plate, math.inf), places[0] + skip_cost * skipped)
    return costs


@pytest.mark.parametrize("own", OWN_LETTERS)
@pytest.mark.parametrize("length", [2, 3, 4])
@settings(max_examples=25)
@given(st.data(), st.sampled_from([0, 0.5, 1]), st.integers(1, 200))
def test_enumeration_equals_brute_force(length, own, data, skip_cost, slice_rows):
    words = data.draw(st.lists(st.text("aiz" + own, min_size=2, max_size=10), max_size=12))
    found = []
    for matches in find_matches(words, length, Alphabet(A_TO_Z.letters + own), slice_rows):
        costs = matches.before + skip_cost * matches.skipped
        plates = matches.plates.repeat(matches.counts).tolist()
        found += zip(plates, matches.words.tolist(), costs.tolist(), strict=True)
    expected = [
        (plate, n, cost)
        for n, word in enumerate(words)
        for plate, cost in plain_costs(word, length, skip_cost).items()
    ]
    assert found == sorted(expected)
    plates = {plate for plate, *_ in expected}
    assert {(plate, n) for plate in plates for n, word in enumerate(words) if holds(plate.lower(), word)} == {
        (plate, n) for plate, n, _ in expected
    }


def test_a_match_is_found_at_the_end_of_the_longest_word():
    slices = find_matches(["a" * (LONGEST_WORD - 2) + "yz"], 2, A_TO_Z)
    found = [row for each in slices for row in zip(each.plates, each.before, each.skipped, strict=True)]
    assert found == [("AA", 0, 0), ("AY", 0, 42), ("AZ", 0, 43), ("YZ", 43, 0)]


@pytest.fixture(scope="module", params=[(2, 0), (3, 0), (4, 0), (3, 9)], ids=str)
def length_and_age(request):
    return request.param


@pytest.fixture(scope="module")
def length(length_and_age):
    return length_and_age[0]


@pytest.fixture(scope="module")
def age(length_and_age):
    return length_and_age[1]


@pytest.fixture(scope="module")
def small(new_mill, length, age):
    mill = new_mill()
    mill.configure(f"[plates]\nlength = {length}\n[audience]\nage = {age}")
    mill.build(WORDS)
    return mill


def rows(mill, table):
    return open_tables(mill.root).rows(f"FROM {table}")


@pytest.fixture(scope="module")
def plain_answers(small, length, age):
    by_plate = defaultdict(list)
    for word in rows(small, "words"):
        if len(word["word"]) >= 4 and (word["is_clean"] or not age):
            for plate, cost in plain_costs(word["word"], length).items():
                by_plate[plate].append(word | {"cost": cost})
    for answers in by_plate.values():
        answers.sort(key=lambda answer: (-answer["score"], answer["word"]))
        counted = [answer for answer in answers if age and answer["is_familiar"]] or answers
        for answer in answers:
            answer["strength"] = sum(other["score"] <= answer["score"] for other in counted) / len(counted)
            answer["miles"] = 1 + sum(answer["strength"] > limit for limit in (0.05, 0.15, 0.30, 0.50, 0.75))
            answer["recall"] = math.exp(-answer["cost"]) * answer["frequency"] ** 0.5
    return dict(sorted(by_plate.items()))


def test_answers_equal_the_plain_rules_in_order(small, plain_answers):
    assert small.sql("FROM answers") == [
        (plate, each["word"], each["score"], each["strength"], each["miles"], each["cost"])
        for plate, answers in plain_answers.items()
        for each in answers
    ]


def test_puzzles_equal_the_plain_rules(small, plain_answers, age):
    puzzles = rows(small, "puzzles")
    assert [row["puzzle"] for row in puzzles] == list(plain_answers)
    for row in puzzles:
        answers = plain_answers[row["puzzle"]]
        familiar = [each for each in answers if each["is_familiar"]]
        cost = sum(each["cost"] * each["recall"] for each in answers) / sum(
            each["recall"] for each in answers
        )
        assert (row["answer_count"], row["familiar_count"]) == (len(answers), len(familiar))
        assert row["position_difficulty"] == pytest.approx(cost, abs=1e-5)
        assert row["frequency_score"] == pytest.approx(
            math.log10(sum(a["frequency"] for a in answers)), abs=1e-5
        )
        hintable = [each for each in answers if each["is_hintable"]]
        familiar = [each for each in hintable if each["is_familiar"]]
        assert row["is_drawable"] <= bool(familiar)
        if not hintable:
            assert row["best_word"] is row["easiest_word"] is None
            continue
        hints = familiar if age and familiar else hintable
        assert row["best_word"] == max(hints, key=lambda each: (each["miles"], each["familiarity"]))["word"]
        assert row["easiest_word"] == max(familiar or hintable, key=lambda each: each["recall"])["word"]


def test_miles_rise_with_the_score_up_to_six(small):
    miles = small.column("SELECT list(miles ORDER BY score) FROM answers GROUP BY puzzle")
    assert all(each == sorted(each) and each[-1] == 6 for each in miles)


def test_draw_chance_is_a_tiers_weight_shared_among_its_drawable_puzzles(small):
    puzzles, weights = rows(small, "puzzles"), dict(enumerate([50, 35, 9, 3, 2, 1], 1))
    drawable = Counter(row["tier"] for row in puzzles if row["is_drawable"])
    total = sum(weights[tier] for tier in drawable)
    assert [row["draw_chance"] for row in puzzles] == pytest.approx(
        [weights[row["tier"]] / total / drawable[row["tier"]] if row["is_drawable"] else 0 for row in puzzles]
    )


def test_pool_answers_each_of_its_plates_once(small, length):
    plates = {2: ["OL", "OO", "PL", "PO"], 3: ["OOL", "POL", "POO"], 4: ["POOL"]}[length]
    assert small.column("SELECT puzzle FROM answers WHERE word = 'pool'") == plates


def test_commands_take_plates_of_the_builds_length(small, length):
    plate = "tbtp"[:length]
    assert small.json("plates", "check", plate, "Tabletop")["accepted"]
    assert "tabletop" in [row["word"] for row in small.json("plates", "solve", plate)]
    assert small.json("plates", "show", plate)["puzzle"] == plate.upper()
    drawn = small.json("plates", "draw", "--count", 9) + small.json("plates", "daily")
    assert {len(row["puzzle"]) for row in drawn} == {length}
    assert ["two", "three", "four"][length - 2] in small.refusal("plates", "solve", plate + "s")


@pytest.mark.parametrize(
    ("setting", "cause"),
    [("length = 5", "plates.length"), ("length = 4\nblocked = ['ABT']", "a plate is 4 letters")],
)
def test_a_setting_that_does_not_fit_the_length_is_refused(empty_mill, setting, cause):
    empty_mill.configure(f"[plates]\n{setting}")
    assert cause in empty_mill.refusal("build", "puzzles")


def test_a_length_cap_removes_long_answers(mill):
    mill.configure("[plates]\nmax_length = 8")
    mill.build("about tabletop bicarbonate")
    assert mill.json("plates", "solve", "ABT") == [
        {"word": "tabletop", "score": 7.75, "miles": 6},
        {"word": "about", "score": 5, "miles": 4},
    ]
    assert "too long" in mill.json("plates", "check", "ABT", "bicarbonate", status=1)["reason"]


def test_a_list_with_no_answer_word_gives_empty_tables(mill):
    mill.build("cat dog")
    assert mill.sql("SELECT (SELECT count(*) FROM puzzles), sum(puzzle_count) FROM tiers") == [(0, 0)]
    assert "no puzzle is drawable" in mill.refusal("plates", "draw")
