"""Seeded games between strategies."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from pipeline.base.letters import alphagram
from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.game.rules import Position, after, empty_board, face_value, unseen, without
from pipeline.games.scrabble.game.situations import Situation
from pipeline.games.scrabble.opponent.analysis import Analysis
from pipeline.games.scrabble.opponent.inference import Inference, infer_leaves
from pipeline.games.scrabble.strategy.choices import Choice, choices
from pipeline.games.scrabble.strategy.intervals import mean_interval, share_interval

PLAYOUTS = 2000  # for each turn that is simulated


class Turn(NamedTuple):
    player: int
    position: Position  # before it, as the player sees it
    other_rack: str
    choice: Choice
    bag: int
    bits_gained: float | None  # by the player's inference from the turn before

    @property
    def hides_a_leave(self) -> bool:
        """A bingo keeps nothing, and an empty bag gives both racks away."""
        return bool(self.choice.move and self.choice.leave and self.bag)


class Result(NamedTuple):
    turns: list[Turn]
    scores: list[int]


def play_game(
    engine: Engine, strategies: Sequence[str], seed: int, number: int, model: str = "people"
) -> Result:
    """Game `number` of a seed has the same bag whoever plays, and the players take turns to start."""
    rules, random = engine.rules, Random(f"{seed} {number}")
    board = empty_board(rules)
    bag = list(unseen(Position(board, ""), rules))
    random.shuffle(bag)

    def refilled(leave: str) -> str:
        return alphagram(
            leave + "".join(bag.pop() for _ in range(min(len(bag), rules.rack_size - len(leave))))
        )

    racks, scores, player, scoreless = [refilled(""), refilled("")], [0, 0], number % 2, 0
    turns: list[Turn] = []
    while all(racks) and scoreless < rules.scoreless_turns:
        position, inference, bits = Position(board, racks[player]), None, None
        if strategies[player] == "infer" and turns and turns[-1].choice.move:
            inference = inference_from(engine, turns[-1], model)
            bits = inference.bits_gained(turns[-1].choice.leave) if turns[-1].hides_a_leave else None
        situation = Situation(position, True, (scores[player], scores[1 - player]), scoreless)
        choice = _choose(engine, situation, strategies[player], inference)
        turns.append(Turn(player, position, racks[1 - player], choice, len(bag), bits))
        board, racks[player] = after(board, choice.move), refilled(choice.leave)
        for tile in "" if choice.move else without(position.rack, choice.leave):
            bag.insert(random.randint(0, len(bag)), tile)
        scores[player] += choice.score
        player, scoreless = 1 - player, 0 if choice.score else scoreless + 1
    for player, rack in enumerate(racks):
        scores[player] += -face_value(rack, rules) if rack else face_value(racks[1 - player], rules)
    return Result(turns, scores)


def inference_from(engine: Engine, turn: Turn, model: str) -> Inference:
    """What the other player makes of a move."""
    return infer_leaves(
        Analysis(engine, Position(turn.position.board, turn.other_rack)), turn.choice.move, model
    )


def turns_with_a_bag(engine: Engine, seed: int, games: range) -> Iterator[Turn]:
    """Turns between two players of score and leave, before the empty bag gives both racks away."""
    for number in games:
        yield from (turn for turn in play_game(engine, ("equity", "equity"), seed, number).turns if turn.bag)


def _choose(engine: Engine, situation: Situation, strategy: str, inference: Inference | None) -> Choice:
    ranked = choices(engine, situation.position, by_score=strategy == "score")
    if strategy in ("score", "equity"):
        return next(ranked)
    candidates = list(islice(ranked, engine.judgement.candidates))
    close = [
        each for each in candidates if each.value >= candidates[0].value - engine.judgement.selfplay_window
    ]
    if len(close) == 1:
        return close[0]
    from pipeline.games.scrabble.strategy.simulation import simulate  # importing it compiles its search

    return simulate(engine, situation, close, inference, 0, PLAYOUTS)[0][0]


def report(results: Sequence[Result], baseline: Sequence[Result]) -> dict[str, Any]:
    """How the first player did, and by how much it beat another strategy's games on the same bags."""
    spreads = _spreads(results)
    gains = [ours - theirs for ours, theirs in zip(spreads, _spreads(baseline), strict=False)]
    turns = [turn for result in results for turn in result.turns]
    return {
        "games": len(results),
        "win_share": share_interval(
            fmean((spread > 0) + (spread == 0) / 2 for spread in spreads), len(spreads)
        ),
        "spread": mean_interval(spreads),
        "spread_over_first": mean_interval(gains),
        "bits_gained": mean_interval([turn.bits_gained for turn in turns if turn.bits_gained is not None]),
    }


def _spreads(results: Sequence[Result]) -> list[int]:
    return [result.scores[0] - result.scores[1] for result in results]
