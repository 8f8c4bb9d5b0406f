"""The fit, as it is kept in the workspace."""

from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from pipeline.base.errors import LexmillError
from pipeline.base.text import decode
from pipeline.base.versions import require_known_json
from pipeline.base.workspace import Workspace
from pipeline.games.plates.learning.features import FEATURES
from pipeline.sources.files import naming
from pipeline.store.files import replacing

FORMAT_VERSION = 1

LogSeconds = Annotated[float, Meta(ge=-1000, le=1000)]
Plays = Annotated[int, Meta(ge=0, le=2**31 - 1)]


class Shift(NamedTuple):
    log_seconds: LogSeconds
    plays: Plays


class Fit(msgspec.Struct, frozen=True):
    """A typical player's log seconds are the intercept, plus the weighted features, plus the plate's shift."""

    format_version: int
    language: str
    plate_length: int
    plays: Plays
    plays_checksum: str  # by which a later fit knows the plays that this one has seen
    intercept: LogSeconds
    weights: dict[str, LogSeconds]
    shifts: dict[str, Shift]


def fit_path(workspace: Workspace) -> Path:
    return workspace.raw / "plates-fit.json"


def read_fit(path: Path) -> Fit:
    with naming(path):
        text = decode(path.read_bytes(), path)
    advice = "Delete it to go back to the blend, and run `lexmill plates fit` for a new one."
    try:
        require_known_json(text, path, FORMAT_VERSION)
        fit = msgspec.json.decode(text, type=Fit)
    except (msgspec.DecodeError, RecursionError) as error:
        raise LexmillError(f"{path} is not a fit ({error}). {advice}") from None
    if unknown := sorted(fit.weights.keys() - FEATURES.keys()):
        raise LexmillError(f"{path} weighs {unknown[0][:60]!r}, which is not a feature. {advice}")
    return fit


def write_fit(path: Path, fit: Fit) -> None:
    """With a line for each weight and each plate, so that version control shows what moved."""
    text = msgspec.json.format(msgspec.json.encode(fit).decode(), indent=1)
    with replacing(path) as draft:
        draft.write_text(text.replace("\n   ", " ").replace("\n  ]", " ]") + "\n", "utf-8")
