"""The forms that go with a word which is being added. Spelling gives many, so usage decides."""

import gzip
import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path

import msgspec

from pipeline.languages.advice import Known
from pipeline.languages.english import scowl, word_notes
from pipeline.languages.english.inflections import regular_forms, regular_spellings, with_ending

# Uses in a word of running text. Beside a word this common, wordfreq would have seen any form that people use.
COMMON_IF_NEW, COMMON_IF_LISTED = 1e-7, 3e-6
SLIP_SHARE = 1 / 100  # of its lemma's use, below which a form is a learner's slip, as sheeps is

_LOOKS_INFLECTED = re.compile(r".*([^su]s|ed|ing|ly)")
_VERB_ENDING = re.compile(r".{3,}(ify|ize|ise)")
_NO_PLURAL = re.compile(r".*([^aeiou]y|ish|ous|ful|less|able|ible|ic|esque|ness|ism|ware|core|us|is|i|u)")
_NOUN_IN_Y = re.compile(r".*(ity|logy|ery|cy|ary|ory|omy|phy)")
_VERB_PREFIX = re.compile(r"un|re|de|dis|mis|out|over|under|pre|up|down|co")
_SHORTEST_HEAD = 4


class NewForms:
    def __init__(self, known: Known | None) -> None:
        """Without a build there is no WordNet, and usage alone decides."""
        self._parts: Mapping[str, str] = known.parts_of_speech if known else {}
        self._irregular_of: Mapping[str, list[str]] = known.irregular_of if known else {}
        self._known = known

    def of(self, lemma: str) -> list[str]:
        if lemma in self.supplement:
            return self.supplement[lemma]
        if parts := self._parts.get(lemma):
            is_rare = self.uses(lemma) < COMMON_IF_LISTED
            unlikely = regular_forms(lemma, "a").values()
            forms = self.by_rule(lemma, parts)
            return [
                form for form in forms if self._is_used(form, lemma) or (is_rare and form not in unlikely)
            ]
        if lemma in self._irregular_of or (_LOOKS_INFLECTED.fullmatch(lemma) and not self._verb_head(lemma)):
            return []
        return self._as_verb(lemma) or self._as_noun_or_adjective(lemma)

    def by_rule(self, lemma: str, parts: str) -> list[str]:
        """WordNet's irregular forms, and the regular ones that they leave room for."""
        irregular = self._irregular_forms.get(lemma, {})
        forms = dict.fromkeys([*regular_spellings([lemma], {lemma: parts}, irregular), *irregular])
        return [form for form in forms if form != lemma]

    def uses(self, text: str) -> float:
        """From wordfreq itself, since a build's tables hold nothing with an apostrophe."""
        return _shares().get(text, 0)

    @cached_property
    def supplement(self) -> dict[str, list[str]]:
        forms: dict[str, list[str]] = defaultdict(list)
        for entry in word_notes.read_supplement():
            forms[entry.word] += entry.forms
        return dict(forms)

    @cached_property
    def wide(self) -> set[str]:
        return set(scowl.read_words(scowl.WIDE))

    def _as_verb(self, word: str) -> list[str]:
        """It is one if people use its -ed or -ing form, or by its ending, or as a verb with a prefix."""
        for stem in (word, word + word[-1]):  # a long word doubles its last letter by its stress
            forms = [with_ending(stem, "ed"), with_ending(stem, "ing")]
            seen = [form for form in forms if self.uses(form)]
            # A listed form may belong to another word, as caring does not to car.
            is_own = len(word) > _SHORTEST_HEAD and word + "e" not in self._sizes
            if any(is_own or form not in self._sizes for form in seen) and not self._verb_head(word):
                return [with_ending(word, "s"), *forms]
        if head := self._verb_head(word):
            return [word.removesuffix(head) + form for form in self.by_rule(head, "v")]
        return list(regular_forms(word, "v").values()) if _VERB_ENDING.fullmatch(word) else []

    def _verb_head(self, word: str) -> str | None:
        """The verb that it ends in, after a verb's prefix, or after anything if people use it as that verb."""
        for cut in range(2, len(word) - _SHORTEST_HEAD + 1):
            start, head = word[:cut], word[cut:]
            if "v" in self._parts.get(head, "") and (
                _VERB_PREFIX.fullmatch(start) or self.uses(start + with_ending(head, "ing"))
            ):
                return head
        return None

    def _as_noun_or_adjective(self, word: str) -> list[str]:
        plural = with_ending(word, "s")
        used = [form for form in (plural, *regular_forms(word, "a").values()) if self._is_used(form, word)]
        is_countable = _NOUN_IN_Y.fullmatch(word) or not _NO_PLURAL.fullmatch(word)
        if not word.endswith("y"):  # any other word's -er is more often a doer than a comparative
            used = [form for form in used if form == plural]
        return used or ([plural] if is_countable and self.uses(word) < COMMON_IF_NEW else [])

    def _is_used(self, form: str, lemma: str) -> bool:
        is_seen = self.uses(form) > SLIP_SHARE * self.uses(lemma)
        return is_seen or form in self._sizes or (form in self.wide and self.uses(lemma) < COMMON_IF_LISTED)

    @property
    def _sizes(self) -> Mapping[str, int]:
        return self._known.sizes if self._known else {}

    @cached_property
    def _irregular_forms(self) -> Mapping[str, Mapping[str, list[str]]]:
        """For a lemma, the rows of `irregular_of` that name it."""
        forms: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for word, entries in self._irregular_of.items():
            for lemma in {entry.partition(":")[2] for entry in entries}:
                forms[lemma][word] = entries
        return dict(forms)


@cache
def _shares() -> Mapping[str, float]:
    """wordfreq's English. Importing it takes five times as long as reading its file, which lists words by centibel."""
    package = find_spec("wordfreq")
    assert package and package.origin
    packed = Path(package.origin).with_name("data") / "large_en.msgpack.gz"
    _, *bands = msgspec.msgpack.decode(gzip.decompress(packed.read_bytes()))
    return {
        text: share for band, texts in enumerate(bands) for share in [10 ** (-band / 100)] for text in texts
    }
