"""Answers about Scrabble positions. Each function returns what its command prints as JSON.

The modules that import numba are imported only once the input is known to be sound.
"""

import time
from collections.abc import Sequence
from itertools import islice
from os import PathLike
from pathlib import Path

from pipeline.console import note, progress
from pipeline.errors import LexmillError, one_of, require_not_negative
from pipeline.games.scrabble.engine.leave_file import write_terms
from pipeline.games.scrabble.engine.loading import Setup
from pipeline.games.scrabble.game.notation import parse_move, parse_position, require_rack
from pipeline.games.scrabble.game.records import our_turn, replay_record
from pipeline.games.scrabble.game.rules import Position, as_tiles, score
from pipeline.store.query import Root, Row

__all__ = ["advise", "infer", "learn_leaves", "moves", "replay", "replies", "selfplay"]

MODELS = ("equity", "score")
STRATEGIES = ("score", "equity", "advise", "infer")
MAX_GAMES = 100_000
UNEXPLAINED = "No rack explains their move, so each leave is as likely as it is to be drawn."


def moves(cgp: str, *, limit: int = 0, root: Root = None) -> list[Row]:
    """Every legal move of the position's rack, best first."""
    require_not_negative(limit=limit)
    setup = Setup(root)
    position = require_rack(parse_position(cgp, setup.rules))
    return [
        {"move": name, "score": points} for name, points in setup.engine().generator.ranked(position, limit)
    ]


def replies(cgp: str, *, root: Root = None) -> Row:
    """The opponent's best reply, over every rack that the unseen tiles allow. The position's rack is ours."""
    setup = Setup(root)
    position, engine = parse_position(cgp, setup.rules), setup.engine()
    from pipeline.games.scrabble.opponent.analysis import analysis_of

    return analysis_of(engine, position).summary()


def infer(
    cgp: str, move: str, *, model: str = "equity", margin: float = 0, limit: int = 0, root: Root = None
) -> Row:
    """What the opponent kept, from the position before their move. After `replies` of it, this is one sweep."""
    require_not_negative(limit=limit, margin=margin)
    model = one_of(MODELS, model, "a model")
    setup = Setup(root)
    position = parse_position(cgp, setup.rules)
    # Lower case marks a blank, but a word with no capital at all was only typed in haste.
    played = parse_move(
        move.upper() if move.strip().rpartition(" ")[2].islower() else move, position, setup.rules
    )
    engine = setup.engine()
    from pipeline.games.scrabble.opponent.analysis import analysis_of
    from pipeline.games.scrabble.opponent.inference import infer_leaves

    inference = infer_leaves(analysis_of(engine, position), played, model, margin)
    if inference.is_prior:
        note(UNEXPLAINED)
    about = {"played": as_tiles(played.values()), "score": score(position.board, played, setup.rules)}
    return about | inference.summary(limit)


def advise(
    position: str | PathLike[str], *, rack: str | None = None, seconds: float | None = None, root: Root = None
) -> Row:
    """Our best moves, for a CGP position or for the player to move at the end of a GCG file."""
    require_not_negative(seconds=seconds or 0)
    setup = Setup(root)
    ours, theirs = our_turn(position, rack, setup.rules)
    engine = setup.engine()
    from pipeline.games.scrabble.opponent.analysis import analysis_of
    from pipeline.games.scrabble.opponent.inference import infer_leaves
    from pipeline.games.scrabble.strategy.advice import choices, with_replies

    deadline = time.monotonic() + (engine.judgement.seconds if seconds is None else seconds)
    inference = theirs and infer_leaves(analysis_of(engine, Position(theirs.board, ours.rack)), theirs.move)
    if inference and inference.is_prior:
        note(UNEXPLAINED)
    clean = (choice for choice in choices(engine, ours) if engine.is_clean(ours.board, choice.move))
    candidates, weighed = list(islice(clean, engine.judgement.candidates)), []
    for choice in with_replies(engine, ours, candidates, inference):
        weighed.append(choice)
        if len(weighed) < len(candidates) and time.monotonic() >= deadline:
            note(f"Time ran out after {len(weighed)} of {len(candidates)} candidates.")
            break
    return {
        "moves": [choice.as_row() for choice in sorted(weighed, key=lambda choice: -choice.value)],
        "is_inferred": bool(inference and not inference.is_prior),
    }


def replay(path: str | PathLike[str], *, root: Root = None) -> Row:
    """A GCG record's totals, recomputed, and the lines that say otherwise. It needs no build."""
    game = replay_record(Path(path), Setup(root).rules)
    return {"totals": game.totals, "mismatches": game.mismatches}


def selfplay(
    strategies: Sequence[str] = ("advise", "infer"),
    *,
    opponent: str = "score",
    games: int = 10,
    seed: int = 0,
    root: Root = None,
) -> list[Row]:
    """How each strategy does against the opponent, on the same seeded bags, with 95% intervals."""
    opponent, *strategies = (one_of(STRATEGIES, name, "a strategy") for name in (opponent, *strategies))
    _require_games(games)
    engine = Setup(root).engine()
    from pipeline.games.scrabble.strategy.selfplay import Result, play_game, report

    matches: list[list[Result]] = []
    with progress("Playing", games * len(strategies)) as advance:
        for strategy in strategies:
            matches.append([])
            for number in range(games):
                matches[-1].append(play_game(engine, (strategy, opponent), seed, number))
                advance(1)
    return [
        {"strategy": strategy, "opponent": opponent}
        | report(match, () if match is matches[0] else matches[0])
        for strategy, match in zip(strategies, matches, strict=True)
    ]


def learn_leaves(path: str | PathLike[str], *, games: int = 30, seed: int = 0, root: Root = None) -> Row:
    """Learn leave values by self-play, and write them as a file for `scrabble.leaves`."""
    _require_games(games)
    path = Path(path).resolve()
    if path.is_dir() or not path.parent.is_dir():
        raise LexmillError(f"cannot write {path}. Name a file in a folder that exists.")
    engine = Setup(root).engine()
    from pipeline.games.scrabble.strategy.learning import learn

    with progress("Learning", games) as advance:
        write_terms(path, learn(engine, games, seed, advance))
    return {"path": str(path), "games": games}


def _require_games(games: int) -> None:
    if not 1 <= games <= MAX_GAMES:
        raise LexmillError(f"the games must be from 1 to {MAX_GAMES:,}.")
