"""The chance that a player knows a word.

The rules work on a probit scale, a word's *standing*: 0 is known to half of all people, and 1.75 to 96%.
The weights were chosen against Brysbaert and others' word prevalence norms.
"""

from collections.abc import Iterable, Mapping
from math import erf, log10, sqrt
from statistics import NormalDist

from pipeline.languages.english.evidence import UNLISTED_SIZE, Evidence

Helper = tuple[
    str, float, float
]  # a root or two parts, their standing, and the share of it that carries over

# About the median Zipf frequency of SCOWL's words, by size. Size 10 is common whatever names there are.
USUAL_ZIPF = {10: 9, 20: 3.7, 35: 2.7, 40: 2.3, 50: 1.8, 55: 1.7, 60: 1.3, 70: 0.8, UNLISTED_SIZE: 0.5}
# Frequencies fold case, so a word that is also a name is believed only this far above the usual for its size.
ALSO_A_NAME, MOSTLY_A_NAME = 1.2, 0.6

CONSTANT = 0.07
PER_ZIPF = 0.6  # from ZIPF_FLOOR to KNOWN_TO_ALL
PER_ZIPF_BEYOND = 0.15
ZIPF_FLOOR, KNOWN_TO_ALL = 0.8, 4.0
PER_SIZE = -0.03  # above EVERYDAY_SIZE
EVERYDAY_SIZE = 35
# SCOWL is slow to take in new words, so each Zipf point above IN_USE takes this off the largest size a word can have.
SIZE_PER_ZIPF = 30
IN_USE = 2.5
# For each letter beyond USUAL_LENGTH or short of it, and each point that the word stands below WELL_KNOWN.
# A long rare word can be worked out. A short one cannot, and abbreviations swell its frequency.
PER_LETTER = 0.07
USUAL_LENGTH, LONGEST, WELL_KNOWN = 9, 12, 1.9
# The share of the gap to a better-known root, or to the lesser of two parts, that a word makes up.
PLAIN_LIFT, LEARNED_LIFT, PARTS_LIFT = 0.5, 0.3, 0.45
# A form stands a step below its lemma, and further if SCOWL lists it later or hardly anyone uses it.
FORM_STEP = -0.05
PER_SIZE_LATER = -0.015
PER_ZIPF_UNUSED = -0.7


def without_names(
    zipf: Mapping[str, float],
    names: Iterable[str],
    sizes: Mapping[str, int],
    name_senses: Mapping[str, int],
    common_senses: Mapping[str, int],
) -> dict[str, float]:
    """Each word's frequency, less what a name of the same spelling seems to add."""
    trusted = dict(zipf)
    for name in filter(zipf.__contains__, names):
        is_mostly = name_senses.get(name, 0) >= common_senses.get(name, 1)
        usual = USUAL_ZIPF[sizes.get(name, UNLISTED_SIZE)]
        trusted[name] = min(zipf[name], usual + (MOSTLY_A_NAME if is_mostly else ALSO_A_NAME))
    return trusted


def own_standing(word: str, forms: Iterable[str], evidence: Evidence) -> float:
    """From the word's size, and the frequency of it and its forms together."""
    zipf = evidence.trusted_zipf.get(word, 0.0)
    standing = CONSTANT + PER_SIZE * (_size(word, zipf, evidence) - EVERYDAY_SIZE)
    for form in forms:
        zipf = log10(10**zipf + 10 ** evidence.trusted_zipf[form])
    if zipf > KNOWN_TO_ALL:
        return standing + PER_ZIPF * KNOWN_TO_ALL + PER_ZIPF_BEYOND * (zipf - KNOWN_TO_ALL)
    return standing + PER_ZIPF * max(zipf, ZIPF_FLOOR)


def base_standing(word: str, own: float, helpers: Iterable[Helper], evidence: Evidence) -> tuple[float, str]:
    """A base form's standing, and why."""
    why = "its frequency and SCOWL size" if word in evidence.sizes else "its frequency, as SCOWL lacks it"
    if evidence.trusted_zipf.get(word) != evidence.zipf.get(word):
        why, helpers = f"{why}, discounted since it is also a name", ()  # and peter owes nothing to pet
    lift, source = 0.0, ""
    for name, standing, share in helpers:
        if (gain := share * (standing - own)) > lift:
            lift, source = gain, name
    if own < WELL_KNOWN:
        own += PER_LETTER * (min(len(word), LONGEST) - USUAL_LENGTH) * (WELL_KNOWN - own)
    return own + lift, f"{why}, lifted by {source}" if source else why


def form_standing(word: str, lemma: str, lemma_standing: float, evidence: Evidence) -> float:
    """Whoever knows the lemma knows its forms, apart from those that nobody uses."""
    zipf, lemma_zipf = evidence.trusted_zipf.get(word, 0.0), evidence.trusted_zipf.get(lemma, 0.0)
    standing = lemma_standing + FORM_STEP
    if (later := _size(word, zipf, evidence) - _size(lemma, lemma_zipf, evidence)) > 0:
        standing += PER_SIZE_LATER * later
    if zipf < IN_USE and (unused := min(lemma_zipf - 1, IN_USE) - zipf) > 0:
        standing += PER_ZIPF_UNUSED * unused
    return max(standing, own_standing(word, (), evidence)) if zipf > lemma_zipf else standing


def _size(word: str, zipf: float, evidence: Evidence) -> float:
    size: float = evidence.sizes.get(word, UNLISTED_SIZE)
    if size > EVERYDAY_SIZE and zipf > IN_USE and (len(word) > 3 or word + "s" in evidence.sizes):
        size = min(size, UNLISTED_SIZE - SIZE_PER_ZIPF * (zipf - IN_USE))
    return size if size > EVERYDAY_SIZE else EVERYDAY_SIZE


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
    return round((1 + erf(standing / sqrt(2))) / 2, 5)
