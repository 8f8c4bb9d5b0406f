"""Each word's spelling, lemma, parts and familiarity: all that needs simplemma, worked out once."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow.compute as pc
from pyarrow import Table

from pipeline.languages import Language
from pipeline.languages.files import DataFile, labelled_lists
from pipeline.languages.generic import default_words, familiarity
from pipeline.languages.generic.compounds import Compounds
from pipeline.languages.generic.families import read_families
from pipeline.languages.generic.inflections import Inflections
from pipeline.languages.generic.names import NAME_LISTS, Names
from pipeline.languages.generic.vocabulary import Vocabulary
from pipeline.languages.tagging import NO_LEMMA, Inflection
from pipeline.stage import Columns, Credit, Request, Source
from pipeline.store.columns import by_word


@dataclass(frozen=True)
class References(Source):
    """What tags rest on, whatever the dictionary: the default one's sources, and the lists of names and spellings."""

    language: Language
    sources: list[Credit]
    dictionaries: tuple[DataFile, ...]
    name_lists: list[DataFile]
    spelling_lists: tuple[DataFile, ...]

    @classmethod
    def gather(cls, request: Request) -> Self:
        place = request.config.section(Language), request.workspace
        names = [file for name in NAME_LISTS for file in labelled_lists(name, *place)]
        spellings = labelled_lists("spellings.tsv", *place)
        return cls(place[0], default_words.sources(*place), default_words.bundled(*place), names, spellings)

    def credits(self) -> list[Credit]:
        return [*self.sources, *(file.credit() for file in (*self.name_lists, *self.spelling_lists))]

    def settings(self) -> object:
        return self.language


def read_words(
    written: Mapping[str, Sequence[str]],
    vouched: Container[str],
    listed: Table,
    frequencies: Table,
    references: References,
) -> Columns:
    """These words, and the others that their tags rest on: lemmas, parts, and forms that people use.

    Each comes with the spellings that its lists give it, if any. The `vouched` words are the maker's own.
    """
    families = [line for file in references.dictionaries for line in read_families(file.path)]
    families += sorted(set(pc.list_flatten(listed["families"]).to_pylist()))
    zipf_of = by_word(frequencies, "zipf")
    vocabulary = Vocabulary(references.language, families, written, zipf_of)
    usual = [part.lower() for file in references.spelling_lists for _, [part] in file.rows("part")]
    spellings, found, parts = _read(vocabulary, Inflections(vocabulary, usual))
    _break_cycles(found)
    place = {word: at for at, word in enumerate(found)}
    base = np.array([place[each.lemma] for each in found.values()], np.intp)
    while (base != base[base]).any():
        base = base[base]
    zipf = np.array([zipf_of.get(word, 0.0) for word in found])
    names = Names(vocabulary, references.name_lists, parts)
    is_vouched = np.fromiter(map(vouched.__contains__, found), np.bool_)
    has_namesake, is_name = names.among(spellings, zipf, base, is_vouched)
    is_doubted = names.in_doubt(spellings, zipf, base) & ~is_vouched
    trusted = familiarity.trusted_zipfs(zipf, base, has_namesake, is_name)
    cuts = {place[word]: [place[part] for part in cut] for word, cut in parts.items()}
    return {
        "word": list(found),
        "spelling": list(spellings.values()),
        "lemma": [each.lemma for each in found.values()],
        "form": [each.form for each in found.values()],
        "lemma_evidence": [each.why for each in found.values()],
        "parts": [parts.get(word, ()) for word in found],
        "is_name": is_name | is_doubted,
        "standing": familiarity.standings(trusted, np.fromiter(map(len, found), np.intp), base, cuts),
        "trusted_zipf": trusted,
    }


def _read(
    vocabulary: Vocabulary, inflections: Inflections
) -> tuple[dict[str, str], dict[str, Inflection], dict[str, tuple[str, str]]]:
    compounds = Compounds(vocabulary, inflections)
    flaw, fold, listed = vocabulary.language.alphabet.flaw, vocabulary.fold, vocabulary.listed
    spellings: dict[str, str] = {}
    found: dict[str, Inflection] = {}
    parts: dict[str, tuple[str, str]] = {}
    folded: dict[str, str] = {}
    waiting = list(listed)
    while waiting:
        if (word := waiting.pop()) in found:
            continue
        spelling = spellings[word] = inflections.spelling(word)
        each = inflections.of(spelling)
        lemma = folded.get(each.lemma) or folded.setdefault(each.lemma, fold(each.lemma))
        if lemma != word and (lemma in listed or not flaw(lemma)):
            found[word] = Inflection(lemma, each.form, each.why)
            waiting.append(lemma)
            continue
        found[word] = Inflection(word, "base", each.why if each.form == "base" else NO_LEMMA)
        # So that a word is as familiar in a short list as in the whole dictionary.
        forms = fold(" ".join(vocabulary.used_forms(spelling))).split()
        waiting += (form for form in forms if form not in listed and not flaw(form))
        if cut := compounds.parts(word, spelling):
            parts[word] = cut
            waiting += cut
    return spellings, found, parts


def _break_cycles(found: dict[str, Inflection]) -> None:
    """Folding joins words, so two can be forms of each other. The shortest becomes the base form."""
    for word in [word for word, each in found.items() if found[each.lemma].form != "base"]:
        chain = [word]
        while found[chain[-1]].form != "base":
            if (lemma := found[chain[-1]].lemma) in chain:
                base = min(chain[chain.index(lemma) :], key=lambda each: (len(each), each))
                found[base] = Inflection(base, "base", NO_LEMMA)
                break
            chain.append(lemma)
