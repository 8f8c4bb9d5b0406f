"""The one error that users see."""

import shlex
import sys
from collections.abc import Collection
from importlib.util import find_spec

# The modules that show whether an optional extra is installed.
EXTRAS = {
    "solvers": ("numba",),
    "bot": ("mss", "pynput"),
    "cluster": ("distributed",),
    "languages": ("simplemma",),
    "stats": ("scipy",),
    "web": ("fastapi", "uvicorn"),
}


class LexmillError(Exception):
    """Bad input or usage. The message says what is wrong, where, and what to do."""


class NotFoundError(LexmillError):
    """What was asked for is not there, or no longer."""


class BusyError(LexmillError):
    """There is no room now, but there may be later."""


def has_extra(extra: str) -> bool:
    return all(find_spec(module) for module in EXTRAS[extra])


def install_advice(extra: str) -> str:
    return f'needs the `{extra}` extra. Run: {shlex.quote(sys.executable)} -m pip install "lexmill[{extra}]"'


def require_extra(extra: str, feature: str) -> None:
    if not has_extra(extra):
        raise LexmillError(f"{feature} {install_advice(extra)}")


def require_known_format(what: object, version: int, newest: int) -> None:
    if version > newest:
        raise LexmillError(
            f"{what} is in format {version}, but this Lexmill reads formats up to {newest}. Upgrade Lexmill."
        )


def one_of(names: Collection[str], name: str, what: str) -> str:
    """The name in lower case, once it is found among the names."""
    if name.lower() not in names:
        raise LexmillError(f"{name[:60]!r} is not {what}. Use one of {', '.join(names)}.")
    return name.lower()


def require_not_negative(**numbers: float) -> None:
    for name, number in numbers.items():
        if not number >= 0:
            raise LexmillError(f"the {name} cannot be negative. Use 0 or more.")
