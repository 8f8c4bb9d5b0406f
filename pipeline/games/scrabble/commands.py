"""`lexmill scrabble`."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

import click

from pipeline.command_line import Group, answer, json_option, limit_option, sensitive_option
from pipeline.console import note, print_fields
from pipeline.games.scrabble import printing, solver
from pipeline.games.scrabble.config import RULES
from pipeline.games.scrabble.engine.loading import MODELS, Setup
from pipeline.games.scrabble.game.records import read_record
from pipeline.games.scrabble.game.situations import Situation, at_turn
from pipeline.games.scrabble.game.sources import our_turn, their_play, their_turn
from pipeline.store.query import Row

EXAMPLE = "'15/15/15/15/15/15/15/7QUIET3/15/15/15/15/15/15/15 AEINRS?/ 0/0 0'"

Run = Callable[..., None]

command = Group(
    "scrabble",
    help="Find Scrabble moves and replies, infer racks, solve endgames and review games.",
    example="lexmill scrabble moves AEINRST\nlexmill scrabble advise board.txt --rack AEINRST\n"
    "lexmill scrabble review game.gcg",
)
model_option = click.option(
    "--model",
    type=click.Choice(MODELS, case_sensitive=False),
    help="How the opponent chooses. people (the default): as people do. "
    "equity: nearly always the best score and leave. score: always the top score.",
)
rules_option = click.option(
    "--rules",
    type=click.Choice(list(RULES), case_sensitive=False),
    help="standard (the default), or friends for the board, tiles and bonus of Words With Friends.",
)


def _takes_turn(metavar: str, locate: Callable[..., Situation]) -> Callable[[Run], Run]:
    """Give a command its `source` and `--turn`, and `--cgp`, which prints what `locate` finds there instead."""

    def decorate(run: Run) -> Run:
        @click.argument("source", metavar=metavar, required=not metavar.startswith("["))
        @click.option(
            "--turn", type=int, metavar="N", help="The position before a record's Nth > line, from 1."
        )
        @click.option("--cgp", "is_cgp_wanted", is_flag=True, help="Only print the position, as CGP.")
        @rules_option
        @wraps(run)
        def run_or_print(source: str, is_cgp_wanted: bool, **options: Any) -> None:
            if not is_cgp_wanted:
                return run(source, **options)
            find = their_play if options.get("move", "") is None else locate
            rules = Setup(options["root"], options["rules"]).rules
            scores = [options["scores"]] if "scores" in options else []
            situation = find(source, rules, options["turn"], options.get("rack"), *scores)
            return answer(situation.as_cgp(), options["as_json"], print)

        return run_or_print

    return decorate


def _takes_position(
    locate: Callable[..., Situation], metavar: str = "[FILE|CGP|RACK]"
) -> Callable[[Run], Run]:
    rack = click.option("--rack", help="Our rack, in place of the one that the position or the record gives.")
    return lambda run: _takes_turn(metavar, locate)(rack(run))


_takes_record = _takes_turn(
    "GCG_FILE", lambda path, rules, turn, _: at_turn(read_record(path, rules), turn, is_our_turn=True)
)


@command.command(
    example=f"lexmill scrabble moves board.txt --rack AEINRST\nlexmill scrabble moves {EXAMPLE} --limit 5\n"
    "lexmill scrabble moves game.gcg --turn 3"
)
@_takes_position(our_turn)
@limit_option(20)
@sensitive_option
@json_option
def moves(source: str, show_sensitive: bool, as_json: bool, **options: Any) -> None:
    """List the rack's legal moves, best first.

    FILE is a game record in GCG, or a grid: a row a line, with a dot for an empty square and lower case for a blank.
    A rack alone asks for the first move.
    """

    def show(rows: list[Row]) -> None:
        engine = Setup(options["root"], options["rules"]).engine()
        position = our_turn(source, engine.rules, options["turn"], options["rack"]).position
        printing.print_moves(rows, engine, position, show_sensitive)

    rows = solver.moves(source, **options)
    if not rows:
        note("The rack has no legal move.")
    answer(rows, as_json, show, is_positive=bool(rows))


@command.command(example=f"lexmill scrabble replies {EXAMPLE}\nlexmill scrabble replies game.gcg --turn 4")
@_takes_position(their_turn)
@limit_option(10, is_advice=True)
@sensitive_option
@json_option
def replies(source: str, as_json: bool, **options: Any) -> None:
    """Find the opponent's best reply for every rack they could hold."""
    answer(solver.replies(source, **options), as_json, printing.print_replies)


