"""From tables of evidence to tags and scores, for the main dictionary and for any game's list."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from operator import and_

import pyarrow as pa
from pyarrow import Table

from pipeline.languages import Language
from pipeline.languages.english.padding import padded_root
from pipeline.languages.english.references import evidence_from
from pipeline.languages.english.tagging import tag_words
from pipeline.languages.scoring import ScoreRules, lemma_chain, score
from pipeline.lexicon.config import TagRules
from pipeline.stage import Columns
from pipeline.store.columns import by_word, stated

Overrides = dict[str, dict[str, str]]  # word -> tag -> value


@dataclass(frozen=True)
class UneditedTagger:
    """For a stage that no edit should rerun."""

    wordnet: Table
    sizes: Table
    frequencies: Table
    cues: Table
    rules: TagRules
    language: Language

    def tag(self, words: Sequence[str], beside: Iterable[str] = ()) -> Columns:
        """The tags of `words`, in a list that also holds the words `beside` them."""
        known = evidence_from(self.wordnet, self.sizes, self.frequencies, self.cues)
        evidence = replace(known, words={*known.words, *words, *beside})
        return _completed(words, tag_words(words, evidence, self.edited(), self.language.code), self.rules)

    def edited(self) -> Overrides:
        return {}


@dataclass(frozen=True)
class Tagger(UneditedTagger):
    overrides: Table

    def edited(self) -> Overrides:
        overrides: Overrides = defaultdict(dict)
        for row in self.overrides.to_pylist():
            overrides[row["word"]][row["tag"]] = row["value"]
        return dict(overrides)


def _completed(words: Sequence[str], found: Columns, rules: TagRules) -> Columns:
    """Every column of `_tags`, from those that a language's tagger finds.

    Those are lemma, form, parts (None unless a compound), familiarity, sensitivity, topic, made_from, the evidence,
    zipf, trusted_zipf (less the uses as a name) and is_local (not another region's spelling).
    """
    floor, allowed = 10**rules.zipf_floor, {None, *rules.allowed_topics}
    uses = zip(found["trusted_zipf"], found["familiarity"], strict=True)
    marks = zip(found["sensitivity"], found["topic"], strict=True)
    is_clean = [not level and topic in allowed for level, topic in marks]
    return {
        **found,
        "word": words,
        "length": list(map(len, words)),
        "is_plural": [form == "plural" for form in found["form"]],
        "is_compound": [parts is not None for parts in found["parts"]],
        "parts": [parts or () for parts in found["parts"]],
        "frequency": [round(floor + 10**zipf * known, 3) for zipf, known in uses],
        "is_familiar": [known >= rules.familiar for known in found["familiarity"]],
        "is_clean": is_clean,
        "is_hintable": list(map(and_, is_clean, found["is_local"])),
    }


def reached_by(edited: Iterable[str], *tags: Table) -> set[str]:
    """These words, and every word of the tables whose tags build on theirs, in any number of steps."""
    import pyarrow.compute as pc

    rows = pa.concat_tables([table.select(["word", "made_from"]) for table in tags]).combine_chunks()
    sources = pc.list_flatten(rows["made_from"])
    followers = rows["word"].take(pc.list_parent_indices(rows["made_from"]))
    reached, newest = set(edited), set(edited)
    while newest:
        follows = pc.is_in(sources, pa.array(list(newest), pa.string()))
        newest = set(followers.filter(follows).to_pylist()) - reached
        reached |= newest
    return reached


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
