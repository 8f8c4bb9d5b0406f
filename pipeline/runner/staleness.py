"""Whether a build is still what the workspace's edits, lists and settings would make. Nothing is run."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace
from pipeline.config import Config, S, Section
from pipeline.registry import game_lists
from pipeline.runner.graph import every_stage, graph_of
from pipeline.stage import LIBRARY, Request, Source
from pipeline.store import upgrade
from pipeline.store.manifest import Build


class _WatchedConfig(Config):
    """It notes the sections that sources read as they gather their files."""

    kinds: set[type[Section]]

    def section(self, kind: type[S], table: str | None = None) -> S:
        self.kinds.add(kind)
        return super().section(kind, table)


def changes_since(build: Build, workspace: Workspace) -> list[str]:
    """The settings and files that differ. A newer Lexmill or library is no change of the maker's."""
    every_stage()  # first, since it may leave a game out
    config = _WatchedConfig.load(workspace)
    graph = graph_of(Config.load(workspace))
    stages = [stage for stage in graph.stages.values() if stage.outputs[0].name in build.manifest.tables]
    kinds = {kind for stage in stages for _, kind in graph.inputs(stage.function)}
    config.kinds = {kind for kind in kinds if issubclass(kind, Section)}
    try:
        files = _changed_files(build, workspace, config, [kind for kind in kinds if issubclass(kind, Source)])
    except LexmillError as error:
        files = [f"a source that cannot be read ({str(error).rstrip('.')})"]
    return [*sorted(set(_changed_keys(upgrade.settings(build), config))), *files]


def _changed_keys(built: Config, config: _WatchedConfig) -> Iterator[str]:
    for kind in list(config.kinds):
        then, now = (msgspec.structs.asdict(each.section(kind)) for each in (built, config))
        yield from (f"{kind.TABLE}.{key}" for key in now if then[key] != now[key])


def _changed_files(
    build: Build, workspace: Workspace, config: Config, sources: list[type[Source]]
) -> list[str]:
    """The lists of `--words` last for one build, so one that is gone since is no change."""
    overrides = build.manifest.overrides
    words = {name: [Path(path) for path in paths] for name, paths in overrides.words.items()}
    gone = {path for paths in words.values() for path in paths if not path.exists()}
    words = {name: [path for path in paths if path not in gone] for name, paths in words.items()}
    request = Request(workspace, config, game_lists(), words, overrides.column, overrides.corpus)
    now = {(each.name, each.checksum) for source in sources for each in source.gather(request).credits()}
    then = {(each.name, each.checksum) for each in build.manifest.sources}
    names = {
        name for name, mark in then ^ now if not (mark.startswith(LIBRARY) or name.startswith("bundled/"))
    }
    return sorted(names.difference(map(workspace.label, gone)))
