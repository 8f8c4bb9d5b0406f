"""Game records in GCG, replayed move by move."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from pipeline.errors import LexmillError
from pipeline.games.scrabble.config import Rules
from pipeline.games.scrabble.game.notation import (
    COORDINATE,
    parse_move,
    parse_position,
    parse_rack,
    require_rack,
)
from pipeline.games.scrabble.game.rules import (
    Board,
    Move,
    Position,
    after,
    empty_board,
    face_value,
    score,
    unseen,
)
from pipeline.sources.lists.entries import read_bytes
from pipeline.text import decode

LONGEST_EVENT = 1000
_EVENT = re.compile(
    rf"""> \s* (?P<player>[^:]*?) \s* : \s* (?:[A-Za-z?_]+ \s+)?
    (?: (?P<play> (?:{COORDINATE}) \s+ \S+ )
      | (?P<withdrawal> -- )
      | (?P<exchange> -[A-Za-z?0-9]* | \(pass\) )
      | \( (?P<ruling> (?i:challenge) | [Tt]ime ) \)
      | \( (?P<leftover> [A-Za-z?]{{1,7}} ) \) )
    \s+ (?=[-+]|0\s) \+? (?P<score>-?[0-9]+) \s+ (?P<total>-?[0-9]+) (?:\s.*)?""",
    re.VERBOSE,
)
_KINDS = ("play", "withdrawal", "exchange", "ruling", "leftover")
_RACK_LINES = ("#rack1", "#rack2")
_FREE_TEXT = ("#note", "#description", "#comment", "#title")  # these may run onto further lines


class Event(NamedTuple):
    line: int
    player: str
    kind: str
    text: str
    score: int = 0
    total: int = 0


class Play(NamedTuple):
    player: str
    board: Board  # before it
    move: Move
    score: int


@dataclass
class Game:
    """Where a record leaves off."""

    rules: Rules
    board: Board
    totals: dict[str, int]  # by nickname, the first player first
    mismatches: list[int] = field(default_factory=list)
    to_move: str = ""
    last_play: Play | None = None  # if the last turn put down tiles that still stand
    racks: dict[str, str] = field(default_factory=dict)  # as #rack lines give them
    is_over: bool = False

    def points(self, event: Event, is_deducted: bool) -> int:
        """Apply an event, and say what it truly scores."""
        if event.kind == "ruling":  # a challenge's bonus and a time penalty are the club's to set
            return event.score
        if event.kind == "leftover":
            self.is_over = True
            factor = -1 if event.score < 0 else 1 if is_deducted else 2
            return factor * face_value(event.text.upper(), self.rules)
        self.to_move = next((player for player in self.totals if player != event.player), "")
        self.racks.pop(event.player, None)
        last, self.last_play = self.last_play, None
        if event.kind == "withdrawal":
            if not last or last.player != event.player:
                raise LexmillError(f"{event.player} has no play to withdraw.")
            self.board = last.board
            return -last.score
        if event.kind == "play":
            move = parse_move(event.text, Position(self.board, ""), self.rules)
            self.last_play = Play(event.player, self.board, move, score(self.board, move, self.rules))
            self.board = after(self.board, move)
        return self.last_play.score if self.last_play else 0


def replay_record(path: Path, rules: Rules) -> Game:
    events = list(_events(path))
    players = _players(events, path)
    game = Game(rules, empty_board(rules), dict.fromkeys(players, 0), to_move=players[0])
    # Going out earns the other rack twice, unless the record also takes it from its holder.
    is_deducted = any(event.kind == "leftover" and event.score < 0 for event in events)
    written, rack_holders = dict(game.totals), dict(zip(_RACK_LINES, players, strict=False))
    for event in events:
        if event.kind in rack_holders:
            game.racks[rack_holders[event.kind]] = event.text
        if event.kind not in _KINDS:
            continue
        try:
            points = game.points(event, is_deducted)
        except LexmillError as error:
            raise LexmillError(f"{path}, line {event.line}: {error}") from None
        game.totals[event.player] += points
        # Old records write +0 for a withdrawal. A total may follow on from a wrong one: that is one fault.
        is_score_right = event.score == points or (event.kind == "withdrawal" and event.score == 0)
        is_total_right = event.total in (game.totals[event.player], written[event.player] + points)
        if not (is_score_right and is_total_right):
            game.mismatches.append(event.line)
        written[event.player] = event.total
    return game


def our_turn(source: str | PathLike[str], rack: str | None, rules: Rules) -> tuple[Position, Play | None]:
    """Our position, from CGP or from the end of a record, and the opponent's last play if that is known."""
    if isinstance(source, str) and source.count("/") > 1 and not _names_a_file(source):
        position, last_play = parse_position(source, rules), None
    else:
        game = replay_record(Path(source), rules)
        if game.is_over:
            raise LexmillError(f"{source}: the game is over. Cut the record at the turn to look at.")
        position, last_play = Position(game.board, game.racks.get(game.to_move, "")), game.last_play
        if not (rack or position.rack):
            raise LexmillError(
                f"{source} does not give the rack of the player to move. Add --rack, or a #rack1 or #rack2 line."
            )
    position = require_rack(Position(position.board, parse_rack(rack or position.rack, rules)))
    unseen(position, rules)
    return position, last_play


def _names_a_file(text: str) -> bool:
    return ".gcg" in text.lower() or os.path.exists(text)  # noqa: PTH110, as Path's raises on a long name


def _events(path: Path) -> Iterator[Event]:
    """The moves, and the `#` lines that name players and racks."""
    is_note, named = False, set()
    for number, line in enumerate(re.split(r"\r\n?|\n", decode(read_bytes(path), path)), 1):
        line = line.strip()
        if line.startswith("#"):
            keyword, first = [*line.split(maxsplit=2), ""][:2]
            is_note |= keyword.lower() in _FREE_TEXT
            if keyword in ("#player1", "#player2") and first:
                named.add(first)
                yield Event(number, first, keyword, "")
            elif keyword in _RACK_LINES:
                yield Event(number, "", keyword, first)
        elif len(line) <= LONGEST_EVENT and (event := _EVENT.fullmatch(" ".join(line.split()))):
            is_note, kind = False, next(kind for kind in _KINDS if event[kind])
            named.add(event["player"])
            yield Event(number, event["player"], kind, event[kind], int(event["score"]), int(event["total"]))
        elif line and (not is_note or line.startswith(tuple(f">{player}:" for player in named))):
            raise LexmillError(
                f"{path}, line {number}: {line[:60]!r} is not GCG. A move reads >NAME: RACK 8D WORD +SCORE TOTAL."
            )


def _players(events: list[Event], path: Path) -> list[str]:
    declared = sorted(
        (event for event in events if event.kind.startswith("#player")), key=lambda event: event.kind
    )
    players: list[str] = []
    for event in (*declared, *(event for event in events if event.kind in _KINDS)):
        if event.player not in players and len(players) == 2:
            raise LexmillError(
                f"{path}, line {event.line}: {event.player!r} is a third player, after {' and '.join(players)}."
            )
        players += [] if event.player in players else [event.player]
    if not players:
        raise LexmillError(f"{path} has no players and no moves, so it is not a GCG record.")
    return players
