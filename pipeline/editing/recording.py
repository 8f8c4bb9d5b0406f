"""Checking edits, and appending them to the workspace's file."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from filelock import FileLock

from pipeline.editing.dictionary import Dictionary
from pipeline.editing.forms import forms_of
from pipeline.editing.verdicts import ACCEPTED, VERDICTS
from pipeline.errors import LexmillError
from pipeline.languages.scoring import lemma_chain
from pipeline.letters import A_TO_Z
from pipeline.registry import game_lists
from pipeline.sources.edits import Edit, read_edits, with_edits
from pipeline.sources.wordlist import Entry, read_entries, sift
from pipeline.store.files import replacing
from pipeline.store.query import Row, Tables, open_tables
from pipeline.workspace import Workspace

LEMMA_TAGS = ("lemma", "form")
_COLUMNS_SEARCHED = 12  # a review has nine, and a reviewer may add a few


def saved_edits(workspace: Workspace) -> list[Edit]:
    return read_edits(workspace.edits_file, game_lists()) if workspace.edits_file.exists() else []


def built_words(workspace: Workspace) -> Tables | None:
    """The current build, if there is one with a dictionary."""
    tables = open_tables(workspace.root) if workspace.current.exists() else None
    return tables if tables and "words" in tables.build.manifest.tables else None


def record(workspace: Workspace, edits: Sequence[Edit], reason: str, tables: Tables | None) -> list[Edit]:
    """Append the edits that the file does not hold yet, and return them. If one is refused, all are."""
    workspace.processed.mkdir(parents=True, exist_ok=True)
    with FileLock(workspace.processed / ".edits.lock"):
        saved = saved_edits(workspace)
        news = _news(saved, edits)
        if not news:
            return []
        text = with_edits(workspace.edits_file, news, reason, date.today())
        if tables and any(edit.tag in LEMMA_TAGS for edit in [*saved, *news]):
            _check_lemmas(Dictionary(tables, [*saved, *news]), news)
        _merge_by_union(workspace)
        with replacing(workspace.edits_file) as draft:
            draft.write_bytes(text.encode())
    return news


def require_listed(word: str, tables: Tables) -> None:
    """A tag on a word that no list has is most likely a typing slip."""
    is_added = any(edit[:2] == ("add", word) for edit in saved_edits(tables.workspace))
    query = "SELECT word FROM words WHERE word = $1 UNION SELECT word FROM _game_entries WHERE word = $1"
    if not is_added and not tables.row(query, word):
        raise LexmillError(f"{word} is not in the dictionary. Add it first: lexmill words add {word}")


def missing_forms(words: Collection[str], dictionary: Dictionary | None) -> list[str]:
    """The words' forms, but for those that the dictionary has, or that an edit took out."""
    settled = {*words, *(dictionary.words | dictionary.removed if dictionary else ())}
    forms = (form for word in words for form in forms_of(word, dictionary))
    return [form for form in dict.fromkeys(forms) if form not in settled and not A_TO_Z.flaw(form)]


def accepted_words(path: Path) -> tuple[list[str], int]:
    """A list's words, or the accepted ones of a reviewed triage; and how many rows were passed over."""
    entries, verdicts = read_entries(path), {}
    with suppress(LexmillError):  # it has no such column
        verdicts = dict(read_entries(path, "verdict"))
    if set(verdicts.items()) <= set(entries):  # or `verdict` is only one of its words
        _require_no_verdicts(entries, path)
        return _all_words(entries, path), 0
    words = [word for entry in entries if (word := _if_accepted(entry, verdicts.get(entry.line, ""), path))]
    return words, len(entries) - len(words)


def _require_no_verdicts(entries: Sequence[Entry], path: Path) -> None:
    """A review whose header was retyped must not pass for a plain list, misspellings and all."""
    for column in range(2, _COLUMNS_SEARCHED + 1):
        try:
            cells = read_entries(path, column)[1:]  # the first may be the header
        except LexmillError:  # it has no such column
            return
        if cells and cells != entries[1:] and all(cell.text.lower() in VERDICTS for cell in cells):
            raise LexmillError(f"{path}: column {column} holds verdicts. Give it the header `verdict`.")


def _if_accepted(entry: Entry, verdict: str, path: Path) -> str | None:
    try:
        if verdict and verdict.lower() not in VERDICTS:
            raise LexmillError(
                f"{verdict[:60]!r} is not a verdict. Write add to take the word, or leave it empty."
            )
        return A_TO_Z.parse_word(entry.text) if verdict.lower() in ACCEPTED else None
    except LexmillError as error:
        raise LexmillError(f"{path}, line {entry.line}: {error}") from None


def _all_words(entries: Sequence[Entry], path: Path) -> list[str]:
    words, rejects = sift(entries)
    if rejects:
        line, text, reason = rejects[0]
        raise LexmillError(
            f"{path}, line {line}: {text[:60]!r} {reason}. Mend it, or sort the file out with `words triage`."
        )
    if not words:
        raise LexmillError(f"{path} has no words. Give it one word a line.")
    return sorted(words)


def _news(saved: Sequence[Edit], edits: Sequence[Edit]) -> list[Edit]:
    """Leaves out an addition or a removal that only repeats the word's last one."""
    latest = {edit.word: edit for edit in saved if not edit.tag}
    return [edit for edit in dict.fromkeys(edits) if latest.get(edit.word) != edit]


def _check_lemmas(dictionary: Dictionary, news: Sequence[Edit]) -> None:
    """Follow the lemmas as the next build would. An added word can close a cycle too, by its own lemma."""
    tags: dict[str, Row] = {}
    starts = [edit.word for edit in news if edit.action == "add" or edit.tag in LEMMA_TAGS]
    waiting = set(starts)
    while waiting:
        tags |= dictionary.tags(sorted(waiting))
        waiting = {row["lemma"] for row in tags.values()} & dictionary.words - tags.keys()
    lemmas = {word: row["lemma"] for word, row in tags.items()}
    for word in starts:
        lemma_chain(word, lemmas)
    for edit in news:
        if edit.tag == "lemma" and not _is_known(edit.value, dictionary):
            raise LexmillError(
                f"the lemma {edit.value} is in no list or reference. "
                f"Check its spelling, or add it first: lexmill words add {edit.value}"
            )
        if edit.tag in LEMMA_TAGS and tags[edit.word][edit.tag] != edit.value:
            raise LexmillError(
                f"{edit.word} cannot have both that lemma and that form: a base form is its own lemma, "
                "and no other form is."
            )


def _is_known(lemma: str, dictionary: Dictionary) -> bool:
    """A lemma need not be in the dictionary, but one that nothing has is most likely a typing slip."""
    return (
        lemma in dictionary.words
        or lemma in dictionary.sizes
        or lemma in dictionary.parts_of_speech
        or any(edit.word == lemma for edit in dictionary.edits)
        or bool(dictionary.tables.row("FROM _game_entries WHERE word = ?", lemma))
    )


def _merge_by_union(workspace: Workspace) -> None:
    """Tells git to keep both sides' new lines, in a workspace that has said nothing on it."""
    attributes = workspace.root / ".gitattributes"
    if not workspace.edits_file.exists() and not attributes.exists():
        attributes.write_text(f"{workspace.label(workspace.edits_file)} merge=union\n", "utf-8")
