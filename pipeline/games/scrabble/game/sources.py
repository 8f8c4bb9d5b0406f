"""What a command is asked about: a line of CGP, a grid, a rack alone, or a turn of a game record."""

import os
import re
from os import PathLike

from pipeline.base.errors import LexmillError
from pipeline.games.scrabble.config import Rules
from pipeline.games.scrabble.game.grids import parse_grid
from pipeline.games.scrabble.game.notation import parse_position, parse_rack, write_board
from pipeline.games.scrabble.game.records import Moment, Record, parse_record, read_text
from pipeline.games.scrabble.game.rules import Position, empty_board
from pipeline.games.scrabble.game.situations import Situation, at_turn, known_rack, still_in_play

Source = str | PathLike[str] | None
_SCORES = re.compile(r"(?:(-?[0-9]{1,9})/(-?[0-9]{1,9})\b)?\s*([0-9]{1,9}\b)?\s*(.*)", re.DOTALL)


def our_turn(
    source: Source, rules: Rules, turn: int | None = None, rack: str | None = None, scores: str | None = None
) -> Situation:
    """We are the player to move, and must have a rack."""
    found = _read(source, rules, rack)
    if isinstance(found, Record):
        situation = at_turn(found, turn, rack, is_our_turn=True)
        problem = (
            f"{source} does not give the rack of the player to move. Add --rack, or a #rack1 or #rack2 line."
        )
    else:
        situation = _of_cgp(found, rules, turn, rack, is_our_turn=True)
        problem = "the position has no rack to move with. Add one, as in --rack AEINST?."
    if not situation.position.rack:
        raise LexmillError(problem)
    if scores is None:
        return situation
    if not (written := re.fullmatch(r"\s*(-?[0-9]{1,9})\s*[-/,: ]\s*(-?[0-9]{1,9})\s*", scores)):
        raise LexmillError(f"{scores[:60]!r} is not two scores. Write ours and then theirs, as in 312/290.")
    return situation._replace(scores=(int(written[1]), int(written[2])))


def their_turn(source: Source, rules: Rules, turn: int | None = None, rack: str | None = None) -> Situation:
    """The opponent is to move, and we watch."""
    found = _read(source, rules, rack)
    if isinstance(found, Record):
        return at_turn(found, turn, rack, is_our_turn=False)
    return _of_cgp(found, rules, turn, rack, is_our_turn=False)


def their_play(source: Source, rules: Rules, turn: int | None = None, rack: str | None = None) -> Situation:
    """The position before a play of a record, by default its last, as the other player saw it."""
    record = _read(source, rules, rack)
    if not isinstance(record, Record):
        raise LexmillError("give the opponent's move after the position, as in '8D WORD'.")
    if turn is None:
        plays = [number for number, moment in enumerate(record.moments, 1) if moment.play]
        if not plays:
            raise LexmillError(f"{source} has no play to infer from.")
        turn = plays[-1]
    if not record.moment(turn).play:
        raise LexmillError(f"turn {turn} of {source} puts down no tiles, so there is nothing to infer from.")
    return at_turn(record, turn, rack, is_our_turn=False)


def as_record(text: str, name: str, rules: Rules) -> Record:
    """Any text that a file may hold. A position is a game of no moves, between "You" and "Opponent"."""
    found = _parse(text, name, rules)
    if isinstance(found, Record):
        return found
    situation = still_in_play(_of_cgp(found, rules, None, None, is_our_turn=True), rules)
    (board, rack), players = situation.position, ("You", "Opponent")
    totals = dict(zip(players, situation.scores or (0, 0), strict=True))
    sizes = {"You": len(rack) if situation.their_rack else rules.rack_size}
    moment = Moment(
        board, totals, "You", {"You": rack}, sizes, situation.scoreless, situation.has_passed, None, False
    )
    return Record(name, rules, [moment], situation.notes)


def _of_cgp(cgp: str, rules: Rules, turn: int | None, rack: str | None, *, is_our_turn: bool) -> Situation:
    if turn is not None:
        raise LexmillError("--turn picks a turn of a GCG file, but this is a position. Leave it out.")
    position = parse_position(cgp, rules)
    _, racks, rest, *_ = *cgp.split(maxsplit=2), "", ""
    second = parse_rack(racks.partition("/")[2], rules)
    if rack:
        position = Position(position.board, parse_rack(rack, rules))
    elif not position.rack and not is_our_turn:
        position = Position(position.board, second)
    elif not position.rack and second:
        position = Position(position.board, known_rack(Position(position.board, second), rules))
    ours, theirs, scoreless, options = _SCORES.findall(rest)[0]
    options, idle = " ".join(options.split())[:100], int(scoreless or 0)
    has_scores = ours or position.board == empty_board(rules)
    note = f"The position's options are not followed: {options!r}. The workspace's words and rules apply."
    return Situation(
        position,
        is_our_turn,
        scores=(int(ours or 0), int(theirs or 0)) if has_scores else None,
        scoreless=idle,
        has_passed=idle > 0,  # it matters only with the bag empty, when nobody can exchange
        their_rack=known_rack(position, rules),
        notes=(note,) if options else (),
    )


def _read(source: Source, rules: Rules, rack: str | None) -> Record | str:
    """A record, or else a position as CGP. With a rack alone, in either place, the board is empty."""
    # Path's `exists` raises on a long name.
    is_typed = isinstance(source, str) and not os.path.exists(source)  # noqa: PTH110
    if source is None or (is_typed and not rack and re.fullmatch("[A-Za-z?]+", str(source))):
        return f"{write_board(empty_board(rules))} {source or ''}/"
    if is_typed and not re.search(r"(?i)\.(gcg|cgp|txt)", text := str(source)):
        if "\n" in text.strip():
            return _parse(text, "the text", rules)
        if text.count("/") > 1 or not text.strip():
            return text
    return _parse(*read_text(source), rules)


def _parse(text: str, name: str, rules: Rules) -> Record | str:
    lines = [line for line in map(str.strip, text.splitlines()) if line]
    others = [line for line in lines if not line.startswith("#")]
    if not others or any(line.startswith((">", "#player")) for line in lines):
        return parse_record(text, name, rules)
    if others[0].count("/") > 1:
        return " ".join(others)
    return write_board(parse_grid(text, name, len(rules.board)))
