"""How a stage is declared. Its name is the function's, and its arguments are its inputs.

The runner fills each argument by its annotation:

- `pyarrow.Table`: the table of that name (`entries` also finds the private `_entries`). One that only
  another language makes is empty
- a `Section`: those config keys
- a `Source`: files from outside the build
- `Request`: how to run. It is outside the fingerprint, so it must never change a result
- a `Linguist`: the language's own, which is a bundle
- any other dataclass: a bundle of the above, filled the same way

A stage returns its rows as a Table or as {column: values}, and a tuple of those if it declares several
tables. The writer sorts them. A stage too large for memory yields a `Piece` at a time instead, in order.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

import msgspec

from pipeline.base.workspace import Workspace
from pipeline.config import Config
from pipeline.schema import Schema

Columns = Mapping[str, Any]
LIBRARY = "version "  # how the checksum of a source starts if that is a library's data


@dataclass(frozen=True)
class Request:
    """One call of `lexmill build`."""

    workspace: Workspace
    config: Config
    game_lists: Sequence[str] = ()  # the lists that games declare, such as "wordle-answers"
    words: Mapping[str, Sequence[Path]] = field(default_factory=dict)  # --words, by list
    column: str | int | None = None  # --column, for those lists
    corpora: Sequence[str] = ()  # --corpus
    jobs: int = 1
    scheduler: str | None = None
    force: bool = False


class Credit(msgspec.Struct, frozen=True):
    """One source, as the manifest records it."""

    name: str
    checksum: str
    licence: str


class Piece(NamedTuple):
    """Some of a stage's rows. Pieces are worked out side by side, or copied from a build that has their key."""

    key: object  # JSON-like and unique; it must change with anything in the input tables that these rows follow from
    rows: Callable[[], Any]  # gives a result, already sorted


class Source(ABC):
    """Files that a stage reads from outside the build."""

    @classmethod
    @abstractmethod
    def gather(cls, request: Request) -> Self:
        """Find the files without parsing them: this runs even when the build has nothing to do."""

    @abstractmethod
    def credits(self) -> list[Credit]:
        """Every file, with a checksum that changes when the file does."""

    def settings(self) -> object:
        """Whatever else decides how the files are read, as JSON-like values."""
        return None


@dataclass(frozen=True, eq=False)
class Stage:
    function: Callable[..., Any]
    outputs: tuple[Schema, ...]
    extra: str | None
    is_english_only: bool = False

    @property
    def name(self) -> str:
        return self.function.__name__


def stage(
    *outputs: Schema, extra: str | None = None, is_english_only: bool = False
) -> Callable[[Callable[..., Any]], Stage]:
    """Declare a stage that writes these tables. Without its `extra` installed, it is skipped."""
    return lambda function: Stage(function, outputs, extra, is_english_only)
