"""From the tables of evidence to what the tagging rules look at."""

from collections.abc import Collection, Container, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pyarrow import Table

from pipeline.languages.english.evidence import Evidence
from pipeline.languages.english.familiarity import without_name
from pipeline.languages.english.lookups import Lookup, SortedWords
from pipeline.store.columns import by_word, stated

Tables = tuple[Table, Table, Table, Table]  # _wordnet, _sizes, _frequencies and _cues
FEW_WORDS = 1_000  # for so few, searching the tables is quicker than turning them into dictionaries

_last: list[tuple[Tables, Evidence]] = []


def evidence_for(words: Collection[str], beside: Iterable[str], tables: Tables) -> Evidence:
    """What tagging `words` needs, in a list that also holds those `beside` them."""
    is_gathered = bool(_last) and _last[0][0] == tables  # every game's stage asks, so the last is kept
    if len(words) <= FEW_WORDS:
        known = _last[0][1] if is_gathered else _gathered(*tables, is_lazy=True)
        return replace(known, words=_AnyOf({*words, *beside}, known.sizes, known.parts_of_speech))
    if not is_gathered:
        _last[:] = [(tables, _gathered(*tables, is_lazy=False))]
    known = _last[0][1]
    return replace(known, words={*known.sizes, *known.parts_of_speech, *words, *beside})


@dataclass(frozen=True)
class _AnyOf:
    first: Container[str]
    second: Container[str]
    third: Container[str]

    def __contains__(self, word: object) -> bool:
        return word in self.first or word in self.second or word in self.third


def _gathered(wordnet: Table, sizes_table: Table, frequencies: Table, cues: Table, is_lazy: bool) -> Evidence:
    searched = {id(table): SortedWords(table) for table in (wordnet, sizes_table, frequencies, cues)}

    def column(table: Table, name: str, may_be_zero: bool = False) -> Mapping[str, Any]:
        if is_lazy:
            return Lookup(partial(searched[id(table)].value, name, may_be_zero))
        return by_word(table.select(["word", name]).drop_null(), name) if may_be_zero else stated(table, name)

    sizes, zipf = column(sizes_table, "size"), column(frequencies, "zipf")
    names, rare_names = column(cues, "is_name"), column(cues, "is_rare_name")
    capitalised, common = column(wordnet, "name_senses"), column(wordnet, "common_senses")
    headwords, supplement = column(wordnet, "parts_of_speech"), column(cues, "parts_of_speech")
    usage, levels, topics = (
        column(wordnet, "usage"),
        column(cues, "level", may_be_zero=True),
        column(cues, "topic"),
    )

    def lowered(word: str) -> float | None:
        """Its frequency without a name's uses, if that is any less."""
        if word not in zipf or not (word in names or word in rare_names):
            return None
        is_mostly = word in names and capitalised.get(word, 0) >= common.get(word, 1)
        found = without_name(zipf[word], sizes.get(word), is_mostly and word not in supplement)
        return found if found < zipf[word] else None

    if is_lazy:
        parts: Mapping[str, str] = Lookup(lambda word: headwords.get(word) or supplement.get(word))
        discounted: Mapping[str, float] = Lookup(lowered)
        trusted_zipf: Mapping[str, float] = Lookup(lambda word: discounted.get(word) or zipf.get(word))
        marked: Container[str] = _AnyOf(usage, levels, topics)
    else:
        parts = {**supplement, **headwords}
        discounted = {word: found for word in (*names, *rare_names) if (found := lowered(word))}
        trusted_zipf = {**zipf, **discounted}
        marked = {*usage, *levels, *topics}
    return Evidence(
        words=(),
        sizes=sizes,
        zipf=zipf,
        trusted_zipf=trusted_zipf,
        discounted=discounted,
        names=names,
        parts_of_speech=parts,
        irregular_of=column(wordnet, "irregular_of"),
        name_senses=capitalised,
        noun_uses=column(wordnet, "noun_uses"),
        verb_uses=column(wordnet, "verb_uses"),
        usage=usage,
        echoed_start=column(wordnet, "echoed_start"),
        echoed_end=column(wordnet, "echoed_end"),
        spelled_apart=column(cues, "is_spelled_apart"),
        starts=column(cues, "starts"),
        ends=column(cues, "ends"),
        sensitivity=levels,
        taints=tuple(stated(cues, "taints")),
        topics=topics,
        marked=marked,
        ages=column(cues, "age"),
        regions=column(cues, "region"),
    )
