"""The edits file: changes to a dictionary, one a line, applied in order.

It is written with tabs, but read as a spreadsheet or a git merge may leave it: with other separators,
columns moved or added, and the header repeated. Dates and reasons are for people, and are never parsed.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z, Alphabet
from pipeline.base.text import as_cell, decode
from pipeline.base.versions import require_known_format
from pipeline.sources.tag_values import parse_tag

FORMAT_VERSION = 2
ACTIONS = ("add", "remove", "tag", "decline")
COLUMNS = ("date", "action", "word", "game", "value", "reason")
LONGEST_REASON = 1_000

# A file stays in format 1 until it holds one of these, so that an older Lexmill reads it for as long as it can.
_SINCE_FORMAT_2 = {"decline", "topic", "familiarity"}
_MARK = "# lexmill edits, format {}\n"
_VERSION = re.compile(r'^("?# lexmill edits\W+format )(\d{1,9})', re.IGNORECASE | re.MULTILINE)
_HEADER = re.compile(r'^("?#)?(?=.*\baction\b)(?=.*\bword\b).*?([\t,;])', re.IGNORECASE | re.MULTILINE)
_COLUMNS_READ = ("action", "word", "game", "value")
_NEVER_PROSE = ("date", *_COLUMNS_READ)
_TICKET = re.compile(r"# ?\d|#[^\s#]")  # and not a mark set before the row, as in "# offensive" or "##41"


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
            "or name no game to edit the main dictionary, which the plate game plays from."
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
    edits = []
    for line, row in _rows(_plain(decode(path.read_bytes(), path), path), path):
        action, word, game, value = (row.get(name, "") for name in _COLUMNS_READ)
        try:
            edits.append(parse_edit(action, word, game, value, lists, alphabet))
        except LexmillError as error:
            raise LexmillError(f"{path}, line {line}: {error}") from None
    return edits


def with_edits(path: Path, edits: Sequence[Edit], reason: str, day: date) -> str:
    """The file's text with a line more for each edit, in the file's own separator and order of columns."""
    saved = decode(path.read_bytes(), path) if path.exists() else ""
    text = _plain(saved, path)
    headers = [_names(cells) for _, cells in _records(text, path) if _is_header(cells)]
    if not headers:
        raise _no_header(path)
    columns, stamp = headers[-1], {"date": day.isoformat(), "reason": _one_line(reason)}
    rows = [edit.cells() | stamp | {"word": edit.spelling or edit.word} for edit in edits]
    for name in (name for name in COLUMNS[1:] if name not in columns):
        if any(row[name] for row in rows):
            raise LexmillError(f"{path} has no column {name!r}. Add it to the header line.")
    lines = io.StringIO()
    writer = csv.writer(lines, delimiter=_separator(text, path), lineterminator="\n")
    writer.writerows(_never_a_comment(columns, [str(row.get(name, "")) for name in columns]) for row in rows)
    if any({edit.action, edit.tag} & _SINCE_FORMAT_2 for edit in edits):
        text, marks = _VERSION.subn(r"\g<1>2", text)
        text = text if marks else _MARK.format(2) + text
    text = text.removesuffix("\n") + "\n" + lines.getvalue()
    return text.replace("\n", "\r\n") if "\r\n" in saved else text


def _never_a_comment(columns: list[str], cells: list[str]) -> list[str]:
    """A reason such as `# later` at the start of its row is marked as text, as a formula is."""
    is_hidden = _is_comment(columns, cells)
    return [f"'{cell}" if is_hidden and cell.startswith("#") else cell for cell in cells]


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
    for _, version in _VERSION.findall(text):
        require_known_format(path, int(version), FORMAT_VERSION)
    return text if text.strip() else _MARK.format(1) + "\t".join(COLUMNS) + "\n"


def _separator(text: str, path: Path) -> str:
    """That of the header, which starts with # only if its first column is called so."""
    if headers := sorted(_HEADER.findall(text), key=lambda header: bool(header[0])):
        return str(headers[0][1])
    raise _no_header(path)


def _no_header(path: Path) -> LexmillError:
    return LexmillError(f"{path} has no header. Put {', '.join(COLUMNS)} above the edits, with tabs between.")


def _rows(text: str, path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """Each edit's line, and its cells by column. A title may stand above the header, but no edit."""
    columns: list[str] = []
    for line, cells in _records(text, path):
        if _is_header(cells):
            columns = _names(cells)
            if twice := [name for name in _COLUMNS_READ if columns.count(name) > 1]:
                raise LexmillError(f"{path}, line {line}: two columns are called {twice[0]!r}. Rename one.")
        elif _is_comment(columns, cells):
            continue
        elif columns:
            _require_known_columns(columns, cells, f"{path}, line {line}")
            yield line, dict(zip(columns, cells, strict=False))
        elif set(_names(cells)) & set(ACTIONS):
            raise LexmillError(f"{path}, line {line}: this edit stands above the header. Move it below.")
    if not columns:
        raise _no_header(path)


def _is_comment(columns: list[str], cells: list[str]) -> bool:
    """A row that starts with #, unless that is the start of an edit's reason or ticket."""
    place, first = next((place, cell) for place, cell in enumerate(cells) if cell)
    if not first.startswith("#"):
        return False
    row = dict(zip(columns, cells, strict=False))
    is_edit = row.get("action") and row.get("word") and _TICKET.match(first)
    return not is_edit or columns[place] in _NEVER_PROSE


def _require_known_columns(columns: list[str], cells: list[str], where: str) -> None:
    """Under a retyped header, an edit for one game would reach them all."""
    missing = [name for name in ("game", "value") if name not in columns]
    for place, cell in enumerate(cells if missing else ()):
        name = columns[place] if place < len(columns) else ""
        if cell and name not in COLUMNS:
            raise LexmillError(
                f"{where}: column {repr(name[:60]) if name else place + 1} holds {cell[:60]!r}, and the header "
                f"has no {' or '.join(missing)}. Rename that column, or add {' and '.join(missing)} to the header."
            )


def _records(text: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not blank, each with its first line."""
    separator = _separator(text, path)
    an_edit = re.compile(rf"\n(.*{separator})?({'|'.join(ACTIONS)}){separator}", re.IGNORECASE)
    # The probe ends up inside a cell if a quotation mark is still open, as would the next edit to be written.
    probe = ["#", "add", ""]
    reader = csv.reader(io.StringIO(f"{text}\n{separator.join(probe)}"), delimiter=separator)
    line = 1
    try:
        for cells in reader:
            if any(map(an_edit.search, cells)):
                raise csv.Error("a quotation mark is never closed")
            if cells and cells[0].startswith(("<<<<<<<", "=======", ">>>>>>>")):
                raise csv.Error("a git conflict is marked. Keep both sides' edits, and delete the marks")
            if "".join(cells).strip() and cells != probe:
                yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise LexmillError(f"{path}, line {line}: {error}.") from None


def _names(cells: list[str]) -> list[str]:
    return [cell.lower() for cell in cells]


def _is_header(cells: list[str]) -> bool:
    """`action` and `word` are words too, but an edit of either also holds one of the actions."""
    names = _names(cells)
    is_commented_out = names[0].startswith("#") and names[0].strip("# ") in COLUMNS
    return {"action", "word"} <= set(names) and set(names).isdisjoint(ACTIONS) and not is_commented_out
