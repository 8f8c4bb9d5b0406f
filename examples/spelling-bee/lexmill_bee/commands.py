"""`lexmill bee`."""

import click

from lexmill_bee import solver
from lexmill_bee.hooks.daily import DAILY
from pipeline.calendar.commands import add_calendar_commands
from pipeline.command_line import Group, answer, json_option, sensitive_option
from pipeline.console import note, print_table
from pipeline.languages import Language
from pipeline.store.query import Row, open_tables

command = Group("bee", help="Deal and solve spelling bees.", example="lexmill bee deal")
add_calendar_commands(command, DAILY)


@command.command(example="lexmill bee deal --seed 1")
@click.option("--seed", type=int, help="The same seed gives the same puzzle.")
@json_option
def deal(seed: int | None, as_json: bool, root: str | None) -> None:
    """Deal a puzzle."""

    def show(puzzle: Row) -> None:
        upper = tables.rules(Language).alphabet.upper
        print(f"[{upper(puzzle['centre'])}] {' '.join(upper(puzzle['others']))}")
        print(f"{puzzle['common_words']} common words, each with the letter in brackets.\n")
        print_table(puzzle["ranks"])

    tables = open_tables(root)
    answer(solver.deal(seed=seed, root=tables), as_json, show)


@command.command(example="lexmill bee solve o acertv")
@click.argument("centre")
@click.argument("others", default="")
@sensitive_option
@json_option
def solve(centre: str, others: str, show_sensitive: bool, as_json: bool, root: str | None) -> None:
    """List the words that use the CENTRE letter, and none but the six OTHERS."""

    def show(found: Row) -> None:
        rows = [
            row | {"word": row["spelling"], "kind": kind}
            for kind in ("common", "bonus")
            for row in found[kind]
        ]
        print_table(rows, ["word", "points", "is_pangram", "kind"] if rows else [])
        if found["held_back"]:
            note(f"Sensitive words held back: {found['held_back']}. --show-sensitive lists them.")

    found = solver.solve(centre, others, show_sensitive=show_sensitive, root=root)
    answer(found, as_json, show, is_positive=bool(found["common"] or found["bonus"]))
