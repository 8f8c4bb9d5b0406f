"""What tagging is in every language: a form follows its lemma, and an edit overrules the rules."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from math import erf, sqrt
from operator import attrgetter
from statistics import NormalDist
from typing import Any

from pipeline.base.errors import LexmillError
from pipeline.languages.overrides import Overrides
from pipeline.sources.tag_values import NO_TOPIC

BY_EDIT = "an edit decided it"
AS_LEMMA = "it follows its lemma"
NO_LEMMA = "it is no known word's form"
_ROOT_2 = sqrt(2)

# A word's own sensitivity and topic, each with the reason, or None where it has none of its own.
Marks = tuple[tuple[int, str] | None, tuple[str | None, str] | None]


@dataclass(slots=True)
class Inflection:
    lemma: str
    form: str
    why: str


@dataclass(slots=True)
class Tags:
    lemma: str
    form: str
    parts: tuple[str, ...] | None  # None unless it is a compound
    standing: float  # its familiarity, on a probit scale
    sensitivity: int
    topic: str | None
    made_from: tuple[str, ...]  # the words whose tags these build on
    lemma_evidence: str
    compound_evidence: str
    familiarity_evidence: str
    sensitivity_evidence: str
    topic_evidence: str
    age: float | None = None  # in a language that has ages


_UNFINISHED = Tags("", "base", None, -3.0, 0, None, (), "", "", "", "", "", 0.0)


class Tagging(dict[str, Tags], ABC):
    """The tags of any word, worked out when first asked for.

    A form builds on its lemma, and a base form only on words whose own base form is shorter. So no word
    leads back to itself, and its tags are the same whichever words are tagged with it, in whatever order.
    """

    def __init__(self, overrides: Overrides, marked: Container[str]) -> None:
        """`marked` has the words that may have a sensitivity or a topic of their own."""
        self.overrides, self.marked = overrides, marked
        self.unedited = cache(self.by_rules)
        # The lists are tagged without edits, and this is asked of every root.
        self._inflection = self._maybe_edited if overrides else self.unedited

    @abstractmethod
    def by_rules(self, word: str) -> Inflection | None:
        """What it is a form of."""

    @abstractmethod
    def lemma_if_form(self, word: str) -> str | None:
        """For a word that an edit calls a form."""

    @abstractmethod
    def form_of(self, word: str, lemma: str) -> str:
        """For a word to which an edit gives this lemma."""

    @abstractmethod
    def best_cut(self, word: str) -> tuple[str, ...] | None:
        """For a word that an edit calls a compound."""

    @abstractmethod
    def of_base(self, word: str, why_base: str) -> Tags: ...

    @abstractmethod
    def form_standing(self, word: str, lemma: str, lemma_standing: float) -> float: ...

    @abstractmethod
    def form_marks(self, word: str, lemma: str) -> Marks: ...

    def form_age(self, word: str, found: Inflection, lemma_age: float) -> float:
        return lemma_age

    def columns(self, words: Sequence[str]) -> dict[str, Any]:
        """The last use of a tagging."""
        rows = list(map(self.__getitem__, words))
        found = {field.name: list(map(attrgetter(field.name), rows)) for field in fields(Tags)}
        del rows  # before more columns are made, as a list may have millions
        self.clear()
        del self.unedited, self._inflection  # they lead back here, and a stage collects no cycles
        found["familiarity"] = list(map(chance, found.pop("standing")))
        return found

    def may_build_on(self, word: str, other: str) -> bool:
        passed: tuple[str, ...] = ()
        while (found := self._inflection(other)) and found.lemma != other and other not in passed:
            passed += (other,)
            other = found.lemma
        return len(other) < len(word) or (len(other) == len(word) and other < word)  # icy on ice

    def __missing__(self, word: str) -> Tags:
        found = self._inflection(word)
        if found is None or found.lemma == word:
            tags = self.of_base(word, found.why if found else NO_LEMMA)
        else:
            self[word] = _UNFINISHED  # stands in if edits make a cycle, which scoring reports
            tags = self._of_form(word, found)
        if word in self.overrides:
            tags = self._edited(tags, self.overrides[word])
        self[word] = tags
        return tags

    def _of_form(self, word: str, found: Inflection) -> Tags:
        name, lemma = found.lemma, self[found.lemma]
        own_level, own_topic = self.form_marks(word, name) if word in self.marked else (None, None)
        level, why_level = own_level or (lemma.sensitivity, AS_LEMMA)
        topic, why_topic = own_topic or (lemma.topic, AS_LEMMA)
        standing = self.form_standing(word, name, lemma.standing)
        whys = found.why, AS_LEMMA, AS_LEMMA, why_level, why_topic
        age = lemma.age and self.form_age(word, found, lemma.age)
        return Tags(name, found.form, lemma.parts, standing, level, topic, (name,), *whys, age)

    def _maybe_edited(self, word: str) -> Inflection | None:
        """An edit may give the lemma, the form or both. The rules supply the other."""
        edits = self.overrides.get(word, {})
        lemma, form = edits.get("lemma"), edits.get("form")
        if lemma is None and form is None:
            return self.unedited(word)
        if lemma == word or (lemma is None and form == "base"):
            return Inflection(word, "base", BY_EDIT)
        if (lemma := lemma or self.lemma_if_form(word)) is None:
            raise LexmillError(
                f"an edit gives {word} the form {form}, but no rule finds its lemma. "
                f"Name it: lexmill words tag {word} lemma=WORD form={form}"
            )
        return Inflection(lemma, form if form and form != "base" else self.form_of(word, lemma), BY_EDIT)

    def _edited(self, tags: Tags, edits: Mapping[str, str]) -> Tags:
        if compound := edits.get("compound"):
            # `true` leaves the parts empty when no cut gives two known words.
            parts = (self.best_cut(tags.lemma) or ()) if compound == "true" else tuple(compound.split("+"))
            tags = replace(tags, parts=None if compound == "false" else parts, compound_evidence=BY_EDIT)
        if "sensitivity" in edits:
            tags = replace(tags, sensitivity=int(edits["sensitivity"]), sensitivity_evidence=BY_EDIT)
        if topic := edits.get("topic"):
            tags = replace(tags, topic=None if topic == NO_TOPIC else topic, topic_evidence=BY_EDIT)
        if "familiarity" in edits:
            standing = standing_of(float(edits["familiarity"]))
            tags = replace(tags, standing=standing, familiarity_evidence=BY_EDIT)
        return tags


def standing_of(share: float) -> float:
    """The standing of a word that this share of people know.

    >>> [chance(standing_of(share)) for share in (0, 0.3, 1)]
    [0.0, 0.3, 1.0]
    """
    return NormalDist().inv_cdf(min(max(share, 1e-6), 1 - 1e-6))


def chance(standing: float) -> float:
    """The share of people who know a word of this standing.

    >>> chance(0), round(chance(1.75), 2)
    (0.5, 0.96)
    """
    return round((1 + erf(standing / _ROOT_2)) * 50_000) / 100_000  # five places, at a third of the cost
