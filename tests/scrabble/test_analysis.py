"""Replies, inference and choices equal what trying every rack in turn gives."""

import re
from collections import Counter
from itertools import combinations
from math import exp, log2, prod

import pytest
from pytest import approx

from pipeline.games.scrabble import solver
from pipeline.games.scrabble.game.notation import move_name, parse_move
from pipeline.games.scrabble.game.rules import face_value, square_name
from pipeline.games.scrabble.opponent.analysis import Analysis, analysis_of
from pipeline.games.scrabble.opponent.inference import infer_leaves
from pipeline.games.scrabble.search.generator import Generator
from pipeline.games.scrabble.strategy.choices import choices
from tests.scrabble.plain import (
    TERMS,
    Scene,
    cgp,
    face,
    familiarity,
    leave_value,
    less,
    tiles_of,
    top_score,
)


def shares(weights):
    return {key: weight / sum(weights.values()) for key, weight in weights.items() if weight}


def kept_value(leave, pool, other_tiles):
    """Once the bag is empty, tiles left count twice against their holder."""
    return leave_value(leave) if len(pool) > 4 else -2 * face(leave) if leave else 2 * face(other_tiles)


def exchanges(rack, pool):
    sizes = range(1, len(rack) + 1) if len(pool) >= 8 else ()
    return ["".join(hand) for size in sizes for hand in combinations(rack, size)]


def some_reply(scene):
    moves = scene.moves(scene.pool)
    move = scene.random.choice(sorted(map(sorted, moves)))
    return dict(move), moves[frozenset(move)], tiles_of(dict(move).values())


def posterior(inference):
    return {row["leave"]: row["probability"] for row in inference.summary(0)["leaves"]}


@pytest.mark.parametrize("seed", range(12))
def test_replies_equal_those_of_every_rack(seed):
    scene = Scene(seed)
    scores, racks, tops = scene.scores_by_hand(scene.pool), shares(scene.draws()), Counter()
    for rack, chance in racks.items():
        tops[top_score(scores, rack)] += chance
    found = Analysis(scene.engine, scene.position).summary()
    assert found["racks"] == len(racks)
    assert {row["score"]: row["probability"] for row in found["best_scores"]} == approx(tops)
    assert found["mean_best_score"] == approx(sum(top * chance for top, chance in tops.items()))
    assert found["bingo_probability"] == approx(
        sum(p for rack, p in racks.items() if len(rack) == 4 and rack in scores)
    )


@pytest.mark.parametrize("seed", range(6))
def test_a_square_is_as_dangerous_as_the_best_replies_that_cover_it(seed):
    scene = Scene(seed, turns=2)
    moves, surely, maybe = scene.moves(scene.pool), Counter(), Counter()
    for rack, chance in shares(scene.draws()).items():
        held = {move: score for move, score in moves.items() if not less(tiles_of(dict(move).values()), rack)}
        best = [set(map(square_name, dict(move))) for move in held if held[move] == max(held.values())] or [
            set()
        ]
        surely.update(dict.fromkeys(set.intersection(*best), chance))  # any of equal replies may be counted
        maybe.update(dict.fromkeys(set.union(*best), chance))
    squares = Analysis(scene.engine, scene.position).summary()["squares"]
    found = {row["square"]: row["probability"] for row in squares}
    assert surely and all(
        surely[at] - 1e-9 <= found.get(at, 0) <= maybe[at] + 1e-9 for at in {*maybe, *found}
    )
    points = [round(row["probability"] * row["mean_score"], 9) for row in squares]
    assert points == sorted(points, reverse=True)


@pytest.mark.parametrize("seed", range(4))
def test_threats_are_the_best_replies_with_their_chances(seed):
    scene = Scene(seed, turns=2)
    moves, racks = scene.moves(scene.pool), shares(scene.draws())
    scores, analysis = scene.scores_by_hand(scene.pool), Analysis(scene.engine, scene.position)
    threats, by_score, tops = analysis.summary(0)["threats"], Counter(), Counter()
    for rack, chance in racks.items():
        tops[top_score(scores, rack)] += chance
    for threat in threats:
        move = parse_move(threat["move"], scene.position, scene.rules)
        hand, points = tiles_of(move.values()), moves[frozenset(move.items())]
        most = sum(
            p for rack, p in racks.items() if not less(hand, rack) and top_score(scores, rack) == points
        )
        assert threat["score"] == points and 0 < threat["probability"] <= most + 1e-9
        by_score[points] += threat["probability"]
    del tops[0], by_score[0]
    assert by_score == approx(tops)
    assert analysis.summary(3)["threats"] == sorted(threats, key=lambda row: -row["probability"])[:3]


