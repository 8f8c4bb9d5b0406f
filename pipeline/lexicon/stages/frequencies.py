"""Stage: how often each word is used, by wordfreq and the corpora together."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
from pyarrow import Table

from pipeline.base.credits import WORDFREQ
from pipeline.console import note
from pipeline.languages import Language, usage
from pipeline.languages.files import library_credit
from pipeline.lexicon.corpora import CorpusRules, chosen_corpora
from pipeline.schema import Column, Schema
from pipeline.stage import Columns, Credit, Request, Source, stage

FREQUENCIES = Schema(
    "_frequencies",
    "How often each word is used, in the dictionary or not.",
    (
        Column("word", "VARCHAR", "A word, folded"),
        Column("zipf", "DOUBLE", "log10 of its uses in a billion words"),
    ),
    key=("word",),
)
_LOWEST_ZIPF = 0.01  # since 0 says that no source has seen the word


@dataclass(frozen=True)
class Blend(Source):
    """wordfreq, and the weight of each corpus beside it."""

    wordfreq_weight: float
    weights: Mapping[str, float]
    half_weight_words: int

    @classmethod
    def gather(cls, request: Request) -> Self:
        rules = request.config.section(CorpusRules)
        weights = {corpus.name: corpus.weight for corpus in chosen_corpora(request) if corpus.weight}
        return cls(rules.wordfreq_weight, weights, rules.half_weight_words)

    def credits(self) -> list[Credit]:
        return [library_credit("wordfreq", WORDFREQ)]

    def settings(self) -> object:
        return self.wordfreq_weight, self.weights, self.half_weight_words


@stage(FREQUENCIES)
def frequencies(corpus_counts: Table, blend: Blend, language: Language) -> Columns:
    """Blend each word's share of wordfreq with its share of each corpus."""
    import pyarrow.compute as pc

    general = usage.folded(usage.shares(language.wordfreq), language.alphabet)
    if not general and not corpus_counts:
        note(
            f"wordfreq lacks {language.name}, so its frequencies need a corpus. Until it has one, no word is "
            "familiar and no puzzle is dealt. Put some text, or a list of words and counts, in data/raw/corpora/."
        )
    shares = _blended(general, corpus_counts, blend, language) if blend.weights else general
    words = pa.array(list(shares), pa.string())
    with np.errstate(divide="ignore"):
        zipfs = (np.log10(np.fromiter(shares.values(), np.float64)) + 9).round(2)
    is_kept = zipfs > 0
    if blend.weights:  # a word of wordfreq's stays seen, however far the corpora push it down
        is_kept |= np.isfinite(zipfs) & np.fromiter((word in general for word in shares), np.bool_)
    is_kept &= pc.match_substring_regex(words, language.alphabet.word_pattern).to_numpy(zero_copy_only=False)
    return {"word": words.filter(is_kept), "zipf": np.maximum(zipfs[is_kept], _LOWEST_ZIPF)}


def _blended(
    general: Mapping[str, float], corpus_counts: Table, blend: Blend, language: Language
) -> dict[str, float]:
    """A weighted mean of shares. A corpus of n words has n / (n + half_weight_words) of its weight."""
    import pyarrow.compute as pc

    sums = {word: blend.wordfreq_weight * share for word, share in general.items()}
    total_weight = blend.wordfreq_weight if general else 0.0
    for name, weight in blend.weights.items():
        rows = corpus_counts.filter(pc.equal(corpus_counts["corpus"], name))
        uses = rows["occurrences"]
        if not language.capital_nouns:  # so that names inflate no word
            uses = pc.subtract(uses, rows["capitalized"])
        size = pc.sum(uses, min_count=0).as_py()
        weight_of_use = weight / (size + blend.half_weight_words)
        total_weight += weight_of_use * size
        is_used = pc.greater(uses, 0)
        for word, count in zip(
            rows["word"].filter(is_used).to_pylist(), uses.filter(is_used).to_pylist(), strict=True
        ):
            sums[word] = sums.get(word, 0) + weight_of_use * count
    return {word: weighted / total_weight for word, weighted in sums.items()}
