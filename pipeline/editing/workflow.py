"""Adding, removing, declining and tagging words: from what the user asked for to the edits that are recorded."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace
from pipeline.config import Config
from pipeline.console import note
from pipeline.editing import recording, reviews
from pipeline.editing.dictionary import Dictionary
from pipeline.languages import Language
from pipeline.registry import game_lists
from pipeline.sources.edits import Edit, parse_edit
from pipeline.sources.lists.entries import ColumnChoice
from pipeline.stage import Request
from pipeline.store.current import current_folder
from pipeline.store.query import Row, Tables, open_tables

WORDS_NAMED = 20


class Edited(NamedTuple):
    written: list[Edit]
    more: Row  # further keys of the JSON result
    remark: str = ""


class Editor:
    """Edits are in the config's language, since the next build reads them by it."""

    def __init__(self, workspace: Workspace, reason: str, column: ColumnChoice = None) -> None:
        """`column` says where the words are in a command's file."""
        self.workspace, self.reason, self.column = workspace, reason, column
        self.language = Config.load(workspace).section(Language)

    def add(self, words: Sequence[str], file: Path | None, *, with_forms: bool, game: str) -> Edited:
        edits, known = self._asked("add", words, file, game), self._dictionary
        lemmas = [edit.word for edit in edits]
        forms = self.language.part("advice").ADVISER.forms_of(lemmas, known)
        unread = [word for word in lemmas if not known or word not in known.lemmas]
        if with_forms and unread and not self.language.is_english:
            note(f"{self.language.name} forms come from a build. Build, and repeat this for: {_some(unread)}")
        settled = {*lemmas, *(known.words | known.removed | known.declined if known else ())}
        forms = [form for form in forms if form not in settled and not self.language.alphabet.flaw(form)]
        spelled = [known.spellings.get(form, form) for form in forms] if known else forms
        written = self._record(edits + self._edits("add", spelled if with_forms else (), game), self._tables)
        if known and not game and (had := [word for word in lemmas if word in known.words]):
            note(f"In the dictionary already: {_some(had)}")
        return _with_forms(written, forms, with_forms, "are missing", "add", "added")

    def remove(self, words: Sequence[str], file: Path | None, *, with_forms: bool, game: str) -> Edited:
        edits = self._asked("remove", words, file, game)
        known = self._dictionary if with_forms or not game else None
        if with_forms and not known:
            raise LexmillError("--inflections takes the forms from a build. Run `lexmill build words` first.")
        gone = [edit.word for edit in edits]
        forms = known.forms_it_has(gone) if known else []
        written = self._record(edits + self._edits("remove", forms if with_forms else (), game), None)
        if known and not game and (absent := [word for word in gone if word not in known.words]):
            note(f"Not in the dictionary, and now kept out of it: {_some(absent)}")
        return _with_forms(written, forms, with_forms, "stay", "remove", "removed")

    def decline(self, words: Sequence[str], file: Path | None) -> Edited:
        edits, known = self._asked("decline", words, file, ""), self._dictionary
        written = self._record(edits, None)
        if known and (had := [edit.word for edit in edits if edit.word in known.words]):
            note(f"These stay in the dictionary until `words remove` takes them out: {_some(had)}")
        return Edited(written, {"inflections": []})

    def tag(self, arguments: Sequence[str], file: Path | None) -> Edited:
        """The arguments are a word, unless the file gives the words, and then KEY=VALUE for each tag."""
        edits = self._tag_edits(arguments, file)
        values: dict[tuple[str, str], str] = {}
        for edit in edits:
            if values.setdefault((edit.word, edit.tag), edit.value) != edit.value:
                raise LexmillError(f"the {edit.tag} of {edit.word} is given two values. Keep one.")
        if tables := self._tables:
            recording.require_listed([edit.word for edit in edits], tables)
        if tables or not any(edit.tag in recording.LEMMA_TAGS for edit in edits):
            return Edited(self._record(edits, tables), {})
        with self._default_words() as stand_in:
            return Edited(self._record(edits, stand_in), {})

    def _tag_edits(self, arguments: Sequence[str], file: Path | None) -> list[Edit]:
        alphabet = self.language.alphabet
        words = [text for text in arguments[:1] if "=" not in text]
        tags = arguments[len(words) :]
        if not (words or file) or not (tags or (file and not words)):
            raise LexmillError("give a word or --file, and then KEY=VALUE for each tag.")
        if file and not tags:
            edits = []
            for (line, word), tag in reviews.tags_in(file, self.column, self.language):
                with reviews.at_line(file, line):
                    edits.append(parse_edit("tag", word, value=tag, alphabet=alphabet))
            return edits
        words += reviews.words_to("tag", file, self.column, self.language) if file else []
        return [parse_edit("tag", word, value=tag, alphabet=alphabet) for word in words for tag in tags]

    def _asked(self, action: str, words: Sequence[str], file: Path | None, game: str) -> list[Edit]:
        if not words and not file:
            raise LexmillError(f"give the words to {action}, or --file.")
        return self._edits(
            action,
            [*words, *(reviews.words_to(action, file, self.column, self.language) if file else ())],
            game,
        )

    def _edits(self, action: str, words: Iterable[str], game: str) -> list[Edit]:
        lists, language = game_lists(), self.language
        edits = [parse_edit(action, word, game, lists=lists, alphabet=language.alphabet) for word in words]
        if language.capital_nouns:
            return edits
        spellings = ("" if language.is_english else language.alphabet.lower(edit.spelling) for edit in edits)
        return [
            edit._replace(spelling=text * (text != edit.word))
            for edit, text in zip(edits, spellings, strict=True)
        ]

    def _record(self, edits: Sequence[Edit], tables: Tables | None) -> list[Edit]:
        return recording.record(self.workspace, edits, self.reason, tables, self.language.alphabet)

    @cached_property
    def _tables(self) -> Tables | None:
        """The current build, if there is one with a dictionary in this language."""
        tables = open_tables(self.workspace.root) if current_folder(self.workspace) else None
        is_of_use = (
            tables and tables.has("words") and tables.rules(Language).wordfreq == self.language.wordfreq
        )
        return tables if is_of_use else None

    @cached_property
    def _dictionary(self) -> Dictionary | None:
        tables = self._tables
        return (
            Dictionary(tables, recording.saved_edits(self.workspace, self.language.alphabet))
            if tables
            else None
        )

    @contextmanager
    def _default_words(self) -> Iterator[Tables]:
        """A build to check lemmas against, for a workspace that has none."""
        from pipeline.runner.runner import build

        if not self.language.is_english:
            raise LexmillError("a lemma is checked against a build. Run `lexmill build words` first.")
        note("Nothing is built yet, so the lemma is checked against the default dictionary.")
        with TemporaryDirectory() as folder:
            workspace = Workspace(Path(folder))
            yield Tables(workspace, build(Request(workspace, Config({}), game_lists()), "words").build)


def _with_forms(
    written: list[Edit], forms: list[str], is_asked: bool, state: str, verb: str, done: str
) -> Edited:
    """Names the forms that were written, or offers those that were not."""
    if is_asked:
        remark = f"Inflections {done}: {' '.join(forms) or 'none'}"
        return Edited(written, {"inflections": [], "inflections_written": forms}, remark)
    offer = f"Inflections that {state}: {_some(forms)}. Repeat with --inflections to {verb} them all."
    return Edited(written, {"inflections": forms, "inflections_written": []}, offer if forms else "")


def _some(words: Sequence[str]) -> str:
    rest = len(words) - WORDS_NAMED
    return " ".join(words[:WORDS_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")
