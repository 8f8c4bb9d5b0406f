"""The age at which most people have learned a word.

The bundled list gives it for the words that children know. Any other base form is learned later, by the first four
weights below, which were fitted by least squares to the ratings of Kuperman, Stadthagen-Gonzalez and Brysbaert.
"""

from pipeline.languages.english.evidence import Evidence
from pipeline.languages.tagging import Inflection

CONSTANT = 9.7  # a year above the fit, as the list's latest ages are above the ratings
PER_STANDING = -0.77
PER_LETTER = 0.15
PER_ROOT_YEAR = 0.3  # of its earliest root, or of the later of its two parts
NO_ROOT = 15.0  # a root that is learned later than this is no help
EARLIEST_UNLISTED = 11.5  # the list is thorough below this
# A form is learned with its lemma, but later for each Zipf point that it is rarer, beyond the first: yellower.
PER_ZIPF_RARER, USUAL_GAP = 2.0, 1.0
# A word that is used this many times more as a noun than as a verb is learned as a verb later: tabled, grandfathered.
MOSTLY_A_NOUN, NOUN_AS_VERB = 5, 4.0
_VERB_FORMS = frozenset(["past", "present_participle"])


def base_age(word: str, standing: float, root_age: float, evidence: Evidence) -> float:
    return evidence.ages.get(word) or max(
        CONSTANT + PER_STANDING * standing + PER_LETTER * len(word) + PER_ROOT_YEAR * root_age,
        EARLIEST_UNLISTED,
    )


def form_age(word: str, found: Inflection, lemma_age: float, evidence: Evidence) -> float:
    if word in evidence.ages:
        return evidence.ages[word]
    lemma, zipf = found.lemma, evidence.trusted_zipf
    if found.form in _VERB_FORMS and evidence.noun_uses.get(
        lemma, 0
    ) > MOSTLY_A_NOUN * evidence.verb_uses.get(lemma, 0):
        lemma_age += NOUN_AS_VERB
    gap = zipf.get(lemma, 0.0) - zipf.get(word, 0.0) - USUAL_GAP
    return lemma_age + PER_ZIPF_RARER * gap if gap > 0 else lemma_age
