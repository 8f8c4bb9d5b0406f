"""The chance that a player knows a word, from frequencies alone.

As in English, the rules work on a probit scale, a word's *standing*. The weights are fitted so that a word is as
familiar as English words of its frequency and length are. `benchmarks/bench_languages.py` counts them.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Places = NDArray[np.intp]

# A base form's standing at each Zipf frequency of it and its forms together.
ZIPFS = (0.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0, 7.0)
STANDINGS = (0.0, 0.75, 1.2, 1.6, 1.95, 2.25, 2.48, 2.62, 2.85)
# For each letter beyond USUAL_LENGTH or short of it, and each point that the word stands below WELL_KNOWN.
# A long rare word can be worked out. A short one cannot, and abbreviations swell its frequency.
PER_LETTER = 0.14
USUAL_LENGTH, LONGEST, WELL_KNOWN = 9, 12, 2.3
# Forms add at most this to their lemma's Zipf, since a common one may be a form of another word too.
MOST_FROM_FORMS = 1.0
# A word that is also a name or an English word is believed only this far above its other forms, or to this Zipf.
ABOVE_FORMS, DOUBTED_ZIPF = 0.8, 2.2
NAME_ZIPF = 1.0  # all that is believed of what is only a name, so that no long one passes for a word
PARTS_LIFT = 0.2  # the share of the gap to its lesser part that a compound makes up
# A form stands a step below its lemma, and further if hardly anyone uses it.
FORM_STEP, PER_ZIPF_UNUSED, IN_USE = -0.05, -0.7, 2.5


def trusted_zipfs(
    zipf: Floats, base: Places, has_namesake: NDArray[np.bool_], is_name: NDArray[np.bool_]
) -> Floats:
    """Each word's frequency, less what a name or an English word of the same spelling seems to add."""
    others = np.zeros(len(zipf))
    np.maximum.at(others, base[~has_namesake], zipf[~has_namesake])
    limit = np.where(has_namesake, np.maximum(others[base] + ABOVE_FORMS, DOUBTED_ZIPF), np.inf)
    return np.minimum(zipf, np.where(is_name, NAME_ZIPF, limit))


def pooled_zipfs(zipf: Floats, base: Places) -> Floats:
    """For a base form, the frequency of it and its forms together. For a form, its own."""
    uses = np.bincount(base, np.where(zipf > 0, 10**zipf, 0), len(zipf))
    return np.clip(np.log10(np.maximum(uses, 1)), zipf, zipf + MOST_FROM_FORMS)


def own_standings(zipf: Floats, length: Places, is_compound: NDArray[np.bool_]) -> Floats:
    """A compound gains nothing by its length, since its parts lift it instead."""
    standing = np.interp(zipf, ZIPFS, STANDINGS)
    spare_letters = np.minimum(length, np.where(is_compound, USUAL_LENGTH, LONGEST)) - USUAL_LENGTH
    return np.asarray(standing + PER_LETTER * spare_letters * np.maximum(WELL_KNOWN - standing, 0))


def form_steps(zipf: Floats, lemma_zipf: Floats) -> Floats:
    """Whoever knows the lemma knows its forms, apart from those that nobody uses."""
    return FORM_STEP + PER_ZIPF_UNUSED * np.maximum(np.minimum(lemma_zipf - 1, IN_USE) - zipf, 0)


def standings(zipf: Floats, length: Places, base: Places, parts: Mapping[int, Sequence[int]]) -> Floats:
    """Of every word, from the place of its base form, and those of a compound's parts."""
    pooled, places = pooled_zipfs(zipf, base), np.arange(len(zipf))
    own = own_standings(pooled, length, np.isin(places, list(parts)))
    for place in sorted(parts, key=lambda place: length[place]):  # a part comes before what it is part of
        if (gap := min(own[part] for part in parts[place]) - own[place]) > 0 and pooled[place]:
            own[place] += PARTS_LIFT * gap
    as_form = own[base] + form_steps(zipf, zipf[base])
    as_form = np.where(zipf > zipf[base], np.maximum(as_form, own), as_form)
    return np.where(base == places, own, as_form).round(3)
