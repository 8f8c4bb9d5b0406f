"""The words that a game plays with."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import Table

from pipeline.lexicon.tables import WORDS
from pipeline.lexicon.tagger import Tagger, reached_by
from pipeline.registry import MAIN_LIST
from pipeline.store.columns import among, without
from pipeline.store.parquet import conform

_UNSCORED = WORDS._replace(columns=tuple(column for column in WORDS.columns if column.name != "score"))


def _any_word(_: str) -> bool:
    return True


@dataclass(frozen=True)
class Lexicon:
    """The input of a game's first stage."""

    words: Table
    game_entries: Table
    tagger: Tagger

    def has_own_list(self, name: str) -> bool:
        return bool(self.entries(name, "own"))

    def entries(self, name: str, action: str) -> set[str]:
        """The words of a game's "own" list, or those that it must "add" or "remove"."""
        rows = self.game_entries
        is_wanted = pc.and_(pc.equal(rows["list"], name), pc.equal(rows["action"], action))
        return set(rows["word"].filter(is_wanted).to_pylist())

    def words_for(
        self, name: str, fits: Callable[[str], bool] = _any_word, also: Iterable[str] = ()
    ) -> Table:
        """The words of the list `name` that fit the game, sorted, with every column of `words` but the score.

        They come from the game's own list if it has one, and else from the main dictionary. `also` adds
        words that the game derives, and the edits apply on top of all that. A word that the audience may not
        play is left out.
        """
        own, removed = self.entries(name, "own"), self.entries(name, "remove")
        main = self.words.slice(0, 0 if own else None)
        derived = set(also) - (set() if own else self.entries(MAIN_LIST, "remove"))
        further = {*own, *derived, *self.entries(name, "add")} - removed
        kept = without(main, removed)
        pieces = [conform(_fitting(kept, fits), _UNSCORED)]
        untagged = set(filter(fits, further)).difference(among(main, further)["word"].to_pylist())
        if untagged:
            listed = further.union(kept["word"].to_pylist())
            pieces.append(conform(self.tagger.tag(sorted(untagged), beside=listed), _UNSCORED))
        return _allowed(pieces)


@dataclass(frozen=True)
class WideLexicon(Lexicon):
    """The input of a stage that lists what a solver should know, because other people choose the secret."""

    tags: Table
    wide_tags: Table

    def words_for(
        self, name: str, fits: Callable[[str], bool] = _any_word, also: Iterable[str] = ()
    ) -> Table:
        """As Lexicon's, with the wide list's words too while the game plays from the default dictionary.

        One more column, `in_dictionary`, is false for the words that only the wide list brings.
        """
        narrow = super().words_for(name, fits, also)
        pieces = [_marked(narrow, True)]
        if self.wide_tags.num_rows and not self.has_own_list(name):
            removed = self.entries(name, "remove") | self.entries(MAIN_LIST, "remove")
            wanted = without(without(_fitting(self.wide_tags, fits), removed), narrow["word"])
            pieces += [_marked(piece, False) for piece in self._with_edits(wanted)]
        return _allowed(pieces)

    def _with_edits(self, wanted: Table) -> Iterator[Table]:
        """The wide list is tagged without edits, so the words that an edit reaches are tagged afresh."""
        reached = reached_by(self.tagger.edited(), self.tags, self.wide_tags)
        yield conform(without(wanted, reached), _UNSCORED)
        if stale := among(wanted, reached)["word"].to_pylist():
            yield conform(self.tagger.tag(stale, beside=self.wide_tags["word"].to_pylist()), _UNSCORED)


def _fitting(words: Table, fits: Callable[[str], bool]) -> Table:
    if fits is _any_word:
        return words
    return words.filter(pa.array(map(bool, map(fits, words["word"].to_pylist())), pa.bool_()))


def _allowed(pieces: list[Table]) -> Table:
    """Each piece is sorted."""
    words = pa.concat_tables(pieces)
    words = words if pc.all(words["is_allowed"]).as_py() else words.filter(words["is_allowed"])
    return (words.sort_by("word") if sum(map(bool, pieces)) > 1 else words).combine_chunks()


def _marked(words: Table, in_dictionary: bool) -> Table:
    return words.append_column("in_dictionary", pa.repeat(in_dictionary, words.num_rows))
