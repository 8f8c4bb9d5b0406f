"""Advice that plays to win: by simulation, or by solving once the bag is empty or nearly so."""

import time
from heapq import merge
from math import inf
from typing import Any, NamedTuple

from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.game.notation import PASS
from pipeline.games.scrabble.game.rules import Position, bag_size, unseen
from pipeline.games.scrabble.game.situations import Situation, is_last_scoreless_turn
from pipeline.games.scrabble.opponent.analysis import analysis_of
from pipeline.games.scrabble.opponent.inference import Inference, infer_leaves
from pipeline.games.scrabble.strategy.choices import Choice, Shortlist, first_shown, shortlist, valued

LARGEST_SOLVED_BAG = 2
# Beside a solved pre-endgame, for the plays that leave a tile in the bag.
SHORT_PLAYOUTS = 3000


class Advice(NamedTuple):
    best: Shortlist
    method: str
    is_exact: bool = False
    playouts: int = 0
    inference: Inference | None = None

    def summary(self, situation: Situation) -> dict[str, Any]:
        return {
            "moves": [choice.as_row() for choice in self.best.choices],
            "method": self.method,
            "playouts": self.playouts,
            "is_inferred": bool(self.inference and not self.inference.is_prior),
            "their_rack": situation.their_rack or None,
            "is_exact": self.is_exact,
            "held_back": self.best.held_back,
        }


def advice_for(
    engine: Engine,
    situation: Situation,
    seconds: float,
    *,
    model: str,
    show_sensitive: bool,
    seed: int = 0,
    playouts: int | None = None,
) -> Advice:
    """`playouts` takes the place of a simulation's clock. The clock starts once the searches have been compiled."""
    position, rules, count = situation.position, engine.rules, engine.judgement.candidates
    if situation.their_rack:
        best = shortlist(engine, situation, count, seconds, show_sensitive=show_sensitive)
        # Once time has run out, the search's first line may end worse than its second.
        ranked = sorted(best.choices, key=lambda choice: (-(choice.win_chance or 0), -choice.value))
        return Advice(best._replace(choices=ranked), "endgame", all(choice.is_exact for choice in ranked))
    is_near_end = 0 < bag_size(unseen(position, rules), rules) <= LARGEST_SOLVED_BAG
    is_solvable = is_near_end and situation.scores is not None and len(position.rack) == rules.rack_size
    if is_solvable and (advice := _solved(engine, situation, seconds, seed, show_sensitive)).best.choices:
        return advice
    from pipeline.games.scrabble.strategy.simulation import simulate  # importing it compiles its search

    deadline = inf if playouts else time.monotonic() + seconds
    inference = their_leave(engine, situation, model)
    best = shortlist(engine, situation, count, seconds, show_sensitive=show_sensitive)
    candidates = list(best.choices)
    if is_last_scoreless_turn(situation, rules) and candidates[-1].name != PASS:
        # A pass may win at once.
        candidates.append(valued(engine, situation, PASS, {}, position.rack, seconds))
    ranked, made = simulate(engine, situation, candidates, inference, seed, playouts or inf, deadline)
    return Advice(best._replace(choices=ranked[:count]), "simulation", False, made, inference)


def their_leave(engine: Engine, situation: Situation, model: str) -> Inference | None:
    """What their last play says, if it kept a tile."""
    play = situation.last_play
    if not play or len(play.move) == engine.rules.rack_size:
        return None
    return infer_leaves(analysis_of(engine, Position(play.board, situation.position.rack)), play.move, model)


def _solved(engine: Engine, situation: Situation, seconds: float, seed: int, show_sensitive: bool) -> Advice:
    from pipeline.games.scrabble.strategy.preendgame import PreEndgame
    from pipeline.games.scrabble.strategy.simulation import simulate

    def is_shown(choice: Choice) -> bool:
        return show_sensitive or engine.is_clean(situation.position.board, choice.move)

    count = engine.judgement.candidates
    game = PreEndgame(engine, situation, is_shown, time.monotonic() + seconds)
    short = game.others[:count]
    short, made = simulate(engine, situation, short, None, seed, SHORT_PLAYOUTS) if short else ([], 0)
    game.solve(count)
    ranked = merge(game.ranked(), short, key=lambda choice: -(choice.win_chance or 0))
    best = first_shown(engine, situation, ranked, count, show_sensitive)
    return Advice(best, "pre-endgame", game.is_settled(count), made)
