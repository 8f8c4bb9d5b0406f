"""Choosing our move: by score and leave, less the reply that it allows; or by solving, once the bag is empty."""

import time
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.game.notation import PASS
from pipeline.games.scrabble.game.rules import (
    Move,
    Position,
    after,
    as_tiles,
    bag_size,
    may_exchange,
    score,
    unseen,
    without,
)
from pipeline.games.scrabble.game.situations import Situation
from pipeline.games.scrabble.opponent.analysis import hand_scores
from pipeline.games.scrabble.opponent.inference import Inference
from pipeline.games.scrabble.search.hands import Hands

if TYPE_CHECKING:
    from pipeline.games.scrabble.search.endgame import Endgame, Line


class Choice(NamedTuple):
    name: str
    move: Move
    score: int
    leave: str
    leave_value: float
    expected_reply: float = 0
    is_exact: bool = False  # its value is the proven result of an endgame

    @property
    def value(self) -> float:
        return self.score + self.leave_value - self.expected_reply

    def as_row(self) -> dict[str, Any]:
        facts = ("score", "leave", "leave_value", "expected_reply", "value")
        return {"move": self.name} | {name: getattr(self, name) for name in facts}


class Shortlist(NamedTuple):
    choices: list[Choice]
    held_back: int  # moves that would be on it but for a sensitive word
    is_best_held_back: bool


def shortlist(
    engine: Engine, situation: Situation, count: int, seconds: float, *, show_sensitive: bool
) -> Shortlist:
    """Our best few choices. In an endgame, those that `seconds` are enough to solve, and always one."""
    position = situation.position
    ranked = _solved(engine, situation, seconds) if situation.their_rack else choices(engine, position)
    listed: list[Choice] = []
    held_back, is_best_held_back = 0, False
    for choice in ranked:
        if listed and situation.their_rack and not choice.is_exact:
            break
        if show_sensitive or engine.is_clean(position.board, choice.move):
            listed.append(choice)
        else:
            held_back += 1
            is_best_held_back |= not listed
        if len(listed) == count:
            break
    return Shortlist(listed, held_back, is_best_held_back)


def valued(engine: Engine, situation: Situation, name: str, move: Move, leave: str, seconds: float) -> Choice:
    """Any move of ours, by the same measure as a shortlist's."""
    position, rules = situation.position, engine.rules
    points = score(position.board, move, rules)
    if situation.their_rack:
        from pipeline.games.scrabble.search.endgame import Step

        step, game = Step(name, position.board, move, points), endgame_of(engine, situation)
        return _as_choice(game.line_after(step, time.monotonic() + seconds), position.rack)
    pool, hands = unseen(position, rules), Hands(leave, rules.rack_size)
    return Choice(
        name, move, points, leave, float(engine.kept_values(hands, bag_size(pool, rules), pool)[-1])
    )


def endgame_of(engine: Engine, situation: Situation) -> "Endgame":
    from pipeline.games.scrabble.search.endgame import Endgame  # importing it compiles its search

    return Endgame(engine.generator, *situation.position, situation.their_rack)


def _solved(engine: Engine, situation: Situation, seconds: float) -> Iterator[Choice]:
    for line in endgame_of(engine, situation).lines(time.monotonic() + seconds):
        yield _as_choice(line, situation.position.rack)


def _as_choice(line: "Line", rack: str) -> Choice:
    """The leave is worth all that follows their reply."""
    first, reply = line.steps[0], sum(step.score for step in line.steps[1:2])
    leave, rest = without(rack, as_tiles(first.move.values())), line.value - first.score + reply
    return Choice(first.name, first.move, first.score, leave, float(rest), float(reply), line.is_exact)


def choices(engine: Engine, position: Position, *, by_score: bool = False) -> Iterator[Choice]:
    """Our moves and our best exchange, best first by score and leave, and last of all a pass."""
    pool, hands = unseen(position, engine.rules), Hands(position.rack, engine.rules.rack_size)
    bag = bag_size(pool, engine.rules)
    moves, kept = engine.generator.moves(position.board, hands), engine.kept_values(hands, bag, pool)
    # Counted from the end, a hand's number is that of the rest of the rack.
    leaves, scores = hands.count - 1 - moves.hand, moves.score
    if may_exchange(bag, engine.rules):
        leaves, scores = np.append(leaves, kept[:-1].argmax()), np.append(scores, 0)
    for place in np.argsort(-scores - (0 if by_score else kept[leaves]), kind="stable"):
        leave = hands.names(leaves[[place]])[0]
        if place < len(moves.score):
            name, move = moves.name(place), moves.move(place)
        else:
            name, move = PASS + without(position.rack, leave), {}
        yield Choice(name, move, int(scores[place]), leave, float(kept[leaves[place]]))
    yield Choice(PASS, {}, 0, position.rack, float(kept[-1]))


def with_replies(
    engine: Engine, position: Position, candidates: Iterable[Choice], inference: Inference | None
) -> Iterator[Choice]:
    """Each candidate with the exact mean of the opponent's top score after it."""
    pool = unseen(position, engine.rules)
    racks = Hands(pool, engine.rules.rack_size)
    weights = inference.rack_weights(racks) if inference else racks.ways[racks.full]
    weights = weights / weights.sum()
    for choice in candidates:
        if not choice.leave and not bag_size(pool, engine.rules):  # we go out, and they have no turn
            yield choice
            continue
        replies = engine.generator.moves(after(position.board, choice.move), racks)
        tops = racks.best_within(hand_scores(replies, racks))[racks.full].clip(0)
        yield choice._replace(expected_reply=float((weights * tops).sum()))
