"""The tables of the build under way, each either in an older build or new in the staging folder."""

import shutil
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.extras import has_extra, install_advice
from pipeline.config import Section
from pipeline.console import note
from pipeline.runner.execute import Task, execute
from pipeline.runner.fingerprint import digest, recipe
from pipeline.runner.graph import graph_of
from pipeline.runner.inputs import Input
from pipeline.runner.memory import release_freed
from pipeline.runner.overrides import overrides_of
from pipeline.stage import Credit, Request, Source, Stage
from pipeline.store.files import checksum, crc32
from pipeline.store.manifest import FORMAT_VERSION, Build, Manifest, SourceRecord, TableRecord, table_path
from pipeline.store.verify import is_whole


class Written(NamedTuple):
    tables: dict[str, TableRecord]
    seconds: float


class Draft:
    def __init__(
        self, request: Request, folder: Path, cache: list[Build], forced: Collection[Stage] = ()
    ) -> None:
        self.request, self.folder, self.cache, self._forced = request, folder, cache, forced
        self.graph = graph_of(request.config)
        self.tables: dict[str, TableRecord] = {}
        self.paths: dict[str, Path] = {}
        self._credits: dict[Stage, list[Credit]] = {}
        self._settings: dict[type, Any] = {}
        self._ran: set[Stage] = set()

    @property
    def ran(self) -> list[Stage]:
        """In the order of the graph, whichever ended first."""
        return [stage for stage in self.graph.stages.values() if stage in self._ran]

    def task_for(self, stage: Stage) -> Task | None:
        """What must be run for a stage whose inputs are settled. None if it is up to date, or cannot run."""
        task = self._task(stage)
        if task is None or (stage not in self._forced and self._reuse(task)):
            return None
        if stage.extra and not has_extra(stage.extra):
            note(f"Skipped {stage.name}, which {install_advice(stage.extra)}")
            return None
        return task

    def keep_if_fresh(self, stage: Stage) -> None:
        if not any(stage.outputs[0].name in kept.manifest.tables for kept in self.cache):
            return
        with suppress(LexmillError):  # a missing source makes it stale, but was not asked about
            if task := self._task(stage):
                self._reuse(task)

    def run(self, task: Task, cores: int) -> Written:
        """It changes nothing but the staging folder, so it may be called in a fork."""
        start, stage = time.perf_counter(), task.stage
        contents = execute(task, replace(self.request, jobs=cores), self._with_pieces(stage), self.folder)
        release_freed()
        tables = {}
        for schema, (rows, pieces) in zip(stage.outputs, contents, strict=True):
            path = table_path(self.folder, schema.name)
            tables[schema.name] = TableRecord(
                rows, checksum(path), stage.name, task.fingerprint, crc32(path), pieces
            )
        return Written(tables, time.perf_counter() - start)

    def accept(self, task: Task, written: Written) -> None:
        self._add(task, written.tables, self.folder)
        self._ran.add(task.stage)
        rows = written.tables[task.stage.outputs[0].name].rows
        note(f"{task.stage.name:<20}{rows:>12,} rows {written.seconds:6.1f} s")

    def manifest(self, previous: Build | None) -> Manifest:
        now = datetime.now(UTC)
        stages = [stage for stage in self.graph.stages.values() if stage in self._credits]
        return Manifest(
            format_version=FORMAT_VERSION,
            build=f"{now:%Y%m%d-%H%M%S}-{digest([now, self.tables])[:6]}",
            created=now.isoformat(timespec="microseconds"),
            previous=previous.id if previous else None,
            tables={schema.name: self.tables[schema.name] for stage in stages for schema in stage.outputs},
            sources=[
                SourceRecord(stage.name, credit.name, credit.checksum, credit.licence)
                for stage in stages
                for credit in self._credits[stage]
            ],
            overrides=overrides_of(self.request),
            config=self.request.config.values,
            absent={
                name: ", ".join(f'"{column.name}" {column.type}' for column in schema.columns)
                for name, schema in self.graph.absent.items()
            },
        )

    def collect(self) -> None:
        """Reused tables are copied, not linked, so that one damaged file spoils no rollback."""
        for name, path in self.paths.items():
            if path.parent != self.folder:
                shutil.copyfile(path, table_path(self.folder, name))

    def _task(self, stage: Stage) -> Task | None:
        if any(name not in self.tables for name in self.graph.input_tables(stage)):
            return None
        kinds = [kind for _, kind in self.graph.inputs(stage.function) if issubclass(kind, Source | Section)]
        given = {kind: self._setting(kind) for kind in kinds}
        credits = [
            credit for value in given.values() if isinstance(value, Source) for credit in value.credits()
        ]
        inputs = {
            name: Input(name, self.paths[name], self.tables[name].checksum)
            for name in self.graph.input_tables(stage)
        }
        checksums = {name: table.checksum_for(stage) for name, table in inputs.items()}
        made_by = recipe(stage, self.graph.bundle_modules(stage), given.values(), credits)
        return Task(stage, inputs, given, credits, made_by, digest([made_by, checksums]))

    def _with_pieces(self, stage: Stage) -> Build | None:
        """The newest build that holds the stage's tables in pieces, and whole."""
        names = [schema.name for schema in stage.outputs]
        for kept in () if stage in self._forced else self.cache:
            records = kept.manifest.tables
            if all(name in records and records[name].pieces and is_whole(kept, name) for name in names):
                return kept
        return None

    def _setting(self, kind: Any) -> Any:
        if kind not in self._settings:
            is_source = issubclass(kind, Source)
            self._settings[kind] = (
                kind.gather(self.request) if is_source else self.request.config.section(kind)
            )
        return self._settings[kind]

    def _reuse(self, task: Task) -> bool:
        names = [schema.name for schema in task.stage.outputs]
        for kept in self.cache:
            records = kept.manifest.tables
            if all(
                name in records and records[name].fingerprint == task.fingerprint and is_whole(kept, name)
                for name in names
            ):
                self._add(task, {name: records[name] for name in names}, kept.folder)
                return True
        return False

    def _add(self, task: Task, tables: dict[str, TableRecord], folder: Path) -> None:
        self.tables |= tables
        self.paths |= {name: table_path(folder, name) for name in tables}
        self._credits[task.stage] = task.credits
