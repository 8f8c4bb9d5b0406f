"""Judging the turns of a game record against the best that each rack allowed."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from pipeline.base.errors import LexmillError
from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.game.notation import PASS
from pipeline.games.scrabble.game.records import Record
from pipeline.games.scrabble.game.rules import as_tiles, without
from pipeline.games.scrabble.game.situations import Situation, at_turn
from pipeline.games.scrabble.search.hands import Hands
from pipeline.games.scrabble.strategy.advice import Choice, Shortlist, shortlist, valued


class Verdict(NamedTuple):
    turn: int
    player: str
    rack: str
    name: str  # of the move as it was made
    played: Choice  # a pass, if that move was withdrawn
    better: Shortlist
    missed_bingo: str | None
    is_endgame: bool

    @property
    def is_exact(self) -> bool:
        return self.played.is_exact and self.better.choices[0].is_exact

    @property
    def best(self) -> Choice:
        """A word outside the lexicon may beat every move in it."""
        return max(self.played, self.better.choices[0], key=lambda choice: round(choice.value, 6))

    def as_row(self) -> dict[str, Any]:
        return {
            "turn": self.turn,
            "player": self.player,
            "rack": self.rack,
            "played": self.name,
            "score": self.played.score,
            "is_withdrawn": self.name != self.played.name,
            "best": self.best.name,
            "best_score": self.best.score,
            "loss": round(float(self.best.value - self.played.value), 2),
            "is_exact": self.is_exact,
            "missed_bingo": self.missed_bingo,
        }


def judge(
    engine: Engine, record: Record, turn: int, *, count: int = 1, show_sensitive: bool
) -> Verdict | None:
    """None unless the line is a turn, and the record gives its whole rack and the tiles that left it."""
    moment = record.moment(turn)
    if not moment.is_turn or moment.is_over:
        return None
    try:
        situation = at_turn(record, turn, is_our_turn=True)
    except LexmillError:
        return None
    rack, move = situation.position.rack, moment.play.move if moment.play else {}
    used = as_tiles(move.values()) if move else moment.name.removeprefix(PASS)
    if len(rack) != moment.rack_sizes[moment.mover] or without(used, rack):
        return None
    name, seconds = moment.name, engine.judgement.review_seconds
    if record.moments[turn].kind == "withdrawal":
        name, move, used = PASS, {}, ""
    better = shortlist(engine, situation, count, seconds, show_sensitive=show_sensitive)
    listed = (choice for choice in better.choices if choice.name == name)
    played = next(listed, None) or valued(engine, situation, name, move, without(rack, used), seconds)
    is_bingo = len(move) == engine.rules.rack_size
    missed = None if is_bingo else _best_bingo(engine, situation, show_sensitive)
    return Verdict(turn, moment.mover, rack, moment.name, played, better, missed, bool(situation.their_rack))


def totals(players: Iterable[str], rows: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    by_player = {player: [row for row in rows if row["player"] == player] for player in players}
    return {
        player: {
            "loss": round(sum((row["loss"] for row in theirs), 0.0), 2),
            "turns": len(theirs),
            "missed_bingos": sum(row["missed_bingo"] is not None for row in theirs),
        }
        for player, theirs in by_player.items()
    }


def _best_bingo(engine: Engine, situation: Situation, show_sensitive: bool) -> str | None:
    board, rack = situation.position
    hands = Hands(rack, engine.rules.rack_size)
    moves = engine.generator.moves(board, hands)
    bingos = np.flatnonzero((moves.hand == hands.count - 1) & (len(rack) == engine.rules.rack_size))
    for place in bingos[np.argsort(-moves.score[bingos], kind="stable")]:
        if show_sensitive or engine.is_clean(board, moves.move(place)):
            return moves.name(place)
    return None
