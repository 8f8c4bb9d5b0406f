"""What a build says at its end: what it holds, and what to try next."""

from collections.abc import Iterator

from pipeline.base.extras import has_extra
from pipeline.registry import Game, counted_tables, games
from pipeline.runner.graph import every_stage
from pipeline.store.manifest import Build

COMMANDS_OFFERED = 2


def summary(build: Build) -> Iterator[str]:
    tables = build.manifest.tables
    ready = [game for game in games().values() if _is_ready(game, build)]
    ready.sort(key=lambda game: not game.is_main)
    if counts := [f"{tables[name].rows:,} {name}" for name in counted_tables() if name in tables]:
        names = ", ".join(game.name for game in ready)
        yield f"It holds {' and '.join(counts)}." + (f" Ready to play: {names}." if ready else "")
    commands = [
        each for game in ready for each in game.declared("FIRST_COMMANDS", [f"lexmill {game.name} --help"])
    ]
    yield f"Try next: {'  or  '.join(commands[:COMMANDS_OFFERED]) or 'lexmill build'}"


def _is_ready(game: Game, build: Build) -> bool:
    """Whether every stage that needs no extra has run, and left it something to play with."""
    if (extra := game.declared("EXTRA", None)) and not has_extra(extra):  # its solver would refuse
        return False
    names = [
        schema.name
        for stage, owner in every_stage().items()
        if owner == game.name and not stage.extra
        for schema in stage.outputs
        if schema.name not in build.manifest.absent
    ]
    tables = build.manifest.tables
    return set(names) <= set(tables) and any(tables[name].rows for name in names if not name.startswith("_"))
