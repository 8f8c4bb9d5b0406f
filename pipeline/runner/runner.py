"""One build: reuse what is up to date, run the rest, check the result, and publish it."""

from collections.abc import Iterable
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.config import Section
from pipeline.console import note
from pipeline.registry import hooks
from pipeline.runner.draft import Draft
from pipeline.runner.graph import game_of, graph_of
from pipeline.runner.overrides import remind_of_overrides
from pipeline.runner.schedule import bring_up_to_date
from pipeline.stage import Request, Stage
from pipeline.store import manifest as manifests
from pipeline.store import upgrade
from pipeline.store.current import current_folder, make_current
from pipeline.store.locks import turn
from pipeline.store.manifest import Build, Manifest
from pipeline.store.publish import Retention, prune, publish, staging
from pipeline.store.verify import is_whole


class Switch(Section, frozen=True):
    enabled: bool


class Outcome(NamedTuple):
    build: Build
    ran: list[str]


def build(request: Request, target: str | None = None, *, is_only: bool = False) -> Outcome:
    """Bring a target and its inputs up to date; without a target, every game that is turned on.

    So that whatever worked still works, the current build's tables are brought up to date too, unless `is_only`.
    """
    graph = graph_of(request.config)
    workspace, asked = request.workspace, graph.named(target) if target else _turned_on(request)
    request.config.check()
    with turn(workspace, "build"), staging(workspace) as folder:
        current = None
        if current_folder(workspace):
            with suppress(manifests.DamagedBuildError):
                current = manifests.find_build(workspace)
        in_use = _in_use(current, request) if current and not is_only else []
        wanted = graph.with_upstream([*asked, *in_use])
        draft = Draft(
            request,
            folder,
            [*filter(None, [current]), *manifests.kept_builds(workspace)],
            graph.with_upstream(asked if request.force else ()),
        )
        bring_up_to_date(draft, wanted)
        for stage in graph.stages.values():
            if stage not in wanted:
                draft.keep_if_fresh(stage)
        ran = [stage.name for stage in draft.ran]
        manifest = draft.manifest(next(iter(draft.cache), None))  # the newest, if the link is lost
        if current and _is_unchanged(current, manifest, draft):
            make_current(workspace, current.id)  # which is no longer the choice of a rollback
            return Outcome(current, ran)
        draft.collect()
        _check(request, Build(folder, manifest), draft.ran)
        published = publish(workspace, folder, manifest)
        played = {used for game in hooks("retention").values() for used in game.builds_in_use(workspace)}
        prune(workspace, request.config.section(Retention), played)
    if current:
        remind_of_overrides(current.manifest.overrides, manifest.overrides)
        if dropped := [
            name for name in current.public_tables if name not in manifest.tables | manifest.absent
        ]:
            note(
                f"Dropped as out of date: {', '.join(dropped)}. "
                "`lexmill build` makes them again, unless their game is turned off."
            )
    return Outcome(published, ran)


def _turned_on(request: Request) -> list[Stage]:
    return [
        stage
        for stage in graph_of(request.config).stages.values()
        if (game := game_of(stage)) is None or request.config.section(Switch, game).enabled
    ]


def _in_use(current: Build, request: Request) -> list[Stage]:
    """The stages whose tables the build has. An older build's solvers may need some that came later."""
    names = upgrade.table_names(current)
    return [stage for stage in _turned_on(request) if any(schema.name in names for schema in stage.outputs)]


def _is_unchanged(current: Build, new: Manifest, draft: Draft) -> bool:
    parts = attrgetter("format_version", "tables", "sources", "overrides", "config")
    is_kept = current.folder.parent == draft.request.workspace.builds.resolve()  # and not a copy of a link
    if parts(current.manifest) != parts(new) or not is_kept:
        return False
    return all(path.parent == current.folder or is_whole(current, name) for name, path in draft.paths.items())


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
