"""From tables of evidence to tags and scores, for the main dictionary and for any game's list."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from math import ceil
from operator import and_

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import Table

from pipeline.base.forks import in_parallel
from pipeline.languages.overrides import LEAST_SENSITIVITY
from pipeline.lexicon.children import GROWN_UP_TOPICS, known_at, without_grown_up_topics
from pipeline.lexicon.config import Audience, TagRules
from pipeline.lexicon.linguist import Linguist
from pipeline.lexicon.tables import TAGS
from pipeline.stage import Columns
from pipeline.store.columns import among, first_rows, without
from pipeline.store.parquet import conform

SMALLEST_SLICE = 2_000  # fewer words are not worth a fork
LARGEST_SLICE = 100_000  # a slice's tags are Python objects until it is done

Overrides = dict[str, dict[str, str]]  # word -> tag -> value


@dataclass(frozen=True)
class UneditedTagger:
    """For a stage that no edit should rerun."""

    linguist: Linguist
    rules: TagRules
    audience: Audience

    def tag(self, words: Sequence[str], beside: Iterable[str] = ()) -> Columns:
        """The tags of `words`, in a list that also holds the words `beside` them."""
        if not words:
            return TAGS.from_rows([])
        edits = self.edited()
        found = _with_vulgar(words, self.linguist.tag(words, beside, edits), edits)
        if self.audience.is_children:
            found = known_at(self.audience.age, words, found, edits, self.rules.familiar)
        else:
            found = without_grown_up_topics(found)
        return _completed(words, found, self.rules, self.audience)

    def tag_many(self, words: Sequence[str], jobs: int) -> Table:
        """The tags of a long list, shared among cores."""
        # A first slice goes alone, so that the forks share the evidence that it gathers.
        tables = [self._table(words[:SMALLEST_SLICE], words)]
        for start in range(SMALLEST_SLICE, len(words), jobs * LARGEST_SLICE):
            batch = words[start : start + jobs * LARGEST_SLICE]
            size = max(SMALLEST_SLICE, ceil(len(batch) / jobs))
            slices = [batch[place : place + size] for place in range(0, len(batch), size)]
            tables += in_parallel([partial(self._table, some, words) for some in slices], jobs)
        return pa.concat_tables(tables)

    def tag_with_roots(self, words: Sequence[str], jobs: int) -> Table:
        """Also the tags of every word that those build on, so that `reached_by` can follow an edit through it."""
        found = newest = self.tag_many(words, jobs)
        while roots := without(
            pa.table({"word": pc.list_flatten(newest["made_from"]).unique()}), found["word"]
        ):
            newest = self._table(sorted(roots["word"].to_pylist()), words)
            found = pa.concat_tables([found, newest])
        return found

    def regular_forms(self, lemmas: Sequence[str]) -> list[str]:
        """The forms that the language's rules can make of these words, whether or not a list has them."""
        return self.linguist.regular_forms(lemmas)

    def edited(self) -> Overrides:
        return {}

    def _table(self, words: Sequence[str], beside: Iterable[str]) -> Table:
        return conform(self.tag(words, beside), TAGS)


@dataclass(frozen=True)
class Tagger(UneditedTagger):
    overrides: Table

    def edited(self) -> Overrides:
        overrides: Overrides = defaultdict(dict)
        for row in self.overrides.to_pylist():
            overrides[row["word"]][row["tag"]] = row["value"]
        return dict(overrides)

    def retag(self, entries: Table, *unedited: Table, beside: Iterable[str] = ()) -> Table:
        """The entries' tags: afresh for the words that edits add or reach, and else from the first table with them."""
        roots = [table.select(["word", "made_from"]) for table in unedited]
        known = pa.concat_tables(
            reduce(without, (first["word"] for first in roots[:place]), table)
            for place, table in enumerate(roots)
        )
        added = without(entries, known["word"])["word"].to_pylist()
        reached = reached_by(self.edited(), known).union(added, self.linguist.forms_to_retag(added))
        fresh = self._table(among(entries, reached)["word"].to_pylist(), beside)
        return first_rows(entries["word"], fresh, *unedited)


def _with_vulgar(words: Sequence[str], found: Columns, edits: Overrides) -> Columns:
    """A word that its list marks as vulgar is sensitive, unless an edit to it or its lemma says otherwise."""
    if not any(LEAST_SENSITIVITY in tags for tags in edits.values()):
        return found
    levels, whys = list(found["sensitivity"]), list(found["sensitivity_evidence"])
    for place, (word, lemma) in enumerate(zip(words, found["lemma"], strict=True)):
        tags = edits.get(word, {})
        is_edited = "sensitivity" in tags or "sensitivity" in edits.get(lemma, {})
        if not is_edited and levels[place] < (least := int(tags.get(LEAST_SENSITIVITY, 0))):
            levels[place], whys[place] = least, "its word list marks it NOSUGGEST"
    return {**found, "sensitivity": levels, "sensitivity_evidence": whys}


def _completed(words: Sequence[str], found: Columns, rules: TagRules, audience: Audience) -> Columns:
    """Every column of `_tags`, from those that a language's tagger finds.

    Those are lemma, form, parts (None unless a compound), familiarity, age, sensitivity, topic, made_from, the
    evidence, zipf, trusted_zipf (less the uses as a name) and is_local (no name, foreign word or other region's
    spelling).
    """
    floor, allowed = 10**rules.zipf_floor, {None, *rules.allowed_topics}
    uses = zip(found["trusted_zipf"], found["familiarity"], strict=True)
    levels, topics, accepted = found["sensitivity"], found["topic"], allowed | GROWN_UP_TOPICS
    is_clean = [not level and topic in accepted for level, topic in zip(levels, topics, strict=True)]
    is_fit = map(and_, is_clean, map(allowed.__contains__, topics))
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
        "is_hintable": list(map(and_, is_fit, found["is_local"])),
        "is_allowed": is_clean if audience.is_children else [True] * len(words),
    }


def reached_by(edited: Iterable[str], *tags: Table) -> set[str]:
    """These words, and every word of the tables whose tags build on theirs, in any number of steps."""
    rows = pa.concat_tables([table.select(["word", "made_from"]) for table in tags]).combine_chunks()
    sources = pc.list_flatten(rows["made_from"])
    followers = rows["word"].take(pc.list_parent_indices(rows["made_from"]))
    reached, newest = set(edited), set(edited)
    while newest:
        follows = pc.is_in(sources, pa.array(list(newest), pa.string()))
        newest = set(followers.filter(follows).to_pylist()) - reached
        reached |= newest
    return reached
