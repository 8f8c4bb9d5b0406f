"""Our choices, and what each is worth at a glance: its score and leave, or its result once the bag is empty."""

import time
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.game.notation import PASS
from pipeline.games.scrabble.game.rules import (
    Move,
    Position,
    as_tiles,
    bag_size,
    face_value,
    may_exchange,
    score,
    unseen,
    without,
)
from pipeline.games.scrabble.game.situations import Situation, is_last_scoreless_turn
from pipeline.games.scrabble.search.hands import Hands
from pipeline.games.scrabble.strategy.chances import chance_after_move, chance_at_end

if TYPE_CHECKING:
    from pipeline.games.scrabble.search.endgame import Endgame, Line


class Choice(NamedTuple):
    name: str
    move: Move
    score: int
    leave: str
    leave_value: float
    expected_reply: float = 0
    win_chance: float | None = None
    is_exact: bool = False  # its chance is proven, and in an endgame so is its value
    winning_draws: tuple[str, ...] | None = None  # in a pre-endgame, those that are proven
    tying_draws: tuple[str, ...] | None = None

    @property
    def value(self) -> float:
        return self.score + self.leave_value - self.expected_reply

    def as_row(self) -> dict[str, Any]:
        facts = ("score", "leave", "leave_value", "expected_reply", "value", "win_chance", "is_exact")
        draws = {"winning_draws": self.winning_draws, "tying_draws": self.tying_draws}
        return (
            {"move": self.name}
            | {name: getattr(self, name) for name in facts}
            | {name: None if tiles is None else list(tiles) for name, tiles in draws.items()}
        )


class Shortlist(NamedTuple):
    choices: list[Choice]
    held_back: int  # moves that would be on it but for a sensitive word
    is_best_held_back: bool


def shortlist(
    engine: Engine, situation: Situation, count: int, seconds: float, *, show_sensitive: bool
) -> Shortlist:
    """Our best few choices. In an endgame, those that `seconds` are enough to solve, and always one."""
    ranked = (
        _solved(engine, situation, seconds) if situation.their_rack else choices(engine, situation.position)
    )
    return first_shown(
        engine, situation, (_rated(engine, situation, each) for each in ranked), count, show_sensitive
    )


def first_shown(
    engine: Engine, situation: Situation, ranked: Iterable[Choice], count: int, show_sensitive: bool
) -> Shortlist:
    listed: list[Choice] = []
    held_back, is_best_held_back = 0, False
    for choice in ranked:
        if listed and situation.their_rack and not choice.is_exact:
            break
        if show_sensitive or engine.is_clean(situation.position.board, choice.move):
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
        choice = _as_choice(game.line_after(step, time.monotonic() + seconds), position.rack)
    else:
        pool, hands = unseen(position, rules), Hands(leave, rules.rack_size)
        kept = engine.kept_values(hands, bag_size(pool, rules), pool)
        choice = Choice(name, move, points, leave, float(kept[-1]))
    return _rated(engine, situation, choice)


def _rated(engine: Engine, situation: Situation, choice: Choice) -> Choice:
    """With the winning chance that its value gives, if the scores are known."""
    if situation.scores is None:
        return choice
    rules, pool = engine.rules, unseen(situation.position, engine.rules)
    if situation.their_rack:
        chance = chance_at_end(situation.spread + choice.value, choice.is_exact)
    elif not choice.score and is_last_scoreless_turn(situation, rules):
        # Each player loses their rack, and any tile that we cannot see is as likely to be on theirs as on ours.
        usual = len(choice.leave) * face_value(pool, rules) / max(len(pool), 1)
        chance = chance_at_end(situation.spread + usual - face_value(choice.leave, rules), is_exact=False)
    else:
        left = max(len(pool) - len(choice.move), rules.rack_size)
        chance = chance_after_move(situation.spread + choice.value, left)
    return choice._replace(win_chance=float(chance))


def endgame_of(engine: Engine, situation: Situation) -> "Endgame":
    from pipeline.games.scrabble.search.endgame import Endgame  # importing it compiles its search

    return Endgame(
        engine.generator, *situation.position, situation.their_rack, situation.scoreless, situation.has_passed
    )


def _solved(engine: Engine, situation: Situation, seconds: float) -> Iterator[Choice]:
    game = endgame_of(engine, situation)  # which may compile, so it comes before the clock starts
    for line in game.lines(time.monotonic() + seconds):
        yield _as_choice(line, situation.position.rack)


def _as_choice(line: "Line", rack: str) -> Choice:
    """The leave is worth all that follows their reply."""
    first, reply = line.steps[0], sum(step.score for step in line.steps[1:2])
    leave, rest = without(rack, as_tiles(first.move.values())), line.value - first.score + reply
    return Choice(
        first.name, first.move, first.score, leave, float(rest), float(reply), is_exact=line.is_exact
    )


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
