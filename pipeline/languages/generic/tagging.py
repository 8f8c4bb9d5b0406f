"""All the tags of a described language's words. Arrays do the work, as a list may have a million forms."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from pyarrow import Table

from pipeline.base.errors import LexmillError
from pipeline.languages import Language
from pipeline.languages.generic import familiarity
from pipeline.languages.generic.familiarity import Floats
from pipeline.languages.generic.inflections import BY_ENDING, NO_LEMMA, Ending
from pipeline.languages.generic.marks import UNMARKED, VALUES, marked
from pipeline.languages.linguist import Evidence
from pipeline.languages.overrides import AS_LEMMA, BY_EDIT, Overrides
from pipeline.languages.scoring import lemma_chain

_MARK_REASONS = (
    "no list has it or its lemma",
    "the language's list has it",
    BY_EDIT,
    AS_LEMMA,
    "it follows a part",
)
_UNLISTED, _LISTED, _EDITED, _FROM_LEMMA, _FROM_PART = range(len(_MARK_REASONS))


def tag_words(
    words: Sequence[str], evidence: Evidence, edits: Overrides, language: Language
) -> dict[str, Any]:
    """The tags, as columns."""
    known = _Words(evidence.readings, language)
    wanted = np.array([known.place(word) for word in words], np.intp)
    for word, tags in edits.items():
        known.edit(word, tags)
    known.link()

    def picked(values: Sequence[Any], places: NDArray[np.integer[Any]] = wanted) -> list[Any]:
        return list(map(values.__getitem__, places.tolist()))

    spelled = pa.array(known.words, pa.string())
    zipfs = evidence.frequencies["zipf"].take(
        pc.index_in(spelled, evidence.frequencies["word"].combine_chunks())
    )
    zipf = zipfs.fill_null(0).to_numpy()
    trusted = familiarity.trusted_zipfs(zipf, known.base, known.flags("has_namesake"), known.flags("is_name"))
    chance, why_known = _familiarity(known, trusted, edits)
    level, why_level = _spread(known, marked(spelled, evidence.marks, "level"), edits, "sensitivity", "level")
    topic, why_topic = _spread(known, marked(spelled, evidence.marks, "topic"), edits, "topic", "topic")
    parts, why_parts = _parts(known, edits)
    lemmas = picked(known.lemmas)
    parts = picked(parts)
    return {
        "lemma": lemmas,
        "form": picked(known.forms),
        "parts": parts,
        "familiarity": chance[wanted].tolist(),
        "sensitivity": level[wanted].tolist(),
        "topic": picked((None, *VALUES["topic"][1:]), topic[wanted]),
        "made_from": [
            (cut or ()) if lemma == word else (lemma,)
            for word, lemma, cut in zip(words, lemmas, parts, strict=True)
        ],
        "lemma_evidence": picked(known.whys),
        "compound_evidence": picked(why_parts),
        "familiarity_evidence": picked(why_known),
        "sensitivity_evidence": picked(_MARK_REASONS, why_level[wanted]),
        "topic_evidence": picked(_MARK_REASONS, why_topic[wanted]),
        "zipf": zipf[wanted].tolist(),
        "trusted_zipf": trusted[wanted].tolist(),
        "is_local": [True] * len(words),
    }


class _Words:
    """The readings, with the edits to lemmas and parts, and any word that they lack. A word is known by its place."""

    def __init__(self, readings: Table, language: Language) -> None:
        self.readings = readings
        self.endings = [Ending.parse(text) for text in language.plural_endings]
        self.words: list[str] = readings["word"].to_pylist()
        self.places = {word: place for place, word in enumerate(self.words)}
        self.lemmas, self.forms, self.whys = (
            _shared(readings[name]) for name in ("lemma", "form", "lemma_evidence")
        )
        compounds = readings.filter(pc.greater(pc.list_value_length(readings["parts"]), 0))
        self.parts: dict[int, tuple[str, ...]] = {
            self.places[word]: tuple(cut)
            for word, cut in zip(compounds["word"].to_pylist(), compounds["parts"].to_pylist(), strict=True)
        }

    def place(self, word: str) -> int:
        if word not in self.places:
            singular = self._singular(word)
            self.places[word] = len(self.words)
            self.words.append(word)
            self.lemmas.append(singular or word)
            self.forms.append("plural" if singular else "base")
            self.whys.append(BY_ENDING if singular else NO_LEMMA)
        return self.places[word]

    def edit(self, word: str, tags: Any) -> None:
        """An edit may give the lemma, the form or both. The rules supply the other."""
        place, lemma, form = self.place(word), tags.get("lemma"), tags.get("form")
        if lemma == word or (lemma is None and form == "base"):
            lemma, form = word, "base"
        elif form and not lemma:
            lemma = self.lemmas[place] if self.lemmas[place] != word else self._singular(word)
            if lemma is None:
                raise LexmillError(
                    f"an edit gives {word} the form {form}, but no rule finds its lemma. "
                    f"Name it: lexmill words tag {word} lemma=WORD form={form}"
                )
        if lemma:
            self.place(lemma)
            guess = "plural" if lemma in self._singulars(word) else "inflected"
            self.lemmas[place], self.forms[place], self.whys[place] = lemma, form or guess, BY_EDIT
        if (compound := tags.get("compound")) == "false":
            self.parts.pop(place, None)
        elif compound:
            self.parts[place] = (
                self.parts.get(place, ()) if compound == "true" else tuple(compound.split("+"))
            )
            for part in self.parts[place]:
                self.place(part)

    def link(self) -> None:
        """Find each word's lemma and base form, and sort the words by their steps from it."""
        self.lemma = np.array(list(map(self.places.__getitem__, self.lemmas)), np.intp)
        self.base = np.arange(len(self.words))
        steps = np.zeros(len(self.words), np.intp)
        while (moving := np.flatnonzero(self.lemma[self.base] != self.base)).size:
            if steps.max() > len(moving):  # only edits can make a cycle, and this reports it
                lemma_chain(self.words[moving[0]], dict(zip(self.words, self.lemmas, strict=True)))
            self.base[moving] = self.lemma[self.base[moving]]
            steps[moving] += 1
        self.is_base = steps == 0
        self.generations = [np.flatnonzero(steps == step) for step in range(1, steps.max(initial=0) + 1)]

    def flags(self, column: str) -> NDArray[np.bool_]:
        return np.pad(self.readings[column].to_numpy(), (0, len(self.words) - self.readings.num_rows))

    def cuts(self) -> list[tuple[int, list[int]]]:
        """Each compound with its parts, shortest first, so that a part comes before what it is part of."""
        found = [(place, [self.places[part] for part in cut]) for place, cut in self.parts.items() if cut]
        return sorted(found, key=lambda each: len(self.words[each[0]]))

    def _singulars(self, word: str) -> list[str]:
        endings = (each for each in self.endings if each.plural and word.endswith(each.plural))
        return [word.removesuffix(each.plural) + each.singular for each in endings]

    def _singular(self, word: str) -> str | None:
        return next((each for each in self._singulars(word) if each in self.places), None)


