"""A position, with all else that a player knows of the game at that turn."""

from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.games.scrabble.config import Rules
from pipeline.games.scrabble.game.notation import parse_rack, write_board
from pipeline.games.scrabble.game.records import Play, Record
from pipeline.games.scrabble.game.rules import Position, unseen


class Situation(NamedTuple):
    position: Position  # with our rack, or as much of it as is known
    is_our_turn: bool
    scores: tuple[int, int] | None = None  # of the player to move first
    scoreless: int = 0  # turns in a row
    has_passed: bool = False  # the last of those was a pass
    their_rack: str = ""  # known only when the bag is empty
    last_play: Play | None = None  # the one just made
    next_play: Play | None = None  # the one that the record goes on with
    notes: tuple[str, ...] = ()

    @property
    def spread(self) -> int:
        """The lead of the player to move."""
        return self.scores[0] - self.scores[1] if self.scores else 0

    def as_cgp(self) -> str:
        """CGP gives the player to move first. Our rack alone, in second place, says that the opponent is."""
        rack = self.position.rack
        racks = f"{rack}/{self.their_rack}" if self.is_our_turn else f"/{rack}"
        ours, theirs = self.scores or (0, 0)
        return f"{write_board(self.position.board)} {racks} {ours}/{theirs} {self.scoreless}"


def still_in_play(situation: Situation, rules: Rules) -> Situation:
    """The same, unless the game has ended."""
    if situation.scoreless >= rules.scoreless_turns:
        raise LexmillError(f"the game is over, after {situation.scoreless} turns in a row without a score.")
    if not unseen(situation.position, rules):
        raise LexmillError("the game is over, as the other player has no tiles.")
    return situation


def is_last_scoreless_turn(situation: Situation, rules: Rules) -> bool:
    """Whether one more turn without a score ends the game."""
    return situation.scoreless + 1 >= rules.scoreless_turns


def at_turn(record: Record, turn: int | None, rack: str | None = None, *, is_our_turn: bool) -> Situation:
    """The position before the record's Nth > line, or at its end."""
    moment, rules, notes = record.moment(turn), record.rules, record.notes
    if moment.is_over:
        raise LexmillError(f"{record.name}: the game is over by then. Name an earlier turn with --turn.")
    waiting = next((player for player in moment.totals if player != moment.mover), "")
    us = moment.mover if is_our_turn else waiting
    position = Position(moment.board, parse_rack(rack, rules) if rack else "")
    if not rack:
        try:
            position = Position(moment.board, parse_rack(moment.racks.get(us, "").replace("_", ""), rules))
            unseen(position, rules)
        except LexmillError as error:
            raise LexmillError(
                f"{record.name}: {us}'s rack is impossible, as {error} Give it with --rack."
            ) from None
    held = moment.rack_sizes.get(us, rules.rack_size)
    if len(position.rack) < held and (position.rack or not is_our_turn):
        whose = f"{us or 'the other player'}'s"
        notes += (
            f"The record gives {len(position.rack) or 'none'} of {whose} {held} tiles. --rack can give them all.",
        )
    return Situation(
        position,
        is_our_turn,
        (moment.totals.get(moment.mover, 0), moment.totals.get(waiting, 0)),
        moment.scoreless,
        moment.has_passed,
        known_rack(position, rules, is_whole=len(position.rack) >= held),
        moment.last_play if moment.last_play and moment.last_play.player == waiting else None,
        moment.play,
        notes,
    )


def known_rack(position: Position, rules: Rules, *, is_whole: bool = True) -> str:
    """The unseen tiles, once they all fit on a rack. Too many of a tile in sight is refused."""
    tiles = unseen(position, rules)
    return tiles if is_whole and len(tiles) <= rules.rack_size else ""
