"""Word lists: the entries of a file, and which of them are words."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z, Alphabet
from pipeline.base.text import decode, lines_of
from pipeline.console import counted
from pipeline.sources.files import format_of
from pipeline.sources.lists import evidence
from pipeline.sources.lists.entries import ColumnChoice, Entry, Listing, read_bytes, require_within_limits

_RECASED_BY_SPREADSHEETS = ("true", "false")
_LOWER_CASE_SHARE = 0.1  # below this, lower-case words are slips in a list of capitals
_LONGEST_REJECT = 500
_MOST_NOTES = 20
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u00ad"))  # left by joining files, or copying from the web


class Reject(NamedTuple):
    line: int
    text: str
    reason: str


class WordList(NamedTuple):
    entries: list[Entry]
    words: set[str]
    rejects: list[Reject]
    spellings: dict[str, list[str]]  # every way that a word is written, if one has an accent or a capital
    vulgar: set[str]  # the words that the file itself marks so, as Hunspell does with NOSUGGEST
    summary: str  # what became of all the file's text


def read_list(
    path: Path,
    column: ColumnChoice = None,
    sheet: str | None = None,
    alphabet: Alphabet = A_TO_Z,
    *,
    capitals_mark_names: bool = True,
    is_excluded: bool = False,
) -> WordList:
    """A list that has words. Where nouns take a capital, as in German, one marks no name."""
    listing = read_listing(path, column, sheet, alphabet)
    if column is None and not is_excluded:
        require_all_wanted(path, listing)
    entries, passed_over, marked, _ = listing
    taken, rejects = _sifted(entries, alphabet, capitals_mark_names)
    words = {word for word, _ in taken}
    reasons = Counter(reject.reason for reject in rejects).most_common()
    why = "; ".join(f"{reason}: {count:,}" for reason, count in reasons)
    if not words:
        hint = ", or give --column 1 to take each line's first" * ("a space" in why)
        raise LexmillError(f"{path} has no words ({why or 'it is empty'}). Give it one word a line{hint}.")
    summary = (
        f"{counted(len(words), 'word')}, {counted(len(taken) - len(words), 'repeat')}, {len(rejects):,} rejected"
        + (f" ({why})" if why else "")
        + (
            f". Passed over: {'; '.join(passed_over[:_MOST_NOTES])}{'; and more' * (len(passed_over) > _MOST_NOTES)}"
            if passed_over
            else ""
        )
    )
    vulgar = {word for word, entry in taken if entry in marked}
    if vulgar:  # a word that an unmarked entry gives too has a harmless sense
        vulgar -= {word for word, entry in taken if word in vulgar and entry not in marked}
    return WordList(entries, words, rejects, _spellings(taken, alphabet), vulgar, summary)


def read_entries(
    path: Path, column: ColumnChoice = None, sheet: str | None = None, alphabet: Alphabet = A_TO_Z
) -> list[Entry]:
    """Every entry with its line, repeats included."""
    return read_listing(path, column, sheet, alphabet).entries


def read_listing(
    path: Path, column: ColumnChoice = None, sheet: str | None = None, alphabet: Alphabet = A_TO_Z
) -> Listing:
    """The file's name tells its format."""
    from pipeline.sources.lists import hunspell, structured, workbook  # late, as most builds read no list

    if isinstance(column, str) and "=" in column:
        return _chosen_rows(path, read_listing(path, None, sheet, alphabet), column)
    kind = format_of(path)
    if kind == ".aff":
        raise LexmillError(f"{path} holds Hunspell's rules, not its words. Give the .dic file beside it.")
    if kind == ".dic":
        return hunspell.read(path, alphabet)
    if kind in workbook.FORMATS:
        return workbook.read(path, column, sheet)
    if kind == ".parquet":
        return structured.read_parquet(path, column)
    try:
        listing = _of_text(path, kind, column, alphabet)
    except RecursionError:
        raise LexmillError(f"{path} is nested too deeply to be a list. Save the words alone.") from None
    require_within_limits(path, words=len(listing.entries))
    return listing


def _of_text(path: Path, kind: str, column: ColumnChoice, alphabet: Alphabet) -> Listing:
    from pipeline.sources.lists import columns, plain, source_code, structured

    if kind == ".json":
        return structured.read_json(path, read_text(path, alphabet), column)
    if kind in source_code.FORMATS:
        return source_code.read(path, read_text(path, alphabet), column)
    lines = lines_of(decode(read_bytes(path, is_word_a_line=True), path, alphabet.code_page))
    require_within_limits(path, words=len(lines) - 1)
    if kind in (".jsonl", ".ndjson"):
        return structured.read_json_lines(path, lines, column)
    if kind in (".csv", ".tsv", ".tab"):
        return columns.Grid.of_text(path, lines).listing(column)
    if source_code.START.match("\n".join(lines[:20])[:2000]):
        return source_code.read(path, "\n".join(lines), column)
    return plain.read(path, lines, column)


