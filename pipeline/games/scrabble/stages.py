"""Stages: Scrabble's words, their graph, and the leave values."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pyarrow import Table

from pipeline.base.credits import UNSTATED
from pipeline.base.workspace import BUNDLED
from pipeline.console import note
from pipeline.games.scrabble.config import LARGEST_BOARD, LeaveFile
from pipeline.games.scrabble.engine.leave_file import read_terms
from pipeline.games.scrabble.search.graph import word_graph
from pipeline.games.scrabble.tables import GRAPH, LEAVES, SCRABBLE_WORDS
from pipeline.languages import Language
from pipeline.lexicon.dictionaries import DefaultLists
from pipeline.lexicon.game_words import WideLexicon
from pipeline.stage import Columns, Credit, Request, Source, stage
from pipeline.store.files import checksum

SHORT_WORDS = {
    BUNDLED / "scrabble" / "enable-short.txt": "public domain",
    BUNDLED / "scrabble" / "newer-short-words.txt": "MIT",
}
# Up to this length, the default dictionary has too many abbreviations to play from, so the short words replace it.
LONGEST_REPLACED = 3
BUNDLED_LEAVES = BUNDLED / "scrabble" / "leaves.tsv"


@dataclass(frozen=True)
class Mending(Source):
    """The files of short words that mend the default dictionary; none when the build does without that."""

    labels: tuple[str, ...]
    default_lists: int  # `_entries` numbers these sources first

    @classmethod
    def gather(cls, request: Request) -> Self:
        lists = DefaultLists.gather(request).lists if request.config.section(Language).is_english else ()
        return cls(tuple(map(request.workspace.label, SHORT_WORDS)) if lists else (), len(lists))

    def credits(self) -> list[Credit]:
        files = zip(self.labels, SHORT_WORDS.items(), strict=False)
        return [Credit(label, checksum(path), licence) for label, (path, licence) in files]


@dataclass(frozen=True)
class LeaveValues(Source):
    path: Path
    label: str

    @classmethod
    def gather(cls, request: Request) -> Self:
        path = request.workspace.path(request.config.section(LeaveFile).leaves or BUNDLED_LEAVES)
        return cls(path, request.workspace.label(path))

    def credits(self) -> list[Credit]:
        return [Credit(self.label, checksum(self.path), "MIT" if self.path == BUNDLED_LEAVES else UNSTATED)]


@stage(SCRABBLE_WORDS)
def scrabble_words(
    lexicon: WideLexicon, entries: Table, mending: Mending, language: Language
) -> Table | Columns:
    """List Scrabble's words. The default ones are the wide list, with a sound set of short words."""
    if not language.is_english:
        note(f"Scrabble is in English only, so it has no words in {language.name}.")
        return SCRABBLE_WORDS.from_rows([])
    is_mended = bool(mending.labels) and not lexicon.has_own_list("scrabble")
    sound = {word for path in SHORT_WORDS for word in path.read_text("utf-8").split() if is_mended}
    allowed = sound | _users_short_words(entries, mending.default_lists) | lexicon.entries("scrabble", "add")

    def fits(word: str) -> bool:
        if is_mended and len(word) <= LONGEST_REPLACED:
            return word in allowed and word.isascii()
        return len(word) <= LARGEST_BOARD and word.isascii()

    return lexicon.words_for("scrabble", fits, sound)


@stage(GRAPH)
def scrabble_graph(scrabble_words: Table) -> Columns:
    """Build the word graph that move generation walks."""
    return GRAPH.from_rows(word_graph(scrabble_words["word"].to_pylist()))


@stage(LEAVES)
def scrabble_leaves(values: LeaveValues) -> Columns:
    """Read the leave values that self-play learned."""
    return LEAVES.from_rows(read_terms(values.path).items())


def _users_short_words(entries: Table, default_lists: int) -> set[str]:
    """Those that a list or an edit of the user's brings."""
    import pyarrow.compute as pc

    short = entries.filter(pc.less_equal(pc.utf8_length(entries["word"]), LONGEST_REPLACED))
    return {row["word"] for row in short.to_pylist() if max(row["sources"]) >= default_lists}
