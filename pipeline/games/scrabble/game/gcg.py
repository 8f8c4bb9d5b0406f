"""The lines of a game record in GCG."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.games.scrabble.game.notation import COORDINATE

LONGEST_EVENT = 1000
_EVENT = re.compile(
    rf"""> \s* (?P<player>[^:]*?) \s* : \s* (?:(?P<rack>[A-Za-z?_]+) \s+)?
    (?: (?P<play> (?:{COORDINATE}) \s+ \S+ )
      | (?P<withdrawal> -- )
      | (?P<exchange> -[A-Za-z?0-9]* | \(pass\) )
      | \( (?P<ruling> (?i:challenge) | [Tt]ime ) \)
      | \( (?P<leftover> [A-Za-z?]{{1,7}} ) \) )
    \s+ (?=[-+]|0\s) \+? (?P<score>-?[0-9]+) \s+ (?P<total>-?[0-9]+) (?:\s.*)?""",
    re.VERBOSE,
)
KINDS = ("play", "withdrawal", "exchange", "ruling", "leftover")
TURNS = ("play", "exchange")
RACK_LINES = ("#rack1", "#rack2", "#incomplete")  # the last is Quackle's, for the player to move
# Lines that ask for words or rules, each with the values that ask for nothing special.
_SETTINGS = {
    "#lexicon": (),
    "#game-type": ("classic",),
    "#board-layout": ("standard15", "crosswordgame"),
    "#tile-distribution": ("english",),
}
_FREE_TEXT = ("#note", "#description", "#comment", "#title")  # these may run onto further lines


class Event(NamedTuple):
    line: int
    player: str
    kind: str
    text: str
    score: int = 0
    total: int = 0
    rack: str = ""


def unfollowed(events: list[Event]) -> Iterator[str]:
    """A note for each line that asks for other words or rules."""
    asked = {event.kind: event.text for event in events if event.kind in _SETTINGS}
    for keyword, value in asked.items():
        if value.lower() not in _SETTINGS[keyword]:
            yield f"The record's {keyword} {value[:40]!r} is not followed. The workspace's words and rules apply."


def parse_events(text: str, name: str) -> Iterator[Event]:
    """The moves, and the `#` lines that name players, racks and settings."""
    named: set[str] = set()
    is_note = False
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        line = line.strip()
        is_move = not is_note or line.startswith(tuple(f">{player}:" for player in named))
        if line.startswith("#"):
            keyword, first = [*line.split(maxsplit=2), ""][:2]
            keyword = keyword.lower()
            is_note |= keyword in _FREE_TEXT
            if keyword in ("#player1", "#player2") and first:
                named.add(first)
                yield Event(number, first, keyword, "")
            elif keyword in RACK_LINES or (keyword in _SETTINGS and first):
                yield Event(number, "", keyword, first)
        elif is_move and (tile := _foreign_tile(line)):
            raise LexmillError(
                f"{name}, line {number}: the record has tiles outside A to Z, such as {tile}. "
                "Scrabble is in English only."
            )
        elif len(line) <= LONGEST_EVENT and (event := _EVENT.fullmatch(" ".join(line.split()))):
            is_note, kind = False, next(kind for kind in KINDS if event[kind])
            named.add(event["player"])
            scores = int(event["score"]), int(event["total"])
            yield Event(number, event["player"], kind, event[kind], *scores, event["rack"] or "")
        elif line and is_move:
            raise LexmillError(
                f"{name}, line {number}: {line[:60]!r} is not GCG. A move reads >NAME: RACK 8D WORD +SCORE TOTAL."
            )


def _foreign_tile(line: str) -> str | None:
    """One in the rack or the word of a move. A tile of two letters is written in brackets.

    >>> _foreign_tile(">Zoé: AB[CH] 8G A[CH] +9 9"), _foreign_tile(">Zoé: AB 8G AB +8 8 très bien")
    ('[CH]', None)
    """
    move = re.match(r">[^:]*:(.*?)\s\+?-?[0-9]+\s+-?[0-9]+(?:\s|$)", line[:LONGEST_EVENT])
    tile = move and re.search(r"\[[^\W\d_][\w·]{0,2}\]|(?![A-Za-z])[^\W\d_]", move[1])
    return tile[0] if tile else None


def players_of(events: list[Event], name: str) -> list[str]:
    declared = sorted(
        (event for event in events if event.kind.startswith("#player")), key=lambda event: event.kind
    )
    players: list[str] = []
    for event in (*declared, *(event for event in events if event.kind in KINDS)):
        if event.player not in players and len(players) == 2:
            raise LexmillError(
                f"{name}, line {event.line}: {event.player!r} is a third player, after {' and '.join(players)}."
            )
        players += [] if event.player in players else [event.player]
    if not players:
        raise LexmillError(f"{name} has no players and no moves, so it is not a GCG record.")
    return players
