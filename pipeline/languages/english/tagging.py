"""All of a word's tags together. Each builds on those of the words that it is made from."""

from collections.abc import Sequence
from itertools import repeat
from typing import Any

import numpy as np

from pipeline.languages.english import affixes, ages, compounds, familiarity, lemmas, sensitivity, topics
from pipeline.languages.english.affixes import Root
from pipeline.languages.english.evidence import Evidence
from pipeline.languages.english.familiarity import PARTS_LIFT
from pipeline.languages.english.inflections import with_ending
from pipeline.languages.english.sensitivity import CLEAN, Verdict
from pipeline.languages.english.topics import NO_TOPIC
from pipeline.languages.overrides import Overrides
from pipeline.languages.tagging import Inflection, Marks, Tagging, Tags


def tag_words(words: Sequence[str], evidence: Evidence, overrides: Overrides, code: str) -> dict[str, Any]:
    """The tags as columns, for players of the language with this code."""
    region = "GB" if code == "en-GB" else "US"
    found = _Tagging(evidence, overrides).columns(words)
    return found | {
        "age": np.round(found["age"], 1).tolist(),
        "zipf": list(map(evidence.zipf.get, words, repeat(0.0))),
        "trusted_zipf": list(map(evidence.trusted_zipf.get, words, repeat(0.0))),
        "is_local": [evidence.regions.get(word, region) == region for word in words],
    }


class _Tagging(Tagging):
    def __init__(self, evidence: Evidence, overrides: Overrides) -> None:
        super().__init__(overrides, evidence.marked)
        self.evidence = evidence

    def by_rules(self, word: str) -> Inflection | None:
        return lemmas.inflection(word, self.evidence)

    def lemma_if_form(self, word: str) -> str | None:
        found = lemmas.as_form(word, self.evidence)
        return found.lemma if found else None

    def form_of(self, word: str, lemma: str) -> str:
        return lemmas.form_of(word, lemma, self.evidence)

    def best_cut(self, word: str) -> tuple[str, ...] | None:
        return compounds.split(word, (), self.evidence)[0]

    def form_standing(self, word: str, lemma: str, lemma_standing: float) -> float:
        return familiarity.form_standing(word, lemma, lemma_standing, self.evidence)

    def form_age(self, word: str, found: Inflection, lemma_age: float) -> float:
        return ages.form_age(word, found, lemma_age, self.evidence)

    def form_marks(self, word: str, lemma: str) -> Marks:
        return sensitivity.listed(word, self.evidence), topics.listed(word, self.evidence)

    def of_base(self, word: str, why_base: str) -> Tags:
        evidence = self.evidence
        roots = affixes.roots(word, evidence.words)
        cut, is_compound, why_parts = compounds.split(word, roots, evidence)
        parts = cut if is_compound else None
        made_from: tuple[str, ...] = ()
        helpers, root_age, is_marked = [], ages.NO_ROOT, word in evidence.marked
        for root, affix in roots:
            if self.may_build_on(word, root):
                tags = self[root]
                made_from += (root,)
                helpers.append((root, tags.standing, familiarity.root_lift(word, affix, evidence)))
                root_age = min(root_age, tags.age or root_age)
                if tags.sensitivity or tags.topic:
                    is_marked = True
        usable = made_from  # the roots alone
        if cut and self._is_telling(word, cut, is_compound):
            first, second = self[cut[0]], self[cut[1]]
            made_from += cut
            if is_compound:
                helpers.append((" and ".join(cut), min(first.standing, second.standing), PARTS_LIFT))
                root_age = min(root_age, max(first.age or root_age, second.age or root_age))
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
        whys = why_base, why_parts, why_known, why_level, why_topic
        age = ages.base_age(word, standing, root_age, evidence)
        return Tags(word, "base", parts, standing, level, topic, made_from, *whys, age)

    def _is_telling(self, word: str, cut: tuple[str, str], is_compound: bool) -> bool:
        """A chance cut tells nothing, unless it holds a rude word."""
        first, second = cut
        taints = self.evidence.taints
        matters = is_compound or first.startswith(taints) or second.startswith(taints)
        return matters and self.may_build_on(word, first) and self.may_build_on(word, second)

    def _forms(self, word: str) -> list[str]:
        """Its regular forms that some source has seen. Edits to those do not count, as only forms follow lemmas."""
        is_verb = "v" in self.evidence.parts_of_speech.get(word, "")
        forms = []
        for ending in ("s", "ed", "ing") if is_verb else ("s",):
            form = with_ending(word, ending)
            is_seen = form in self.evidence.sizes and form in self.evidence.zipf
            if is_seen and (found := self.unedited(form)) and found.lemma == word:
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
