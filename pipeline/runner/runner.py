"""One build: reuse what is up to date, run the rest, check the result, and publish it."""

import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.config import Section
from pipeline.console import note, progress
from pipeline.errors import LexmillError, has_extra, install_advice
from pipeline.registry import parts
from pipeline.runner import graph
from pipeline.runner.fingerprint import digest, fingerprint
from pipeline.runner.overrides import overrides_of, remind_of_overrides
from pipeline.stage import Request, Source, Stage, checksum
from pipeline.store import manifest as manifests
from pipeline.store.manifest import Build, Manifest, SourceRecord, TableRecord, table_path
from pipeline.store.publish import Retention, build_lock, prune, publish, staging
from pipeline.store.verify import is_whole


class Switch(Section, frozen=True):
    enabled: bool


class Outcome(NamedTuple):
    build: Build
    ran: list[str]


def build(request: Request, target: str | None = None) -> Outcome:
    """Bring a target and its inputs up to date; without a target, every game that is turned on."""
    workspace, wanted = request.workspace, _wanted(request, target)
    request.config.check()
    with build_lock(workspace), staging(workspace) as folder:
        current = None
        if workspace.current.exists():
            with suppress(manifests.DamagedBuildError):
                current = manifests.find_build(workspace)
        draft = _Draft(request, folder, [*filter(None, [current]), *manifests.kept_builds(workspace)])
        for stage in graph.stages().values():
            if stage in wanted:
                draft.add(stage, may_run=True)
            else:
                with suppress(LexmillError):  # a missing source makes it stale, but was not asked about
                    draft.add(stage, may_run=False)
        manifest = draft.manifest(current)
        if current and _is_unchanged(current, manifest, draft):
            return Outcome(current, draft.ran)
        draft.collect()
        _check(request, Build(folder, manifest), map(graph.stages().__getitem__, draft.ran))
        published = publish(workspace, folder, manifest)
        in_use = {used for game in parts("retention") for used in game.builds_in_use(workspace)}
        prune(workspace, request.config.section(Retention), in_use)
    if current:
        remind_of_overrides(current.manifest.overrides, manifest.overrides)
        if dropped := [name for name in current.manifest.tables if name not in manifest.tables]:
            note(f"Dropped as out of date: {', '.join(dropped)}. `lexmill build` makes them again.")
    return Outcome(published, draft.ran)


class _Draft:
    """The tables of the build under way, each either in an older build or new in the staging folder."""

    def __init__(self, request: Request, folder: Path, cache: list[Build]) -> None:
        self.request, self.folder, self.cache = request, folder, cache
        self.tables: dict[str, TableRecord] = {}
        self.paths: dict[str, Path] = {}
        self.sources: list[SourceRecord] = []
        self.ran: list[str] = []

    def add(self, stage: Stage, *, may_run: bool) -> None:
        if any(name not in self.tables for name in graph.input_tables(stage)):
            return
        given = self._settings(stage)
        credits = [
            credit for value in given.values() if isinstance(value, Source) for credit in value.credits()
        ]
        checksums = {name: self.tables[name].checksum for name in graph.input_tables(stage)}
        mark = fingerprint(stage, checksums, given.values(), credits)
        if (may_run and self.request.force) or not self._reuse(stage, mark):
            if not may_run:
                return
            if stage.extra and not has_extra(stage.extra):
                note(f"Skipped {stage.name}, which {install_advice(stage.extra)}")
                return
            self._run(stage, mark, given)
        self.sources += [SourceRecord(stage.name, each.name, each.checksum, each.licence) for each in credits]

    def manifest(self, previous: Build | None) -> Manifest:
        now = datetime.now(UTC)
        return Manifest(
            format_version=manifests.FORMAT_VERSION,
            build=f"{now:%Y%m%d-%H%M%S}-{digest([now, self.tables])[:6]}",
            created=now.isoformat(timespec="microseconds"),
            previous=previous.id if previous else None,
            tables=self.tables,
            sources=self.sources,
            overrides=overrides_of(self.request),
            config=self.request.config.values,
        )

    def collect(self) -> None:
        """Reused tables are copied, not linked, so that one damaged file spoils no rollback."""
        for name, path in self.paths.items():
            if path.parent != self.folder:
                shutil.copyfile(path, table_path(self.folder, name))

    def _settings(self, stage: Stage) -> dict[type, Any]:
        return {
            kind: kind.gather(self.request) if issubclass(kind, Source) else self.request.config.section(kind)
            for _, kind in graph.inputs(stage.function)
            if issubclass(kind, Source | Section)
        }

    def _reuse(self, stage: Stage, mark: str) -> bool:
        names = [schema.name for schema in stage.outputs]
        for kept in self.cache:
            records = kept.manifest.tables
            if all(
                name in records and records[name].fingerprint == mark and is_whole(kept, name)
                for name in names
            ):
                self.tables |= {name: records[name] for name in names}
                self.paths |= {name: kept.path(name) for name in names}
                return True
        return False

    def _run(self, stage: Stage, mark: str, given: dict[type, Any]) -> None:
        from pipeline.runner.execute import execute

        start = time.perf_counter()
        with progress(stage.name):
            counts = execute(stage, self.paths, given | {Request: self.request}, self.folder)
        for schema, rows in zip(stage.outputs, counts, strict=True):
            path = self.paths[schema.name] = table_path(self.folder, schema.name)
            self.tables[schema.name] = TableRecord(rows, checksum(path), stage.name, mark)
        self.ran.append(stage.name)
        note(f"{stage.name:<20}{counts[0]:>12,} rows {time.perf_counter() - start:6.1f} s")


def _wanted(request: Request, target: str | None) -> set[Stage]:
    turned_on = [
        stage
        for stage in graph.stages().values()
        if (game := graph.game_of(stage)) is None or request.config.section(Switch, game).enabled
    ]
    return graph.with_upstream(graph.named(target) if target else turned_on)


def _is_unchanged(current: Build, new: Manifest, draft: _Draft) -> bool:
    old = current.manifest
    is_same = (old.tables, old.sources, old.overrides, old.config) == (
        new.tables,
        new.sources,
        new.overrides,
        new.config,
    )
    return is_same and all(
        path.parent == current.folder or is_whole(current, name) for name, path in draft.paths.items()
    )


def _check(request: Request, staged: Build, stages: Iterable[Stage]) -> None:
    checks = [
        (schema.name, *check)
        for stage in stages
        for schema in stage.outputs
        for check in schema.checks.items()
    ]
    if not checks:
        return
    from pipeline.store.query import Tables

    tables = Tables(request.workspace, staged)
    for table, rule, breaches in checks:
        if row := tables.row(f"FROM ({breaches}) LIMIT 1"):
            raise LexmillError(f"nothing was published: {table} fails the check that {rule}, at {row}.")
