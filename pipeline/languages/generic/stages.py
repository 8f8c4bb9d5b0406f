"""The stages of every language but English. The lists are read and tagged without the edits."""

from dataclasses import dataclass
from typing import Self

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import Table

from pipeline.console import note
from pipeline.languages import Language
from pipeline.languages.files import SENSITIVE_WORDS, DataFiles, labelled_lists, lacks_sensitive_words
from pipeline.languages.generic.default_words import choose_words
from pipeline.languages.generic.linguist import GenericLinguist
from pipeline.languages.generic.marks import read_marks
from pipeline.languages.generic.readings import References, read_words
from pipeline.languages.generic.tables import LIST_READINGS, MARKS, READINGS
from pipeline.languages.overrides import SPELLING
from pipeline.lexicon.config import Audience, TagRules
from pipeline.lexicon.dictionaries import DefaultLists
from pipeline.lexicon.tables import DEFAULT_WORDS, LIST_TAGS, SPELLINGS, TAGS
from pipeline.lexicon.tagger import Tagger, UneditedTagger
from pipeline.stage import Columns, Request, stage
from pipeline.store.columns import among, by_word, without
from pipeline.store.parquet import conform


@dataclass(frozen=True)
class MarkLists(DataFiles):
    warning: str | None = None

    @classmethod
    def gather(cls, request: Request) -> Self:
        place = request.config.section(Language), request.workspace
        return cls(labelled_lists(SENSITIVE_WORDS, *place), lacks_sensitive_words(*place))


@stage(DEFAULT_WORDS)
def default_words(defaults: DefaultLists, language: Language) -> Columns:
    """List the language's default words, while those are in use."""
    return choose_words(language) if defaults.lists else DEFAULT_WORDS.from_rows([])


@stage(MARKS)
def marks(lists: MarkLists, language: Language) -> Columns:
    """Read the lists of sensitive words and topics."""
    if lists.warning:
        note(lists.warning)
    return read_marks(lists.files, language.alphabet)


@stage(LIST_READINGS)
def list_readings(default_words: Table, listed: Table, frequencies: Table, references: References) -> Columns:
    """Find each listed word's spelling, lemma, parts and familiarity."""
    written, respelled = by_word(default_words, "spellings"), references.language.alphabet.respelled
    own = by_word(listed.filter(listed["is_taken"]), "spellings")
    for word, spellings in own.items():
        written[word] = list(map(respelled, spellings)) or written.get(word, ())
    return read_words(written, own, listed, frequencies, references)


@stage(READINGS, SPELLINGS)
def readings(
    list_readings: Table,
    entries: Table,
    game_entries: Table,
    overrides: Table,
    listed: Table,
    frequencies: Table,
    references: References,
) -> tuple[Table, Table]:
    """Read the words that edits add, and spell any word as an edit does."""
    taken = game_entries.filter(pc.not_equal(game_entries["action"], "remove"))
    words = pa.chunked_array([*entries["word"].chunks, *taken["word"].chunks], pa.string())
    edited = by_word(overrides.filter(pc.equal(overrides["tag"], SPELLING)), "value")
    edited = {word: references.language.alphabet.respelled(text) for word, text in edited.items()}
    added = without(pa.table({"word": words}), list_readings["word"])["word"].to_pylist()
    found = list_readings
    if added:
        written = {word: [edited[word]] if word in edited else [] for word in added}
        new = conform(read_words(written, written, listed, frequencies, references), READINGS)
        found = pa.concat_tables([found, without(new, found["word"])])
    places = pc.index_in(found["word"], pa.array(list(edited), pa.string()))
    spellings = pc.coalesce(pa.array(list(edited.values()), pa.string()).take(places), found["spelling"])
    found = found.drop_columns("spelling").append_column("spelling", spellings)
    return found, among(found.filter(pc.not_equal(found["word"], spellings)), words)


@stage(LIST_TAGS)
def list_tags(
    list_readings: Table,
    marks: Table,
    frequencies: Table,
    language: Language,
    rules: TagRules,
    audience: Audience,
    request: Request,
) -> Table:
    """Tag the listed words."""
    tagger = UneditedTagger(GenericLinguist(language, frequencies, list_readings, marks), rules, audience)
    return tagger.tag_with_roots(list_readings["word"].to_pylist(), request.jobs)


@stage(TAGS)
def tags(entries: Table, list_tags: Table, tagger: Tagger) -> Table:
    """Tag the words that edits add or reach, and keep the tags of the rest."""
    return tagger.retag(entries, list_tags)
