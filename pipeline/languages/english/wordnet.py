"""What WordNet knows about each single word."""

from collections import defaultdict
from itertools import repeat
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from pyarrow import Table

from pipeline.base.letters import A_TO_Z
from pipeline.languages.english.joins import keyed, side_by_side
from pipeline.languages.english.wordnet_files import FILES, read_exceptions, read_senses, read_uses
from pipeline.store.columns import among, by_word

SHORTEST_ECHO = 3
PART_NAMES = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
_SENSE_ORDER = "arnv"  # nltk's
# WordNet leaves many a rude sense unlabelled, such as the first of tart and of the verb scarf.
_RUDE = (
    r"\b(masturbat|sexual(ly| intercourse| impropriety)|prostitute|whore|sex appeal"
    r"|(disparaging|obscene|offensive|slang|street) (name|term))"
)
_LATIN_SINGULARS = {"a": "um", "i": "us", "e": ""}


class WordNet(NamedTuple):
    facts: Table  # a row for each headword and irregular form
    glosses: Table  # a row for each headword and part of speech, with its first polite sense
    phrases: Table  # each entry of two words, joined: oatmeal for oat_meal


def read_wordnet() -> WordNet:
    own, names, by_part, phrases = [], [], {}, []
    for part in _SENSE_ORDER:
        senses, joined = read_senses(part)
        is_own = _is_lower_case(senses)
        own.append(senses.filter(is_own))
        names.append(senses.select(["word"]).filter(~is_own))
        by_part[part] = _glosses(own[-1], part)
        phrases.append(joined)
    glosses = pa.concat_tables(by_part.values())
    parts = _grouped(pa.concat_tables(by_part[part] for part in FILES), parts=("part", "list"))
    main = _grouped(  # the noun `game`, not the adjective
        glosses.sort_by([("polite_senses", "descending")]),
        definition=("definition", "first"),
        common_senses=("senses", "sum"),
    )
    name_senses = _grouped(pa.concat_tables(names), name_senses=("word", "count"))
    indexed = pa.chunked_array(main["word"].chunks + name_senses["word"].chunks)
    nouns, verbs = read_uses()
    facts = side_by_side(
        main,
        name_senses,
        pa.table({"word": parts["word"], "parts_of_speech": pc.binary_join(parts["parts"], "")}),
        _described(pa.concat_tables(own)),
        among(keyed("noun_uses", nouns), indexed),
        among(keyed("verb_uses", verbs), indexed),
        keyed("irregular_of", _irregular_forms(main)),
        nullable="definition",
    )
    return WordNet(facts, glosses, pa.table({"word": pa.concat_arrays(phrases).unique()}))


def _is_lower_case(senses: Table) -> NDArray[np.bool_]:
    """Whether each sense spells its word without a capital. The others are names."""
    rows = pc.list_parent_indices(senses["spellings"])
    is_same = pc.equal(pc.list_flatten(senses["spellings"]), senses["word"].take(rows))
    return np.bincount(rows.filter(is_same).to_numpy(), minlength=len(senses)) > 0


def _glosses(senses: Table, part: str) -> Table:
    """Each word's first sense that is neither rude nor labelled as offensive, if it has such a one."""
    is_polite = pc.invert(pc.match_substring_regex(senses["definition"], _RUDE))
    marks = {"is_polite": is_polite, "is_labelled": senses["usage"].is_valid()}
    marked = pa.table({"word": senses["word"], "definition": senses["definition"], **marks})
    found = _grouped(
        marked.sort_by([("is_polite", "descending"), ("is_labelled", "ascending")]),
        definition=("definition", "first"),
        senses=("word", "count"),
        polite_senses=("is_polite", "sum"),
    )
    found = found.append_column("part", pa.repeat(part, len(found)))
    return found.append_column("part_of_speech", pa.repeat(PART_NAMES[part], len(found)))


def _described(senses: Table) -> Table:
    """The label of each word's first sense, and how much of the word its senses' other words repeat."""
    spellings = pc.binary_join(senses["spellings"], " ")
    texts = pc.binary_join_element_wise("", spellings, senses["definition"], "", " ")
    found = _grouped(
        pa.table({"word": senses["word"], "text": texts, "usage": senses["usage"].fill_null("")}),
        texts=("text", "list"),
        usage=("usage", "first"),
    )
    words = found["word"].to_pylist()
    others = list(map(str.replace, pc.binary_join(found["texts"], " ").to_pylist(), words, repeat("")))
    return pa.table(
        {
            "word": found["word"],
            "usage": found["usage"],
            "echoed_start": list(map(_echoed_start, words, others)),
            "echoed_end": list(map(_echoed_end, words, others)),
        }
    )


def _echoed_start(word: str, text: str) -> int:
    """How many of the word's first letters the text repeats: 5 for tabletop in "the top of a table"."""
    length = SHORTEST_ECHO
    while length + 1 < len(word) and word[: length + 1] in text:
        length += 1
    return length if length > SHORTEST_ECHO else _short_echo(word[:length], text)


def _echoed_end(word: str, text: str) -> int:
    length = SHORTEST_ECHO
    while length + 1 < len(word) and word[-length - 1 :] in text:
        length += 1
    return length if length > SHORTEST_ECHO else _short_echo(word[-length:], text)


def _short_echo(piece: str, text: str) -> int:
    """The shortest pieces must stand alone, as they turn up inside other words by chance: `her` in mother."""
    return SHORTEST_ECHO if f" {piece} " in text else 0


def _irregular_forms(definitions: Table) -> dict[str, list[str]]:
    """Each with its parts of speech and lemmas, such as n:goose."""
    forms: dict[str, list[str]] = defaultdict(list)
    for part, exceptions in read_exceptions().items():
        for word, lemmas in exceptions.items():
            if A_TO_Z.is_letters(word):
                forms[word] += [f"{part}:{lemma}" for lemma in lemmas if A_TO_Z.is_letters(lemma)]
    # The lists lack a plural that is a headword, as bacteria is. It shares its singular's definition.
    latin = definitions.filter(pc.match_substring_regex(definitions["word"], "(a|i|ae|um|us)$"))
    meanings = by_word(latin, "definition")
    for word, meaning in meanings.items():
        if word[-1] in _LATIN_SINGULARS and not forms.get(word):
            lemma = word[:-1] + _LATIN_SINGULARS[word[-1]]
            if meanings.get(lemma) == meaning:
                forms[word] = [f"n:{lemma}"]
    return forms


def _grouped(table: Table, **columns: tuple[str, str]) -> Table:
    """A row for each word. Each column is given as the one that it sums up, and how."""
    found = table.group_by("word", use_threads=False).aggregate(list(columns.values()))  # so order is kept
    return found.rename_columns({"_".join(source): name for name, source in columns.items()})
