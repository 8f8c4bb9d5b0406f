"""Answers about Scrabble positions. Each function returns what its command prints as JSON.

The modules that import numba are imported only once the input is known to be sound.
"""

import time
from collections.abc import Sequence
from os import PathLike

from pipeline.base.arguments import one_of, require_not_negative
from pipeline.base.errors import LexmillError
from pipeline.base.workspace import user_path
from pipeline.console import counted, note, progress, shown
from pipeline.games.scrabble.engine.leave_file import write_terms
from pipeline.games.scrabble.engine.loading import Setup
from pipeline.games.scrabble.game.notation import move_name, parse_move
from pipeline.games.scrabble.game.records import read_record
from pipeline.games.scrabble.game.rules import Position, as_tiles, score, unseen
from pipeline.games.scrabble.game.situations import Situation, Source, our_turn, their_play, their_turn
from pipeline.lexicon.sensitive import note_held_back
from pipeline.store.query import Root, Row

__all__ = ["advise", "endgame", "infer", "learn_leaves", "moves", "replay", "replies", "review", "selfplay"]

STRATEGIES = ("score", "equity", "advise", "infer")
MAX_GAMES = 100_000
UNEXPLAINED = "No rack explains their move, so each leave is as likely as it is to be drawn."


def moves(
    cgp: Source, *, limit: int = 0, turn: int | None = None, rack: str | None = None, root: Root = None
) -> list[Row]:
    """Every legal move of the player to move, best first. Like every position here, `cgp` may be a GCG file."""
    require_not_negative(limit=limit)
    setup = Setup(root)
    position = _noted(our_turn(cgp, setup.rules, turn, rack)).position
    return [
        {"move": name, "score": points} for name, points in setup.engine().generator.ranked(position, limit)
    ]


def replies(
    cgp: Source,
    *,
    limit: int = 10,
    turn: int | None = None,
    rack: str | None = None,
    show_sensitive: bool = False,
    root: Root = None,
) -> Row:
    """The best reply of the opponent, who is to move, over every rack that the unseen tiles allow."""
    require_not_negative(limit=limit)
    setup = Setup(root)
    position, engine = _noted(their_turn(cgp, setup.rules, turn, rack)).position, setup.engine()
    from pipeline.games.scrabble.opponent.analysis import analysis_of

    result = analysis_of(engine, position).summary(limit, show_sensitive=show_sensitive)
    note_held_back(
        result["held_back"], "move", including="the likeliest" if result["is_best_held_back"] else None
    )
    return result


def infer(
    cgp: Source,
    move: str | None = None,
    *,
    model: str | None = None,
    margin: float = 0,
    limit: int = 0,
    turn: int | None = None,
    rack: str | None = None,
    root: Root = None,
) -> Row:
    """What the opponent kept, from the position before their move. After `replies` of it, this is one sweep."""
    require_not_negative(limit=limit, margin=margin)
    setup = Setup(root)
    model = setup.model(model)
    situation = _noted((their_play if move is None else their_turn)(cgp, setup.rules, turn, rack))
    position = situation.position
    if move is None and situation.next_play:
        move = move_name(position.board, situation.next_play.move)
    elif move and move.strip().rpartition(" ")[2].islower():
        # Lower case marks a blank, but a word with no capital at all was only typed in haste.
        move = move.upper()
    played, engine = parse_move(move or "", position, setup.rules), setup.engine()
    from pipeline.games.scrabble.opponent.analysis import analysis_of
    from pipeline.games.scrabble.opponent.inference import infer_leaves

    inference = infer_leaves(analysis_of(engine, position), played, model, margin)
    if inference.is_prior:
        note(UNEXPLAINED)
    about = {"played": as_tiles(played.values()), "score": score(position.board, played, setup.rules)}
    return about | {"model": model} | inference.summary(limit)


def advise(
    position: Source,
    *,
    rack: str | None = None,
    seconds: float | None = None,
    turn: int | None = None,
    model: str | None = None,
    show_sensitive: bool = False,
    root: Root = None,
) -> Row:
    """The best moves for the player to move. Once the bag is empty, they are solved to the end of the game."""
    require_not_negative(seconds=seconds or 0)
    setup = Setup(root)
    model, situation = setup.model(model), _noted(our_turn(position, setup.rules, turn, rack))
    engine, ours, theirs = setup.engine(), situation.position, situation.last_play
    from pipeline.games.scrabble.opponent.analysis import analysis_of
    from pipeline.games.scrabble.opponent.inference import infer_leaves
    from pipeline.games.scrabble.strategy.advice import shortlist, with_replies

    seconds = engine.judgement.seconds if seconds is None else seconds
    deadline, inference = time.monotonic() + seconds, None
    candidates, held_back, is_best_held_back = shortlist(
        engine, situation, engine.judgement.candidates, seconds, show_sensitive=show_sensitive
    )
    note_held_back(held_back, "move", including="the best" if is_best_held_back else None)
    weighed = candidates
    if not situation.their_rack:
        if theirs:
            inference = infer_leaves(
                analysis_of(engine, Position(theirs.board, ours.rack)), theirs.move, model
            )
        if inference and inference.is_prior:
            note(UNEXPLAINED)
        weighed = []
        for choice in with_replies(engine, ours, candidates, inference):
            weighed.append(choice)
            if len(weighed) < len(candidates) and time.monotonic() >= deadline:
                note(f"Time ran out after {len(weighed)} of {len(candidates)} candidates.")
                break
    return {
        "moves": [choice.as_row() for choice in sorted(weighed, key=lambda choice: -choice.value)],
        "is_inferred": bool(inference and not inference.is_prior),
        "their_rack": situation.their_rack or None,
        "is_exact": all(choice.is_exact for choice in weighed),
        "held_back": held_back,
    }


