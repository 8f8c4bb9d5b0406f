"""With a tile or two in the bag, chances that are called exact equal those of a plain minimax for every draw."""

from functools import cache
from itertools import combinations, product
from math import inf
from random import Random

import pytest
from pytest import approx

from pipeline.games.scrabble.game.rules import Position
from pipeline.games.scrabble.game.situations import Situation
from pipeline.games.scrabble.strategy import preendgame
from pipeline.games.scrabble.strategy.advice import advice_for
from tests.scrabble.endings import Minimax
from tests.scrabble.plain import SMALL, Scene, engine_for, face, less, placed, tiles_of

RACK = 3


@cache
class NearEnd(Minimax):
    """A scene whose set of tiles is cut down to its board, two racks and the bag."""

    def __init__(self, seed, bag):
        scene, random = Scene(seed, turns=1), Random(seed)
        tiles = "".join(random.choices("AABEESST", k=2 * RACK + bag))
        board, self.bag = scene.position.board, bag
        self.position, self.pool = Position(board, less(tiles[:RACK], "")), less(tiles[RACK:], "")
        tiles += tiles_of("".join(board))
        counts = [tiles.count(chr(65 + place)) for place in range(26)]
        candidates = 5 if bag == 1 else 500  # enough to reach past the plays of one tile
        scene.engine = engine_for(
            sorted(scene.words)[::2],  # half of them, to keep the minimax quick
            **SMALL
            | {"counts": counts, "blanks": tiles.count("?"), "rack_size": RACK, "candidates": candidates},
        )
        super().__init__(scene)
        self.finals = {
            move: self._finals(move, score)
            for move, score in self.moves(self.position.rack, board).items()
            if len(move) >= bag
        }
        spreads = sorted(spread for finals in self.finals.values() for _, spread in finals) or [0]
        self.lead = -spreads[len(spreads) * 3 // 4]  # so that some draws win, some tie and some lose

    def _finals(self, move, score):
        """Each draw, and what we gain by the end."""
        board, leave = (
            placed(self.position.board, move),
            less(self.position.rack, tiles_of(dict(move).values())),
        )
        return [
            (
                draw,
                score
                - max(
                    self.values(board, less(self.pool, draw), less(leave + draw, ""), int(not score)).values()
                ),
            )
            for draw in map("".join, combinations(self.pool, self.bag))
        ]

    def chance(self, move):
        return sum(
            (spread > -self.lead) + (spread == -self.lead) / 2 for _, spread in self.finals[move]
        ) / len(self.finals[move])

    def advice(self, seconds=inf, scoreless=0, lead=None):
        situation = Situation(self.position, True, (self.lead if lead is None else lead, 0), scoreless)
        return advice_for(self.engine, situation, seconds, model="people", show_sensitive=True)


@pytest.mark.parametrize(("seed", "bag"), [*product((0, 2, 3, 4, 6, 7), [1]), *product((3, 6, 7), [2])])
def test_chances_and_draws_equal_those_of_minimax(seed, bag):
    game = NearEnd(seed, bag)
    advice = game.advice()
    solved = [choice for choice in advice.best.choices if len(choice.move) >= bag]
    assert solved and all(choice.is_exact == (choice in solved) for choice in advice.best.choices)
    for choice in solved:
        move = frozenset(choice.move.items())
        assert choice.win_chance == approx(game.chance(move))
        assert set(choice.winning_draws) == {draw for draw, gain in game.finals[move] if gain > -game.lead}
        assert set(choice.tying_draws) == {draw for draw, gain in game.finals[move] if gain == -game.lead}
    best = sorted(map(game.chance, game.finals), reverse=True)[: len(solved)]
    assert [choice.win_chance for choice in solved] == approx(best)
    chances = [choice.win_chance for choice in advice.best.choices]
    assert chances == sorted(chances, reverse=True)
    assert advice.is_exact == (len(game.finals) == len(game.moves(game.position.rack, game.position.board)))


def test_a_search_that_runs_out_of_nodes_carries_on_to_the_same_chances(monkeypatch):
    game = NearEnd(3, 1)
    whole = game.advice()
    monkeypatch.setattr(preendgame, "FIRST_NODES", 1)
    assert game.advice() == whole


def test_with_no_time_nothing_is_called_exact():
    advice = NearEnd(1, 1).advice(seconds=0)
    assert advice.best.choices and not advice.is_exact
    assert not any(choice.is_exact or choice.winning_draws for choice in advice.best.choices)


def test_a_pass_that_ends_the_game_is_rated_by_the_racks():
    game = NearEnd(1, 1)
    racks = [less(game.pool, draw) for draw in game.pool]
    lead = face(game.position.rack) - min(map(face, racks)) + 1
    choices = game.advice(scoreless=5, lead=lead).best.choices
    assert choices[0].win_chance == 1
    game = preendgame.PreEndgame(game.engine, Situation(game.position, True, (lead - 1, 0), 5), bool, inf)
    game.solve(1000)
    (passing,) = (choice for choice in game.ranked() if not choice.move)
    ties = sum(face(rack) == min(map(face, racks)) for rack in racks)
    assert (passing.win_chance, passing.is_exact) == (1 - ties / len(racks) / 2, True)


def test_the_command_says_which_draws_win(club, tmp_path):
    mill = club.copy_to(tmp_path)
    counts = [{"A": 1, "C": 1, "T": 1, "S": 2, "Q": 1, "V": 2}.get(chr(65 + place), 0) for place in range(26)]
    mill.configure(f"[scrabble]\nboard = {['.' * 7] * 7}\ncounts = {counts}\nblanks = 0\nrack_size = 2")
    # After CATS or SCAT we hold a V and the draw. Only if that is the other S does their Q count against them.
    arguments = "scrabble", "advise", "7/7/7/2CAT2/7/7/7 SV/ 0/8 0"
    best = mill.json(*arguments)["moves"][0]
    assert (best["win_chance"], best["is_exact"], best["winning_draws"]) == (approx(1 / 3), True, ["S"])
    assert "33.3%" in mill.run(*arguments).stdout
