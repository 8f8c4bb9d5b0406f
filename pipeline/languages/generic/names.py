"""Which words owe their use to a name, to initials or to another language. Games accept them, and never hint them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from pipeline.languages.files import DataFile
from pipeline.languages.generic.familiarity import Floats, Places
from pipeline.languages.generic.vocabulary import Vocabulary
from pipeline.languages.usage import shares

# The lists that overrule the guess, and whether each one's words are names.
NAME_LISTS = {"names.tsv": True, "common-nouns.tsv": False}
# Text in any language has some English in it. A word is suspect if English uses it this many times as much.
ENGLISH_LEAD = 10
# English uses a name at least this share as much as its own language does.
NAME_ABROAD = 0.05
# With no spelling dictionary to vouch for it, a word is in doubt if English uses all its forms this share as much.
SHARED_WITH_ENGLISH = 0.2
# A common noun ends compounds, and a name fewer than this many: Ostberlin, Hanspeter.
NOUN_ENDINGS = 5
_INITIALS = re.compile("[b-df-hj-np-tv-xz]+")  # such as http and km, which dictionaries list in lower case

Flags = NDArray[np.bool_]


class Names:
    def __init__(
        self, vocabulary: Vocabulary, lists: Iterable[DataFile], parts: Mapping[str, tuple[str, str]]
    ) -> None:
        self.known, self.english = vocabulary, shares("en")
        self.listed = {
            vocabulary.fold(word): NAME_LISTS[file.path.name]
            for file in lists
            for _, [word] in file.rows("word")
        }
        endings = Counter(last for _, last in parts.values())
        self.nouns = {*parts, *(word for word, count in endings.items() if count >= NOUN_ENDINGS)}

    def among(
        self, spellings: Mapping[str, str], zipf: Floats, base: Places, is_vouched: Flags
    ) -> tuple[Flags, Flags]:
        """For each word, whether a name or a foreign word is spelled the same, and whether it is only that."""
        words = list(spellings)
        has_namesake, is_name = np.zeros((2, len(words)), np.bool_)
        for place in np.flatnonzero(zipf).tolist():
            has_namesake[place] = self._has_namesake(words[place], spellings[words[place]])
        # Whether some form is the language's alone.
        is_own = np.bincount(base, (zipf > 0) & ~has_namesake, len(words)) > 0
        for place in np.flatnonzero(base == np.arange(len(words))).tolist():
            word = words[place]
            is_name[place] = (
                (has_namesake[place] and not is_own[place])
                or (word not in self.nouns and self._looks_like_name(word, spellings[word]))
                or not (is_vouched[place] or self.known.is_attested(spellings[word]))
            )
        is_listed = np.fromiter(map(self.listed.__contains__, words), np.bool_)
        is_name[is_listed] = [self.listed[word] for word in words if word in self.listed]
        return has_namesake, is_name | is_name[base]

    def in_doubt(self, spellings: Mapping[str, str], zipf: Floats, base: Places) -> Flags:
        """Whether nothing shows each word to be the language's own: nobody uses it, or English uses it too.

        simplemma has names and foreign words in lower case, and no mark on them.
        """
        known, words = self.known, list(spellings)
        is_own = np.zeros(len(words), np.bool_)
        for place in np.flatnonzero(zipf).tolist():
            word, spelling = words[place], spellings[words[place]]
            # A capitalised word with no form but a possessive needs only to turn up in English, as a town does.
            most = (
                0 if spelling.istitle() and self._forms(spelling) <= {f"{spelling}s"} else SHARED_WITH_ENGLISH
            )
            is_own[place] = (
                self.english.get(word, 0) <= most * known.share(spelling)
                or spelling in known.families
                or word in self.listed
            )
            is_own[place] &= not (spelling.istitle() and word == f"{words[base[place]]}s")
        return np.asarray((zipf == 0) | (np.bincount(base, is_own, len(words)) == 0)[base])

    def _has_namesake(self, word: str, spelling: str) -> bool:
        known = self.known
        if word in known.names or self.english.get(word, 0) > ENGLISH_LEAD * known.share(spelling):
            return True
        if _INITIALS.fullmatch(word):
            return True
        capital = known.language.alphabet.upper(spelling[0]) + spelling[1:]
        return not known.language.capital_nouns and known.lemmas.get(capital, "").istitle()

    def _looks_like_name(self, word: str, spelling: str) -> bool:
        """Where every noun has a capital, a name shows by having no form but a possessive, or by crossing borders."""
        known = self.known
        if not spelling.istitle() or spelling.lower() in known.families:
            return False
        if not (forms := self._forms(spelling)):
            return self.english.get(word, 0) > NAME_ABROAD * known.share(spelling)
        return forms == {f"{spelling}s"}

    def _forms(self, spelling: str) -> set[str]:
        listed = {form for family in self.known.families.get(spelling, ()) for form in family}
        return listed.union(self.known.used_forms(spelling)) - {spelling}
