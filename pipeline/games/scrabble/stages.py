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
from pipeline.lexicon.dictionaries import DictionaryRules
from pipeline.lexicon.game_words import WideLexicon
from pipeline.registry import MAIN_LIST
from pipeline.stage import Columns, Credit, Request, Source, stage
from pipeline.store.files import checksum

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
def scrabble_words(
    lexicon: WideLexicon, entries: Table, mending: Mending, language: Language
) -> Table | Columns:
    """List Scrabble's words. The default ones are the wide list, with a sound set of two-letter words."""
    if not language.is_english:
        note(f"Scrabble is in English only, so it has no words in {language.name}.")
        return SCRABBLE_WORDS.from_rows([])
    is_mended = bool(mending.label) and not lexicon.has_own_list("scrabble")
    sound = set(TWO_LETTER_WORDS.read_text("utf-8").split() if is_mended else ())
    allowed = sound | _users_two_letter_words(entries) | lexicon.entries("scrabble", "add")

    def fits(word: str) -> bool:
        if is_mended and len(word) == 2:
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


def _users_two_letter_words(entries: Table) -> set[str]:
    """Those that a list or an edit of the user's brings."""
    import pyarrow.compute as pc

    short = entries.filter(pc.equal(pc.utf8_length(entries["word"]), 2))
    return {row["word"] for row in short.to_pylist() if row["sources"] != DEFAULT_LIST_ALONE}
