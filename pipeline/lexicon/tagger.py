"""From tables of evidence to tags and scores, for the main dictionary and for any game's list."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pyarrow import Table

from pipeline.languages.english.padding import padded_root
from pipeline.languages.english.references import evidence_from
from pipeline.languages.english.tagging import TagRules, tag_words
from pipeline.languages.scoring import ScoreRules, lemma_chain, score
from pipeline.stage import Columns
from pipeline.store.columns import by_word, stated


@dataclass(frozen=True)
class Tagger:
    wordnet: Table
    sizes: Table
    frequencies: Table
    cues: Table
    overrides: Table
    rules: TagRules

    def tag(self, words: Sequence[str], beside: Iterable[str] = ()) -> Columns:
        """The tags of `words`, in a list that also holds the words `beside` them."""
        overrides: dict[str, dict[str, str]] = defaultdict(dict)
        for row in self.overrides.to_pylist():
            overrides[row["word"]][row["tag"]] = row["value"]
        known = evidence_from(self.wordnet, self.sizes, self.frequencies, self.cues)
        evidence = replace(known, words={*known.words, *words, *beside})
        return tag_words(words, evidence, dict(overrides), self.rules)


def with_scores(tags: Table, wordnet: Table, rules: ScoreRules) -> Columns:
    lemmas = by_word(tags, "lemma")
    if suffixes := [suffix.removeprefix("-").lower() for suffix in rules.padding_suffixes]:
        zipf, parts = by_word(tags, "zipf"), stated(wordnet, "parts_of_speech")
        for word in [word for word, lemma in lemmas.items() if lemma == word]:
            root = padded_root(word, suffixes, zipf, parts)
            if root and word not in lemma_chain(root, lemmas):
                lemmas[word] = root
    compounds = set(tags["word"].filter(tags["is_compound"]).to_pylist())
    scores = [score(word, lemmas, compounds, rules) for word in lemmas]
    return {**{name: tags[name] for name in tags.column_names}, "score": scores}
