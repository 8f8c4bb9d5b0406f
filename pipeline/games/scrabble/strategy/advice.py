"""Choosing our move: by score and leave, less the reply that it allows."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.game.notation import PASS
from pipeline.games.scrabble.game.rules import Move, Position, after, bag_size, may_exchange, unseen, without
from pipeline.games.scrabble.opponent.analysis import hand_scores
from pipeline.games.scrabble.opponent.inference import Inference
from pipeline.games.scrabble.search.hands import Hands


class Choice(NamedTuple):
    name: str
    move: Move
    score: int
    leave: str
    leave_value: float
    expected_reply: float = 0

    @property
    def value(self) -> float:
        return self.score + self.leave_value - self.expected_reply

    def as_row(self) -> dict[str, Any]:
        facts = ("score", "leave", "leave_value", "expected_reply", "value")
        return {"move": self.name} | {name: getattr(self, name) for name in facts}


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
            name, move = moves.names(np.array([place]))[0], moves.move(place)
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