def endgame(
    position: Source,
    *,
    turn: int | None = None,
    rack: str | None = None,
    seconds: float | None = None,
    root: Root = None,
) -> Row:
    """Best play to the end of a game whose bag is empty, and what the player to move gains in spread by it."""
    require_not_negative(seconds=seconds or 0)
    setup = Setup(root)
    situation = _noted(our_turn(position, setup.rules, turn, rack))
    if not situation.their_rack:
        tiles = len(unseen(situation.position, setup.rules))
        raise LexmillError(
            f"this is no endgame, with {counted(tiles, 'tile')} unseen. It needs our whole rack, and the bag empty."
            if tiles
            else "the game is over, as the other player has no tiles."
        )
    engine = setup.engine()
    from pipeline.games.scrabble.strategy.advice import endgame_of

    game = endgame_of(engine, situation)  # which may compile, so it comes before the clock starts
    seconds = engine.judgement.endgame_seconds if seconds is None else seconds
    line = next(game.lines(time.monotonic() + seconds))
    steps = [
        {"move": step.name, "score": step.score, "is_sensitive": not engine.is_clean(step.board, step.move)}
        for step in line.steps
    ]
    return {"value": line.value, "is_exact": line.is_exact, "moves": steps}


def review(path: Source, *, turn: int | None = None, show_sensitive: bool = False, root: Root = None) -> Row:
    """For each turn of a GCG record whose rack is known: the play, the best play, and the points between them."""
    setup = Setup(root)
    record = read_record(path, setup.rules)
    numbers = range(1, len(record.moments)) if turn is None else [turn]
    turns, engine = [number for number in numbers if record.moment(number).is_turn], setup.engine()
    from pipeline.games.scrabble.strategy.review import Verdict, judge, totals

    verdicts: list[Verdict] = []
    with progress("Reviewing", len(turns)) as advance:
        for number in turns:
            verdicts += filter(None, [judge(engine, record, number, show_sensitive=show_sensitive)])
            advance(1)
    for line in record.notes:
        note(line)
    if skipped := sorted(set(turns) - {verdict.turn for verdict in verdicts}):
        note(
            f"Left out {counted(len(skipped), 'turn')} with no whole rack that fits the move: {shown(skipped)}."
        )
    if unsolved := [each.turn for each in verdicts if each.is_endgame and not each.is_exact]:
        note(
            f"Time ran out in the endgame, so the loss is an estimate at turn {shown(unsolved)}. "
            "Raise scrabble.review_seconds for exact ones."
        )
    rows, held_back = [each.as_row() for each in verdicts], sum(each.better.held_back for each in verdicts)
    note_held_back(held_back, "move")
    return {"turns": rows, "players": totals(record.moments[-1].totals, rows), "held_back": held_back}


def replay(path: Source, *, turn: int | None = None, root: Root = None) -> Row:
    """A GCG record's totals, recomputed, and the lines that say otherwise. It needs no build."""
    record = read_record(path, Setup(root).rules)
    totals, earlier = record.moment(turn).totals, record.moments[: turn and turn - 1]
    for line in record.notes:
        note(line)
    return {"totals": totals, "mismatches": [moment.wrong_line for moment in earlier if moment.wrong_line]}


def selfplay(
    strategies: Sequence[str] = ("advise", "infer"),
    *,
    opponent: str = "score",
    games: int = 10,
    seed: int = 0,
    model: str | None = None,
    root: Root = None,
) -> list[Row]:
    """How each strategy does against the opponent, on the same seeded bags, with 95% intervals."""
    opponent, *strategies = (one_of(STRATEGIES, name, "a strategy") for name in (opponent, *strategies))
    _require_games(games)
    setup = Setup(root)
    model, engine = setup.model(model), setup.engine()
    from pipeline.games.scrabble.strategy.selfplay import Result, play_game, report

    matches: list[list[Result]] = []
    with progress("Playing", games * len(strategies)) as advance:
        for strategy in strategies:
            matches.append([])
            for number in range(games):
                matches[-1].append(play_game(engine, (strategy, opponent), seed, number, model))
                advance(1)
    return [
        {"strategy": strategy, "opponent": opponent}
        | report(match, () if match is matches[0] else matches[0])
        for strategy, match in zip(strategies, matches, strict=True)
    ]


def learn_leaves(path: str | PathLike[str], *, games: int = 30, seed: int = 0, root: Root = None) -> Row:
    """Learn leave values by self-play, and write them as a file for `scrabble.leaves`."""
    _require_games(games)
    path = user_path(path).resolve()
    if path.is_dir() or not path.parent.is_dir():
        raise LexmillError(f"cannot write {path}. Name a file in a folder that exists.")
    engine = Setup(root).engine()
    from pipeline.games.scrabble.strategy.learning import learn

    with progress("Learning", games) as advance:
        write_terms(path, learn(engine, games, seed, advance))
    return {"path": str(path), "games": games}


def _noted(situation: Situation) -> Situation:
    for line in situation.notes:
        note(line)
    return situation


def _require_games(games: int) -> None:
    if not 1 <= games <= MAX_GAMES:
        raise LexmillError(f"the games must be from 1 to {MAX_GAMES:,}.")
