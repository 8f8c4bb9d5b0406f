"""`lexmill build`."""

import os

import click

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace, user_path
from pipeline.command_line import Command, answer, column_choice, json_option
from pipeline.config import Config
from pipeline.console import note
from pipeline.registry import game_lists


@click.command("build", cls=Command, example="lexmill build\nlexmill build puzzles --words club.txt")
@click.argument("stage", required=False)
@click.option(
    "--words", multiple=True, metavar="[GAME=]FILE", help="Use this list in place of the dictionary."
)
@click.option("--column", metavar="NAME|NUMBER", help="Where the words are in the lists of --words.")
@click.option(
    "--corpus", multiple=True, metavar="PATH", help="Count this text in place of the configured corpora."
)
@click.option("--jobs", type=click.IntRange(1, 1024), help="Cores to use; all by default.")
@click.option("--scheduler", metavar="ADDRESS", help="Count corpora on this Dask cluster.")
@click.option(
    "--only", "is_only", is_flag=True, help="Make STAGE and its inputs alone, and drop what is stale."
)
@click.option("--force", is_flag=True, help="Run stages even if they are up to date.")
@json_option
def command(
    stage: str | None,
    words: tuple[str, ...],
    column: str | None,
    corpus: tuple[str, ...],
    jobs: int | None,
    scheduler: str | None,
    is_only: bool,
    force: bool,
    as_json: bool,
    root: str | None,
) -> None:
    """Build the tables: all of them, or one STAGE or game, with its inputs and what is built already."""
    from pipeline.runner import graph
    from pipeline.runner.overrides import parse_words
    from pipeline.runner.runner import build
    from pipeline.runner.summary import summary
    from pipeline.stage import Request
    from pipeline.store.files import explaining_a_full_disk

    if column and not words:
        raise LexmillError(
            "--column is for the lists of --words. For any other, set `column` in dictionary.sources."
        )
    if is_only and not stage:
        raise LexmillError("--only needs the name of a stage, a table or a game, such as `puzzles`.")
    workspace = Workspace.find(root)
    graph.every_stage()  # first, since it may leave a game out
    request = Request(
        workspace,
        Config.load(workspace),
        game_lists(),
        words=parse_words(words, game_lists()),
        column=column_choice(column),
        corpora=[str(user_path(path).absolute()) for path in corpus],
        jobs=jobs or _usable_cores(),
        scheduler=scheduler,
        force=force,
    )
    note(f"Workspace: {workspace.root}")
    with explaining_a_full_disk(workspace.processed, "The published build is as it was."):
        built, ran = build(request, stage, is_only=is_only)
    if any(workspace.raw.glob("calendar*.tsv")):  # or DuckDB need not be loaded
        from pipeline.release.calendars import notices

        for notice in notices(workspace, built):
            note(notice)
    folder = workspace.current if workspace.current.is_symlink() else built.folder
    place = f"Build {built.id} is {'in' if ran else 'up to date in'} {folder}"
    answer({"build": built.id, "ran": ran}, as_json, lambda _: print(place, *summary(built), sep="\n"))


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
