"""`lexmill twist`."""

from collections.abc import Collection
from itertools import groupby
from textwrap import fill

import click

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace
from pipeline.calendar.commands import add_calendar_commands
from pipeline.command_line import Group, answer, json_option, sensitive_option
from pipeline.config import Config
from pipeline.console import counted, note, print_fields
from pipeline.games.twist import solver
from pipeline.games.twist.hooks.daily import DAILY
from pipeline.languages import Language
from pipeline.lexicon.sensitive import note_held_back
from pipeline.store.query import Row, open_tables

command = Group("twist", help="Solve, deal and play Text Twist racks.", example="lexmill twist solve letter")
add_calendar_commands(command, DAILY)


@command.command(example="lexmill twist solve letter")
@click.argument("rack", nargs=-1, required=True)
@click.option("--wide", is_flag=True, help="With --json: add the rarer words, which only some games take.")
@sensitive_option
@json_option
def solve(rack: tuple[str, ...], wide: bool, show_sensitive: bool, as_json: bool, root: str | None) -> None:
    """List the words that a rack of up to seven letters holds."""
    letters, tables = "".join(rack), open_tables(root)
    rows = solver.held_words(letters, tables, wide=wide or not as_json)
    if not rows:
        note(f"{tables.rules(Language).alphabet.upper(letters)} holds no word.")
    hidden = [len(row["word"]) for row in rows if row["is_sensitive"] and not show_sensitive]
    is_best_hidden = bool(hidden) and hidden[0] == len(rows[0]["word"])
    note_held_back(len(hidden), including="one of the longest" if is_best_hidden else None)
    solved = solver.as_solved(rows, show_sensitive)
    words = {row["word"] for row in solved}
    answer(solved, as_json, lambda _: _print_by_length(rows, words), is_positive=bool(rows))


def _print_by_length(rows: list[Row], words: Collection[str]) -> None:
    shown = [row for row in rows if row["word"] in words]
    for (length, points), group in groupby(shown, lambda row: (len(row["word"]), row["points"])):
        print(f"{length} letters, {counted(points, 'point')} each")
        for is_rare, alike in groupby(sorted(group, key=_is_rare), _is_rare):
            text = " ".join(row["spelling"] for row in alike)
            print(fill(text, 88, initial_indent="  rarer: " if is_rare else "  ", subsequent_indent="  "))


def _is_rare(row: Row) -> bool:
    return not row["in_dictionary"]


@command.command(example="lexmill twist deal --level 2 --seed 1")
@click.option("--level", type=int, help="From 1, the easiest; any level by default.")
@click.option("--seed", type=int, help="The same seed gives the same rack.")
@json_option
def deal(level: int | None, seed: int | None, as_json: bool, root: str | None) -> None:
    """Draw a fair rack."""
    answer(solver.deal(level=level, seed=seed, root=root), as_json, print_fields)


@command.command(example="lexmill twist bot --calibrate\nlexmill twist bot --rounds 10")
@click.option("--calibrate", is_flag=True, help="Write a profile for the game on screen, instead of playing.")
@click.option(
    "--profile", default="default", show_default=True, metavar="NAME", help="configs/twist/NAME.toml."
)
@click.option(
    "--rounds", type=click.IntRange(0), default=0, help="How many to play; by default, until stopped."
)
@click.option("--dry-run", is_flag=True, help="Learn the rack and list its words, but type none of them.")
@click.option(
    "--countdown",
    type=click.IntRange(1, 600),
    default=5,
    show_default=True,
    help="Seconds before the first key.",
)
@click.option("--submit", metavar="KEY", help="With --calibrate: the key that submits a word, if not enter.")
@click.option(
    "--continue",
    "continue_with",
    metavar="KEY",
    multiple=True,
    help="With --calibrate: what starts the next round, if not enter or space. `click` clicks where the mouse rests.",
)
@sensitive_option
@json_option
def bot(
    calibrate: bool,
    profile: str,
    rounds: int,
    dry_run: bool,
    countdown: int,
    submit: str | None,
    continue_with: tuple[str, ...],
    show_sensitive: bool,
    as_json: bool,
    root: str | None,
) -> None:
    """Play an English game in another window, by screen and keyboard."""
    from pipeline.games.twist.bot import session
    from pipeline.games.twist.bot.x11 import open_desktop

    if calibrate and (dry_run or rounds):
        raise LexmillError("--calibrate plays no round, so it takes neither --dry-run nor --rounds.")
    if not calibrate and (submit or continue_with):
        raise LexmillError(
            "--submit and --continue go with --calibrate. To change a key later, edit the profile."
        )
    session.require_english(Config.load(Workspace.find(root)).section(Language))
    with open_desktop() as desktop:
        if calibrate:
            written = session.write_new_profile(
                desktop,
                Workspace.find(root),
                profile,
                countdown=countdown,
                submit=submit,
                continue_with=continue_with,
            )
            answer(written, as_json, print_fields)
            return
        tables = open_tables(root)
        report = session.play(
            desktop,
            tables,
            profile,
            countdown=countdown,
            rounds=rounds,
            dry_run=dry_run,
            show_sensitive=show_sensitive,
        )

    def show(report: Row) -> None:
        for round in report["rounds"]:
            if dry_run:
                _print_by_length(solver.held_words(round["rack"], tables, wide=True), round["untyped"])
            else:
                _print_round(round)

    if report["stopped"]:
        note(f"The bot stopped, since {report['stopped']}.")
    answer(report, as_json, show, is_positive=bool(report["rounds"]) and not (rounds and report["stopped"]))


def _print_round(round: Row) -> None:
    counts = ", ".join(f"{len(round[fate])} {fate}" for fate in ("accepted", "refused", "untyped"))
    print(f"{round['rack'].upper()}: {counts}")
    if round["refused"]:
        print(fill(" ".join(round["refused"]), 88, initial_indent="  refused: ", subsequent_indent="  "))
