"""What every game's web routes share. A game's `routes.py` has a `router`, which is mounted at /api/GAME."""

import threading
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Query, Request
from pydantic import BaseModel, ConfigDict

from pipeline.base.workspace import Workspace
from pipeline.config import Config, Positive, Section
from pipeline.store.current import current_folder
from pipeline.store.query import Tables, open_tables
from pipeline.store.verify import require_whole

T = TypeVar("T")
MAX_ROWS = 1000
Limit = Annotated[int, Query(ge=1, le=MAX_ROWS)]


class ServeRules(Section, frozen=True):
    TABLE = "serve"
    max_games: Positive
    idle_minutes: Positive
    keep_days: Positive


class Body(BaseModel):
    """A request's JSON. A misspelt key is refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


class Site:
    """A running server's workspace, settings and clock."""

    def __init__(self, workspace: Workspace, clock: Callable[[], float]) -> None:
        self.workspace, self.clock = workspace, clock
        self.config = Config.load(workspace)
        self.config.check()
        self._tables = self._open()
        self._parts: dict[object, Any] = {}
        self._lock = threading.RLock()

    def tables(self) -> Tables:
        """The current build, opened afresh after a rebuild or a rollback."""
        with self._lock:
            if current_folder(self.workspace) != self._tables.build.folder:
                self._tables = self._open()
            return self._tables

    def _open(self) -> Tables:
        """A flipped bit may give wrong answers and no error, so every file is checked first."""
        tables = open_tables(self.workspace.root)
        require_whole(tables.build)
        return tables

    def part(self, make: Callable[["Site"], T]) -> T:
        """What a game keeps for as long as the server runs, made on first use."""
        if make not in self._parts:
            with self._lock:
                self._parts[make] = self._parts.get(make) or make(self)
        return self._parts[make]  # type: ignore[no-any-return]


async def _site(request: Request) -> Site:
    return request.app.state.site  # type: ignore[no-any-return]


def _tables(site: "ThisSite") -> Tables:
    return site.tables()


ThisSite = Annotated[Site, Depends(_site)]
CurrentTables = Annotated[Tables, Depends(_tables)]
