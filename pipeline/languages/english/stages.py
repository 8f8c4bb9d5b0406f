"""English's stages. The lists are tagged without the edits, so an edit redoes only what it reaches."""

from dataclasses import dataclass
from typing import Self

import pyarrow as pa
from pyarrow import Table

from pipeline.languages.english import reference_tables, scowl
from pipeline.languages.english.default_words import read_sources
from pipeline.languages.english.tables import (
    CUES,
    GLOSSES,
    OTHER_ENTRIES,
    SCOWL_ENTRIES,
    SCOWL_TAGS,
    SIZES,
    WIDE_TAGS,
    WORDNET,
)
from pipeline.languages.files import DataFiles, data_files
from pipeline.lexicon.dictionaries import DefaultLists
from pipeline.lexicon.tables import DEFAULT_WORDS, DEFINITIONS, LIST_TAGS, SPELLINGS, TAGS
from pipeline.lexicon.tagger import Tagger, UneditedTagger
from pipeline.stage import Columns, Request, stage
from pipeline.store.columns import among, without


@dataclass(frozen=True)
class References(DataFiles):
    """The files that tags rest on, whatever the dictionary."""

    @classmethod
    def gather(cls, request: Request) -> Self:
        return cls(data_files(reference_tables.FILES, request.workspace))


@dataclass(frozen=True)
class WideList(DataFiles):
    """Rare words that a solver should know, because other people choose the secret. It extends the default lists."""

    @classmethod
    def gather(cls, request: Request) -> Self:
        lists = {scowl.WIDE: scowl.LICENCE} if DefaultLists.gather(request).lists else {}
        return cls(data_files(lists, request.workspace))


@stage(DEFAULT_WORDS)
def default_words(defaults: DefaultLists) -> Columns:
    """List the language's default words, while those are in use."""
    found = read_sources() if defaults.lists else {}
    return {"word": list(found), "sources": list(found.values()), "spellings": [()] * len(found)}


@stage(WORDNET, GLOSSES, SIZES, CUES)
def wordnet(references: References) -> tuple[Table, ...]:
    """Turn WordNet, SCOWL and the bundled notes on words into tables of evidence."""
    return reference_tables.read_all()


@stage(SCOWL_ENTRIES, OTHER_ENTRIES)
def scowl_entries(default_words: Table, listed: Table, sizes: Table) -> tuple[Table, Table]:
    """Part the listed words into those that the default lists have and the others, which are tagged apart."""
    main = listed.filter(listed["is_main"]).select(["word"])
    return default_words or among(main, sizes["word"]), without(main, sizes["word"])


@stage(SCOWL_TAGS)
def scowl_tags(scowl_entries: Table, tagger: UneditedTagger, request: Request) -> Table:
    """Find the lemma, form, parts, familiarity, sensitivity and topic of each word that the default lists have."""
    return tagger.tag_with_roots(scowl_entries["word"].to_pylist(), request.jobs)


@stage(LIST_TAGS)
def list_tags(other_entries: Table, scowl_entries: Table, tagger: UneditedTagger, request: Request) -> Table:
    """Tag the words of other lists, and their regular forms afresh, by the lists' own evidence."""
    others = other_entries["word"].to_pylist()
    forms = among(scowl_entries, tagger.linguist.forms_to_retag(others))["word"].to_pylist()
    return tagger.tag_with_roots(sorted(others + forms), request.jobs)


@stage(TAGS, SPELLINGS)
def tags(entries: Table, scowl_tags: Table, list_tags: Table, tagger: Tagger) -> tuple[Table, Columns]:
    """Tag the words that edits add or reach, and keep the tags of the rest."""
    found = tagger.retag(entries, list_tags, scowl_tags, beside=list_tags["word"].to_pylist())
    return found, SPELLINGS.from_rows([])


@stage(WIDE_TAGS)
def wide_tags(wide_list: WideList, sizes: Table, tagger: UneditedTagger, request: Request) -> Table:
    """Tag the wide list, while the default dictionary is in use. No edit makes this run again."""
    wide = {word for file in wide_list.files for word in scowl.read_words(file.path)}
    rare = sorted(wide.difference(sizes["word"].to_pylist())) if wide else []
    return tagger.tag_many(rare, request.jobs)


@stage(DEFINITIONS)
def definitions(words: Table, glosses: Table) -> Table:
    """Give each word WordNet's definitions: its own, and its lemma's for the other parts of speech."""
    lemmas = words.select(["word", "lemma"])
    own = glosses.join(lemmas.select(["word"]), "word", join_type="left semi")
    borrowed = lemmas.join(glosses, "lemma", "word", join_type="inner").select(own.column_names)
    return pa.concat_tables([own, borrowed.join(own, list(DEFINITIONS.key), join_type="left anti")])
