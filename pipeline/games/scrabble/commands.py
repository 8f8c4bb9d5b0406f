"""`lexmill scrabble`."""

from itertools import accumulate
from typing import Any

import click

from pipeline.command_line import Group, answer, json_option, limit_option
from pipeline.console import counted, note, print_fields, print_table, shown
from pipeline.games.scrabble import solver
from pipeline.games.scrabble.engine.loading import Setup
from pipeline.games.scrabble.game.notation import draw, parse_move, parse_position
from pipeline.store.query import Row

EXAMPLE = "'15/15/15/15/15/15/15/7QUIET3/15/15/15/15/15/15/15 AEINRS?/ 0/0 0'"
SCORE_BAND = 10
LAST_BAND = 100
SQUARES_SHOWN = 10

command = Group(
    "scrabble",
    help="Find Scrabble moves, the opponent's replies, and what they kept.",
    example=f"lexmill scrabble moves {EXAMPLE}",
)


@command.command(example=f"lexmill scrabble moves {EXAMPLE} --limit 5")
@click.argument("cgp")
@limit_option(20)
@json_option
def moves(cgp: str, limit: int, as_json: bool, root: str | None) -> None:
    """List the rack's legal moves, best first."""

    def show(rows: list[Row]) -> None:
        engine = Setup(root).engine()
        position = parse_position(cgp, engine.rules)
        print(f"{draw(position.board, engine.rules)}\n\nRack: {position.rack}\n")
        clean = [
            row
            for row in rows
            if engine.is_clean(position.board, parse_move(row["move"], position, engine.rules))
        ]
        print_table(clean)
        if hidden := len(rows) - len(clean):
            note(f"Left out for a sensitive word: {counted(hidden, 'move')}. --json lists every move.")

    rows = solver.moves(cgp, limit=limit, root=root)
    if not rows:
        note("The rack has no legal move.")
    answer(rows, as_json, show, is_positive=bool(rows))


@command.command(example=f"lexmill scrabble replies {EXAMPLE}")
@click.argument("cgp")
@json_option
def replies(cgp: str, as_json: bool, root: str | None) -> None:
    """Find the opponent's best reply for every rack they could hold."""

    def show(result: Row) -> None:
        print_fields({name: result[name] for name in ("racks", "mean_best_score", "bingo_probability")})
        print()
        print_table(_score_bands(result["best_scores"]))
        print()
        print_table(result["squares"][:SQUARES_SHOWN])

    answer(solver.replies(cgp, root=root), as_json, show)


@command.command(example=f"lexmill scrabble infer {EXAMPLE} 'L4 VAUL(T)'")
@click.argument("cgp")
@click.argument("move")
@click.option(
    "--model",
    type=click.Choice(solver.MODELS, case_sensitive=False),
    default="equity",
    show_default=True,
    help="equity: the soft rule, on score and leave. score: the strict rule, on score alone.",
)
@click.option("--margin", default=0.0, help="Points by which a move may fall short of the rack's best.")
@limit_option(20)
@json_option
def infer(
    cgp: str, move: str, model: str, margin: float, limit: int, as_json: bool, root: str | None
) -> None:
    """Say what the opponent kept, given the position before their move."""

    def show(result: Row) -> None:
        print_fields({name: result[name] for name in ("played", "score", "leave_count")})
        print()
        print_table(result["leaves"])
        print()
        tiles = sorted(result["tiles"].items(), key=lambda item: -item[1])
        print_table([{"tile": tile, "kept": chance} for tile, chance in tiles if chance])

    answer(solver.infer(cgp, move, model=model, margin=margin, limit=limit, root=root), as_json, show)


@command.command(
    example=f"lexmill scrabble advise {EXAMPLE}\nlexmill scrabble advise game.gcg --rack AEINRST"
)
@click.argument("position", metavar="CGP|GCG_FILE")
@click.option("--rack", help="Our rack, in place of the one that the position or the record gives.")
@click.option("--seconds", type=float, help="The time budget; `scrabble.seconds` by default.")
@json_option
def advise(position: str, rack: str | None, seconds: float | None, as_json: bool, root: str | None) -> None:
    """Rank our moves by score and leave, less the expected best reply."""

    def show(result: Row) -> None:
        print_table(result["moves"])
        print(
            f"\nTheir rack is {'inferred from their last move' if result['is_inferred'] else 'a random draw'}."
        )

    answer(solver.advise(position, rack=rack, seconds=seconds, root=root), as_json, show)


@command.command(example="lexmill scrabble replay game.gcg")
@click.argument("gcg_file")
@json_option
def replay(gcg_file: str, as_json: bool, root: str | None) -> None:
    """Recompute every score of a game record. Exit with 1 if any differs."""

    def show(result: Row) -> None:
        print_table([{"player": player, "total": total} for player, total in result["totals"].items()])
        lines = shown(result["mismatches"])
        print(f"\nThe record is wrong at line {lines}." if lines else "\nEvery score agrees.")

    result = solver.replay(gcg_file, root=root)
    answer(result, as_json, show, is_positive=not result["mismatches"])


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
@click.option("--learn", metavar="FILE", help="Learn leave values instead, and write them to this file.")
@json_option
def selfplay(learn: str | None, as_json: bool, **options: Any) -> None:
    """Play seeded games between strategies, or learn leave values."""
    given = {name: value for name, value in options.items() if value not in (None, ())}
    if learn is None:
        answer(solver.selfplay(**given), as_json, _print_matches)
    elif given.keys() & {"strategies", "opponent"}:
        raise click.UsageError("--learn picks its own players, so it takes no --strategy or --opponent.")
    else:
        answer(solver.learn_leaves(learn, **given), as_json, print_fields)
        note("To play with these values, set scrabble.leaves to that path and run `lexmill build`.")


def _score_bands(best_scores: list[Row]) -> list[Row]:
    """The distribution in bands of points, of which the last has no top."""
    bands = [0.0] * (LAST_BAND // SCORE_BAND + 1)
    for row in best_scores:
        bands[min(row["score"], LAST_BAND) // SCORE_BAND] += row["probability"]
    tails = list(accumulate(reversed(bands)))[::-1]
    return [
        {"best_score_from": band * SCORE_BAND, "probability": chance, "that_or_more": tails[band]}
        for band, chance in enumerate(bands)
        if chance
    ]


def _print_matches(rows: list[Row]) -> None:
    def cell(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        bounds = "" if value["low"] is None else " ({low:.2f} to {high:.2f})".format_map(value)
        return f"{value['mean']:.2f}{bounds}"

    columns = [name for name in rows[0] if any(row[name] is not None for row in rows)]
    print_table([{name: cell(row[name]) for name in columns} for row in rows])
