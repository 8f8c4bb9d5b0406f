"""The edits file: changes to a dictionary, one a line, applied in order.

Dates and reasons are for people, and are never parsed.
"""

import re
import unicodedata
from collections.abc import Collection, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z, Alphabet
from pipeline.base.text import as_cell
from pipeline.base.versions import require_known_format
from pipeline.registry import left_out
from pipeline.sources.sheet import Row, Sheet
from pipeline.sources.tag_values import parse_tag

FORMAT_VERSION = 2
ACTIONS = ("add", "remove", "tag", "decline")
COLUMNS = ("date", "action", "word", "game", "value", "reason")
LONGEST_REASON = 1_000

_MARK = f"# lexmill edits, format {FORMAT_VERSION}\n"
_VERSION = re.compile(r'(?:^|(?<=\r))("?# lexmill edits\W+format )(\d{1,9})', re.IGNORECASE | re.MULTILINE)
_COLUMNS_READ = ("action", "word", "game", "value")


class Edit(NamedTuple):
    action: str
    word: str
    game: str  # empty for every game
    tag: str = ""  # one of tag_values.TAGS
    value: str = ""
    spelling: str = ""  # of an added word, if it was written with accents or a capital

    def applies_to(self, word_list: str) -> bool:
        """An edit for `wordle` reaches both `wordle-answers` and `wordle-guesses`."""
        return self.game in ("", word_list, word_list.partition("-")[0])

    def cells(self) -> dict[str, str]:
        value = f"{self.tag}={self.value}" if self.tag else ""
        return {"action": self.action, "word": self.word, "game": self.game, "value": value}


def parse_edit(
    action: str,
    word: str,
    game: str = "",
    value: str = "",
    lists: Collection[str] | None = None,
    alphabet: Alphabet = A_TO_Z,
) -> Edit:
    """An edit as someone typed it, in its normal form. Given the games' `lists`, it must reach one.

    >>> parse_edit("Tag", "Carpet", value="is_compound=no")[:5]
    ('tag', 'carpet', '', 'compound', 'false')
    """
    edit = Edit(action.lower(), alphabet.parse_word(word), game.strip().lower())
    if edit.action not in ACTIONS:
        raise LexmillError(f"{action[:60]!r} is not an action. Use one of {', '.join(ACTIONS)}.")
    if edit.action == "tag":
        if edit.game:
            raise LexmillError("a tag holds for every game, so leave its game empty.")
        return Edit("tag", edit.word, "", *parse_tag(edit.word, value, alphabet))
    if value:
        raise LexmillError(f"only a tag has a value, but this {edit.action} has {value[:60]!r}.")
    if edit.game and edit.action == "decline":
        raise LexmillError("a word is declined for the main dictionary, so leave its game empty.")
    if edit.game and lists is not None and not any(map(edit.applies_to, lists)):
        names = sorted({name for each in lists for name in (each, each.partition("-")[0])})
        raise LexmillError(
            f"no game has a list called {game[:60]!r}. Use one of {', '.join(names)}, "
            "or name no game to edit the main dictionary, which the plate game plays from. "
            "If that game has been uninstalled, put # before its lines."
        )
    spelling = unicodedata.normalize("NFC", word.strip())
    spelling = spelling if spelling.istitle() else spelling.lower()
    return edit._replace(spelling=spelling) if edit.action == "add" and spelling != edit.word else edit


def read_edits(path: Path, lists: Collection[str] | None = None, alphabet: Alphabet = A_TO_Z) -> list[Edit]:
    """The edits that a build applies. A decline is none: only triage reads those."""
    return [edit for edit in read_decisions(path, lists, alphabet) if edit.action != "decline"]


def read_decisions(
    path: Path, lists: Collection[str] | None = None, alphabet: Alphabet = A_TO_Z
) -> list[Edit]:
    edits, sheet = [], _sheet(path, alphabet)
    lists = None if left_out else lists  # those of a game that failed to load cannot be known
    for row, cells in sheet.rows():
        action, word, game, value = (cells.get(name, "") for name in _COLUMNS_READ)
        try:
            _require_known_columns(sheet.columns, row)
            edits.append(parse_edit(action, word, game, value, lists, alphabet))
        except LexmillError as error:
            raise LexmillError(f"{path}, line {row.line}: {error}") from None
    return edits


def with_edits(path: Path, edits: Sequence[Edit], reason: str, day: date, alphabet: Alphabet = A_TO_Z) -> str:
    """The file's text with a line more for each edit, marked as being in today's format."""
    sheet, stamp = _sheet(path, alphabet), {"date": day.isoformat(), "reason": _one_line(reason)}
    rows = [edit.cells() | stamp | {"word": edit.spelling or edit.word} for edit in edits]
    text, marks = _VERSION.subn(rf"\g<1>{FORMAT_VERSION}", sheet.with_rows(rows))
    for name in (name for name in COLUMNS[1:] if name not in sheet.columns):
        if any(row[name] for row in rows):
            raise LexmillError(f"{path} has no column {name!r}. Add it to the header line.")
    return text if marks else _MARK + text


def _one_line(reason: str) -> object:
    r"""Git merges by lines, and a spreadsheet runs formulas.

    >>> _one_line("\t=1+1\nagain")
    "'=1+1 again"
    """
    if len(reason) > LONGEST_REASON:
        raise LexmillError(f"the reason is longer than {LONGEST_REASON:,} characters. Shorten it.")
    return as_cell(" ".join("".join(mark if mark.isprintable() else " " for mark in reason).split()))


def _sheet(path: Path, alphabet: Alphabet) -> Sheet:
    blank = _MARK + "\t".join(COLUMNS)
    sheet = Sheet.read(
        path, ("action", "word"), ("date", "game", "value"), blank=blank, code_page=alphabet.code_page
    )
    for _, version in _VERSION.findall(sheet.text):
        require_known_format(path, int(version), FORMAT_VERSION)
    return sheet


def _require_known_columns(columns: list[str], row: Row) -> None:
    """Under a retyped header, an edit for one game would reach them all."""
    missing = [name for name in ("game", "value") if name not in columns]
    for place in row.filled if missing else ():
        name = columns[place] if place < len(columns) else ""
        if name not in COLUMNS:
            raise LexmillError(
                f"column {repr(name[:60]) if name else place + 1} holds {row.at(place)[:60]!r}, and the header "
                f"has no {' or '.join(missing)}. Rename that column, or add {' and '.join(missing)} to the header."
            )
