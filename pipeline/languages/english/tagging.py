"""All of a word's tags together. Each builds on those of the words that it is made from."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from itertools import repeat
from operator import attrgetter
from typing import Any

from pipeline.languages.english import affixes, compounds, familiarity, sensitivity, topics
from pipeline.languages.english.affixes import Root
from pipeline.languages.english.evidence import Evidence
from pipeline.languages.english.familiarity import PARTS_LIFT
from pipeline.languages.english.inflections import with_ending
from pipeline.languages.english.lemmas import inflection
from pipeline.languages.english.overrides import edited_inflection, edited_parts
from pipeline.languages.english.regular import Inflection
from pipeline.languages.english.sensitivity import CLEAN, Verdict
from pipeline.languages.english.topics import NO_TOPIC
from pipeline.languages.overrides import AS_LEMMA, BY_EDIT, Overrides

NO_ENDING = "it is no known word's form"


@dataclass(slots=True)
class Tags:
    lemma: str
    form: str
    parts: tuple[str, ...] | None  # None unless it is a compound
    standing: float
    sensitivity: int
    topic: str | None
    made_from: tuple[str, ...]  # the words whose tags these build on
    lemma_evidence: str
    compound_evidence: str
    familiarity_evidence: str
    sensitivity_evidence: str
    topic_evidence: str


def tag_words(words: Sequence[str], evidence: Evidence, overrides: Overrides, code: str) -> dict[str, Any]:
    """The tags as columns, for players of the language with this code."""
    rows = list(map(_Tagging(evidence, overrides).__getitem__, words))
    found = {field.name: list(map(attrgetter(field.name), rows)) for field in fields(Tags)}
    del rows  # before more columns are made, as a list may have millions
    region = "GB" if code == "en-GB" else "US"
    chances = list(map(familiarity.chance, found.pop("standing")))
    return found | {
        "familiarity": chances,
        "zipf": list(map(evidence.zipf.get, words, repeat(0.0))),
        "trusted_zipf": list(map(evidence.trusted_zipf.get, words, repeat(0.0))),
        "is_local": [evidence.regions.get(word, region) == region for word in words],
    }


class _Tagging(dict[str, Tags]):
    """The tags of any word, worked out when first asked for.

    A form builds on its lemma, and a base form only on words whose own base form is shorter. So no word
    leads back to itself, and its tags are the same whichever words are tagged with it, in whatever order.
    """

    def __init__(self, evidence: Evidence, overrides: Overrides) -> None:
        self.evidence = evidence
        self.overrides = overrides
        self._unedited = cache(lambda word: inflection(word, evidence))
        # The lists are tagged without edits, and this is asked of every root.
        self._inflection = self._maybe_edited if overrides else self._unedited

    def __missing__(self, word: str) -> Tags:
        found = self._inflection(word)
        if found is None or found.lemma == word:
            tags = self._of_base(word, found.why if found else NO_ENDING)
        else:
            self[word] = _UNFINISHED  # stands in if edits make a cycle, which scoring reports
            tags = self._of_form(word, found)
        if word in self.overrides:
            tags = self._edited(word, tags)
        self[word] = tags
        return tags

    def _maybe_edited(self, word: str) -> Inflection | None:
        edited = word in self.overrides and edited_inflection(word, self.overrides[word], self.evidence)
        return edited or self._unedited(word)

    def _may_build_on(self, word: str, other: str) -> bool:
        passed: tuple[str, ...] = ()
        while (found := self._inflection(other)) and found.lemma != other and other not in passed:
            passed += (other,)
            other = found.lemma
        return len(other) < len(word) or (len(other) == len(word) and other < word)  # icy on ice

    def _of_form(self, word: str, found: Inflection) -> Tags:
        evidence, name = self.evidence, found.lemma
        lemma = self[name]
        standing = familiarity.form_standing(word, name, lemma.standing, evidence)
        level, why, topic, why_topic = lemma.sensitivity, AS_LEMMA, lemma.topic, AS_LEMMA
        if word in evidence.marked:
            level, why = sensitivity.listed(word, evidence) or (level, why)
            topic, why_topic = topics.listed(word, evidence) or (topic, why_topic)
        return Tags(
            name,
            found.form,
            lemma.parts,
            standing,
            level,
            topic,
            (name,),
            found.why,
            AS_LEMMA,
            AS_LEMMA,
            why,
            why_topic,
        )

    def _of_base(self, word: str, why_base: str) -> Tags:
        evidence = self.evidence
        roots = affixes.roots(word, evidence.words)
        cut, is_compound, why_parts = compounds.split(word, roots, evidence)
        parts = cut if is_compound else None
        made_from: tuple[str, ...] = ()
        helpers, is_marked = [], word in evidence.marked
        for root, affix in roots:
            if self._may_build_on(word, root):
                tags = self[root]
                made_from += (root,)
                helpers.append((root, tags.standing, familiarity.root_lift(word, affix, evidence)))
                if tags.sensitivity or tags.topic:
                    is_marked = True
        usable = made_from  # the roots alone
        if cut and self._is_telling(word, cut, is_compound):
            first, second = self[cut[0]], self[cut[1]]
            made_from += cut
            if is_compound:
                helpers.append((" and ".join(cut), min(first.standing, second.standing), PARTS_LIFT))
            if first.sensitivity or second.sensitivity:
                is_marked = True
        else:
            cut = None
        own = familiarity.own_standing(word, self._forms(word), evidence, is_compound=is_compound)
        standing, why_known = familiarity.base_standing(word, own, helpers, evidence)
        (level, why_level), (topic, why_topic) = CLEAN, NO_TOPIC
        if is_marked:  # nearly all words and roots are clean, and have nothing to pass on
            roots = [(root, affix) for root, affix in roots if root in usable]
            level, why_level = self._sensitivity(word, roots, cut, is_compound)
            topic, why_topic = topics.listed(word, evidence) or topics.from_root(roots, self._topic, evidence)
        return Tags(
            word,
            "base",
            parts,
            standing,
            level,
            topic,
            made_from,
            why_base,
            why_parts,
            why_known,
            why_level,
            why_topic,
        )

    def _is_telling(self, word: str, cut: tuple[str, str], is_compound: bool) -> bool:
        """A chance cut tells nothing, unless it holds a rude word."""
        first, second = cut
        taints = self.evidence.taints
        matters = is_compound or first.startswith(taints) or second.startswith(taints)
        return matters and self._may_build_on(word, first) and self._may_build_on(word, second)

    def _edited(self, word: str, tags: Tags) -> Tags:
        edits = self.overrides[word]
        if "compound" in edits:
            cut, *_ = compounds.split(tags.lemma, (), self.evidence)
            tags = replace(tags, parts=edited_parts(edits["compound"], cut), compound_evidence=BY_EDIT)
        if "sensitivity" in edits:
            tags = replace(tags, sensitivity=int(edits["sensitivity"]), sensitivity_evidence=BY_EDIT)
        if "topic" in edits:
            tags = replace(tags, topic=topics.parsed(edits["topic"]), topic_evidence=BY_EDIT)
        if "familiarity" in edits:
            standing = familiarity.standing_of(float(edits["familiarity"]))
            tags = replace(tags, standing=standing, familiarity_evidence=BY_EDIT)
        return tags

    def _forms(self, word: str) -> list[str]:
        """Its regular forms that some source has seen. Edits to those do not count, as only forms follow lemmas."""
        is_verb = "v" in self.evidence.parts_of_speech.get(word, "")
        forms = []
        for ending in ("s", "ed", "ing") if is_verb else ("s",):
            form = with_ending(word, ending)
            is_seen = form in self.evidence.sizes and form in self.evidence.zipf
            if is_seen and (found := self._unedited(form)) and found.lemma == word:
                forms.append(form)
        return forms

    def _sensitivity(
        self, word: str, roots: list[Root], cut: tuple[str, str] | None, is_compound: bool
    ) -> Verdict:
        verdict = sensitivity.listed(word, self.evidence)
        if verdict is None and roots:
            verdict = sensitivity.from_root(roots, self._level, self.evidence)
        if verdict is None and cut:
            verdict = sensitivity.from_parts(cut, is_compound, self._level, self.evidence)
        return verdict or CLEAN

    def _level(self, word: str) -> int:
        return self[word].sensitivity

    def _topic(self, word: str) -> str | None:
        return self[word].topic


_UNFINISHED = Tags("", "base", None, -3.0, 0, None, (), "", "", "", "", "")