def require_all_wanted(path: Path, listing: Listing) -> None:
    """A column may mark some rows as words to keep out, by a label such as `blocked` or by its header."""
    for header, place, cells in listing.beside:
        values = sorted(set(cells.values()))
        is_mixed = len(values) > 1 or 0 < len(cells) < len(listing.entries)
        labels = [value for value in values if " " not in value] if len(values) <= evidence.ENOUGH else []
        mark = evidence.unwanted([*labels, header]) or evidence.denial(header, labels)
        if is_mixed and labels and mark:
            name, others = header or str(place + 1), [value for value in values if value != mark]
            raise evidence.unclear(
                path,
                f"has rows that column {name!r} marks as {mark!r}, whose words may not be wanted",
                f'the values of the rows to take, as in "{name}={",".join(others[:6])}", or the words\' column for all',
            )


def _chosen_rows(path: Path, listing: Listing, choice: str) -> Listing:
    """The choice is a column's header or number, and the values to take: `tier=daily,valid`."""
    name, _, values = choice.lower().partition("=")
    wanted = {value.strip() for value in values.split(",")}
    for header, place, cells in listing.beside:
        if name.strip() in (header.lower(), str(place + 1)):
            entries = [entry for entry in listing.entries if cells.get(entry.line, "").lower() in wanted]
            others = f"{counted(len(listing.entries) - len(entries), 'row')} with another {name}"
            return listing._replace(entries=entries, passed_over=[*listing.passed_over, others])
    raise LexmillError(f"{path} has no column {name[:60]!r} beside its words, by which to choose rows.")


def read_text(path: Path, alphabet: Alphabet) -> str:
    return decode(read_bytes(path), path, alphabet.code_page)


def sift(
    entries: Sequence[Entry], alphabet: Alphabet = A_TO_Z, *, capitals_mark_names: bool = True
) -> tuple[set[str], list[Reject]]:
    """The words, and the entries that are not."""
    taken, rejects = _sifted(entries, alphabet, capitals_mark_names)
    return {word for word, _ in taken}, rejects


def fold_entry(text: str, alphabet: Alphabet) -> str:
    return alphabet.fold(visible(text))


def visible(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_INVISIBLE))


def _sifted(
    entries: Sequence[Entry], alphabet: Alphabet, capitals_mark_names: bool
) -> tuple[list[tuple[str, Entry]], list[Reject]]:
    """Capitals tell something only in a list that also has words without them."""
    candidates, rejects = [], []
    for entry in entries:
        word = fold_entry(entry.text, alphabet)
        if reason := alphabet.flaw(word) or _garbled(entry.text, alphabet):
            rejects.append(Reject(entry.line, entry.text[:_LONGEST_REJECT], reason))
        else:
            candidates.append((word, entry))
    start = 0 if capitals_mark_names else 1
    cases = [text[start:].islower() for word, (_, text) in candidates if word not in _RECASED_BY_SPREADSHEETS]
    if sum(cases) < _LOWER_CASE_SHARE * len(cases):
        return candidates, sorted(rejects)
    taken = []
    for candidate in candidates:
        word, entry = candidate
        if entry.text[start:].islower() or word in _RECASED_BY_SPREADSHEETS:
            taken.append(candidate)
        else:
            rejects.append(Reject(*entry, "is capitalised, like a name or an abbreviation"))
    return taken, sorted(rejects)


def _garbled(text: str, alphabet: Alphabet) -> str | None:
    """A file in another encoding has letters that would fold to the wrong ones."""
    if text.isascii() or not alphabet.foreign_letter(visible(text)):
        return None
    return "has a letter that the language lacks, so the file's encoding may be wrong: save it as UTF-8"


def _spellings(taken: Sequence[tuple[str, Entry]], alphabet: Alphabet) -> dict[str, list[str]]:
    marked = {word for word, (_, text) in taken if text != word and _spelled(text, alphabet) != word}
    spellings: dict[str, list[str]] = defaultdict(list)
    for word, (_, text) in taken if marked else ():
        if word in marked and (spelling := _spelled(text, alphabet)) not in spellings[word]:
            spellings[word].append(spelling)
    return dict(spellings)


def _spelled(text: str, alphabet: Alphabet) -> str:
    """A list in capitals says nothing of how a word is capitalised."""
    text = visible(text)
    return text if text[1:].islower() else alphabet.lower(text)