@pytest.mark.parametrize("seed", range(10))
def test_people_pick_among_their_options_by_the_documented_odds(seed):
    scene = Scene(seed, turns=seed % 3)
    (move, points, played), pool, (board, ours) = some_reply(scene), scene.pool, scene.position
    people, best = scene.engine.judgement.people, {}
    for other, score in scene.moves(pool).items():
        word = re.sub(r".* |\W", "", move_name(board, dict(other)))
        hand = tiles_of(dict(other).values())
        best[hand] = max(best.get(hand, (0, 0)), (score, familiarity(word)))
    worth = {hand: score - people.rare_word * (1 - known) for hand, (score, known) in best.items()}
    prior = shares(scene.draws(less(pool, played), min(4, len(pool)) - len(played)))

    def picked(leave, leave_weight):
        rack = "".join(sorted(leave + played))
        options = {hand: value for hand, value in worth.items() if not less(hand, rack)}
        options |= {hand: max(options.get(hand, -99), -people.exchange) for hand in exchanges(rack, pool)}
        odds = {
            hand: exp((value + leave_weight * kept_value(less(rack, hand), pool, ours)) / people.temperature)
            for hand, value in (options | {played: points}).items()
        }
        seen = {hand: each for hand, each in odds.items() if hand != rack or hand == played}
        missed = people.missed_bingo
        return odds[played] * ((1 - missed) / sum(odds.values()) + missed / sum(seen.values()))

    def held(rack):
        twins = sum(one == other for one, other in combinations(rack, 2))
        return people.twin_tiles**twins * prod(
            people.good_tile ** TERMS.get(tile, 0) * people.tile_point ** face_value(tile, scene.engine.rules)
            for tile in rack.replace("?", "")
        )

    racks = shares({leave: chance * held(leave + played) for leave, chance in prior.items()})
    weights = {
        leave: chance * (1 - people.score_alone) * picked(leave, people.leave_weight)
        + chance * people.score_alone * picked(leave, 0)
        for leave, chance in racks.items()
    }
    expected = {
        leave: (1 - people.whim) * p + people.whim * racks[leave] for leave, p in shares(weights).items()
    }
    inference = infer_leaves(Analysis(scene.engine, scene.position), move, "people")
    assert posterior(inference) == approx(expected)


def test_people_are_the_default_whatever_the_soft_rule_is(club, tmp_path):
    mill, arguments = club.copy_to(tmp_path), ("scrabble", "infer", cgp("EE", r8="6CAT6"), "J8 SEAT")
    mill.configure("[scrabble]\nrack_size = 5\nsoftness = 2.0")
    assert mill.json(*arguments)["model"] == "people"
    assert mill.json(*arguments, "--model", "equity")["model"] == "equity"


@pytest.mark.parametrize("seed", range(12))
def test_the_strict_rule_keeps_racks_with_nothing_much_better(seed):
    scene = Scene(seed, turns=seed % 3)
    (move, points, played), margin = some_reply(scene), seed
    scores, prior = scene.scores_by_hand(scene.pool), scene.draws(less(scene.pool, played), 4 - len(played))
    kept = {
        leave: ways for leave, ways in prior.items() if top_score(scores, leave + played) <= points + margin
    }
    inference = infer_leaves(Analysis(scene.engine, scene.position), move, "score", margin)
    assert (posterior(inference), inference.is_prior) == (approx(shares(kept or prior)), not kept)


@pytest.mark.parametrize("seed", range(12))
def test_the_soft_rule_favours_racks_whose_best_move_is_near(seed):
    scene = Scene(seed, turns=seed % 3)
    (move, points, played), pool, judgement = some_reply(scene), scene.pool, scene.engine.judgement
    scores, gaps = scene.scores_by_hand(pool), {}
    prior = scene.draws(less(pool, played), min(4, len(pool)) - len(played))
    for leave in prior:
        options = dict.fromkeys(exchanges(sorted(played + leave), pool), 0) | scores
        values = {
            hand: score + kept_value(less(leave + played, hand), pool, scene.position.rack)
            for hand, score in options.items()
            if not less(hand, leave + played)
        }
        gaps[leave] = max(values.values()) - points - kept_value(leave, pool, scene.position.rack)
    weights = {
        leave: ways * (1 + gaps[leave] / judgement.softness) ** -judgement.steepness
        for leave, ways in prior.items()
    }
    expected = shares(weights if min(gaps.values()) <= judgement.unexplained_gap else prior)
    inference = infer_leaves(Analysis(scene.engine, scene.position), move, "equity")
    assert posterior(inference) == approx(expected)
    assert inference.tile_chances() == approx(
        {tile: sum(p for leave, p in expected.items() if tile in leave) for tile in less(pool, played)}
    )
    assert all(
        inference.bits_gained(leave) == approx(log2(p / shares(prior)[leave]))
        for leave, p in expected.items()
    )


@pytest.mark.parametrize("seed", range(10))
def test_choices_are_ranked_by_score_and_leave(seed):
    scene = Scene(seed)
    rack, pool = scene.position.rack, scene.pool
    values = [
        score + kept_value(less(rack, tiles_of(dict(move).values())), pool, pool)
        for move, score in scene.moves(rack).items()
    ]
    values += sorted(leave_value(less(rack, hand)) for hand in exchanges(rack, pool))[-1:]
    *ranked, last = choices(scene.engine, scene.position)
    assert [choice.value for choice in ranked] == approx(sorted(values, reverse=True))
    assert (last.name, last.leave) == ("-", rack)


def test_an_unexplained_move_gives_the_prior_and_says_so(club):
    # Whatever else they held, SAT and CATS together would have scored more.
    arguments = (
        "scrabble",
        "infer",
        cgp("EEEIIOO", r8="6CAT6"),
        "H8 (A)TSA",
        "--model",
        "score",
        "--limit",
        "0",
    )
    assert "No rack explains" in club.run(*arguments).stderr
    found = club.json(*arguments)
    assert (found["is_prior"], found["draws"]) == (True, 87 * 86 * 85 * 84 // 24)
    assert sum(row["probability"] for row in found["leaves"]) == approx(1)


def test_inference_reuses_the_analysis_made_before_the_move(quick, monkeypatch):
    position = cgp("EEIIUUV", r8="6CAT6")
    fresh = solver.infer(position, "J8 SEAT", root=quick.root)
    analysis_of.cache_clear()
    solver.replies(position, root=quick.root)
    monkeypatch.delattr(Generator, "moves")
    assert solver.infer(position, "j8 seat", root=quick.root) == fresh
