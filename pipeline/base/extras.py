"""The optional libraries, and what to say when one is missing."""

import shlex
import sys
from importlib.util import find_spec

from pipeline.base.errors import LexmillError

# The modules that show whether an optional extra is installed.
EXTRAS = {
    "solvers": ("numba",),
    "bot": ("mss", "Xlib"),
    "cluster": ("distributed",),
    "languages": ("simplemma",),
    "stats": ("scipy",),
    "web": ("fastapi", "uvicorn"),
}


def has_extra(extra: str) -> bool:
    return all(find_spec(module) for module in EXTRAS[extra])


def install_advice(extra: str) -> str:
    return f'needs the `{extra}` extra. Run: {shlex.quote(sys.executable)} -m pip install "lexmill[{extra}]"'


def require_extra(extra: str, feature: str) -> None:
    if not has_extra(extra):
        raise LexmillError(f"{feature} {install_advice(extra)}")
