"""A digest of all that decides a stage's result. While it stays the same, the result is reused."""

import hashlib
from collections.abc import Iterable
from functools import cache
from importlib.metadata import PackageNotFoundError, packages_distributions, version
from importlib.util import find_spec

import msgspec

from pipeline.config import Section
from pipeline.runner.dependencies import dependencies
from pipeline.stage import Credit, Source, Stage


def recipe(
    stage: Stage, bundles: frozenset[str], settings: Iterable[Section | Source], credits: list[Credit]
) -> str:
    """With the checksums of the stage's input tables, this makes its fingerprint."""
    described = [value.settings() if isinstance(value, Source) else value for value in settings]
    return digest([stage.name, described, credits, _code_digest(stage, bundles)])


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="deterministic")).hexdigest()


@cache
def _code_digest(stage: Stage, bundles: frozenset[str]) -> str:
    code, libraries = dependencies(stage, bundles)
    return digest([code, {library: _versions(library) for library in libraries}])


@cache
def _versions(library: str) -> list[str]:
    """Most libraries are installed under the name that they are imported by. Looking for the rest is slow."""
    try:
        return [version(library)]
    except PackageNotFoundError:
        names = packages_distributions().get(library, []) if find_spec(library) else []
        return sorted(map(version, names))
