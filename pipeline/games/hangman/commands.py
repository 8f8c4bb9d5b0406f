"""`lexmill hangman`."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path

import click

from pipeline.base.letters import Alphabet
from pipeline.calendar.commands import add_calendar_commands
from pipeline.command_line import (
    Group,
    answer,
    column_option,
    json_option,
    limit_option,
    sensitive_option,
)
from pipeline.console import counted, note, percent, print_fields, print_table
from pipeline.games.hangman import solver
from pipeline.games.hangman.advice import RULES, Adviser, play_settings
from pipeline.games.hangman.hooks.daily import DAILY
from pipeline.games.hangman.rules import BLANK, Position, crossword_advice
from pipeline.games.hangman.setting import COSTS
from pipeline.games.hangman.strategies import STRATEGIES
from pipeline.languages import Language
from pipeline.lexicon.sensitive import note_held_back
from pipeline.store.query import Row, open_tables

command = Group(
    "hangman",
    help="Guess and set words for Hanging with Friends and plain hangman.",
    example="lexmill hangman solve '?op?er' --wrong st",
)

add_calendar_commands(command, DAILY)

strategy_option = click.option(
    "--strategy", type=click.Choice(STRATEGIES, case_sensitive=False), default="auto", show_default=True
)
rules_option = click.option(
    "--rules",
    type=click.Choice(RULES, case_sensitive=False),
    default="friends",
    show_default=True,
    help="classic is plain hangman: any length, and nothing shown at the start.",
)


def _takes_position(run: Callable[..., None]) -> Callable[..., None]:
    """Give a command an `adviser` and a `position`, from the options that describe a round."""

    @click.argument("template")
    @click.option("--wrong", multiple=True, metavar="LETTERS", help="The wrong guesses so far; may repeat.")
    @click.option(
        "--absent",
        multiple=True,
        metavar="LETTERS",
        help="Letters that are ruled out, and cost no strike; may repeat.",
    )
    @strategy_option
    @rules_option
    @wraps(run)
    def read_and_run(
        template: str,
        wrong: tuple[str, ...],
        absent: tuple[str, ...],
        strategy: str,
        rules: str,
        root: str | None,
        **options: object,
    ) -> None:
        adviser = Adviser(open_tables(root), strategy, rules)
        run(adviser, adviser.position(template, "".join(wrong), "".join(absent)), **options)

    return read_and_run


@command.command(example="lexmill hangman solve '?op?er' --wrong st --absent z")
@_takes_position
@sensitive_option
@limit_option(20, is_advice=True)
@json_option
def solve(adviser: Adviser, position: Position, show_sensitive: bool, limit: int, as_json: bool) -> None:
    """Suggest the next letter. In TEMPLATE, a blank is ? or _."""
    hint = adviser.advise(position, show_sensitive)
    _note_gaps(hint)
    if not _is_listed(hint) or position.template.count(BLANK) == len(position.template):
        _point_to_classic(adviser)
    if not _is_listed(hint) and hint["guess"] and not position.wrong + position.absent:
        note(crossword_advice(position.template))
    answer(
        hint, as_json, lambda _: _print_hint(hint, limit), is_positive=bool(hint["guess"] or _is_listed(hint))
    )


@command.command(example="lexmill hangman assist '????e?'\nlexmill hangman assist _______ --rules classic")
@_takes_position
@sensitive_option
@limit_option(10, is_advice=True)
def assist(adviser: Adviser, start: Position, show_sensitive: bool, limit: int) -> None:
    """Help with a whole round, turn by turn, from TEMPLATE as it stands."""
    from pipeline.games.hangman.assist import Assistant

    def show(hint: Row) -> None:
        _note_gaps(hint)
        _print_hint(hint, limit)

    if start.template.count(BLANK) == len(start.template):
        _point_to_classic(adviser)
    Assistant(start, lambda position: adviser.advise(position, show_sensitive), show).run()


@command.command(example="lexmill hangman make aeijlnorstuz --cost hard=50,score=1 --bonus 3:TL")
@click.argument("tiles")
@click.option(
    "--cost",
    default="score",
    show_default=True,
    help=f"What to maximise: {', '.join(COSTS)}, or a weighted mix such as hard=50,score=1.",
)
@click.option("--bonus", metavar="SLOT:DL|TL|DW|TW", help="The bonus slot, counted from 1.")
@click.option("--progress", default=0, metavar="POINTS", help="Your points so far, towards the next coins.")
@sensitive_option
@limit_option(10, is_advice=True)
@json_option
def make(
    tiles: str,
    cost: str,
    bonus: str | None,
    progress: int,
    show_sensitive: bool,
    limit: int,
    as_json: bool,
    root: str | None,
) -> None:
    """List the best words to set from a rack."""
    tables = open_tables(root)
    offer = solver.offered(tables, tiles, cost, bonus, progress, limit, show_sensitive)
    words = offer["words"]
    note_held_back(offer["held_back"], including="the best" if offer["is_best_held_back"] else None)
    if not words and not offer["held_back"]:
        note(f"No playable word can be made from {tables.rules(Language).alphabet.upper(tiles)}.")
    rows = solver.as_made(words if as_json else [row | {"word": row["spelling"]} for row in words])
    answer(rows, as_json, print_table, is_positive=bool(rows))


@command.command(example="lexmill hangman benchmark --strategy ngram --secrets unseen.txt")
@strategy_option
@click.option(
    "--secrets",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A word list to play, in place of the dictionary's own words.",
)
@column_option
@rules_option
@json_option
def benchmark(
    strategy: str, secrets: Path | None, column: str | int | None, rules: str, as_json: bool, root: str | None
) -> None:
    """Play a round for every word, and count the wins."""
    tables = open_tables(root)
    words = _read_secrets(secrets, column, tables.rules(Language).alphabet) if secrets else None
    result = solver.benchmark(strategy=strategy, secrets=words, rules=rules, root=tables)
    if skipped := result["skipped"]:
        note(
            f"Skipped {counted(len(skipped), 'secret')} too short or too long to play, such as {skipped[0]}."
        )
    lives = play_settings(tables).lives
    answer(result, as_json, lambda played: _print_wins(played["wins"], len(played["plays"]), lives))


def _read_secrets(path: Path, column: str | int | None, alphabet: Alphabet) -> set[str]:
    from pipeline.sources.wordlist import read_entries, sift

    words, rejects = sift(read_entries(path, column, alphabet=alphabet), alphabet)
    if rejects:
        line, text, reason = rejects[0]
        note(
            f"Skipped {counted(len(rejects), 'line')} of {path}, such as line {line}: {text[:60]!r} {reason}."
        )
    return words


def _is_listed(hint: Row) -> bool:
    return bool(hint["possible"] or hint["held_back"])


def _point_to_classic(adviser: Adviser) -> None:
    """Few words have no vowel, so a template that shows none was more likely meant for plain hangman."""
    if adviser.game.vowels:
        note("These rules show the last vowel from the start. For plain hangman, add `--rules classic`.")


def _note_gaps(hint: Row) -> None:
    if not _is_listed(hint):
        guessing = ", so the guess comes from letter groups (`ngram`)" if hint["guess"] else ""
        note(f"No word in the dictionary fits{guessing}.")
    note_held_back(hint["held_back"], including="the likeliest" if hint["is_best_held_back"] else None)


def _print_hint(hint: Row, limit: int) -> None:
    count = len(hint["possible"]) + hint["held_back"]
    listed = [row["spelling"] for row in hint["possible"][: limit or None]]
    unlisted = [f"({count - len(listed):,} not shown)"] if len(listed) < count else []
    end = "the word is complete" if hint["strikes_left"] else "the round is over"
    print_fields(
        {
            "guess": hint["guess"] or f"none: {end}",
            "strikes left": hint["strikes_left"],
            "chances": [f"{row['letter']} {percent(row['chance'])}" for row in hint["letters"]],
            "candidates": " ".join([*listed, *unlisted]) or "none",
        }
    )


def _print_wins(wins: int, rounds: int, lives: int) -> None:
    print(f"Won {wins:,} of {counted(rounds, 'round')} ({wins / rounds:.2%}).")
    if wins < rounds:
        print(
            f"At that rate it takes {counted(round(lives * rounds / (rounds - wins)), 'word')} to fail {lives}."
        )
