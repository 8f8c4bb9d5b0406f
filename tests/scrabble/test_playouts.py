"""The search for the best move alone, and the games played with it, agree with listing every move."""

from itertools import combinations, permutations

import numpy as np
import pytest
from pytest import approx

from pipeline.games.scrabble.engine.loading import Setup
from pipeline.games.scrabble.game.rules import Position, unseen
from pipeline.games.scrabble.search.greedy import STALLED, WENT_OUT
from pipeline.games.scrabble.search.hands import codes
from pipeline.games.scrabble.search.playouts import FirstMove, Playouts
from pipeline.games.scrabble.strategy.choices import choices
from pipeline.games.scrabble.strategy.selfplay import turns_with_a_bag
from tests.scrabble.endings import PASS, Minimax
from tests.scrabble.plain import SMALL, Scene, face, leave_value, less, placed, tiles_of

RACK = SMALL["rack_size"]


class PlainGames(Minimax):
    """Every outcome that a playout may have, as moves can tie and exchanged tiles go back anywhere."""

    def best(self, board, rack, other, bag):
        options = [
            (move, tiles_of(dict(move).values()), score) for move, score in self.moves(rack, board).items()
        ]
        sizes = range(1, len(rack) + 1) if len(bag) >= RACK else ()
        options += [(PASS, "".join(hand), 0) for size in sizes for hand in set(combinations(rack, size))]

        def kept(leave):
            return leave_value(leave) if bag else -2 * face(leave) if leave else 2 * face(other)

        rated = [(move, used, score, kept(less(rack, used))) for move, used, score in options]
        top = max((score + leave for *_, score, leave in rated), default=0)
        return [each for each in rated if each[2] + each[3] == top] or [(PASS, "", 0, 0)]

    def outcomes(self, board, racks, bag, turn, idle, plies, ply=0, leaves=0):
        """Of (gain, leaves, unseen). `bag` is in the order in which the player of this turn draws."""
        (move, used, score, leave), sign = turn, (-1) ** ply
        rack, other = less(racks[0], used), racks[1]
        rack, bag = less(rack + bag[: RACK - len(rack)], ""), bag[RACK - len(rack) :]
        board, idle, bag = placed(board, move), 0 if score else idle + 1, bag + ("" if move else used)
        if not rack:
            return {(sign * (score + 2 * face(other)), 0, WENT_OUT)}
        if idle == self.engine.rules.scoreless_turns:
            return {(sign * (score + face(other) - face(rack)), 0, STALLED)}
        if ply >= plies and bag:
            return {(sign * score, leaves + sign * leave, len(bag) + RACK)}
        return {
            (sign * score + gain, *rest)
            for order in (set(map("".join, permutations(bag))) if used and not move else [bag[::-1]])
            for reply in self.best(board, other, rack, bag)
            for gain, *rest in self.outcomes(
                board, (other, rack), order, reply, idle, plies, ply + 1, sign * leave
            )
        }


@pytest.mark.parametrize("seed", range(16))
def test_a_playout_is_a_game_of_best_moves(seed):
    scene = Scene(seed, turns=1 + seed % 3, scoreless_turns=2 + seed % 5)
    (board, rack), plain, idle = scene.position, PlainGames(scene), seed % 2
    plays = sorted(plain.moves(rack, board).items(), key=lambda pair: sorted(pair[0]))
    turns = [(move, tiles_of(dict(move).values()), score, 0) for move, score in plays[:: len(plays) // 2 + 1]]
    turns += [(PASS, "", 0, 0)] + [(PASS, rack[:2], 0, 0)] * (len(scene.pool) >= 2 * RACK)
    orders = ["".join(scene.random.sample(scene.pool, len(scene.pool))) for _ in range(4)]
    firsts = [FirstMove(dict(move), "" if move else used, score) for move, used, score, _ in turns]
    found = Playouts(scene.engine, scene.position, idle).after(firsts, np.array(list(map(codes, orders))), 2)
    for turn, outcomes in zip(turns, found, strict=True):
        for order, outcome in zip(orders, outcomes, strict=True):
            racks, bag = (rack, less(order[-RACK:], "")), order[:-RACK]
            possible = plain.outcomes(board, racks, bag, turn, idle, 2)
            assert outcome[["gain", "leaves", "unseen"]].item() in possible


def assert_same_best(engine, board, tiles):
    """The tiles are dealt to the opponent, who replies to our pass. The bag must outlast the reply."""
    pool = codes(unseen(Position(board, tiles), engine.rules) + tiles)
    outcome = Playouts(engine, Position(board, "")).after([FirstMove({})], np.array([pool]), 1)[0, 0]
    assert outcome["reply"] - outcome["leaves"] == approx(next(choices(engine, Position(board, tiles))).value)


@pytest.mark.parametrize("rules", ["standard", "friends"])
def test_the_best_move_is_the_best_of_all_moves_in_real_games(default_build, rules):
    engine = Setup(default_build("scrabble").root, rules).engine()
    turns = [turn for turn in turns_with_a_bag(engine, 0, range(2)) if turn.bag > engine.rules.rack_size]
    for board, rack in (turn.position for turn in turns):
        assert_same_best(engine, board, rack)
    for board, rack in (turn.position for turn in turns[:8]):
        if not any(map(str.islower, "".join(board))):
            assert_same_best(engine, board, "??" + rack[2:])


@pytest.mark.parametrize("seed", range(6))
def test_the_best_move_may_take_three_blanks(seed):
    scene = Scene(seed, turns=seed % 3, blanks=3, counts=[9 * count for count in SMALL["counts"]])
    assert_same_best(scene.engine, tuple(map(str.upper, scene.position.board)), "???T")


def test_threads_change_no_outcome():
    scene = Scene(3, turns=1)
    bags = np.random.default_rng(0).permuted(np.tile(codes(scene.pool), (50, 1)), axis=1)
    firsts = [FirstMove({}), FirstMove({}, scene.position.rack)]
    one, three = (Playouts(scene.engine, scene.position, 0, count).after(firsts, bags, 4) for count in (1, 3))
    assert one.tolist() == three.tolist()
