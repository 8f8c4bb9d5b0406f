"""What the page shows of a record or a position, each turn as the player to move saw it."""

from string import ascii_uppercase

from pipeline.base.errors import LexmillError
from pipeline.games.scrabble.engine.loading import Setup, model_named
from pipeline.games.scrabble.game.notation import PASS, parse_move
from pipeline.games.scrabble.game.records import Moment, Record
from pipeline.games.scrabble.game.rules import Move, Position, after, as_tiles, square_name, without
from pipeline.games.scrabble.game.situations import at_turn
from pipeline.games.scrabble.game.sources import as_record
from pipeline.store.query import Row

MOST_LINES = 200  # a game has about 30
MOVES_SHOWN = 6
THREATS_SHOWN = 5
LEAVES_SHOWN = 8


def board(setup: Setup) -> Row:
    rules = setup.rules
    return {"premiums": rules.board, "points": dict(zip(ascii_uppercase, rules.points, strict=True))}


def turns(gcg: str, setup: Setup) -> Row:
    record = _record(gcg, setup)
    wrong = [f"The score on line {each.wrong_line} is wrong." for each in record.moments if each.wrong_line]
    return {"turns": list(map(_turn, record.moments)), "notes": [*record.notes, *wrong[:1]]}


def best_moves(gcg: str, turn: int, show_sensitive: bool, is_simulated: bool, setup: Setup) -> Row:
    record, engine = _record(gcg, setup), setup.engine()
    from pipeline.games.scrabble.strategy.advice import advice_for
    from pipeline.games.scrabble.strategy.choices import shortlist
    from pipeline.games.scrabble.strategy.review import judge

    situation = at_turn(record, turn, is_our_turn=True)
    if not situation.position.rack:
        flags = dict.fromkeys(("is_endgame", "is_exact", "is_best_held_back"), False)
        return {"moves": [], "played": None, "held_back": 0} | flags
    seconds, advice = engine.judgement.review_seconds, None
    verdict = judge(engine, record, turn, seconds, count=MOVES_SHOWN, show_sensitive=show_sensitive)
    if is_simulated and not situation.their_rack:
        advice = advice_for(
            engine, situation, seconds, model=model_named(None), show_sensitive=show_sensitive
        )
        best = advice.best
    elif verdict:
        best = verdict.better
    else:
        best = shortlist(engine, situation, MOVES_SHOWN, seconds, show_sensitive=show_sensitive)
    return {
        "moves": [choice.as_row() | {"tiles": _tiles(choice.move)} for choice in best.choices[:MOVES_SHOWN]],
        "played": verdict and verdict.as_row(),
        "method": advice and advice.method,
        "playouts": advice and advice.playouts,
        "is_endgame": bool(situation.their_rack),
        "is_exact": advice.is_exact if advice else best.choices[0].is_exact,
        "held_back": best.held_back,
        "is_best_held_back": best.is_best_held_back,
    }


def course(gcg: str, setup: Setup) -> Row:
    record, engine = _record(gcg, setup), setup.engine()
    from pipeline.games.scrabble.strategy.review import course_of_game

    return {"turns": list(course_of_game(engine, record, 2 * engine.judgement.review_seconds))}


def replies_to(gcg: str, turn: int, name: str, show_sensitive: bool, setup: Setup) -> Row:
    start, rack = at_turn(_record(gcg, setup), turn, is_our_turn=True).position
    move = parse_move(name, Position(start, ""), setup.rules) if name and name[0] != PASS else {}
    position, engine = Position(after(start, move), without(rack, as_tiles(move.values()))), setup.engine()
    from pipeline.games.scrabble.opponent.analysis import Analysis

    return Analysis(engine, position).summary(THREATS_SHOWN, show_sensitive=show_sensitive)


def kept_tiles(gcg: str, turn: int, setup: Setup) -> Row:
    situation = at_turn(_record(gcg, setup), turn, is_our_turn=True)
    if situation.their_rack:
        return {"their_rack": situation.their_rack, "inference": None}
    engine = setup.engine()
    from pipeline.games.scrabble.strategy.advice import their_leave

    inference = their_leave(engine, situation, model_named(None))
    return {"their_rack": None, "inference": inference and inference.summary(LEAVES_SHOWN)}


def _record(gcg: str, setup: Setup) -> Record:
    if sum(line.lstrip()[:1] == ">" for line in gcg.splitlines()) > MOST_LINES:
        raise LexmillError(f"the record has more than {MOST_LINES} moves. Give one game at a time.")
    return as_record(gcg.removeprefix("\ufeff"), "the record", setup.rules)


def _turn(moment: Moment) -> Row:
    facts = ("board", "mover", "is_over", "kind", "player", "name", "points")
    rack = moment.racks.get(moment.mover, "").upper().replace("_", "")
    return {fact: getattr(moment, fact) for fact in facts} | {
        "totals": [{"player": player, "total": total} for player, total in moment.totals.items()],
        "rack": rack[: moment.rack_sizes.get(moment.mover)],
        "rack_size": moment.rack_sizes.get(moment.mover, 0),
        "tiles": _tiles(moment.play.move if moment.play else {}),
    }


def _tiles(move: Move) -> dict[str, str]:
    return {square_name(square): letter for square, letter in move.items()}
