"""Stages: Scrabble's words, their graph, and the leave values."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pyarrow import Table

from pipeline.games.scrabble.config import LARGEST_BOARD, LeaveFile
from pipeline.games.scrabble.engine.leave_file import read_terms
from pipeline.games.scrabble.search.graph import word_graph
from pipeline.games.scrabble.tables import GRAPH, LEAVES, SCRABBLE_WORDS
from pipeline.lexicon.dictionaries import UNSTATED, DictionaryRules
from pipeline.lexicon.game_words import Lexicon
from pipeline.registry import MAIN_LIST
from pipeline.stage import Columns, Credit, Request, Source, checksum, stage
from pipeline.workspace import BUNDLED

TWO_LETTER_WORDS = BUNDLED / "scrabble" / "two-letter-words.txt"
BUNDLED_LEAVES = BUNDLED / "scrabble" / "leaves.tsv"
DEFAULT_LIST_ALONE = [0]  # as `_entries` names sources: the default dictionary always comes first


@dataclass(frozen=True)
class Mending(Source):
    """The two-letter words that mend the default dictionary; no file when the build does without that."""

    label: str | None

    @classmethod
    def gather(cls, request: Request) -> Self:
        is_default = request.config.section(DictionaryRules).use_default and MAIN_LIST not in request.words
        return cls(request.workspace.label(TWO_LETTER_WORDS) if is_default else None)

    def credits(self) -> list[Credit]:
        return [Credit(self.label, checksum(TWO_LETTER_WORDS), "MIT")] if self.label else []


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
def scrabble_words(lexicon: Lexicon, entries: Table, mending: Mending) -> Table:
    """List Scrabble's words. The default dictionary gets a sound set of two-letter ones."""
    sound, junk = set(), set()
    if mending.label and not lexicon.has_own_list("scrabble"):
        sound = set(TWO_LETTER_WORDS.read_text("utf-8").split())
        junk = _default_two_letter_words(entries) - sound - lexicon.entries("scrabble", "add")
    return lexicon.words_for("scrabble", lambda word: len(word) <= LARGEST_BOARD and word not in junk, sound)


@stage(GRAPH)
def scrabble_graph(scrabble_words: Table) -> Columns:
    """Build the word graph that move generation walks."""
    return GRAPH.from_rows(word_graph(scrabble_words["word"].to_pylist()))


@stage(LEAVES)
def scrabble_leaves(values: LeaveValues) -> Columns:
    """Read the leave values that self-play learned."""
    return LEAVES.from_rows(read_terms(values.path).items())


def _default_two_letter_words(entries: Table) -> set[str]:
    """Those that no list or edit of the user's brings too."""
    import pyarrow.compute as pc

    short = entries.filter(pc.equal(pc.utf8_length(entries["word"]), 2))
    return {row["word"] for row in short.to_pylist() if row["sources"] == DEFAULT_LIST_ALONE}
