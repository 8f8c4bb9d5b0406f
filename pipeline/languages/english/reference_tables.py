"""WordNet, SCOWL and the bundled notes on words, as the tables of the `wordnet` stage."""

from collections.abc import Mapping
from itertools import starmap

import pyarrow as pa
from pyarrow import Table

from pipeline.languages.english import default_words, scowl, word_notes, wordnet_files
from pipeline.languages.english.compounds import count_parts
from pipeline.languages.english.joins import keyed, side_by_side
from pipeline.languages.english.wordnet import read_wordnet
from pipeline.languages.files import OWN_LICENCE
from pipeline.store.columns import among

FILES = {
    wordnet_files.WORDNET: wordnet_files.LICENCE,
    **default_words.LISTS,
    scowl.REGIONS: scowl.LICENCE,
    scowl.RARE_NAMES: scowl.LICENCE,
    word_notes.NAMES: scowl.LICENCE,
    word_notes.SENSITIVE_WORDS: OWN_LICENCE,
    word_notes.TOPICS: OWN_LICENCE,
    word_notes.AGES: OWN_LICENCE,
}


def read_all() -> tuple[Table, ...]:
    (facts, glosses, phrases), sizes = read_wordnet(), default_words.read_sizes()
    headwords, sized = glosses["word"].unique(), keyed("size", sizes)
    apart = among(phrases, pa.chunked_array([headwords, *sized["word"].chunks]))
    return facts, glosses, sized, _cues(headwords.to_pylist(), apart["word"].to_pylist(), sizes)


def _cues(headwords: list[str], spelled_apart: list[str], sizes: dict[str, int]) -> Table:
    levels, taints = word_notes.read_sensitive_words()
    starts, ends = count_parts(headwords, sizes)
    columns: dict[str, Mapping[str, object]] = {
        "is_name": dict.fromkeys(word_notes.read_names(), True),
        "is_rare_name": dict.fromkeys(scowl.read_rare_names(), True),
        "is_spelled_apart": dict.fromkeys(spelled_apart, True),
        "starts": starts,
        "ends": ends,
        "level": levels,
        "taints": dict.fromkeys(taints, True),
        "topic": word_notes.read_topics(),
        "region": default_words.read_regions(),
        "parts_of_speech": {entry.word: entry.parts_of_speech for entry in word_notes.read_supplement()},
        "age": word_notes.read_ages(),
    }
    return side_by_side(*starmap(keyed, columns.items()), nullable="level")
