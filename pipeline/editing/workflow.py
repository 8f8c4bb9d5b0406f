"""Adding, removing and tagging words: from what the user asked for to the edits that are recorded."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pipeline.config import Config
from pipeline.console import counted, note
from pipeline.editing import recording
from pipeline.editing.dictionary import Dictionary
from pipeline.errors import LexmillError
from pipeline.registry import game_lists
from pipeline.sources.edits import Edit, parse_edit
from pipeline.stage import Request
from pipeline.store.query import Row, Tables
from pipeline.workspace import Workspace

WORDS_NAMED = 20


class Edited(NamedTuple):
    written: list[Edit]
    more: Row  # further keys of the JSON result
    remark: str = ""


def add_words(
    workspace: Workspace, words: Sequence[str], file: Path | None, *, with_forms: bool, game: str, reason: str
) -> Edited:
    if not words and not file:
        raise LexmillError("give the words to add, or --file.")
    listed, passed_over = recording.accepted_words(file) if file else ([], 0)
    edits, tables = _edits("add", [*words, *listed], game), recording.built_words(workspace)
    dictionary = Dictionary(tables, recording.saved_edits(workspace)) if tables else None
    forms = recording.missing_forms([edit.word for edit in edits], dictionary)
    if with_forms:
        edits, forms = edits + _edits("add", forms, game), []
    written = recording.record(workspace, edits, reason, tables)
    if passed_over:
        note(f"Passed over {counted(passed_over, 'row')} whose verdict is neither add nor inflection.")
    if dictionary and not game and (had := [edit.word for edit in edits if edit.word in dictionary.words]):
        note(f"In the dictionary already: {_some(had)}")
    offer = f"Inflections that are missing: {_some(forms)}. Repeat with --inflections to add them all."
    return Edited(written, {"inflections": forms}, offer if forms else "")


def remove_words(workspace: Workspace, words: Sequence[str], *, game: str, reason: str) -> Edited:
    edits, tables = _edits("remove", words, game), recording.built_words(workspace)
    dictionary = Dictionary(tables, recording.saved_edits(workspace)) if tables and not game else None
    written = recording.record(workspace, edits, reason, None)
    forms = []
    if dictionary:
        gone = [edit.word for edit in edits]
        if absent := [word for word in gone if word not in dictionary.words]:
            note(f"Not in the dictionary, and now kept out of it: {_some(absent)}")
        forms = [form for form in dictionary.built_forms(gone) if form not in gone]
    return Edited(written, {"inflections": forms}, f"Inflections that stay: {_some(forms)}" if forms else "")


def tag_word(workspace: Workspace, word: str, tags: Sequence[str], *, reason: str) -> Edited:
    edits = [parse_edit("tag", word, value=text) for text in tags]
    if len({edit.tag for edit in edits}) < len(set(edits)):
        raise LexmillError("one tag is given two values. Keep one.")
    if tables := recording.built_words(workspace):
        recording.require_listed(edits[0].word, tables)
    if tables or not any(edit.tag in recording.LEMMA_TAGS for edit in edits):
        return Edited(recording.record(workspace, edits, reason, tables), {})
    with _default_words() as stand_in:
        return Edited(recording.record(workspace, edits, reason, stand_in), {})


def _edits(action: str, words: Sequence[str], game: str) -> list[Edit]:
    lists = game_lists()
    return [parse_edit(action, word, game, lists=lists) for word in words]


@contextmanager
def _default_words() -> Iterator[Tables]:
    """A build to check lemmas against, for a workspace that has none."""
    from pipeline.runner.runner import build

    note("Nothing is built yet, so the lemma is checked against the default dictionary.")
    with TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder))
        yield Tables(workspace, build(Request(workspace, Config({}), game_lists()), "words").build)


def _some(words: Sequence[str]) -> str:
    rest = len(words) - WORDS_NAMED
    return " ".join(words[:WORDS_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")
