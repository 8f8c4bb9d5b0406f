"""Each word's spelling, lemma and parts: all that needs simplemma, worked out once."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from pipeline.languages.generic.compounds import Compounds
from pipeline.languages.generic.inflections import NO_LEMMA, Inflection, Inflections
from pipeline.languages.generic.vocabulary import Vocabulary
from pipeline.languages.usage import shares

# Text in any language has some English in it. A word is suspect if English uses it this many times as much.
ENGLISH_LEAD = 10
# English uses a name at least this share as much as its own language does.
NAME_ABROAD = 0.05
# A common noun ends compounds, and a name fewer than this many: Ostberlin, Hanspeter.
NOUN_ENDINGS = 5
_INITIALS = re.compile("[b-df-hj-np-tv-xz]+")  # such as http and km, which dictionaries list in lower case


def read_words(vocabulary: Vocabulary, is_name: Mapping[str, bool]) -> dict[str, Any]:
    """The listed words, and the others that their tags rest on: lemmas, parts, and forms that people use."""
    inflections = Inflections(vocabulary)
    compounds = Compounds(vocabulary, inflections)
    flaw, fold = vocabulary.language.alphabet.flaw, vocabulary.fold
    spellings: dict[str, str] = {}
    found: dict[str, Inflection] = {}
    parts: dict[str, tuple[str, str]] = {}
    folded: dict[str, str] = {}
    waiting = list(vocabulary.listed)
    while waiting:
        if (word := waiting.pop()) in found:
            continue
        spelling = spellings[word] = inflections.spelling(word)
        lemma, form, why = inflections.of(spelling)
        lemma = folded.get(lemma) or folded.setdefault(lemma, fold(lemma))
        if lemma != word and (lemma in found or not flaw(lemma)):
            found[word] = Inflection(lemma, form, why)
            waiting.append(lemma)
            continue
        found[word] = Inflection(word, "base", why if form == "base" else NO_LEMMA)
        waiting += (
            each for each in _used_forms(spelling, vocabulary) if each not in found and not flaw(each)
        )
        if cut := compounds.parts(word, spelling):
            parts[word] = cut
            waiting += cut
    _break_cycles(found)
    english, endings = shares("en", "small"), Counter(last for _, last in parts.values())

    def may_be_name(word: str) -> bool:
        is_noun = word in parts or endings[word] >= NOUN_ENDINGS
        return bool(_INITIALS.fullmatch(word)) or (
            not is_noun and _looks_like_name(spellings[word], vocabulary, english.get(word, 0))
        )

    return {
        "word": list(found),
        "spelling": list(spellings.values()),
        "lemma": [each.lemma for each in found.values()],
        "form": [each.form for each in found.values()],
        "lemma_evidence": [each.why for each in found.values()],
        "parts": [parts.get(word, ()) for word in found],
        "has_namesake": [
            word in vocabulary.names
            or (word in english and english[word] > ENGLISH_LEAD * vocabulary.share(word))
            for word in found
        ],
        "is_name": [is_name[word] if word in is_name else may_be_name(word) for word in found],
    }


def _used_forms(lemma: str, vocabulary: Vocabulary) -> Iterator[str]:
    """So that a word is as familiar in a short list as in the whole dictionary."""
    for family in vocabulary.families.get(lemma, ()):
        if family[0] == lemma:
            yield from (vocabulary.fold(form) for form in family if vocabulary.share(form))


def _looks_like_name(spelling: str, vocabulary: Vocabulary, english_share: float) -> bool:
    """Where every noun has a capital, a name shows by having no form but a possessive, or by crossing borders."""
    if not spelling.istitle() or spelling.lower() in vocabulary.families:
        return False
    families = vocabulary.families.get(spelling, ())
    forms = {form for family in families for form in family}
    if forms == {spelling}:
        return english_share > NAME_ABROAD * vocabulary.share(spelling)
    return forms == {spelling, f"{spelling}s"}


def _break_cycles(found: dict[str, Inflection]) -> None:
    """Folding joins words, so two can be forms of each other. The shortest becomes the base form."""
    for word in [word for word, (lemma, *_) in found.items() if found[lemma].form != "base"]:
        chain = [word]
        while found[chain[-1]].form != "base":
            if (lemma := found[chain[-1]].lemma) in chain:
                base = min(chain[chain.index(lemma) :], key=lambda each: (len(each), each))
                found[base] = Inflection(base, "base", NO_LEMMA)
                break
            chain.append(lemma)