def _shared(column: pa.ChunkedArray) -> list[str]:
    """A column as a list in which equal values are one object."""
    encoded = column.combine_chunks().dictionary_encode()
    return list(map(encoded.dictionary.to_pylist().__getitem__, encoded.indices.to_numpy().tolist()))


def _edited(known: _Words, edits: Overrides, tag: str) -> dict[int, str]:
    return {known.places[word]: tags[tag] for word, tags in edits.items() if tag in tags}


def _familiarity(known: _Words, zipf: Floats, edits: Overrides) -> tuple[Floats, list[str]]:
    pooled = familiarity.pooled_zipfs(zipf, known.base)
    is_compound = np.isin(np.arange(len(zipf)), list(known.parts))
    standing = familiarity.own_standings(pooled, np.fromiter(map(len, known.words), np.intp), is_compound)
    whys = [
        "its frequency, with that of its forms" if is_base else AS_LEMMA for is_base in known.is_base.tolist()
    ]
    for place, parts in known.cuts():
        if (gap := min(standing[part] for part in parts) - standing[place]) > 0 and pooled[place]:
            standing[place] += familiarity.PARTS_LIFT * gap
            whys[place] = f"its frequency, lifted by {' and '.join(known.parts[place])}"
    base = known.base
    as_form = standing[base] + familiarity.form_steps(zipf, zipf[base])
    as_form = np.where(zipf > zipf[base], np.maximum(as_form, standing), as_form)
    chance = familiarity.chances(np.where(known.is_base, standing, as_form))
    is_edited = np.zeros(len(chance), np.bool_)
    for place, value in _edited(known, edits, "familiarity").items():
        chance[place], is_edited[place], whys[place] = float(value), True, BY_EDIT
    for places in known.generations:
        following = places[is_edited[known.lemma[places]] & ~is_edited[places]]
        chance[following], is_edited[following] = chance[known.lemma[following]], True
    return chance, whys


def _spread(
    known: _Words, values: NDArray[np.int8], edits: Overrides, tag: str, column: str
) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    """The lists' marks under the edits, passed on from parts to compounds and from lemmas to forms."""
    whys = np.where(values == UNMARKED, _UNLISTED, _LISTED).astype(np.int8)
    is_edited = np.zeros(len(values), np.bool_)
    for place, value in _edited(known, edits, tag).items():
        values[place], whys[place], is_edited[place] = VALUES[column].index(value), _EDITED, True
    for place, parts in known.cuts():
        if values[place] == UNMARKED and (most := max(values[part] for part in parts)) > 0:
            values[place], whys[place] = most, _FROM_PART
    for places in known.generations:
        lemmas = known.lemma[places]
        # A pattern marks the forms as well as their lemma, so an edit to the lemma must reach past it.
        is_open = (values[places] == UNMARKED) | (is_edited[lemmas] & ~is_edited[places])
        following = places[is_open & (values[lemmas] != UNMARKED)]
        values[following], whys[following] = values[known.lemma[following]], _FROM_LEMMA
        is_edited[following] = is_edited[known.lemma[following]]
    return np.maximum(values, 0), whys


def _parts(known: _Words, edits: Overrides) -> tuple[list[Any], list[str]]:
    edited = _edited(known, edits, "compound")
    parts: list[Any] = [known.parts.get(place) for place in range(len(known.words))]
    whys = [
        "no cut gives two words that fit" if cut is None else "both parts are words in use" for cut in parts
    ]
    for places in known.generations:
        for place, lemma in zip(places.tolist(), known.lemma[places].tolist(), strict=True):
            if place not in edited:
                parts[place], whys[place] = parts[lemma], AS_LEMMA
    for place in edited:
        whys[place] = BY_EDIT
    return parts, whys
