"""`lexmill plates play`."""

from typing import get_args

import click

from pipeline.command_line import Command
from pipeline.games.plates.play.config import Mode


@click.command("play", cls=Command, example="lexmill plates play --mode race --route desert --driver trucker")
@click.option(
    "--mode",
    type=click.Choice(get_args(Mode), case_sensitive=False),
    default="solo",
    show_default=True,
    help="A race and a sprint are timed, against a computer driver.",
)
@click.option("--route", metavar="NAME", help="One of play.routes: by default coast, desert or mountain.")
@click.option(
    "--driver", metavar="NAME", help="One of play.drivers: by default commuter, learner or trucker."
)
@click.option("--seed", type=int, help="The same seed gives the same plates.")
@click.option("--no-repeats", is_flag=True, help="A word counts once a game, in any of its forms.")
def play(
    mode: Mode, route: str | None, driver: str | None, seed: int | None, no_repeats: bool, root: str | None
) -> None:
    """Drive a route in the fewest puzzles."""
    from pipeline.games.plates.play import terminal

    terminal.play(mode, route, driver, seed, root, repeat_words=not no_repeats)
