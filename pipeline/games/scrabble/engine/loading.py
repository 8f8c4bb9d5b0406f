"""A workspace's rules and engine, kept between calls until its config or its build changes."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.base.arguments import one_of
from pipeline.base.errors import LexmillError
from pipeline.base.extras import require_extra
from pipeline.base.workspace import Workspace
from pipeline.config import Config
from pipeline.games.scrabble import EXTRA
from pipeline.games.scrabble.config import RULES, Judgement, Rules
from pipeline.languages import Language
from pipeline.store.current import current_folder
from pipeline.store.manifest import MANIFEST
from pipeline.store.query import Root, Tables, open_tables

if TYPE_CHECKING:
    from pipeline.games.scrabble.engine.engine import Engine

MODELS = ("people", "equity", "score")


def model_named(name: str | None) -> str:
    return one_of(MODELS, name or MODELS[0], "a model")


class Setup:
    """The rules come at once. The engine needs a build and numba, so it waits until the input is checked."""

    def __init__(self, root: Root, rules: str | None = None) -> None:
        self._tables = root if isinstance(root, Tables) else None
        self._workspace = root.workspace if isinstance(root, Tables) else Workspace.find(root)
        path = self._workspace.config_file
        kind = RULES[one_of(RULES, rules or "standard", "a set of rules")]
        self.rules, self._judgement = _settings(
            self._workspace, kind, path.read_bytes() if path.exists() else None
        )

    def engine(self) -> Engine:
        if self._tables:
            return _engine(self._tables, None, self.rules, self._judgement)
        folder = current_folder(self._workspace)
        manifest = folder and folder / MANIFEST  # reading it would take as long as a search
        written = (folder, manifest.stat().st_mtime_ns) if manifest and manifest.exists() else None
        return _engine(self._workspace.root, written, self.rules, self._judgement)


@lru_cache(maxsize=len(RULES))
def _settings(
    workspace: Workspace, kind: type[Rules], _config_bytes: bytes | None
) -> tuple[Rules, Judgement]:
    config = Config.load(workspace)
    if not (language := config.section(Language)).is_english:
        raise LexmillError(f"Scrabble is in English only, and this workspace's language is {language.name}.")
    return config.section(kind), config.section(Judgement)


@lru_cache(maxsize=len(RULES))
def _engine(root: Path | Tables, _written: object, rules: Rules, judgement: Judgement) -> Engine:
    tables = open_tables(root)
    require_extra(EXTRA, "Scrabble's search")
    from pipeline.games.scrabble.engine.engine import Engine

    return Engine.load(tables, rules, judgement)
