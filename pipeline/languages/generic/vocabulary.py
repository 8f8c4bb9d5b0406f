"""What the dictionaries, wordfreq and simplemma say about each spelling."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from pipeline.languages import Language
from pipeline.languages.generic.families import Family, by_prefix
from pipeline.languages.usage import shares

MOST_NOUN_FORMS = 6  # a longer family whose stem ends as an infinitive does is a verb's


class Vocabulary:
    def __init__(
        self,
        language: Language,
        families: Iterable[str],
        listed: Mapping[str, Sequence[str]],
        zipf: Mapping[str, float],
    ) -> None:
        """`listed` has the words of the build, each with the spellings that its lists give it, if any."""
        self.language, self.listed, self.fold = language, listed, language.alphabet.fold
        self.lemmas = simplemma_lemmas(language.wordfreq)
        simplemma_lemmas.cache_clear()  # no later stage reads them, and they may take a gigabyte
        self.shares = shares(language.wordfreq)
        self._key: Callable[[str], str] = str.casefold
        if not self.shares:  # a corpus counts folded words
            self.shares, self._key = {word: 10 ** (each - 9) for word, each in zipf.items()}, self.fold
        self.families: dict[str, tuple[Family, ...]] = {}
        self.names: set[str] = set()
        for line in families:
            if line[0].isupper() and not language.capital_nouns:
                self.names.update(self.fold(line).split())
                continue
            for family in by_prefix(line.split()):
                alone = (family,)
                for form in family:
                    self.families[form] = self.families[form] + alone if form in self.families else alone
        self._spellings: dict[str, tuple[str, ...]] = {}
        for word, form in zip(self.fold(" ".join(self.families)).split(), self.families, strict=True):
            self._spellings[word] = (*self._spellings.get(word, ()), form)

    def has(self, word: str) -> bool:
        return word in self._spellings or word in self.listed

    def is_attested(self, spelling: str) -> bool:
        """Whether anything but wordfreq has it."""
        return spelling in self.lemmas or spelling in self.families or spelling in self._used

    def share(self, spelling: str) -> float:
        return self.shares.get(self._key(spelling), 0.0)

    def spellings(self, word: str) -> Sequence[str]:
        """A list may have lost its accents and capitals, so one that shows none does not decide."""
        if written := self.listed.get(word):
            return written
        if known := self._spellings.get(word):
            return known
        guesses = [word, *self._accented.get(word, ())]
        if self.language.capital_nouns:
            guesses += [guess.capitalize() for guess in guesses]
        return [guess for guess in guesses if guess in self.lemmas] or [word]

    def used_forms(self, lemma: str) -> list[str]:
        """Its forms that people use, by Hunspell or by simplemma."""
        own = (form for family in self.families.get(lemma, ()) if family[0] == lemma for form in family[1:])
        return [*filter(self.share, own), *self._used.get(lemma, ())]

    def is_verb_family(self, family: Family) -> bool:
        return len(family) > MOST_NOUN_FORMS and self._ends_as_verb(family[0])

    def is_verb(self, lemma: str) -> bool:
        """An irregular verb may stand alone in a dictionary, with each form as an entry of its own."""
        if not self._ends_as_verb(lemma):
            return False
        sizes = [len(family) for family in self.families.get(lemma, ()) if family[0] == lemma]
        return max(sizes, default=1) not in range(2, MOST_NOUN_FORMS + 1)

    def _ends_as_verb(self, spelling: str) -> bool:
        return spelling.islower() and spelling.endswith(self.language.verb_endings)

    @cached_property
    def _used(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        texts = [*self.shares, *(map(str.capitalize, self.shares) if self.language.capital_nouns else ())]
        for text, lemma in zip(texts, map(self.lemmas.get, texts), strict=True):
            if lemma and lemma != text:
                found.setdefault(lemma, []).append(text)
        return found

    @cached_property
    def _accented(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        words = self.fold("\n".join(self.shares)).split("\n")
        for text, word in zip(self.shares, words, strict=False):
            if word != text:
                found.setdefault(word, []).append(text)
        return found


@lru_cache(1)
def simplemma_lemmas(code: str) -> Mapping[str, str]:
    """Empty for a language that it lacks. With a factory of its own, clearing this cache lets them go."""
    from simplemma.strategies import DefaultDictionaryFactory

    try:
        return DefaultDictionaryFactory().get_dictionary(code)
    except ValueError:
        return {}
