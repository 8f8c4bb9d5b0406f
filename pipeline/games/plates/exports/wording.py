"""What the site says: its language's file, with the maker's own changes over it and English under it."""

import re
from pathlib import Path
from typing import Any

import msgspec

from pipeline.base.errors import LexmillError
from pipeline.base.text import decode
from pipeline.base.workspace import Workspace
from pipeline.console import note
from pipeline.languages import Language

FOLDER = Path(__file__).parents[1] / "site" / "wording"

# A phrase is text, or text for each plural form. `names` translates those of routes, stops and drivers.
Wording = dict[str, str | dict[str, str]]


def wording_for(language: Language, workspace: Workspace) -> tuple[str, Wording]:
    """With the code of the language that it is in."""
    shipped, own = FOLDER / f"{language.wordfreq}.json", workspace.config_file.with_name("wording.json")
    wording = _read(FOLDER / "en.json") | (_read(shipped) if shipped.is_file() else {})
    if own.is_file():
        for key, phrase in _read(own).items():
            _require_fit(key, phrase, wording.get(key), own)
            wording[key] = phrase
    elif not shipped.is_file():
        note(
            f"The site's own text is in English. To translate it, copy its wording.json to {own}, and edit that."
        )
        return "en", wording
    # A maker's own code for a language may be nothing that a browser knows.
    is_regional = re.fullmatch(f"{language.wordfreq}-[A-Z]{{2}}", language.code)
    return language.code if is_regional else language.wordfreq, wording


def _read(path: Path) -> Wording:
    try:
        return msgspec.json.decode(decode(path.read_bytes(), path), type=Wording)
    except msgspec.DecodeError as error:
        raise LexmillError(f"{path} must be a JSON object of phrases: {error}.") from None


def _require_fit(key: str, phrase: Any, usual: Any, path: Path) -> None:
    if usual is None:
        raise LexmillError(f"{path}: the site has no phrase {key[:40]!r}. Its wording.json lists them all.")
    if type(phrase) is not type(usual) or (
        "other" in usual and isinstance(usual, dict) and "other" not in phrase
    ):
        raise LexmillError(f"{path}: {key} must have the shape of {msgspec.json.encode(usual).decode()}.")
    if strays := blanks(phrase) - blanks(usual):
        raise LexmillError(f"{path}: {key} has {min(strays)}, which the site cannot fill in there.")


def blanks(phrase: object) -> set[str]:
    """
    >>> blanks({"one": "{count} mile", "other": "{count} miles"})
    {'{count}'}
    """
    return set(re.findall(r"{\w+}", str(phrase)))
