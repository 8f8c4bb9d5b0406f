"""Game records, replayed move by move."""

from dataclasses import dataclass, field
from itertools import pairwise
from os import PathLike
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.letters import alphagram
from pipeline.base.text import decode
from pipeline.base.workspace import user_path
from pipeline.games.scrabble.config import Rules
from pipeline.games.scrabble.game.gcg import (
    KINDS,
    RACK_LINES,
    TURNS,
    Event,
    parse_events,
    players_of,
    unfollowed,
)
from pipeline.games.scrabble.game.notation import PASS, move_name, parse_move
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


class Play(NamedTuple):
    player: str
    board: Board  # before it
    move: Move
    score: int


class Moment(NamedTuple):
    """The game just before one of a record's > lines, or at its end."""

    board: Board
    totals: dict[str, int]  # by nickname, the first player first
    mover: str
    racks: dict[str, str]  # as written, so perhaps in part
    rack_sizes: dict[str, int]  # how many tiles each player truly holds
    scoreless: int
    has_passed: bool  # the last turn put down no tiles that still stand
    last_play: Play | None  # if the last turn put down tiles that still stand
    is_over: bool
    # The line itself.
    kind: str = "end"
    player: str = ""
    name: str = ""
    play: Play | None = None
    points: int = 0
    wrong_line: int | None = None  # its number, if its score or total is wrong

    @property
    def is_turn(self) -> bool:
        return self.kind in TURNS


class Record(NamedTuple):
    name: str
    rules: Rules
    moments: list[Moment]  # one for each > line, and one for the end
    notes: tuple[str, ...]

    def moment(self, turn: int | None) -> Moment:
        """Before the Nth > line, from 1. The end has the number after the last line's, and is the default."""
        if turn is not None and not 1 <= turn <= len(self.moments):
            raise LexmillError(
                f"{self.name} has no turn {turn}. Use 1 to {len(self.moments)}, which is its end."
            )
        return self.moments[-1 if turn is None else turn - 1]


@dataclass
class _Game:
    rules: Rules
    board: Board
    totals: dict[str, int]
    rack_sizes: dict[str, int]
    to_move: str
    last_play: Play | None = None
    racks: dict[str, str] = field(default_factory=dict)  # as # lines give them
    scoreless: int = 0
    _scoreless_before: int = 0  # the last turn, which may yet be withdrawn
    is_over: bool = False

    def moment(self, mover: str) -> Moment:
        has_passed = self.scoreless > 0 and not self.last_play
        is_over = self.is_over or self.scoreless >= self.rules.scoreless_turns
        facts = dict(self.racks), dict(self.rack_sizes), self.scoreless, has_passed, self.last_play, is_over
        return Moment(self.board, dict(self.totals), mover, *facts)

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
        last, self.last_play, points = self.last_play, None, 0
        if event.kind == "withdrawal":
            if not last or last.player != event.player:
                raise LexmillError(f"{event.player} has no play to withdraw.")
            self.board, points, self.scoreless = last.board, -last.score, self._scoreless_before
        if event.kind == "play":
            move = parse_move(event.text, Position(self.board, ""), self.rules)
            points = score(self.board, move, self.rules)
            self.last_play, self.board = Play(event.player, self.board, move, points), after(self.board, move)
        self._scoreless_before, self.scoreless = self.scoreless, 0 if points > 0 else self.scoreless + 1
        if event.kind != "exchange":
            self._refill(event.player)
        return points

    def _refill(self, player: str) -> None:
        others = self.rack_sizes.get(self.to_move, self.rules.rack_size)
        left = len(unseen(Position(self.board, ""), self.rules)) - others
        self.rack_sizes[player] = min(self.rules.rack_size, left)
        self.is_over = left <= 0


def read_text(source: str | PathLike[str]) -> tuple[str, str]:
    """A file's text, and its name."""
    path = user_path(source)
    return decode(read_bytes(path), path), str(path)


def read_record(source: str | PathLike[str], rules: Rules) -> Record:
    return parse_record(*read_text(source), rules)


def parse_record(text: str, name: str, rules: Rules) -> Record:
    events = list(parse_events(text, name))
    players = players_of(events, name)
    sizes = dict.fromkeys(players, rules.rack_size)
    game = _Game(rules, empty_board(rules), dict.fromkeys(players, 0), sizes, players[0])
    # Going out earns the other rack twice, unless the record also takes it from its holder.
    is_deducted = any(event.kind == "leftover" and event.score < 0 for event in events)
    written, moments = dict(game.totals), []
    for event in events:
        if event.kind in RACK_LINES and event.text:
            holders = dict(zip(RACK_LINES, (*[*players, ""][:2], game.to_move), strict=True))
            game.racks[holders[event.kind]] = event.text
        if event.kind not in KINDS:
            continue
        if event.kind in TURNS and event.rack:
            game.racks[event.player] = event.rack
        before = game.moment(event.player if event.kind in TURNS else game.to_move)
        try:
            points = game.points(event, is_deducted)
        except LexmillError as error:
            raise LexmillError(f"{name}, line {event.line}: {error}") from None
        game.totals[event.player] += points
        # Old records write +0 for a withdrawal. A total may follow on from a wrong one: that is one fault.
        is_score_right = event.score == points or (event.kind == "withdrawal" and event.score == 0)
        is_total_right = event.total in (game.totals[event.player], written[event.player] + points)
        written[event.player], play = event.total, game.last_play if event.kind == "play" else None
        moments.append(
            before._replace(
                kind=event.kind,
                player=event.player,
                name=_name(event, play),
                play=play,
                points=points,
                is_over=before.is_over or event.kind == "leftover",
                wrong_line=None if is_score_right and is_total_right else event.line,
            )
        )
    moments.append(game.moment(game.to_move))
    return Record(name, rules, _with_waiting_racks(moments), tuple(unfollowed(events)))


def _with_waiting_racks(moments: list[Moment]) -> list[Moment]:
    """A player holds, while waiting, the rack of their next turn."""
    for earlier, later in reversed(list(pairwise(moments))):
        for player, rack in later.racks.items():
            if player != earlier.player or earlier.kind in ("ruling", "leftover"):
                earlier.racks[player] = rack
    return moments


def _name(event: Event, play: Play | None) -> str:
    if play:
        return move_name(play.board, play.move)
    if event.kind == "exchange":
        return PASS + alphagram(event.text[1:].upper()) if event.text.startswith(PASS) else PASS
    return event.text.lower() if event.kind == "ruling" else event.text.upper()
