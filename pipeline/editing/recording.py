"""Checking edits, and appending them to the workspace's file."""

from collections.abc import Sequence
from datetime import date

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z, Alphabet
from pipeline.base.workspace import Workspace
from pipeline.editing.dictionary import Dictionary
from pipeline.languages import Language
from pipeline.languages.advice import Tags
from pipeline.languages.scoring import lemma_chain
from pipeline.registry import game_lists
from pipeline.sources.edits import Edit, read_decisions, with_edits
from pipeline.store.files import replace_text
from pipeline.store.locks import turn
from pipeline.store.query import Tables

LEMMA_TAGS = ("lemma", "form")
_WORD_TABLES = ("words", "_game_entries", "_wide_tags")


def saved_edits(workspace: Workspace, alphabet: Alphabet = A_TO_Z) -> list[Edit]:
    """Declines included."""
    return (
        read_decisions(workspace.edits_file, game_lists(), alphabet) if workspace.edits_file.exists() else []
    )


def record(
    workspace: Workspace,
    edits: Sequence[Edit],
    reason: str,
    tables: Tables | None,
    alphabet: Alphabet = A_TO_Z,
) -> list[Edit]:
    """Append the edits that the file does not hold yet, and return them. If one is refused, all are."""
    with turn(workspace, "edit"):
        saved = saved_edits(workspace, alphabet)
        news = _news(saved, edits)
        if not news:
            return []
        text = with_edits(workspace.edits_file, news, reason, date.today(), alphabet)
        if tables and any(edit.tag in LEMMA_TAGS for edit in [*saved, *news]):
            _check_lemmas(Dictionary(tables, [*saved, *news]), news)
        _merge_by_union(workspace)
        replace_text(workspace.edits_file, text)
    return news


def require_listed(words: Sequence[str], tables: Tables) -> None:
    """A tag on a word that no list has is most likely a typing slip."""
    saved = saved_edits(tables.workspace, tables.rules(Language).alphabet)
    lists = " UNION ALL ".join(f"SELECT word FROM {name}" for name in _WORD_TABLES if tables.has(name))
    listed = {*tables.column(lists), *(edit.word for edit in saved if edit.action == "add")}
    if missing := [word for word in dict.fromkeys(words) if word not in listed]:
        others = f", nor are {len(missing) - 1:,} more: {' '.join(missing[1:20])}" * (len(missing) > 1)
        raise LexmillError(
            f"{missing[0]} is not in the dictionary{others}. Add it first: lexmill words add {missing[0]}"
        )


def _news(saved: Sequence[Edit], edits: Sequence[Edit]) -> list[Edit]:
    """Leaves out an addition, a removal or a decline that only repeats the word's last one."""
    latest = {edit.word: edit for edit in saved if not edit.tag}
    return [edit for edit in dict.fromkeys(edits) if latest.get(edit.word) != edit]


def _check_lemmas(dictionary: Dictionary, news: Sequence[Edit]) -> None:
    """Follow the lemmas as the next build would. An added word can close a cycle too, by its own lemma."""
    tags: dict[str, Tags] = {}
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
