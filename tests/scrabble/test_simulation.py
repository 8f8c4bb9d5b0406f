"""Simulated advice: its draws, its race between candidates, and what it plays for."""

from collections import Counter
from string import ascii_uppercase

import numpy as np
import pytest
from pytest import approx

from pipeline.games.scrabble.game.rules import Position
from pipeline.games.scrabble.game.situations import Situation
from pipeline.games.scrabble.opponent.analysis import Analysis
from pipeline.games.scrabble.opponent.inference import infer_leaves
from pipeline.games.scrabble.search.hands import codes
from pipeline.games.scrabble.strategy.chances import chance_after_move, chance_at_end, chance_to_move
from pipeline.games.scrabble.strategy.choices import choices
from pipeline.games.scrabble.strategy.simulation import shuffled, simulate
from tests.scrabble.plain import Scene, cgp, engine_for, less
from tests.scrabble.test_analysis import posterior, shares, some_reply

POSITION = cgp("AEESSTT", r8="6CAT6")


@pytest.mark.parametrize("seed", range(3))
def test_their_rack_is_the_inferred_leave_and_a_fresh_draw(seed):
    scene = Scene(seed, turns=1)
    move, _, played = some_reply(scene)
    inference, pool = (
        infer_leaves(Analysis(scene.engine, scene.position), move, "people"),
        less(scene.pool, played),
    )
    expected = Counter()
    for leave, chance in posterior(inference).items():
        for drawn, share in shares(scene.draws(less(pool, leave), 4 - len(leave))).items():
            expected[less(leave + drawn, "")] += chance * share
    bags = [
        row.tobytes().decode() for row in shuffled(codes(pool), inference, 10_000, np.random.default_rng(0))
    ]
    assert {less(bag, "") for bag in bags} == {pool}
    assert shares(Counter(less(bag[-4:], "") for bag in bags)) == approx(dict(expected), abs=0.02)


def test_a_clear_loser_is_dropped_and_keeps_its_distance():
    scene = Scene(1, turns=1)
    best = next(choices(scene.engine, scene.position))
    worse = best._replace(name="the same for less", score=best.score - 1)
    ranked, playouts = simulate(scene.engine, Situation(scene.position, True), [worse, best], None, 0, 10**6)
    assert [choice.name for choice in ranked] == [best.name, worse.name] and playouts <= 2000
    assert (ranked[0].value - ranked[1].value, ranked[0].expected_reply) == approx(
        (1, ranked[1].expected_reply)
    )


@pytest.mark.parametrize(("lead", "word"), [(20, "ZA"), (-30, "XA")])
def test_it_closes_the_board_when_ahead_and_opens_it_when_behind(lead, word):
    """After ZA nobody can move. After XA, the first to hold the S goes far ahead with XAS."""
    counts, points = (
        [values.get(letter, 0) for letter in ascii_uppercase]
        for values in ({"A": 1, "S": 1, "V": 9, "X": 1, "Z": 1}, {"A": 1, "S": 9})
    )
    board = [".....", ".....", "....T", ".....", "....."]
    engine = engine_for(
        ["ZA", "XA", "XAS"], {}, board=board, counts=counts, points=points, blanks=0, rack_size=3
    )
    position = Position((".....",) * 5, "AXZ")
    plays = [each for each in choices(engine, position) if each.name in ("3C ZA", "3C XA")]
    ranked, _ = simulate(engine, Situation(position, True, (lead, 0)), plays, None, 0, 4000)
    assert ranked[0].name == f"3C {word}"


def test_a_lead_counts_for_more_as_the_tiles_run_out():
    assert chance_to_move(-40, 10) < chance_to_move(-40, 80) < 0.5 < chance_to_move(0, 80)
    assert chance_to_move(25, 30) + chance_after_move(-25, 30) == approx(1)
    assert chance_at_end(np.array([-1, 0, 1]), True).tolist() == [0, 0.5, 1]
    assert 0.5 < chance_at_end(1, False) < 1


def test_a_seed_and_an_effort_decide_the_advice(quick):
    first, again, other = (
        quick.json("scrabble", "advise", POSITION, "--playouts", 1000, "--seed", seed) for seed in (1, 1, 2)
    )
    assert first == again != other
    chances = [row["win_chance"] for row in first["moves"]]
    assert chances == sorted(chances, reverse=True) and 0 < chances[-1] < chances[0] < 1
    for row in first["moves"]:
        assert row["value"] == approx(row["score"] + row["leave_value"] - row["expected_reply"])
        assert row["is_exact"] is False


@pytest.mark.parametrize(("scores", "is_best"), [("60/10", True), ("10/60", False)])
def test_a_pass_that_ends_the_game_is_advised_only_when_ahead(quick, scores, is_best):
    position = POSITION.replace("0/0 0", f"{scores} 5")
    best = quick.json("scrabble", "advise", position, "--playouts", 1000)["moves"][0]
    assert (best["move"] == "-", best["win_chance"] == 1) == (is_best, is_best)


def test_without_the_scores_moves_are_ranked_by_points(quick):
    arguments = "scrabble", "advise", POSITION.removesuffix(" 0/0 0"), "--seconds", 0
    rows = quick.json(*arguments)["moves"]
    values = [row["value"] for row in rows]
    assert values == sorted(values, reverse=True) and {row["win_chance"] for row in rows} == {None}
    assert "Give --scores" in quick.run(*arguments).stdout
    ahead, behind = (quick.json(*arguments, "--scores", scores)["moves"][0] for scores in ("90/10", "10/90"))
    assert behind["win_chance"] < 0.5 < ahead["win_chance"]
    assert "not two scores" in quick.refusal(*arguments, "--scores", "90")


def test_advice_infers_from_a_record(quick, tmp_path):
    record = tmp_path / "game.gcg"
    record.write_text("#player1 a A\n#player2 b B\n>a: ACT 8G CAT +10 10\n#rack2 AEESSTT\n")
    inferred, blind = (
        quick.json("scrabble", "advise", source, "--seconds", "0", "--scores", "0/10")
        for source in (record, POSITION)
    )
    assert (inferred["is_inferred"], blind["is_inferred"]) == (True, False)
    assert inferred["moves"] != blind["moves"]
