"""What every command shares: `--root`, `--json`, `--limit`, and an example in its help."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import click

from pipeline.console import print_json

T = TypeVar("T")
NEGATIVE_ANSWER = 1

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
column_option = click.option(
    "--column",
    metavar="NAME|NUMBER",
    callback=lambda _context, _option, text: column_choice(text),
    help="Where the words are in the file.",
)
sensitive_option = click.option("--show-sensitive", is_flag=True, help="Show sensitive words too.")


def limit_option(
    default: int, *, is_advice: bool = False
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Only a terminal gets a shortened answer unasked. For advice, the best few are the whole answer."""
    return click.option(
        "--limit",
        type=click.IntRange(0, 10**9),
        default=lambda: default if is_advice or sys.stdout.isatty() else 0,
        show_default=str(default) if is_advice else f"{default} on a terminal, and else all",
        help="Rows to show; 0 for all.",
    )


def column_choice(text: str | None) -> str | int | None:
    """The value of `--column`: a place from 1, or a name."""
    return int(text) if text and text.isdecimal() and len(text) < 10 else text


def answer(result: T, as_json: bool, show: Callable[[T], object], *, is_positive: bool = True) -> None:
    """Print a result for a program or for a person, and exit with 1 if it is a negative answer."""
    if as_json:
        print_json(result)
    else:
        show(result)
    if not is_positive:
        raise click.exceptions.Exit(NEGATIVE_ANSWER)


def _remember_root(context: click.Context, _: click.Parameter, root: str | None) -> str | None:
    """`--root` may stand before or after any subcommand; the last one wins."""
    context.meta["root"] = root or context.meta.get("root")
    return context.meta["root"]  # type: ignore[no-any-return]


class Command(click.Command):
    """Its function gets a `root` argument."""

    def __init__(self, *args: Any, example: str, **options: Any) -> None:
        super().__init__(*args, **options)
        self.epilog = "\b\nExample:\n" + "\n".join(f"  {line}" for line in example.splitlines())
        self.params.append(
            click.Option(
                ["--root"],
                metavar="DIR",
                callback=_remember_root,
                expose_value=not isinstance(self, click.Group),
                help="The workspace folder.",
            )
        )


class Group(Command, click.Group):
    command_class = Command
