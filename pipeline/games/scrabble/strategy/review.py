"""Judging the turns of a game record against the best that each rack allowed."""

import time
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from pipeline.base.errors import LexmillError
from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.game.notation import PASS
from pipeline.games.scrabble.game.records import Record
from pipeline.games.scrabble.game.rules import Position, as_tiles, unseen, without, words_formed
from pipeline.games.scrabble.game.situations import Situation, at_turn
from pipeline.games.scrabble.search.hands import Hands
from pipeline.games.scrabble.strategy.chances import chance_at_end, chance_to_move
from pipeline.games.scrabble.strategy.choices import Choice, Shortlist, shortlist, valued


class Verdict(NamedTuple):
    turn: int
    player: str
    rack: str
    name: str  # of the move as it was made
    played: Choice  # a pass, if that move was withdrawn
    better: Shortlist
    missed_bingo: str | None
    is_endgame: bool
    unlisted_words: list[str]  # of the move as it was made

    @property
    def is_exact(self) -> bool:
        return self.played.is_exact and self.better.choices[0].is_exact

    @property
    def best(self) -> Choice:
        """A word outside the lexicon may beat every move in it."""
        return max(self.played, self.better.choices[0], key=lambda choice: round(choice.value, 6))

    @property
    def win_chance(self) -> float:
        """Before the move: that of the best move, or of the one made if that is higher."""
        return max(self.best.win_chance or 0.0, self.played.win_chance or 0.0)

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
            "win_chance": self.win_chance,
            "win_loss": self.win_chance - (self.played.win_chance or 0.0),
            "is_exact": self.is_exact,
            "missed_bingo": self.missed_bingo,
            "unlisted_words": self.unlisted_words,
        }


def judge(
    engine: Engine, record: Record, turn: int, seconds: float, *, count: int = 1, show_sensitive: bool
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
    words = ["".join(word.values()).upper() for word in words_formed(moment.board, move)]
    name, unlisted = moment.name, list(filter(engine.vocabulary.lacks, words))
    if record.moments[turn].kind == "withdrawal":
        name, move, used = PASS, {}, ""
    better = shortlist(engine, situation, count, seconds, show_sensitive=show_sensitive)
    listed = (choice for choice in better.choices if choice.name == name)
    played = next(listed, None) or valued(engine, situation, name, move, without(rack, used), seconds)
    is_bingo = len(move) == engine.rules.rack_size
    missed = None if is_bingo else _best_bingo(engine, situation, show_sensitive)
    return Verdict(
        turn, moment.mover, rack, moment.name, played, better, missed, bool(situation.their_rack), unlisted
    )


def course_of_game(engine: Engine, record: Record, seconds: float) -> Iterator[dict[str, Any]]:
    """The first player's chance before each turn and at the end. `seconds` is for all the endgame's turns.

    Where a turn cannot be judged, the chance comes from the spread and the unseen tiles alone.
    """
    deadline, first = time.monotonic() + seconds, next(iter(record.moments[0].totals))
    for turn, moment in enumerate(record.moments, 1):
        if not moment.is_turn and moment.kind != "end":
            continue
        lead, left = 2 * moment.totals[first] - sum(moment.totals.values()), deadline - time.monotonic()
        # The first turn of an endgame is much the hardest, and a turn may take two searches.
        tiles = len(unseen(Position(moment.board, ""), engine.rules)) - moment.rack_sizes.get(moment.mover, 0)
        is_in_time = left > 0 or tiles > engine.rules.rack_size
        verdict = judge(engine, record, turn, left / 3, show_sensitive=False) if is_in_time else None
        if moment.is_over:
            chance = float(chance_at_end(lead, is_exact=True))
        else:
            is_first = moment.mover == first
            chance = (
                verdict.win_chance
                if verdict
                else float(chance_to_move(lead if is_first else -lead, max(tiles, 1)))
            )
            chance = chance if is_first else 1 - chance
        yield {"turn": turn, "win_chance": chance, "win_loss": verdict and verdict.as_row()["win_loss"]}


def totals(players: Iterable[str], rows: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    by_player = {player: [row for row in rows if row["player"] == player] for player in players}
    return {
        player: {
            "loss": round(sum((row["loss"] for row in theirs), 0.0), 2),
            "win_loss": sum((row["win_loss"] for row in theirs), 0.0),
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
