"""The `lexmill` command. Each module here, and each game's `commands`, offers one `command`."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from pipeline import registry
from pipeline.base.errors import LexmillError
from pipeline.base.interrupts import exit_status, interruption, stop_promptly
from pipeline.base.workspace import Workspace
from pipeline.command_line import Group
from pipeline.console import note

BAD_INPUT = 2


class Lexmill(Group):
    """Imports only the command that is called, so that a solver starts fast."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*registry.shell_commands(), *registry.games()])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in registry.shell_commands():
            return import_module(f"{__name__}.{cmd_name}").command  # type: ignore[no-any-return]
        # Looking for installed games takes time, so a built-in one is tried first.
        if game := registry.built_in_games().get(cmd_name) or registry.games().get(cmd_name):
            from pipeline.store.connections import open_ahead

            open_ahead()
            with registry.loading(game):
                commands = game.part("commands")
                return commands.command if commands else None
        return None

    def resolve_command(self, ctx: click.Context, args: list[str]) -> tuple[str | None, Any, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.UsageError:
            if args and args[0] in registry.left_out:  # one message has said why
                ctx.exit(BAD_INPUT)
            raise

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with _true_cause(ctx):
                return super().invoke(ctx)
        except BrokenPipeError:  # the reader, such as `head`, has what it wanted
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(0)
        except KeyboardInterrupt as stop:
            note("\nInterrupted.")
            ctx.exit(exit_status(stop))
        except LexmillError as error:
            note(f"error: {error}")
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno else error
            note(f"error: {error.filename}: {cause}." if error.filename else f"error: {cause}.")
        raise click.exceptions.Exit(BAD_INPUT)


@contextmanager
def _true_cause(ctx: click.Context) -> Iterator[None]:
    """An error may have a cause that the user can do something about: Ctrl-C, or a damaged table."""
    try:
        yield
    except (click.ClickException, click.exceptions.Exit):
        raise
    except Exception as error:
        if stop := interruption():
            raise stop from None
        if not isinstance(error, LexmillError | OSError):
            from pipeline.store.current import current_folder
            from pipeline.store.manifest import find_build
            from pipeline.store.verify import require_whole

            if current_folder(workspace := Workspace.find(ctx.meta.get("root"))):
                require_whole(find_build(workspace))
        raise


@click.command(cls=Lexmill, example="lexmill build\nlexmill plates solve ABT")
@click.version_option(package_name="lexmill", prog_name="lexmill")
def lexmill() -> None:
    """Build word-game tables from dictionaries, and query them."""


def main() -> None:
    stop_promptly()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # a file gets UTF-8, and a terminal what it can show
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    if isinstance(sys.stdin, TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8")
    gc.set_threshold(200_000)  # imports and tables make many objects and few cycles
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and no command needs them
    try:
        # On Windows, click would take a pattern such as ???? for the names of files.
        lexmill(prog_name="lexmill", windows_expand_args=False)
    finally:
        gc.freeze()  # or Python looks through every table for cycles as it exits
