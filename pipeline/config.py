"""The workspace's settings, merged over the shipped defaults and checked against typed sections."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeVar

import msgspec

from pipeline.errors import LexmillError, require_known_format
from pipeline.registry import defaults_files, left_out, read_defaults
from pipeline.text import decode
from pipeline.workspace import Workspace

FORMAT_VERSION = 1

Values = dict[str, Any]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
Weight = Annotated[float, msgspec.Meta(ge=0, le=1e9)]
Count = Annotated[int, msgspec.Meta(ge=0, le=1_000_000_000)]
Positive = Annotated[int, msgspec.Meta(ge=1, le=1_000_000_000)]


class Section(msgspec.Struct, frozen=True):
    """Some keys of one config table. A stage that takes a section reruns when one of those keys changes.

    Values come only from `configs/defaults/`, so fields have no defaults. To refuse a value, raise
    ValueError in `__post_init__`, with a message that starts with the key's name.
    """

    TABLE: ClassVar[str]


class Item(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table inside a config array."""


S = TypeVar("S", bound=Section)


class Config:
    def __init__(self, changes: Values, origin: object = "the config") -> None:
        self.origin = origin
        defaults = _defaults()
        # `init` writes every table's header, and a game may have been uninstalled since.
        known = {
            name: table
            for name, table in changes.items()
            if name in defaults or (table != {} and name not in left_out)
        }
        self.values = _merged(defaults, known, origin)

    @classmethod
    def of_build(cls, values: Values, origin: object) -> Config:
        """A build's settings, over today's defaults. It may hold those of a game that is now gone."""
        return cls({name: table for name, table in values.items() if name in _defaults()}, origin)

    @classmethod
    def load(cls, workspace: Workspace) -> Config:
        path = workspace.config_file
        changes = read_toml(path) if path.exists() else {}
        version = changes.pop("format_version", FORMAT_VERSION)
        if not isinstance(version, int):
            raise LexmillError(f"{path}: format_version must be a whole number.")
        require_known_format(path, version, FORMAT_VERSION)
        return cls(changes, path)

    def section(self, kind: type[S], table: str | None = None) -> S:
        table = table or kind.TABLE
        values = self.values
        for name in table.split("."):
            values = values[name]
        try:
            return msgspec.convert(values, kind)
        except msgspec.ValidationError as error:
            problem, _, place = str(error).partition(" - at `")
            message = (
                f"{table}{place.partition('$')[2].rstrip('`')}: {problem}" if place else f"{table}.{problem}"
            )
            raise LexmillError(f"{self.origin}: {message.rstrip('.')}.") from None

    def check(self) -> None:
        """Refuse a bad value in any section that has been imported."""
        for kind in _descendants(Section):
            if getattr(kind, "TABLE", "").partition(".")[0] in self.values:
                self.section(kind)


def read_toml(path: Path) -> Values:
    import tomllib

    try:
        return tomllib.loads(decode(path.read_bytes(), path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise LexmillError(f"{path} is not valid TOML: {error}.") from None


def template() -> str:
    """A config file that changes nothing: the defaults, commented out under their table headers."""
    defaults = "\n".join(path.read_text("utf-8") for path in defaults_files())
    commented = re.sub(r"^(?!#|$|\[[\w.]+\]$)", "#", defaults, flags=re.MULTILINE)
    header = f"# Uncomment a key to change it. Arrays replace the default.\nformat_version = {FORMAT_VERSION}"
    return f"{header}\n\n{commented}"


@cache
def _defaults() -> Values:
    return {name: table for path in defaults_files() for name, table in read_defaults(path).items()}


def _merged(defaults: Values, changes: Values, origin: object, prefix: str = "") -> Values:
    merged = dict(defaults)
    for key, value in changes.items():
        if defaults and key not in defaults:  # a table that is empty by default takes any key
            from difflib import get_close_matches

            close = get_close_matches(key, defaults, 1)
            advice = f"Did you mean {prefix}{close[0]}?" if close else f"The keys are {', '.join(defaults)}."
            raise LexmillError(f"{origin}: {prefix}{key} is not a setting. {advice}")
        if isinstance(defaults.get(key), dict):
            if not isinstance(value, dict):
                raise LexmillError(f"{origin}: {prefix}{key} must be a table.")
            value = _merged(defaults[key], value, origin, f"{prefix}{key}.")
        elif isinstance(value, float) and not math.isfinite(value):
            raise LexmillError(f"{origin}: {prefix}{key} must be a finite number.")
        merged[key] = value
    return merged


def _descendants(kind: type[Section]) -> Iterator[type[Section]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)
