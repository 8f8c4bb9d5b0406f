"""What SCOWL, WordNet and usage say about an English word that the dictionary lacks."""

import re
from collections.abc import Collection, Set
from functools import cached_property

from pipeline.languages.advice import Adviser, Finding, Known, Tags, form_finding
from pipeline.languages.english import word_notes
from pipeline.languages.english.inflections import stems, with_ending
from pipeline.languages.english.new_forms import NewForms
from pipeline.sources.edits import read_edits

# Beside its singular, a common noun's plural is seldom used less than this, nor its possessive more.
PLURAL_SHARE = 1 / 8
POSSESSIVE_SHARE = 1 / 100
# A form that is this many Zipf steps rarer than its lemma is mostly of a noun that is not counted, as wheats is.
RARE_FORM_GAP = 1.5
WELL_KNOWN_SIZE = 55
# A shorter word that only the large references have mostly owes its frequency to a name or another language.
LONG_WORD = 8

_SYMBOL = re.compile(r".{1,3}|[^aeiouy]+|m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")


class EnglishAdviser(Adviser):
    def __init__(self, known: Known, add_zipf: float) -> None:
        super().__init__(known, add_zipf)
        self._forms = NewForms(known)
        self._uses = self._forms.uses

    @staticmethod
    def forms_of(lemmas: Collection[str], known: Known | None) -> list[str]:
        forms = NewForms(known)
        return list(dict.fromkeys(form for lemma in lemmas for form in forms.of(lemma)))

    def spellings_elsewhere(self) -> Collection[str]:
        return self.known.sizes.keys() - self.known.words

    def may_suggest(self, word: str) -> bool:
        """A report speaks for a word. Without one it takes the default lists, or two other signs."""
        if self._is_listed(word):
            return True
        if word not in self._forms.wide or self._doubt(word):
            return False
        if self.known.parts_of_speech.get(word) and len(word) >= LONG_WORD:
            return True
        lemmas = (
            stem for ending in ("s", "ed", "ing") if word.endswith(ending) for stem in stems(word, ending)
        )
        return any(self._is_usual_form(word, lemma) for lemma in lemmas)

    def by_references(self, word: str, tags: Tags) -> Finding | None:
        known, lemma = self.known, tags["lemma"]
        is_listed, is_in_wordnet = self._is_listed(word), bool(known.parts_of_speech.get(word))
        if word in known.names and not is_listed and not is_in_wordnet:
            return Finding("proper_noun", "the references have it only with a capital")
        is_form = lemma != word and (is_listed or self._is_form(word, lemma))
        if is_form and lemma in known.words:
            return form_finding(tags)
        if is_listed:
            return Finding("add", "the default lists have it")
        if is_in_wordnet:
            doubt = self._doubt(word)
            return (
                Finding("unknown", f"WordNet has it, but {doubt}")
                if doubt
                else Finding("add", "WordNet has it")
            )
        if is_form and known.parts_of_speech.get(lemma) and not self._doubt(lemma):
            return Finding("add", f"it is a form of {lemma}, which WordNet has")
        return None

    def by_usage(self, word: str, tags: Tags, likely: str | None) -> Finding:
        spelling = self._with_apostrophe(word)
        if self._is_owner(word):
            return Finding("proper_noun", f"people write {word}'s, as they do with a name")
        if spelling and (not word.endswith("s") or word[:-1] in self.known.words):
            return Finding("misspelling", f"it is {spelling} without its apostrophe", spelling)
        if likely and word == with_ending(likely, "s"):
            tags, likely = {"lemma": likely}, None
        if word in self._forms.wide:
            if doubt := self._doubt(word) or (likely and f"it is close to {likely}"):
                return Finding("unknown", f"the wide list has it, but {doubt}", likely)
            return Finding("add", "the wide list has it")
        is_used = self.known.zipf.get(word, 0) >= self.add_zipf
        if is_used and not likely and (other := self._other_number(word)):
            return Finding("add", f"it is in common use, and so is {other}")
        return super().by_usage(word, tags, likely)

    def _is_listed(self, word: str) -> bool:
        return word in self.known.sizes and word not in self._slips

    @cached_property
    def _slips(self) -> Set[str]:
        """What the corrections take out of the default lists."""
        return {edit.word for edit in read_edits(word_notes.CORRECTIONS) if edit.action == "remove"}

    def _is_form(self, word: str, lemma: str) -> bool:
        """Two letters and an ending mostly spell something else, such as tis or lbs."""
        return len(lemma) > 2 and word in self._forms.of(lemma) and not self._with_apostrophe(word)

    def _is_usual_form(self, word: str, lemma: str) -> bool:
        known = self.known
        return (
            len(lemma) > 3
            and lemma in known.words
            and lemma not in known.names
            and known.sizes.get(lemma, 0) <= WELL_KNOWN_SIZE
            and 0 < known.zipf.get(lemma, 0) - known.zipf[word] < RARE_FORM_GAP
        )

    def _doubt(self, word: str) -> str | None:
        if word in self.known.removed:
            return "an edit removed it"
        if _SYMBOL.fullmatch(word):
            return "it looks like an abbreviation"
        return "it is also a name" if word in self.known.names or self._is_owner(word) else None

    def _with_apostrophe(self, word: str) -> str | None:
        spellings = (f"{word[:-size]}'{word[-size:]}" for size in (1, 2))
        return next((each for each in spellings if self._uses(each) > 2 * self._uses(word)), None)

    def _is_owner(self, word: str) -> bool:
        """Names take -'s more often than -s, and other nouns far less."""
        return self._uses(f"{word}'s") > self._uses(with_ending(word, "s"))

    def _other_number(self, word: str) -> str | None:
        """The word's plural or singular, if the two are used as those of a common noun are."""
        for singular in (word, word.removesuffix("s")):
            plural, uses = with_ending(singular, "s"), self._uses(singular)
            if (
                word in (singular, plural)
                and PLURAL_SHARE * uses < self._uses(plural) < uses / PLURAL_SHARE
                and self._uses(f"{singular}'s") < POSSESSIVE_SHARE * uses
                and not self._doubt(singular)
                and plural not in self.known.names
            ):
                return singular if word == plural else plural
        return None


ADVISER = EnglishAdviser
