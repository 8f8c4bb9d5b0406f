"""What to do about a word that is said to be missing."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import NamedTuple

from pipeline.editing.config import TriageRules
from pipeline.editing.dictionary import Dictionary
from pipeline.editing.forms import forms_of
from pipeline.editing.spelling import likely_words
from pipeline.languages.english.inflections import with_ending
from pipeline.letters import A_TO_Z
from pipeline.store.query import Row

# In the order that they deserve a reviewer's time.
VERDICTS = ("add", "inflection", "unknown", "sensitive", "misspelling", "proper_noun", "invalid", "present")
ACCEPTED = ("add", "inflection")

# Beside its singular, a common noun's plural is seldom used less than this, nor its possessive more.
PLURAL_SHARE = 1 / 8
POSSESSIVE_SHARE = 1 / 100
_SYMBOL = re.compile(r".{1,3}|[^aeiouy]+|m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")


class Finding(NamedTuple):
    verdict: str
    why: str
    likely: str | None = None  # the word meant by a misspelling
    lemma: str | None = None  # a word that we have, of which this is a form


class Judge:
    def __init__(self, dictionary: Dictionary, rules: TriageRules) -> None:
        self.dictionary, self.rules = dictionary, rules

    def findings(self, words: Collection[str]) -> dict[str, Finding]:
        """For folded text of any kind. The firmest evidence speaks first."""
        found = {word: finding for word in words if (finding := self._by_lists(word))}
        tags = self.dictionary.tags([word for word in words if word not in found])
        found |= {word: finding for word, row in tags.items() if (finding := self._by_references(word, row))}
        rest = [word for word in words if word not in found]
        known = self.dictionary
        likely = likely_words(rest, known.sizes.keys() - known.words, known.zipf, self.rules)
        likely |= likely_words(rest, known.words, known.zipf, self.rules)  # a word that we have comes first
        return found | {word: self._by_usage(word, tags[word], likely.get(word)) for word in rest}

    def _by_lists(self, word: str) -> Finding | None:
        if reason := A_TO_Z.flaw(word):
            return Finding("invalid", f"it {reason}")
        if word in self.dictionary.words:
            is_built = word in self.dictionary.built
            return Finding("present", "it is in the dictionary" if is_built else "it awaits the next build")
        if word in self.dictionary.removed:
            return Finding("unknown", "an edit removed it")
        return None

    def _by_references(self, word: str, tags: Row) -> Finding | None:
        known, lemma = self.dictionary, tags["lemma"]
        if tags["sensitivity"]:
            return Finding("sensitive", f"its sensitivity is {tags['sensitivity']}")
        is_listed, is_in_wordnet = word in known.sizes, bool(known.parts_of_speech.get(word))
        if word in known.names and not is_listed and not is_in_wordnet:
            return Finding("proper_noun", "the references have it only with a capital")
        is_form = lemma != word and (is_listed or self._is_form(word, lemma))
        if is_form and lemma in known.words:
            form = tags["form"].replace("_", " ")
            return Finding("inflection", f"it is the {form} form of {lemma}", lemma=lemma)
        if is_listed:
            return Finding("add", "SCOWL has it")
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

    def _by_usage(self, word: str, tags: Row, likely: str | None) -> Finding:
        lemma = tags["lemma"]
        if self._is_owner(word):
            return Finding("proper_noun", f"people write {word}'s, as they do with a name")
        spelling = self._with_apostrophe(word)
        if spelling and (not word.endswith("s") or word[:-1] in self.dictionary.words):
            return Finding("misspelling", f"it is {spelling} without its apostrophe", spelling)
        if likely and word == with_ending(likely, "s"):
            lemma, likely = likely, None
        if likely:
            return Finding("misspelling", f"it is close to {likely}, which is far commoner", likely)
        if self.dictionary.zipf.get(word, 0) >= self.rules.add_zipf and (other := self._other_number(word)):
            return Finding("add", f"it is in common use, and so is {other}")
        if lemma != word and lemma in self.dictionary.words:
            return Finding("unknown", f"it may be a form of {lemma}", lemma=lemma)
        return Finding("unknown", "no reference has it")

    def _is_form(self, word: str, lemma: str) -> bool:
        """Two letters and an ending mostly spell something else, such as tis or lbs."""
        return len(lemma) > 2 and word in forms_of(lemma, self.dictionary) and not self._with_apostrophe(word)

    def _doubt(self, word: str) -> str | None:
        if word in self.dictionary.removed:
            return "an edit removed it"
        if _SYMBOL.fullmatch(word):
            return "it looks like an abbreviation"
        return "it is also a name" if word in self.dictionary.names or self._is_owner(word) else None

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
                and plural not in self.dictionary.names
            ):
                return singular if word == plural else plural
        return None

    def _uses(self, text: str) -> float:
        return self._shares.get(text, 0)

    @cached_property
    def _shares(self) -> Mapping[str, float]:
        """From wordfreq itself, since the tables hold nothing with an apostrophe."""
        from wordfreq import get_frequency_dict

        return get_frequency_dict("en")  # type: ignore[no-any-return]
