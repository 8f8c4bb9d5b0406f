"""What a build says at its end: what it holds, and what to try next."""

from collections.abc import Iterator

from pipeline.registry import counted_tables, games
from pipeline.runner import graph
from pipeline.store.manifest import Build


def summary(build: Build) -> Iterator[str]:
    tables = build.manifest.tables
    stages = [stage for stage in graph.stages().values() if stage.outputs[0].name in tables]
    owners = {
        game: [stage for stage in graph.stages().values() if graph.game_of(stage) == game] for game in games()
    }
    ready = [game for game, own in owners.items() if own and set(own) <= set(stages)]
    counts = [f"{tables[name].rows:,} {name}" for name in counted_tables() if name in tables]
    if counts:
        yield f"It holds {' and '.join(counts)}." + (f" Ready to play: {', '.join(ready)}." if ready else "")
    tries = [command for game in ready for command in games()[game].declared("FIRST_COMMANDS")]
    yield f"Try next: {'  or  '.join(tries[:2]) or (f'lexmill {ready[0]} --help' if ready else 'lexmill build')}"
