"""The words that a game plays with."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import pyarrow as pa
from pyarrow import Table

from pipeline.lexicon.tables import WORDS
from pipeline.lexicon.tagger import Tagger, reached_by
from pipeline.registry import MAIN_LIST

_UNSCORED = WORDS._replace(columns=tuple(column for column in WORDS.columns if column.name != "score"))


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
        import pyarrow.compute as pc

        rows = self.game_entries
        is_wanted = pc.and_(pc.equal(rows["list"], name), pc.equal(rows["action"], action))
        return set(rows["word"].filter(is_wanted).to_pylist())

    def words_for(
        self, name: str, fits: Callable[[str], bool] = lambda _: True, also: Iterable[str] = ()
    ) -> Table:
        """The words of the list `name` that fit the game, sorted, with every column of `words` but the score.

        They come from the game's own list if it has one, and else from the main dictionary. `also` adds
        words that the game derives, and the edits apply on top of all that. A word that the audience may not
        play is left out.
        """
        from pipeline.store.parquet import conform

        own = self.entries(name, "own")
        main = [] if own else self.words["word"].to_pylist()
        derived = set(also) - (set() if own else self.entries(MAIN_LIST, "remove"))
        listed = {*own, *main, *derived, *self.entries(name, "add")} - self.entries(name, "remove")
        wanted = set(filter(fits, listed))
        kept = pa.array([place for place, word in enumerate(main) if word in wanted], pa.int64())
        pieces = [conform(self.words.take(kept), _UNSCORED)]
        if untagged := sorted(wanted.difference(main)):
            pieces.append(conform(self.tagger.tag(untagged, beside=listed), _UNSCORED))
        return _allowed(pieces)


@dataclass(frozen=True)
class WideLexicon(Lexicon):
    """The input of a stage that lists what a solver should know, because other people choose the secret."""

    tags: Table
    wide_tags: Table

    def words_for(
        self, name: str, fits: Callable[[str], bool] = lambda _: True, also: Iterable[str] = ()
    ) -> Table:
        """As Lexicon's, with the wide list's words too while the game plays from the default dictionary.

        One more column, `in_dictionary`, is false for the words that only the wide list brings.
        """
        narrow = super().words_for(name, fits, also)
        pieces = [_marked(narrow, True)]
        if self.wide_tags.num_rows and not self.has_own_list(name):
            removed = self.entries(name, "remove") | self.entries(MAIN_LIST, "remove")
            left_out = removed.union(narrow["word"].to_pylist())
            pieces += [
                _marked(piece, False)
                for piece in self._wide(lambda word: fits(word) and word not in left_out)
            ]
        return _allowed(pieces)

    def _wide(self, is_wanted: Callable[[str], bool]) -> Iterator[Table]:
        """The wide list is tagged without edits, so the words that an edit reaches are tagged afresh."""
        from pipeline.store.parquet import conform

        words = self.wide_tags["word"].to_pylist()
        reached = reached_by(self.tagger.edited(), self.tags, self.wide_tags)
        wanted = [place for place, word in enumerate(words) if is_wanted(word)]
        kept = pa.array([place for place in wanted if words[place] not in reached], pa.int64())
        yield conform(self.wide_tags.take(kept), _UNSCORED)
        if stale := [words[place] for place in wanted if words[place] in reached]:
            yield conform(self.tagger.tag(stale, beside=words), _UNSCORED)


def _allowed(pieces: list[Table]) -> Table:
    words = pa.concat_tables(pieces)
    return words.filter(words["is_allowed"]).sort_by("word").combine_chunks()


def _marked(words: Table, in_dictionary: bool) -> Table:
    return words.append_column("in_dictionary", pa.repeat(in_dictionary, words.num_rows))
