"""Measuring a strategy over every answer."""

from pipeline.console import note
from pipeline.games.wordle.advice import Adviser
from pipeline.games.wordle.bank import Position
from pipeline.games.wordle.config import OPTIMAL
from pipeline.games.wordle.strategies import FAST
from pipeline.games.wordle.tree import Play, play_all
from pipeline.store.query import Row

_QUICK_ANSWERS = 500  # with more, trying every opener exactly is no longer a matter of seconds


def every_game(adviser: Adviser, strategy: str, opener: str | None, width: int) -> list[Play]:
    """A fast strategy plays on until it wins. `optimal` gives no games unless it wins them all in time."""
    start, max_guesses = adviser.start, adviser.max_guesses
    if strategy != OPTIMAL:
        if width:
            note(f"A width limits only the optimal strategy, so {strategy} ignores it.")
        if strategy in FAST:
            return list(play_all(start, FAST[strategy].choose, opener))
        return weighted_games(adviser, start, opener)
    from pipeline.games.wordle.optimal import Optimal, UnwinnableError

    if opener is None and not width and len(start.candidates) > _QUICK_ANSWERS:
        note("Proving the best of all openers can take hours. Give --opener or --width to finish sooner.")
    try:
        return Optimal(start, max_guesses, width).play_all(start, opener)
    except UnwinnableError:
        return []


def weighted_games(adviser: Adviser, start: Position, opener: str | None = None) -> list[Play]:
    """The strategy is told only the colours, and not that the secret is one of the start's candidates."""

    def choose(position: Position) -> str:
        return next(adviser.planner(position.turns).ranked())[0]

    return list(play_all(start, choose, opener, knows_candidates=False))


def scoreboard(plays: list[Play], max_guesses: int) -> Row:
    lengths = list(map(len, plays))
    return {
        "opener": plays[0][0].guess if plays else None,
        "total_guesses": sum(lengths) if plays else None,
        "mean_guesses": sum(lengths) / len(plays) if plays else None,
        "most_guesses": max(lengths, default=None),
        "failures": sum(length > max_guesses for length in lengths) if plays else None,
        "plays": dict(sorted((play[-1].guess, [turn.guess for turn in play]) for play in plays)),
    }
