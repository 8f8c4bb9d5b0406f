"""Where files live: the user's workspace, and the defaults that ship with the package."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from pipeline.base.errors import LexmillError

PACKAGE = Path(__file__).resolve().parents[1]
_SHIPPED = PACKAGE / "_shipped" if (PACKAGE / "_shipped").is_dir() else PACKAGE.parent
DEFAULTS = _SHIPPED / "configs" / "defaults"
BUNDLED = _SHIPPED / "data" / "raw" / "bundled"


def user_path(name: str | os.PathLike[str]) -> Path:
    """A path that the user gave, with any ~ expanded."""
    if "\0" in str(name):
        raise LexmillError(f"{str(name)[:200]!r} cannot be a path, as it holds a NUL character. Remove that.")
    try:
        return Path(name).expanduser()
    except RuntimeError:
        raise LexmillError(
            f"{name} starts from the home of a user that there is not. Give the full path."
        ) from None


class Workspace(NamedTuple):
    """A folder with `configs/` and `data/`. It may be empty, or not exist yet."""

    root: Path

    @classmethod
    def find(cls, root: str | os.PathLike[str] | None = None) -> Workspace:
        """`root`, else $LEXMILL_ROOT, else the nearest configured folder upward, else a per-user folder."""
        if named := root or os.environ.get("LEXMILL_ROOT"):
            folder = user_path(named).resolve()
            if folder.is_file():
                raise LexmillError(f"{folder} is a file, but a workspace is a folder.")
            return cls(folder)
        for folder in (Path.cwd(), *Path.cwd().parents):
            if cls(folder).config_file.is_file():
                return cls(folder)
        from platformdirs import user_data_path

        return cls(user_data_path("lexmill"))

    @property
    def config_file(self) -> Path:
        return self.root / "configs" / "lexmill.toml"

    @property
    def raw(self) -> Path:
        return self.root / "data" / "raw"

    @property
    def edits_file(self) -> Path:
        return self.raw / "edits.tsv"

    @property
    def play(self) -> Path:
        return self.root / "data" / "play"

    @property
    def processed(self) -> Path:
        return self.root / "data" / "processed"

    @property
    def builds(self) -> Path:
        return self.processed / "builds"

    @property
    def current(self) -> Path:
        return self.processed / "current"

    def path(self, name: str | Path) -> Path:
        """A path from the config, which starts from the workspace unless it is absolute."""
        return self.root / user_path(name)

    def label(self, path: Path) -> str:
        """A file's name in tables and manifests, which stays the same when the workspace moves."""
        if path.is_relative_to(BUNDLED):
            return f"bundled/{path.relative_to(BUNDLED).as_posix()}"
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()
