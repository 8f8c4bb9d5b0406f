"""The spellings that English's regular endings give."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

# One vowel and one final consonant, as in stop and quit. Longer words double by stress, which spelling hides.
_DOUBLES = re.compile(r"(?:[^aeiouy]*|y|s?qu)[aeiouy][bdfgklmnprstvz]")
_CONSONANT_Y = re.compile(r".*(?:[^aeiou]|qu)y")
_HISSES = ("s", "x", "z", "ch", "sh")
_TAKE_ES = tuple(end + "e" for end in (*_HISSES, "o"))
_VOWELS = re.compile(r"[aeiouy]+")


def regular_forms(lemma: str, parts_of_speech: str) -> dict[str, str]:
    """Each form that the spelling rules give a word, by name. The parts are some of n, v, a and r.

    Irregular forms (geese, admitted) are not known here, so check a spelling before relying on it.

    >>> regular_forms("stop", "nv")
    {'plural': 'stops', 'third_person': 'stops', 'past': 'stopped', 'present_participle': 'stopping'}
    >>> regular_forms("happy", "a"), regular_forms("beautiful", "a")
    ({'comparative': 'happier', 'superlative': 'happiest'}, {})
    """
    forms = {}
    if "n" in parts_of_speech:
        forms["plural"] = with_ending(lemma, "s")
    if "v" in parts_of_speech:
        forms["third_person"] = with_ending(lemma, "s")
        forms["past"] = with_ending(lemma, "ed")
        forms["present_participle"] = with_ending(lemma, "ing")
    if "a" in parts_of_speech and _compares(lemma):
        forms["comparative"] = with_ending(lemma, "er")
        forms["superlative"] = with_ending(lemma, "est")
    return forms


def regular_spellings(
    lemmas: Iterable[str], parts_of_speech: Mapping[str, str], irregular_of: Mapping[str, list[str]]
) -> Iterator[str]:
    """Each lemma's regular forms, but for those that an irregular one replaces.

    >>> list(regular_spellings(["ox", "eat"], {"ox": "n", "eat": "v"}, {"oxen": ["n:ox"], "ate": ["v:eat"]}))
    ['eats', 'eating']
    """
    exceptions = defaultdict(set)
    for spelling, origins in irregular_of.items():
        for origin in origins:
            part, _, lemma = origin.partition(":")
            exceptions[lemma, _form_of(spelling, part)].add(spelling)
    for lemma in lemmas:
        for form, spelling in regular_forms(lemma, parts_of_speech.get(lemma, "")).items():
            if spelling in exceptions.get((lemma, form), [spelling]):
                yield spelling


def with_ending(stem: str, ending: str) -> str:
    """The stem with -s, or with an ending that starts with a vowel.

    >>> [with_ending(stem, "s") for stem in ("cat", "box", "city", "day")]
    ['cats', 'boxes', 'cities', 'days']
    >>> [with_ending(stem, "ing") for stem in ("hope", "hop", "see", "die", "be", "argue", "cry")]
    ['hoping', 'hopping', 'seeing', 'dying', 'being', 'arguing', 'crying']
    """
    last = stem[-1]
    if last == "y" and ending != "ing" and _CONSONANT_Y.fullmatch(stem):
        return stem[:-1] + ("ies" if ending == "s" else "i" + ending)
    if ending == "s":
        return stem + ("es" if last in "sxzh" and stem.endswith(_HISSES) else "s")
    if last == "e":
        if ending == "ing" and stem.endswith("ie"):
            return stem[:-2] + "ying"
        keeps_e = ending == "ing" and (stem.endswith(("ee", "oe", "ye")) or len(stem) == 2)
        return (stem if keeps_e else stem[:-1]) + ending
    return stem + last + ending if _DOUBLES.fullmatch(stem) else stem + ending


def stems(word: str, ending: str) -> list[str]:
    """What the word may have been before it took the ending. Most of them are not words.

    >>> stems("cities", "s"), stems("hopping", "ing")
    (['citie', 'city'], ['hopp', 'hoppe', 'hop'])
    """
    rest = word[: -len(ending)]
    last = rest[-1:]
    if ending == "s":
        if last != "e":
            return [rest]
        if rest.endswith("ie"):
            return [rest, rest[:-2] + "y"]
        return [rest, rest[:-1]] if rest.endswith(_TAKE_ES) else [rest]
    found = [rest, rest + "e"] if ending[0] in "aeiouy" else [rest]
    if last == "i":
        found += [rest[:-1] + "y", rest[:-1] + "ey"]
    elif last == "y" and ending == "ing":
        found.append(rest[:-1] + "ie")
    elif len(found) > 1 and (last == rest[-2:-1] or (last == "k" and rest.endswith("ick"))):
        found.append(rest[:-1])
    return found


def _compares(adjective: str) -> bool:
    """Whether it takes -er and -est: one syllable, or two that end in -y, -le or -ow."""
    syllables = len(_VOWELS.findall(adjective.removesuffix("e")))
    is_short = syllables <= 1 or (syllables == 2 and adjective.endswith(("y", "ow")))
    return is_short and not (adjective.endswith("ed") and len(adjective) > 3)


def _form_of(spelling: str, part_of_speech: str) -> str:
    if part_of_speech == "n":
        return "plural"
    if part_of_speech != "v":
        return "superlative" if spelling.endswith("st") else "comparative"
    if spelling.endswith("ing"):
        return "present_participle"
    return "third_person" if spelling.endswith("s") else "past"
