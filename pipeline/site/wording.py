"""What the site says: its language's files, with the maker's own changes over them and English under them."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from pipeline.base.errors import LexmillError
from pipeline.base.text import decode
from pipeline.base.workspace import Workspace
from pipeline.console import note
from pipeline.languages import Language
from pipeline.registry import Game

SHELL = Path(__file__).with_name("wording")

# A phrase is text, or text for each plural form.
Phrases = dict[str, str | dict[str, str]]


class Wording:
    """In the maker's file a game's phrases stand under its name. The shell's and the main game's stand at the top."""

    def __init__(self, games: Sequence[Game], language: Language, workspace: Workspace, title: str) -> None:
        self.path, code = workspace.config_file.with_name("wording.json"), language.wordfreq
        self.shell = shipped(SHELL, code)
        self._games = {game.name: shipped(folder_of(game), code) for game in games}
        self._main = next((game.name for game in games if game.is_main), None)
        # A maker's own code for a language may be nothing that a browser knows.
        self.locale = language.code if re.fullmatch(f"{code}-[A-Z]{{2}}", language.code) else code
        if self.path.is_file():
            self._apply(_read(self.path, dict[str, Any]))
        elif not (SHELL / f"{code}.json").is_file():
            self.locale = "en"
            note(
                f"The site's text is in English. To translate it, copy its wording.json to {self.path}, and edit that."
            )
        self.shell["title"] = title.strip() or self.shell["title"]

    def of(self, game: str) -> Phrases:
        return self.shell | self._games[game]

    def as_file(self, games: Sequence[str]) -> bytes:
        """All that these games say, in the shape of the maker's file."""
        top = self.of(self._main) if self._main and self._main in games else self.shell
        under = {name: self._games[name] for name in games if name != self._main}
        return msgspec.json.format(msgspec.json.encode(top | under))

    def _apply(self, changes: dict[str, Any]) -> None:
        main = self._games[self._main] if self._main else {}
        for key, change in changes.items():
            if key not in self._games:
                phrases = main if key in main else self.shell
                phrases[key] = self._fitting(key, change, phrases.get(key))
            elif not isinstance(change, dict):
                raise LexmillError(
                    f'{self.path}: {key} must hold that game\'s phrases, such as {{"name": "..."}}.'
                )
            else:
                for own, phrase in change.items():
                    self._games[key][own] = self._fitting(f"{key}.{own}", phrase, self.of(key).get(own))

    def _fitting(self, key: str, phrase: Any, usual: Any) -> Any:
        if usual is None:
            raise LexmillError(
                f"{self.path}: the site has no phrase {key[:40]!r}. Its wording.json lists them all."
            )
        if _shape(phrase) != _shape(usual) and (_shape(usual), _shape(phrase)) != ("table", "plural"):
            raise LexmillError(
                f"{self.path}: {key} must have the shape of {msgspec.json.encode(usual).decode()}."
            )
        if strays := blanks(phrase) - blanks(usual):
            raise LexmillError(f"{self.path}: {key} has {min(strays)}, which the site cannot fill in there.")
        return phrase


def folder_of(game: Game) -> Path:
    return game.folder / "site" / "wording"


def shipped(folder: Path, code: str = "en") -> Phrases:
    paths = (folder / f"{each}.json" for each in ("en", code))
    return {key: phrase for path in paths if path.is_file() for key, phrase in _read(path, Phrases).items()}


def blanks(phrase: object) -> set[str]:
    """
    >>> blanks({"one": "{count} mile", "other": "{count} miles"})
    {'{count}'}
    """
    return set(re.findall(r"{\w+}", str(phrase)))


def _shape(phrase: Any) -> str | None:
    if isinstance(phrase, dict) and all(isinstance(text, str) for text in phrase.values()):
        return "plural" if "other" in phrase else "table"
    return "text" if isinstance(phrase, str) else None


def _read(path: Path, kind: Any) -> Any:
    try:
        return msgspec.json.decode(decode(path.read_bytes(), path), type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise LexmillError(f"{path} must be a JSON object of phrases: {error}.") from None
