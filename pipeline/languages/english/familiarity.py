"""The chance that a player knows a word.

The rules work on a probit scale, a word's *standing*: 0 is known to half of all people, and 1.75 to 96%.
The weights were chosen against Brysbaert and others' word prevalence norms.
"""

from collections.abc import Iterable
from math import log10

from pipeline.languages.english.affixes import is_plain
from pipeline.languages.english.evidence import UNLISTED_SIZE, Evidence
from pipeline.languages.english.inflections import with_ending

Helper = tuple[str, float, float]  # a root or two parts, their standing, and the share that carries over

# About the median Zipf frequency of SCOWL's words, by size. Size 10 is common whatever names there are.
USUAL_ZIPF = {10: 9, 20: 3.7, 35: 2.7, 40: 2.3, 50: 1.8, 55: 1.7, 60: 1.3, 70: 0.8, UNLISTED_SIZE: 0.5}
# Frequencies fold case, so a word that is also a name is believed only this far above the usual for its size.
ALSO_A_NAME, MOSTLY_A_NAME = 1.2, 0.6

# The standing of an everyday word by its Zipf frequency: flat up to ZIPF_FLOOR, then in three slopes.
CONSTANT = 0.4
ZIPF_FLOOR, SEEN, KNOWN_TO_ALL = 0.8, 1.5, 3.3
PER_ZIPF_SCARCE, PER_ZIPF, PER_ZIPF_BEYOND = 0.4, 0.8, 0.15
# SCOWL's sizes up to EVERYDAY_SIZE cost nothing, and each point beyond it PER_SIZE.
EVERYDAY_SIZE, PER_SIZE = 35, -0.028
# SCOWL is also slow to close up a compound, so a point of size costs one this much less for each Zipf point from SEEN.
COMPOUND_RELIEF, MOST_RELIEF = 0.01, 0.015
# SCOWL is slow to take in new words, so each Zipf point above IN_USE takes this off the largest size that a word
# can have. Its -s form must be within FORM_GAP of it, which sets it apart from a name or a piece of a phrase.
SIZE_PER_ZIPF = 30
IN_USE, FORM_IN_USE, FORM_GAP = 2.5, 2.0, 1.5
# For each letter beyond USUAL_LENGTH or short of it, and each point that the word stands below WELL_KNOWN.
# A long rare word can be worked out. A short one cannot, and abbreviations swell its frequency.
PER_LETTER = 0.04
USUAL_LENGTH, LONGEST, WELL_KNOWN = 9, 12, 2.5
# The share of the gap to a better-known root, or to the lesser of two parts, that a word makes up.
CLEAR_LIFT, PLAIN_LIFT = 0.6, 0.5
LEARNED_LIFT = PARTS_LIFT = 0.35
_CLEAR = "un- non- over- re- -ness -ly -less -fully -ally -ily -ably -bly -like -ful -able"
CLEAR_AFFIXES = frozenset(_CLEAR.split())  # which never hide the root's meaning
CHANCE_LENGTH = 6  # a word this short may hold another by chance, as dimer holds dime
# A form stands a step below its lemma, and further if SCOWL lists it later or hardly anyone uses it.
FORM_STEP = -0.05
PER_SIZE_LATER = -0.015
PER_ZIPF_UNUSED = -0.7


def without_name(zipf: float, size: int | None, is_mostly_a_name: bool) -> float:
    """A word's frequency, less what a name of the same spelling seems to add."""
    return min(zipf, USUAL_ZIPF[size or UNLISTED_SIZE] + (MOSTLY_A_NAME if is_mostly_a_name else ALSO_A_NAME))


def own_standing(word: str, forms: Iterable[str], evidence: Evidence, *, is_compound: bool = False) -> float:
    """From the word's size, and the frequency of it and its forms together."""
    zipf = evidence.trusted_zipf.get(word, 0.0)
    size = _size(word, zipf, evidence)
    relief = min(COMPOUND_RELIEF * (zipf - SEEN), MOST_RELIEF) if is_compound and zipf > SEEN else 0
    standing = CONSTANT + (PER_SIZE + relief) * (size - EVERYDAY_SIZE)
    for form in forms:
        zipf = log10(10**zipf + 10 ** evidence.trusted_zipf[form])
    if zipf <= ZIPF_FLOOR:
        return standing
    if zipf <= SEEN:
        return standing + PER_ZIPF_SCARCE * (zipf - ZIPF_FLOOR)
    standing += PER_ZIPF_SCARCE * (SEEN - ZIPF_FLOOR)
    if zipf <= KNOWN_TO_ALL:
        return standing + PER_ZIPF * (zipf - SEEN)
    return standing + PER_ZIPF * (KNOWN_TO_ALL - SEEN) + PER_ZIPF_BEYOND * (zipf - KNOWN_TO_ALL)


def root_lift(word: str, affix: str, evidence: Evidence) -> float:
    """The share that carries over from a root. None does to a short word whose definition shows no root."""
    if affix in CLEAR_AFFIXES:
        return CLEAR_LIFT
    is_doubtful = len(word) <= CHANCE_LENGTH and affix != "-y" and word in evidence.parts_of_speech
    if is_doubtful and word not in evidence.echoed_start and word not in evidence.echoed_end:
        return 0
    return PLAIN_LIFT if is_plain(affix) else LEARNED_LIFT


def base_standing(word: str, own: float, helpers: Iterable[Helper], evidence: Evidence) -> tuple[float, str]:
    """A base form's standing, and why."""
    why = "its frequency and SCOWL size" if word in evidence.sizes else "its frequency, as SCOWL lacks it"
    if word in evidence.discounted:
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
    size = _size(word, zipf, evidence)
    if size > EVERYDAY_SIZE and (later := size - _size(lemma, lemma_zipf, evidence)) > 0:
        standing += PER_SIZE_LATER * later
    if zipf < IN_USE and (unused := min(lemma_zipf - 1, IN_USE) - zipf) > 0:
        standing += PER_ZIPF_UNUSED * unused
    return max(standing, own_standing(word, (), evidence)) if zipf > lemma_zipf else standing


def _size(word: str, zipf: float, evidence: Evidence) -> float:
    size = evidence.sizes.get(word, UNLISTED_SIZE)
    if size <= EVERYDAY_SIZE:
        return EVERYDAY_SIZE
    if zipf > IN_USE and _has_used_form(word, zipf, evidence):
        return max(min(size, UNLISTED_SIZE - SIZE_PER_ZIPF * (zipf - IN_USE)), EVERYDAY_SIZE)
    return size


def _has_used_form(word: str, zipf: float, evidence: Evidence) -> bool:
    """Whether people use both it and its plural, or its singular if it is the plural."""
    other = word[:-1] if word.endswith("s") and not word.endswith("ss") else with_ending(word, "s")
    return len(word) > 3 and evidence.trusted_zipf.get(other, 0) >= max(zipf - FORM_GAP, FORM_IN_USE)
