"""`lexmill plates`."""

import click

from pipeline.calendar.commands import add_calendar_commands
from pipeline.command_line import Group, answer, json_option, limit_option
from pipeline.console import counted, note, print_explained, print_table
from pipeline.games.plates import solver
from pipeline.games.plates.hooks.daily import DAILY
from pipeline.games.plates.learning.printing import print_fit, print_report
from pipeline.games.plates.play.command import play
from pipeline.lexicon.spelling import spelled
from pipeline.store.query import Row, open_tables

command = Group("plates", help="Solve, check and draw plate puzzles.", example="lexmill plates solve ABT")


@command.command(example="lexmill plates solve ABT --order easiest --limit 5")
@click.argument("plate")
@limit_option(20)
@click.option(
    "--order",
    type=click.Choice(list(solver.ORDERS), case_sensitive=False),
    default="score",
    show_default=True,
)
@json_option
def solve(plate: str, limit: int, order: str, as_json: bool, root: str | None) -> None:
    """List a plate's answers."""
    tables = open_tables(root)
    rows = solver.solve(plate, limit=limit, order=order, root=tables)
    if not rows:
        note(f"No word answers {solver.plate_of(plate, tables)}.")
    answer(rows, as_json, lambda _: print_table(spelled(rows, tables, "word")), is_positive=bool(rows))


@command.command(example="lexmill plates check ABT tabletop")
@click.argument("plate")
@click.argument("word")
@json_option
def check(plate: str, word: str, as_json: bool, root: str | None) -> None:
    """Say how far a word travels, or why it fails."""

    def show(result: Row) -> None:
        print(
            f"Accepted: {counted(result['miles'], 'mile')}."
            if result["accepted"]
            else f"Rejected, {result['reason']}."
        )

    result = solver.check(plate, word, root=root)
    answer(result, as_json, show, is_positive=result["accepted"])


@command.command(example="lexmill plates show OHM")
@click.argument("plate")
@json_option
def show(plate: str, as_json: bool, root: str | None) -> None:
    """Explain a plate's difficulty."""
    tables = open_tables(root)
    row = solver.show(plate, root=tables)
    if row is None:
        note(f"No word answers {solver.plate_of(plate, tables)}, so it is not a puzzle.")
    elif not as_json:
        [row] = spelled([row], tables, "best_word", "easiest_word")
        del row["fit"]  # the explanation tells it
    answer(row, as_json, print_explained, is_positive=row is not None)


@command.command(example="lexmill plates draw --count 10 --seed 1 --unique")
@click.option("--count", default=1, show_default=True, help="How many to draw.")
@click.option("--seed", type=int, help="The same seed gives the same draws.")
@click.option("--tier", type=int, help="Draw from this tier only.")
@click.option("--unique", is_flag=True, help="Never repeat a puzzle.")
@json_option
def draw(
    count: int, seed: int | None, tier: int | None, unique: bool, as_json: bool, root: str | None
) -> None:
    """Draw puzzles by the tiers' weights."""
    answer(solver.draw(count, seed=seed, tier=tier, unique=unique, root=root), as_json, print_table)


@command.command(example="lexmill plates report\nlexmill plates report downloads/ plays.csv")
@click.argument("logs", nargs=-1, metavar="[LOG]...")
@limit_option(solver.REPORT_ROWS)
@json_option
def report(logs: tuple[str, ...], limit: int, as_json: bool, root: str | None) -> None:
    """Say how each tier was played, and which plates seem misplaced.

    A log is JSONL, CSV or Parquet with plate, outcome and seconds. The default is this workspace's own.
    """
    answer(solver.report(logs, limit=limit, root=root), as_json, print_report)


@command.command(example="lexmill plates fit")
@click.argument("logs", nargs=-1, metavar="[LOG]...")
@click.option("--dry-run", is_flag=True, help="Judge the fit, but write nothing.")
@json_option
def fit(logs: tuple[str, ...], dry_run: bool, as_json: bool, root: str | None) -> None:
    """Fit difficulty to the times that players took, and keep the fit if it is clearly better."""
    answer(solver.fit(logs, dry_run=dry_run, root=root), as_json, print_fit)


command.add_command(play)
add_calendar_commands(command, DAILY)
