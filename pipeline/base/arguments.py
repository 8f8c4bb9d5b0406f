"""Checking what a caller of a solver passes."""

from collections.abc import Collection

from pipeline.base.errors import LexmillError


def one_of(names: Collection[str], name: str, what: str) -> str:
    """The name in lower case, once it is found among the names."""
    if name.lower() not in names:
        raise LexmillError(f"{name[:60]!r} is not {what}. Use one of {', '.join(names)}.")
    return name.lower()


def require_not_negative(**numbers: float) -> None:
    for name, number in numbers.items():
        if not number >= 0:
            raise LexmillError(f"the {name} cannot be negative. Use 0 or more.")
