"""`lexmill wordle`."""

from collections import Counter

import click

from pipeline.calendar.commands import add_calendar_commands
from pipeline.command_line import Group, answer, json_option, limit_option, sensitive_option
from pipeline.console import note, print_fields, print_table
from pipeline.games.wordle import solver
from pipeline.games.wordle.assist import Assistant, print_advice
from pipeline.games.wordle.config import STRATEGIES
from pipeline.games.wordle.hooks.daily import DAILY
from pipeline.lexicon.sensitive import note_held_back
from pipeline.store.query import Row

command = Group(
    "wordle",
    help="Find the best next guess in Wordle, and plan its daily words.",
    example="lexmill wordle assist",
)
add_calendar_commands(command, DAILY)

_STRATEGY = click.Choice(STRATEGIES, case_sensitive=False)
strategy_option = click.option(
    "--strategy",
    type=_STRATEGY,
    help="By default weighted; with your own list of answers, the tree and then entropy.",
)
hard_option = click.option(
    "--hard", is_flag=True, help="Keep greens in place, and reuse every revealed letter."
)


@command.command(
    example="lexmill wordle suggest crane 00120\nlexmill wordle suggest crane:bbygb blunt:bbbgb --hard"
)
@click.argument("turns", nargs=-1, metavar="[GUESS FEEDBACK]...")
@strategy_option
@hard_option
@limit_option(solver.SUGGESTIONS, is_advice=True)
@sensitive_option
@json_option
def suggest(
    turns: tuple[str, ...],
    strategy: str | None,
    hard: bool,
    limit: int,
    show_sensitive: bool,
    as_json: bool,
    root: str | None,
) -> None:
    """Suggest the next guess. Feedback is a digit a letter: 0 absent, 1 elsewhere, 2 in place."""
    advice = solver.suggest(
        turns, strategy=strategy, hard=hard, limit=limit, show_sensitive=show_sensitive, root=root
    )
    if advice["unknown_guesses"]:
        note(f"Taken as played, though in none of Lexmill's lists: {', '.join(advice['unknown_guesses'])}.")
    is_positive = bool(advice["possible"]) or advice["is_solved"]
    if as_json and not is_positive:
        note(advice["summary"])
    answer(advice, as_json, print_advice, is_positive=is_positive)


@command.command(example="lexmill wordle assist --hard")
@strategy_option
@hard_option
@limit_option(solver.SUGGESTIONS, is_advice=True)
@sensitive_option
def assist(strategy: str | None, hard: bool, limit: int, show_sensitive: bool, root: str | None) -> None:
    """Help with a whole game, turn by turn."""
    Assistant(solver.open_adviser(strategy, hard, root, show_sensitive), limit).run()


@command.command(example="lexmill wordle grade crane moist hound found")
@click.argument("guesses", nargs=-1, required=True, metavar="GUESS...")
@click.option(
    "--answer", "secret", metavar="WORD", help="The last guess by default; give it for a lost game."
)
@hard_option
@sensitive_option
@json_option
def grade(
    guesses: tuple[str, ...],
    secret: str | None,
    hard: bool,
    show_sensitive: bool,
    as_json: bool,
    root: str | None,
) -> None:
    """Grade a finished game: skill apart from luck."""
    rows = solver.grade(guesses, answer=secret, hard=hard, show_sensitive=show_sensitive, root=root)
    answer(rows, as_json, _print_grades)


def _print_grades(rows: list[Row]) -> None:
    shown = [
        row
        | {"guess": row["spelling"], "best": "(held back)" if row["is_held_back"] else row["best_spelling"]}
        | {name: f"{row[name]:.0%}".rjust(len(name)) for name in ("skill", "luck")}
        for row in rows
    ]
    print_table(shown, ["guess", "colours", "left", "best", "skill", "luck"])
    note_held_back(sum(row["is_held_back"] for row in rows))


@command.command(example="lexmill wordle benchmark --strategy optimal --opener slate --width 10")
@click.option("--strategy", type=_STRATEGY, required=True)
@click.option("--opener", metavar="WORD", help="The first guess; the strategy's own choice by default.")
@hard_option
@click.option("--width", default=0, metavar="N", help="Let `optimal` try only N guesses a node; 0 is exact.")
@click.option("--max-guesses", type=int, metavar="N", help="A longer game is lost; the config's by default.")
@json_option
def benchmark(
    strategy: str,
    opener: str | None,
    hard: bool,
    width: int,
    max_guesses: int | None,
    as_json: bool,
    root: str | None,
) -> None:
    """Play every answer, and count the guesses."""
    result = solver.benchmark(
        strategy=strategy, opener=opener, hard=hard, width=width, max_guesses=max_guesses, root=root
    )
    if not result["plays"]:
        note(f"No tree{f' of width {width}' if width else ''} wins every game within the guesses allowed.")
    answer(result, as_json, _print_scoreboard, is_positive=bool(result["plays"]))


def _print_scoreboard(result: Row) -> None:
    if result["plays"]:
        print_fields({name: value for name, value in result.items() if name != "plays"})
        print()
        games = Counter(map(len, result["plays"].values()))
        print_table([{"guesses": length, "games": count} for length, count in sorted(games.items())])
