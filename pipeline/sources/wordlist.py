"""Word lists: the entries of a file, and which of them are words."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pipeline.errors import LexmillError
from pipeline.letters import A_TO_Z
from pipeline.sources.files import format_of
from pipeline.sources.lists import delimited, hunspell, plain, structured, workbook
from pipeline.sources.lists.entries import ColumnChoice, Entry, read_bytes, require_within_limits
from pipeline.text import decode

__all__ = ["Entry", "Reject", "read_entries", "read_text", "sift"]

_RECASED_BY_SPREADSHEETS = ("true", "false")
_LOWER_CASE_SHARE = 0.1  # below this, lower-case words are slips in a list of capitals
_LONGEST_REJECT = 500
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u00ad"))  # left by joining files, or copying from the web


class Reject(NamedTuple):
    line: int
    text: str
    reason: str


def read_entries(path: Path, column: ColumnChoice = None, sheet: str | None = None) -> list[Entry]:
    """Every entry with its line, repeats included. The file's name tells its format."""
    kind = format_of(path)
    if kind == ".aff":
        raise LexmillError(f"{path} holds Hunspell's rules, not its words. Give the .dic file beside it.")
    if kind == ".dic":
        return hunspell.read_entries(path)
    if kind in workbook.FORMATS:
        return workbook.read_entries(path, column, sheet)
    if kind == ".parquet":
        return structured.parquet_entries(path, column)
    if kind == ".json":
        return structured.json_entries(path, read_text(path), column)
    lines = _read_lines(path)
    if kind in (".jsonl", ".ndjson"):
        return structured.json_lines_entries(path, lines, column)
    if kind in (".csv", ".tsv", ".tab"):
        return delimited.read_grid(path, lines).entries(column)
    return plain.read_entries(path, lines, column)


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


def sift(entries: Sequence[Entry]) -> tuple[set[str], list[Reject]]:
    """The words, and the entries that are not. Capitals mark a name only in a list that uses lower case."""
    candidates, rejects = [], []
    for line, text in entries:
        word = A_TO_Z.fold(text if text.isascii() else text.translate(_INVISIBLE))
        if reason := A_TO_Z.flaw(word):
            rejects.append(Reject(line, text[:_LONGEST_REJECT], reason))
        else:
            candidates.append((line, text, word))
    cases = [text.islower() for _, text, word in candidates if word not in _RECASED_BY_SPREADSHEETS]
    does_case_tell = sum(cases) >= _LOWER_CASE_SHARE * len(cases)
    words = set()
    for line, text, word in candidates:
        if does_case_tell and not text.islower() and word not in _RECASED_BY_SPREADSHEETS:
            rejects.append(Reject(line, text, "is capitalised, like a name or an abbreviation"))
        else:
            words.add(word)
    return words, sorted(rejects)


def _read_lines(path: Path) -> list[str]:
    """Lines as an editor numbers them, which `splitlines` does not: it also breaks at a form feed."""
    text = decode(read_bytes(path, is_word_a_line=True), path).replace("\r\n", "\n").replace("\r", "\n")
    require_within_limits(path, words=text.count("\n"))
    return text.split("\n")
