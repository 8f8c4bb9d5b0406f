"""Settings in three layers: the defaults, the language's description, and the workspace's own file."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self, TypeVar

import msgspec

from pipeline.base.errors import LexmillError
from pipeline.base.text import decode
from pipeline.base.versions import require_known_format
from pipeline.base.workspace import DEFAULTS, Workspace
from pipeline.registry import defaults_files, left_out, read_defaults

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
    def __init__(
        self, changes: Values, origin: object = "the config", defaults: Values | None = None
    ) -> None:
        """Without `defaults`, they are those of the shipped language that the changes name."""
        self.origin = origin
        defaults = defaults or _language_defaults(changes, origin, None)
        # `init` writes every table's header, and a game may have been uninstalled since.
        known = {
            name: table
            for name, table in changes.items()
            if name in defaults or (table != {} and name not in left_out)
        }
        self.values = _merged(defaults, known, origin)
        if defaults is not _defaults():  # as its description spells it
            self.values["language"] = self.values["language"] | {"code": defaults["language"]["code"]}

    @classmethod
    def of_build(cls, values: Values, origin: object) -> Config:
        """A build's settings, over today's defaults. It may hold some that an installed game has since dropped."""
        return cls(_still_known(values, _defaults()), origin, _defaults())

    @classmethod
    def load(cls, workspace: Workspace) -> Self:
        path = workspace.config_file
        changes = _read_settings(path) if path.exists() else {}
        return cls(changes, path, _language_defaults(changes, path, workspace))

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
            if getattr(kind, "TABLE", "").partition(".")[0] in self.values.keys() - left_out.keys():
                self.section(kind)


def read_toml(path: Path) -> Values:
    import tomllib

    try:
        return tomllib.loads(decode(path.read_bytes(), path))
    except (ValueError, RecursionError) as error:
        raise LexmillError(f"{path} is not valid TOML: {error}.") from None


def language_code(code: str, workspace: Workspace) -> str:
    """A code that the user typed, as its description spells it."""
    return str(_language_defaults({"language": {"code": code}}, "--language", workspace)["language"]["code"])


def _read_settings(path: Path) -> Values:
    settings = read_toml(path)
    version = settings.pop("format_version", FORMAT_VERSION)
    if not isinstance(version, int):
        raise LexmillError(f"{path}: format_version must be a whole number.")
    require_known_format(path, version, FORMAT_VERSION)
    return settings


def _language_defaults(changes: Values, origin: object, workspace: Workspace | None) -> Values:
    """The defaults, under the description of the language that the changes name."""
    defaults = _defaults()
    usual = defaults["language"]["code"]
    language = changes.get("language")
    code = language.get("code", usual) if isinstance(language, dict) else usual
    if code == usual or not isinstance(code, str):  # a wrong type is refused with its section
        return defaults
    folders = [DEFAULTS.parent, *([workspace.config_file.parent] if workspace else [])]
    described = {
        path.stem: path for folder in folders for path in sorted(folder.glob("languages/[!.]*.toml"))
    }
    codes = {each.lower(): each for each in (usual, *described)}
    if (found := codes.get(code.lower().replace("_", "-"))) is None:
        raise LexmillError(
            f"{origin}: language.code cannot be {code[:40]!r}. Use one of {', '.join(codes.values())}, "
            "or describe the language in configs/languages/CODE.toml."
        )
    if found in described:
        path = described[found]
        description = _read_settings(path)
        if path.is_relative_to(DEFAULTS.parent):  # it may speak of a game that has been deleted
            description = {name: table for name, table in description.items() if name in defaults}
        defaults = _merged(defaults, description, path)
        _check_description(Config({}, path, defaults), description)
    return defaults | {"language": defaults["language"] | {"code": found}}


def _check_description(config: Config, description: Values) -> None:
    """So that a bad value is laid at this file's door, and not at that of the workspace's own."""
    for kind in _descendants(Section):
        if getattr(kind, "TABLE", "").partition(".")[0] in description:
            config.section(kind)


@cache
def _defaults() -> Values:
    return {name: table for path in defaults_files() for name, table in read_defaults(path).items()}


def _merged(defaults: Values, changes: Values, origin: object, prefix: str = "") -> Values:
    merged = dict(defaults)
    for key, value in changes.items():
        if key not in defaults and not _is_open(defaults, key):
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


def _still_known(values: Values, defaults: Values) -> Values:
    return {
        key: _still_known(value, defaults[key]) if isinstance(value, dict) and key in defaults else value
        for key, value in values.items()
        if key in defaults or _is_open(defaults, key)
    }


def _is_open(table: Values, key: str) -> bool:
    """A table that is empty by default takes any key, and a table of letters takes any letter."""
    return not table or all(len(name) == 1 and name.islower() for name in (*table, key))


def _descendants(kind: type[Section]) -> Iterator[type[Section]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)