@command.command(
    example=f"lexmill scrabble infer {EXAMPLE} 'L4 VAUL(T)'\nlexmill scrabble infer game.gcg --turn 4"
)
@_takes_position(their_turn, "FILE|CGP")
@click.argument("move", required=False)
@model_option
@click.option("--margin", default=0.0, help="Points by which a move may fall short of the rack's best.")
@limit_option(20, is_advice=True)
@json_option
def infer(source: str, as_json: bool, **options: Any) -> None:
    """Say what the opponent kept, given the position before their move."""
    answer(solver.infer(source, **options), as_json, printing.print_inference)


@command.command(
    example="lexmill scrabble advise board.txt --rack AEINRST --scores 312/290\nlexmill scrabble advise game.gcg"
)
@_takes_position(our_turn)
@click.option("--seconds", type=float, help="The time budget; `scrabble.seconds` by default.")
@click.option("--playouts", type=click.IntRange(1), help="Simulate this many games, however long they take.")
@click.option("--seed", default=0, help="The same seed and playouts give the same advice.")
@click.option("--scores", metavar="OURS/THEIRS", help="The scores, in place of the position's.")
@model_option
@sensitive_option
@json_option
def advise(source: str, as_json: bool, **options: Any) -> None:
    """Rank our moves by their chance of winning, or by points if the scores are not given."""
    answer(solver.advise(source, **options), as_json, printing.print_advice)


@command.command(example="lexmill scrabble endgame game.gcg --turn 24 --seconds 60")
@_takes_position(our_turn, "FILE|CGP")
@click.option("--seconds", type=float, help="The time budget; `scrabble.endgame_seconds` by default.")
@sensitive_option
@json_option
def endgame(source: str, show_sensitive: bool, as_json: bool, **options: Any) -> None:
    """Solve a position whose bag is empty, and give the best line."""
    answer(
        solver.endgame(source, **options),
        as_json,
        partial(printing.print_endgame, show_sensitive=show_sensitive),
    )


@command.command(example="lexmill scrabble review game.gcg")
@_takes_record
@sensitive_option
@json_option
def review(source: str, as_json: bool, **options: Any) -> None:
    """Set each play of a game record beside the best one."""
    answer(solver.review(source, **options), as_json, printing.print_review)


@command.command(example="lexmill scrabble replay game.gcg")
@_takes_record
@json_option
def replay(source: str, as_json: bool, **options: Any) -> None:
    """Recompute every score of a game record. Exit with 1 if any differs."""
    result = solver.replay(source, **options)
    answer(result, as_json, printing.print_replay, is_positive=not result["mismatches"])


_STRATEGY = click.Choice(solver.STRATEGIES, case_sensitive=False)


@command.command(
    example="lexmill scrabble selfplay --strategy equity --games 200\nlexmill scrabble selfplay --learn leaves.tsv"
)
@click.option(
    "--strategy", "strategies", type=_STRATEGY, multiple=True, help="May repeat; advise and infer by default."
)
@click.option("--opponent", type=_STRATEGY, help="Whom each strategy plays; score by default.")
@click.option("--games", type=int, help="10 for each strategy by default, or 30 to learn.")
@click.option("--seed", default=0, help="The same seed gives the same games.")
@model_option
@rules_option
@click.option("--learn", metavar="FILE", help="Learn leave values instead, and write them to this file.")
@json_option
def selfplay(learn: str | None, as_json: bool, **options: Any) -> None:
    """Play seeded games between strategies, or learn leave values."""
    given = {name: value for name, value in options.items() if value not in (None, ())}
    if learn is None:
        answer(solver.selfplay(**given), as_json, printing.print_matches)
    elif given.keys() & {"strategies", "opponent", "model"}:
        raise click.UsageError(
            "--learn picks its own players, so it takes no --strategy, --opponent or --model."
        )
    else:
        answer(solver.learn_leaves(learn, **given), as_json, print_fields)
        note("To play with these values, set scrabble.leaves to that path and run `lexmill build`.")
