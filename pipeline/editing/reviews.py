"""The files that `--file` takes: a list of words, a triage that someone has reviewed, or a sheet of tags."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.console import counted, note
from pipeline.editing.verdicts import ACCEPTED, VERDICTS
from pipeline.languages import Language
from pipeline.sources.files import format_of
from pipeline.sources.lists.entries import ColumnChoice, Entry
from pipeline.sources.lists.evidence import label
from pipeline.sources.tag_values import tag_named
from pipeline.sources.wordlist import read_listing, read_text, require_all_wanted, sift, visible

# The verdicts that each action takes from a review. A reviewer may also write the action itself.
_TAKEN = {"add": ACCEPTED, "remove": ("remove",), "decline": ("decline", "declined"), "tag": ("tag",)}
_WRITTEN = {*VERDICTS, *_TAKEN}
_NOT_TO_DECLINE = (*ACCEPTED, "present", "invalid", "remove", "tag")
_WORD_AND_TAGS = re.compile(r"(\S+?)[\s,;]+(\w+=.*)")
_BETWEEN_TAGS = re.compile(r"[\s,;]+(?=\w+=)")


def words_to(action: str, path: Path, choice: ColumnChoice, language: Language) -> list[str]:
    """As they are written: all the words of a list, or those of a review whose verdict asks for this action."""
    entries, passed_over, _, beside = listing = read_listing(path, choice, alphabet=language.alphabet)
    verdicts = None
    for column in beside:
        cells = {line: cell.lower() for line, cell in column.cells.items()}
        if label(column.header) == "verdict":
            verdicts = cells
        elif len(filled := [cell for cell in cells.values() if cell]) > 1 and _WRITTEN.issuperset(filled[1:]):
            # A review whose header was retyped must not pass for a plain list, misspellings and all.
            raise LexmillError(
                f"{path}: column {column.place + 1} holds verdicts. Give it the header `verdict`."
            )
    if verdicts is None:
        if action == "add" and choice is None:
            require_all_wanted(path, listing)
        if passed_over:
            note(f"{path}: passed over {'; '.join(passed_over)}.")
        return _all_words(action, entries, path, language)
    chosen = _chosen(action, entries, verdicts, path)
    for line, text in chosen:
        with at_line(path, line):
            language.alphabet.parse_word(text)
    return [text for _, text in chosen]


def tags_in(path: Path, choice: ColumnChoice, language: Language) -> list[tuple[Entry, str]]:
    """Each word with a KEY=VALUE: from a column that is named for a tag, or written out beside the word."""
    if format_of(path) in ("", ".txt"):
        lines = [
            Entry(*each)
            for each in enumerate(map(str.strip, read_text(path, language.alphabet).splitlines()), 1)
        ]
        found = [(line, _WORD_AND_TAGS.fullmatch(text)) for line, text in lines if text and text[0] != "#"]
        if found and all(each for _, each in found):
            pairs = [(Entry(line, each[1]), each[2]) for line, each in found if each]
            return [(entry, tag) for entry, tags in pairs for tag in _BETWEEN_TAGS.split(tags)]
    entries, _, _, beside = read_listing(path, choice, alphabet=language.alphabet)
    if any(label(column.header) == "verdict" for column in beside):
        raise LexmillError(
            f"{path} is a triage. Write tag as a word's verdict, and give KEY=VALUE after the file."
        )
    tagged: list[tuple[Entry, str]] = []
    by_line = {entry.line: entry for entry in entries}
    for column in beside:
        tag, cells = tag_named(label(column.header).replace(" ", "_")), column.cells
        filled = [(by_line[line], cell) for line, cell in cells.items() if line in by_line]
        if tag:
            tagged += [(entry, f"{tag}={cell}") for entry, cell in filled]
        elif 2 * sum("=" in cell for _, cell in filled) > len(filled):
            tagged += [(entry, each) for entry, cell in filled for each in _BETWEEN_TAGS.split(cell)]
        elif filled:
            name = column.header or filled[0][1]
            note(f"{path}: passed over column {column.place + 1} ({name[:40]!r}), which is no tag.")
    if not tagged:
        raise LexmillError(f"{path} has no tags. Give KEY=VALUE for all its words, or a column for each tag.")
    if untagged := len(set(entries) - {entry for entry, _ in tagged}):
        note(f"Passed over {counted(untagged, 'row')} with no tag.")
    return sorted(tagged, key=lambda each: each[0].line)


@contextmanager
def at_line(path: Path, line: int) -> Iterator[None]:
    try:
        yield
    except LexmillError as error:
        raise LexmillError(f"{path}, line {line}: {error}") from None


def _chosen(action: str, entries: Sequence[Entry], verdicts: dict[int, str], path: Path) -> list[Entry]:
    for line, verdict in verdicts.items():
        if verdict and verdict not in _WRITTEN:
            raise LexmillError(
                f"{path}, line {line}: {verdict[:60]!r} is not a verdict. "
                f"Write {action} to {action} the word, or leave it empty."
            )
    if action == "decline" and "decline" not in verdicts.values():
        chosen = [entry for entry in entries if verdicts.get(entry.line, "") not in _NOT_TO_DECLINE]
        chosen = [entry for entry in chosen if verdicts.get(entry.line) or entry.text.isalpha()]
        note("No row's verdict is decline, so every word that the review does not accept is declined.")
        return chosen
    chosen = [entry for entry in entries if verdicts.get(entry.line) in _TAKEN[action]]
    if others := len(entries) - len(chosen):
        note(f"Passed over {counted(others, 'row')} whose verdict is not {' or '.join(_TAKEN[action])}.")
    return chosen


def _all_words(action: str, entries: Sequence[Entry], path: Path, language: Language) -> list[str]:
    """Only an addition is held to the rule on capitals: names are just what people remove and decline."""
    sifted = (
        entries if action == "add" else [Entry(line, language.alphabet.lower(text)) for line, text in entries]
    )
    words, rejects = sift(sifted, language.alphabet, capitals_mark_names=not language.capital_nouns)
    if rejects:
        line, text, reason = rejects[0]
        raise LexmillError(
            f"{path}, line {line}: {text[:60]!r} {reason}. Mend it, or sort the file out with `words triage`."
        )
    if not words:
        raise LexmillError(f"{path} has no words. Give it one word a line.")
    return sorted(
        {visible(text) for _, text in entries}, key=lambda text: (language.alphabet.fold(text), text)
    )
