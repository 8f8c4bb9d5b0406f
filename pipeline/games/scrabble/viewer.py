"""What the page shows of a record's text, each turn as the player to move saw it."""

from string import ascii_uppercase

from pipeline.base.errors import LexmillError
from pipeline.games.scrabble.engine.loading import Setup
from pipeline.games.scrabble.game.notation import PASS, parse_move
from pipeline.games.scrabble.game.records import Moment, Record, parse_record
from pipeline.games.scrabble.game.rules import Move, Position, after, as_tiles, square_name, without
from pipeline.games.scrabble.game.situations import at_turn
from pipeline.store.query import Row, Tables

MOST_LINES = 200  # a game has about 30
MOVES_SHOWN = 6
THREATS_SHOWN = 5
LEAVES_SHOWN = 8


def board(tables: Tables) -> Row:
    rules = Setup(tables).rules
    return {"premiums": rules.board, "points": dict(zip(ascii_uppercase, rules.points, strict=True))}


def turns(gcg: str, tables: Tables) -> Row:
    record = _record(gcg, Setup(tables))
    wrong = [f"The score on line {each.wrong_line} is wrong." for each in record.moments if each.wrong_line]
    return {"turns": list(map(_turn, record.moments)), "notes": [*record.notes, *wrong[:1]]}


def best_moves(gcg: str, turn: int, show_sensitive: bool, tables: Tables) -> Row:
    setup = Setup(tables)
    record, engine = _record(gcg, setup), setup.engine()
    from pipeline.games.scrabble.strategy.advice import shortlist
    from pipeline.games.scrabble.strategy.review import judge

    situation = at_turn(record, turn, is_our_turn=True)
    if not situation.position.rack:
        flags = dict.fromkeys(("is_endgame", "is_exact", "is_best_held_back"), False)
        return {"moves": [], "played": None, "held_back": 0} | flags
    verdict = judge(engine, record, turn, count=MOVES_SHOWN, show_sensitive=show_sensitive)
    seconds = engine.judgement.review_seconds
    choices, held_back, is_best_held_back = (
        verdict.better
        if verdict
        else shortlist(engine, situation, MOVES_SHOWN, seconds, show_sensitive=show_sensitive)
    )
    return {
        "moves": [choice.as_row() | {"tiles": _tiles(choice.move)} for choice in choices],
        "played": verdict and verdict.as_row(),
        "is_endgame": bool(situation.their_rack),
        "is_exact": choices[0].is_exact,
        "held_back": held_back,
        "is_best_held_back": is_best_held_back,
    }


def replies_to(gcg: str, turn: int, name: str, show_sensitive: bool, tables: Tables) -> Row:
    setup = Setup(tables)
    start, rack = at_turn(_record(gcg, setup), turn, is_our_turn=True).position
    move = parse_move(name, Position(start, ""), setup.rules) if name and name[0] != PASS else {}
    position, engine = Position(after(start, move), without(rack, as_tiles(move.values()))), setup.engine()
    from pipeline.games.scrabble.opponent.analysis import Analysis

    return Analysis(engine, position).summary(THREATS_SHOWN, show_sensitive=show_sensitive)


def kept_tiles(gcg: str, turn: int, tables: Tables) -> Row:
    setup = Setup(tables)
    situation = at_turn(_record(gcg, setup), turn, is_our_turn=True)
    known, play = {"their_rack": situation.their_rack or None, "inference": None}, situation.last_play
    if situation.their_rack or not play or len(play.move) == setup.rules.rack_size:
        return known
    engine = setup.engine()
    from pipeline.games.scrabble.opponent.analysis import Analysis
    from pipeline.games.scrabble.opponent.inference import infer_leaves

    analysis = Analysis(engine, Position(play.board, situation.position.rack))
    return known | {"inference": infer_leaves(analysis, play.move, setup.model()).summary(LEAVES_SHOWN)}


def _record(gcg: str, setup: Setup) -> Record:
    if sum(line.lstrip()[:1] == ">" for line in gcg.splitlines()) > MOST_LINES:
        raise LexmillError(f"the record has more than {MOST_LINES} moves. Give one game at a time.")
    return parse_record(gcg.removeprefix("\ufeff"), "the record", setup.rules)


def _turn(moment: Moment) -> Row:
    facts = ("board", "mover", "is_over", "kind", "player", "name", "points")
    return {fact: getattr(moment, fact) for fact in facts} | {
        "totals": [{"player": player, "total": total} for player, total in moment.totals.items()],
        "rack": moment.racks.get(moment.mover, "")
        .upper()
        .replace("_", "")[: moment.rack_sizes.get(moment.mover)],
        "rack_size": moment.rack_sizes.get(moment.mover, 0),
        "tiles": _tiles(moment.play.move if moment.play else {}),
    }


def _tiles(move: Move) -> dict[str, str]:
    return {square_name(square): letter for square, letter in move.items()}
