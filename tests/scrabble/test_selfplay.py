"""Seeded games, their intervals, and the leave values that they teach."""

import numpy as np
import pytest
from pytest import approx

from pipeline.games.scrabble.engine.leave_file import read_terms
from pipeline.games.scrabble.engine.leaves import Leaves
from pipeline.games.scrabble.search.hands import Hands
from pipeline.games.scrabble.solver import STRATEGIES
from pipeline.games.scrabble.strategy.intervals import mean_interval, share_interval
from pipeline.games.scrabble.strategy.learning import TERMS, term_counts
from pipeline.games.scrabble.strategy.selfplay import play_game
from tests.scrabble.plain import POINTS, SMALL, Scene, leave_value, less, placed, tiles_of


@pytest.fixture(scope="module")
def small(club, tmp_path_factory):
    mill = club.copy_to(tmp_path_factory.mktemp("small"))
    mill.configure("[scrabble]\n" + "\n".join(f"{key} = {value!r}" for key, value in SMALL.items()))
    return mill


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("number", range(2))
def test_a_game_is_legal_and_its_scores_add_up(strategy, number):
    scene = Scene(number, turns=0)
    turns, scores = play_game(scene.engine, (strategy, "score"), 5, number)
    assert [turn.player for turn in turns] == [(number + place) % 2 for place in range(len(turns))]
    board, totals, tiles = scene.position.board, [0, 0], scene.pool + scene.position.rack
    for turn in turns:
        legal, move = scene.moves(turn.position.rack, board), turn.choice.move
        assert len(less(tiles, tiles_of("".join(board)) + turn.position.rack + turn.other_rack)) == turn.bag
        assert turn.choice.score == (legal[frozenset(move.items())] if move else 0)
        assert turn.player == 0 or turn.choice.score == max(legal.values(), default=0)
        board, totals[turn.player] = placed(board, move), totals[turn.player] + turn.choice.score
    last = turns[-1]
    ours, theirs = (
        sum(POINTS.get(tile, 0) for tile in rack) for rack in (last.choice.leave, last.other_rack)
    )
    assert not last.bag or not any(turn.choice.score for turn in turns[-6:])
    if not last.bag:
        totals[last.player] += -ours if last.choice.leave else theirs
        totals[1 - last.player] -= theirs
        assert scores == totals


def test_a_seed_decides_the_games(small):
    first, again, other = (
        small.json("scrabble", "selfplay", "--games", "2", "--seed", seed) for seed in (1, 1, 2)
    )
    assert first == again != other
    advise, infer = first
    assert (advise["strategy"], advise["bits_gained"], infer["strategy"]) == ("advise", None, "infer")
    assert infer["spread_over_first"]["mean"] == approx(infer["spread"]["mean"] - advise["spread"]["mean"])
    assert " to " in small.run("scrabble", "selfplay", "--strategy", "equity", "--games", "2").stdout


def test_intervals_match_the_published_tables():
    # Student's t is 2.262 for 9 degrees of freedom, and Wilson's interval for 8 of 10 is 0.490 to 0.943.
    assert mean_interval([-3, 3] * 5) == approx({"mean": 0, "low": -2.262, "high": 2.262}, abs=0.001)
    assert share_interval(0.8, 10) == approx({"mean": 0.8, "low": 0.490, "high": 0.943}, abs=0.001)


def test_learning_counts_the_terms_that_play_adds():
    values = np.random.default_rng(0).normal(size=len(TERMS))
    terms, hands = dict(zip(TERMS, values, strict=True)), Hands("??AAAEQSSU", 6)
    expected = [leave_value(leave, terms) for leave in hands.names(slice(None))]
    assert Leaves(terms).values(hands.packed) == approx(expected)
    assert term_counts(hands.packed.view(np.uint8).reshape(-1, 8)) @ values == approx(expected)


def test_self_play_learns_that_a_tile_in_no_word_is_bad(small):
    small.run("scrabble", "selfplay", "--learn", small.root / "learned.tsv", "--games", "2")
    terms = read_terms(small.root / "learned.tsv")
    assert terms["B"] < 0 < terms["T"]
