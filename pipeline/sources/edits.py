"""The edits file: changes to a dictionary, one a line, applied in order.

It is written with tabs, but read as a spreadsheet or a git merge may leave it: with other separators,
columns moved or added, and the header repeated. Dates and reasons are for people, and are never parsed.
"""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pipeline.errors import LexmillError, require_known_format
from pipeline.letters import A_TO_Z
from pipeline.sources.tag_values import parse_tag
from pipeline.text import as_cell, decode

FORMAT_VERSION = 1
ACTIONS = ("add", "remove", "tag")
COLUMNS = ("date", "action", "word", "game", "value", "reason")
LONGEST_REASON = 1_000

_START = f"# lexmill edits, format {FORMAT_VERSION}\n" + "\t".join(COLUMNS) + "\n"
_HEADER = re.compile(r'^(?!"?#)(?=.*\baction\b)(?=.*\bword\b).*?([\t,;])', re.IGNORECASE | re.MULTILINE)


class Edit(NamedTuple):
    action: str
    word: str
    game: str  # empty for every game
    tag: str = ""  # lemma, form, compound or sensitivity
    value: str = ""

    def applies_to(self, word_list: str) -> bool:
        """An edit for `wordle` reaches both `wordle-answers` and `wordle-guesses`."""
        return self.game in ("", word_list, word_list.partition("-")[0])

    def cells(self) -> dict[str, str]:
        value = f"{self.tag}={self.value}" if self.tag else ""
        return {"action": self.action, "word": self.word, "game": self.game, "value": value}


def parse_edit(
    action: str, word: str, game: str = "", value: str = "", lists: Collection[str] | None = None
) -> Edit:
    """An edit as someone typed it, in its normal form. Given the games' `lists`, it must reach one.

    >>> parse_edit("Tag", "Carpet", value="is_compound=no")
    Edit(action='tag', word='carpet', game='', tag='compound', value='false')
    """
    edit = Edit(action.lower(), A_TO_Z.parse_word(word), game.strip().lower())
    if edit.action not in ACTIONS:
        raise LexmillError(f"{action[:60]!r} is not an action. Use one of {', '.join(ACTIONS)}.")
    if edit.action == "tag":
        if edit.game:
            raise LexmillError("a tag holds for every game, so leave its game empty.")
        return Edit("tag", edit.word, "", *parse_tag(edit.word, value))
    if value:
        raise LexmillError(f"only a tag has a value, but this {edit.action} has {value[:60]!r}.")
    if edit.game and lists is not None and not any(map(edit.applies_to, lists)):
        names = sorted({name for each in lists for name in (each, each.partition("-")[0])})
        raise LexmillError(
            f"no game has a list called {game[:60]!r}. Use one of {', '.join(names)}, "
            "or name no game to edit the main dictionary, which the plate game plays from."
        )
    return edit


def read_edits(path: Path, lists: Collection[str] | None = None) -> list[Edit]:
    edits = []
    for line, row in _rows(_plain(decode(path.read_bytes(), path), path), path):
        action, word, game, value = (row.get(name, "") for name in ("action", "word", "game", "value"))
        try:
            edits.append(parse_edit(action, word, game, value, lists))
        except LexmillError as error:
            raise LexmillError(f"{path}, line {line}: {error}") from None
    return edits


def with_edits(path: Path, edits: Iterable[Edit], reason: str, day: date) -> str:
    """The file's text with a line more for each edit, in the file's own separator and order of columns."""
    saved = decode(path.read_bytes(), path) if path.exists() else ""
    text = _plain(saved, path)
    separator = _separator(text, path)
    columns = next(_names(cells) for _, cells in _records(text, path) if _is_header(cells))
    if missing := [name for name in COLUMNS if name not in columns]:
        raise LexmillError(f"{path} has no column {missing[0]!r}. Add it to the header line.")
    lines = io.StringIO()
    writer = csv.writer(lines, delimiter=separator, lineterminator="\n")
    stamp = {"date": day.isoformat(), "reason": _one_line(reason)}
    writer.writerows([(edit.cells() | stamp).get(name, "") for name in columns] for edit in edits)
    text = text.removesuffix("\n") + "\n" + lines.getvalue()
    return text.replace("\n", "\r\n") if "\r\n" in saved else text


def _one_line(reason: str) -> object:
    r"""Git merges by lines, and a spreadsheet runs formulas.

    >>> _one_line("\t=1+1\nagain")
    "'=1+1 again"
    """
    if len(reason) > LONGEST_REASON:
        raise LexmillError(f"the reason is longer than {LONGEST_REASON:,} characters. Shorten it.")
    return as_cell(" ".join("".join(mark if mark.isprintable() else " " for mark in reason).split()))


def _plain(saved: str, path: Path) -> str:
    text = re.sub(r"\r\n?", "\n", saved)
    for version in re.findall(r'^"?# lexmill edits\W+format (\d{1,9})', text, re.IGNORECASE | re.MULTILINE):
        require_known_format(path, int(version), FORMAT_VERSION)
    return text if text.strip() else _START


def _separator(text: str, path: Path) -> str:
    if header := _HEADER.search(text):
        return header[1]
    raise _no_header(path)


def _no_header(path: Path) -> LexmillError:
    return LexmillError(f"{path} has no header. Put {', '.join(COLUMNS)} above the edits, with tabs between.")


def _rows(text: str, path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """Each edit's line, and its cells by column. A title may stand above the header, but no edit."""
    columns: list[str] = []
    for line, cells in _records(text, path):
        if _is_header(cells):
            columns = _names(cells)
        elif columns:
            yield line, dict(zip(columns, cells, strict=False))
        elif set(_names(cells)) & set(ACTIONS):
            raise LexmillError(f"{path}, line {line}: this edit stands above the header. Move it below.")
    if not columns:
        raise _no_header(path)


def _records(text: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """The rows that are neither blank nor comments, each with its first line."""
    separator = _separator(text, path)
    an_edit = re.compile(rf"\n(.*{separator})?({'|'.join(ACTIONS)}){separator}", re.IGNORECASE)
    # The probe ends up inside a cell if a quotation mark is still open, as would the next edit to be written.
    reader = csv.reader(io.StringIO(f"{text}\n#{separator}add{separator}"), delimiter=separator)
    line = 1
    try:
        for cells in reader:
            if any(map(an_edit.search, cells)):
                raise csv.Error("a quotation mark is never closed")
            if cells and cells[0].startswith(("<<<<<<<", "=======", ">>>>>>>")):
                raise csv.Error("a git conflict is marked. Keep both sides' edits, and delete the marks")
            if "".join(cells).strip() and not "".join(cells).lstrip().startswith("#"):
                yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise LexmillError(f"{path}, line {line}: {error}.") from None


def _names(cells: list[str]) -> list[str]:
    return [cell.lower() for cell in cells]


def _is_header(cells: list[str]) -> bool:
    """`action` and `word` are words too, but an edit of either also holds one of the actions."""
    return {"action", "word"} <= set(_names(cells)) and set(_names(cells)).isdisjoint(ACTIONS)
