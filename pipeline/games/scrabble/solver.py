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
from pipeline.games.scrabble.engine.loading import Setup, model_named
from pipeline.games.scrabble.game.notation import move_name, parse_move
from pipeline.games.scrabble.game.records import read_record
from pipeline.games.scrabble.game.rules import as_tiles, score, unseen
from pipeline.games.scrabble.game.situations import Situation, still_in_play
from pipeline.games.scrabble.game.sources import Source, our_turn, their_play, their_turn
from pipeline.lexicon.sensitive import note_held_back
from pipeline.store.query import Root, Row

__all__ = ["advise", "endgame", "infer", "learn_leaves", "moves", "replay", "replies", "review", "selfplay"]

STRATEGIES = ("score", "equity", "advise", "infer")
MAX_GAMES = 100_000
UNEXPLAINED = "No rack explains their move, so each leave is as likely as it is to be drawn."


def moves(
    cgp: Source = None,
    *,
    limit: int = 0,
    turn: int | None = None,
    rack: str | None = None,
    rules: str | None = None,
    root: Root = None,
) -> list[Row]:
    """Every legal move of the player to move, best first. Any position here may also be a file, a grid or a rack."""
    require_not_negative(limit=limit)
    setup = Setup(root, rules)
    position = _noted(our_turn(cgp, setup.rules, turn, rack)).position
    return [
        {"move": name, "score": points} for name, points in setup.engine().generator.ranked(position, limit)
    ]


def replies(
    cgp: Source = None,
    *,
    limit: int = 10,
    turn: int | None = None,
    rack: str | None = None,
    show_sensitive: bool = False,
    rules: str | None = None,
    root: Root = None,
) -> Row:
    """The best reply of the opponent, who is to move, over every rack that the unseen tiles allow."""
    require_not_negative(limit=limit)
    setup = Setup(root, rules)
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
    rules: str | None = None,
    root: Root = None,
) -> Row:
    """What the opponent kept, from the position before their move. After `replies` of it, this is one sweep."""
    require_not_negative(limit=limit, margin=margin)
    setup = Setup(root, rules)
    model = model_named(model)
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
    position: Source = None,
    *,
    rack: str | None = None,
    scores: str | None = None,
    seconds: float | None = None,
    playouts: int | None = None,
    seed: int = 0,
    turn: int | None = None,
    model: str | None = None,
    show_sensitive: bool = False,
    rules: str | None = None,
    root: Root = None,
) -> Row:
    """The moves that are likeliest to win, or without the scores, those that gain the most points."""
    require_not_negative(seconds=seconds or 0, playouts=playouts or 0)
    setup = Setup(root, rules)
    situation = _noted(still_in_play(our_turn(position, setup.rules, turn, rack, scores), setup.rules))
    model, engine = model_named(model), setup.engine()
    from pipeline.games.scrabble.strategy.advice import advice_for

    seconds = engine.judgement.seconds if seconds is None else seconds
    advice = advice_for(
        engine, situation, seconds, model=model, show_sensitive=show_sensitive, seed=seed, playouts=playouts
    )
    note_held_back(
        advice.best.held_back, "move", including="the best" if advice.best.is_best_held_back else None
    )
    if advice.inference and advice.inference.is_prior:
        note(UNEXPLAINED)
    return advice.summary(situation)


def endgame(
    position: Source,
    *,
    turn: int | None = None,
    rack: str | None = None,
    seconds: float | None = None,
    rules: str | None = None,
    root: Root = None,
) -> Row:
    """Best play to the end of a game whose bag is empty, and what the player to move gains in spread by it."""
    require_not_negative(seconds=seconds or 0)
    setup = Setup(root, rules)
    situation = _noted(still_in_play(our_turn(position, setup.rules, turn, rack), setup.rules))
    if not situation.their_rack:
        tiles = len(unseen(situation.position, setup.rules))
        raise LexmillError(
            f"this is no endgame, with {counted(tiles, 'tile')} unseen. It needs our whole rack, and the bag empty."
        )
    engine = setup.engine()
    from pipeline.games.scrabble.strategy.choices import endgame_of

    game = endgame_of(engine, situation)  # which may compile, so it comes before the clock starts
    seconds = engine.judgement.endgame_seconds if seconds is None else seconds
    line = next(game.lines(time.monotonic() + seconds))
    steps = [
        {"move": step.name, "score": step.score, "is_sensitive": not engine.is_clean(step.board, step.move)}
        for step in line.steps
    ]
    return {"value": line.value, "is_exact": line.is_exact, "moves": steps}


def review(
    path: str | PathLike[str],
    *,
    turn: int | None = None,
    show_sensitive: bool = False,
    rules: str | None = None,
    root: Root = None,
) -> Row:
    """For each turn of a GCG record whose rack is known: the play, the best play, and what the play gave up."""
    setup = Setup(root, rules)
    record = read_record(path, setup.rules)
    numbers = range(1, len(record.moments)) if turn is None else [turn]
    turns, engine = [number for number in numbers if record.moment(number).is_turn], setup.engine()
    from pipeline.games.scrabble.strategy.review import Verdict, judge, totals

    verdicts: list[Verdict] = []
    with progress("Reviewing", len(turns)) as advance:
        for number in turns:
            verdict = judge(
                engine, record, number, engine.judgement.review_seconds, show_sensitive=show_sensitive
            )
            verdicts += [verdict] if verdict else []
            advance(1)
    for line in record.notes:
        note(line)
    if skipped := sorted(set(turns) - {verdict.turn for verdict in verdicts}):
        note(
            f"Left out {counted(len(skipped), 'turn')} with no whole rack that fits the move, "
            f"or after the game's end: {shown(skipped)}."
        )
    if unsolved := [each.turn for each in verdicts if each.is_endgame and not each.is_exact]:
        note(
            f"Time ran out in the endgame, so the loss is an estimate at turn {shown(unsolved)}. "
            "Raise scrabble.review_seconds for exact ones."
        )
    if unlisted := sorted({word for each in verdicts for word in each.unlisted_words}):
        note(f"The word list lacks {shown(unlisted)}, so no best move makes such a word.")
    rows, held_back = [each.as_row() for each in verdicts], sum(each.better.held_back for each in verdicts)
    note_held_back(held_back, "move")
    return {"turns": rows, "players": totals(record.moments[-1].totals, rows), "held_back": held_back}


def replay(
    path: str | PathLike[str], *, turn: int | None = None, rules: str | None = None, root: Root = None
) -> Row:
    """A GCG record's totals, recomputed, and the lines that say otherwise. It needs no build."""
    record = read_record(path, Setup(root, rules).rules)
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
    rules: str | None = None,
    root: Root = None,
) -> list[Row]:
    """How each strategy does against the opponent, on the same seeded bags, with 95% intervals."""
    opponent, *strategies = (one_of(STRATEGIES, name, "a strategy") for name in (opponent, *strategies))
    _require_games(games)
    setup = Setup(root, rules)
    model, engine = model_named(model), setup.engine()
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


def learn_leaves(
    path: str | PathLike[str], *, games: int = 30, seed: int = 0, rules: str | None = None, root: Root = None
) -> Row:
    """Learn leave values by self-play, and write them as a file for `scrabble.leaves`."""
    _require_games(games)
    path = user_path(path).resolve()
    if path.is_dir() or not path.parent.is_dir():
        raise LexmillError(f"cannot write {path}. Name a file in a folder that exists.")
    engine = Setup(root, rules).engine()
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
