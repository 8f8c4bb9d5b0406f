"""A word's lemma and form."""

from pipeline.languages.english.evidence import UNLISTED_SIZE, Evidence
from pipeline.languages.english.inflections import with_ending
from pipeline.languages.english.irregular import (
    ARCHAIC,
    irregular_name,
    listed_form,
    listed_superlative,
    patterned_form,
    prefixed_form,
)
from pipeline.languages.english.regular import (
    ENDINGS,
    FUNCTION_WORDS,
    NO_ENDING,
    regular_form,
    s_form_name,
)
from pipeline.languages.tagging import Inflection

# A headword that looks like a form stays a base when a form of its own is within this of its Zipf frequency,
OWN_FORMS_GAP = 1.1
RARE = 2.0  # ... and above this.
LISTED_SIZE = 50  # a plural has no plural that SCOWL lists this early: cola has, so it is not colon's
SLIP_GAP = 1.9  # ... unless it is this much rarer, as bacterias is
FEW_USES = 4  # fewer in WordNet's tagged texts say nothing
SIZE_GAP = 15  # a stem that SCOWL lists this much later is the lesser word


def inflection(word: str, evidence: Evidence) -> Inflection | None:
    """The word's lemma, one step back. None if nothing even suggests that it is a form."""
    if word in FUNCTION_WORDS:
        return Inflection(word, "base", "it is a function word")
    if word in ARCHAIC:
        return Inflection(
            ARCHAIC[word], "third_person" if word.endswith("th") else "inflected", "it is an old verb form"
        )
    found = as_form(word, evidence)
    if found is None:
        is_own = word in evidence.irregular_of and word in evidence.parts_of_speech
        return Inflection(word, "base", "WordNet lists it as its own lemma") if is_own else None
    if word in evidence.parts_of_speech and (why := _stands_alone(word, found, evidence)):
        return Inflection(word, "base", why)
    # Every cycle has a step that does not shorten the word.
    if len(found.lemma) >= len(word) and _leads_back(word, found.lemma, evidence):
        return Inflection(word, "base", "it and another word each look like a form of the other")
    return found


def as_form(word: str, evidence: Evidence) -> Inflection | None:
    """The likeliest way to read the word as a form of another."""
    is_headword = word in evidence.parts_of_speech
    if word in evidence.irregular_of and ((found := listed_form(word, evidence)) or is_headword):
        return found or _common_plural(word, evidence)
    if word[-1] in ENDINGS and (found := regular_form(word, evidence) or listed_superlative(word, evidence)):
        return found
    if is_headword and not word.endswith("men"):  # an adjective may still be a participle: frostbitten
        found = prefixed_form(word, evidence) if evidence.parts_of_speech[word] == "a" else None
        return found if found and found.form.startswith("past") and not word.startswith("un") else None
    return patterned_form(word, evidence) or prefixed_form(word, evidence)


def _common_plural(word: str, evidence: Evidence) -> Inflection | None:
    """WordNet lists some plurals as their own lemmas for the sake of a rare sense: taxis, a cell's movement."""
    stem = word.removesuffix("s")
    is_noun = len(stem) > 3 and "n" in evidence.parts_of_speech.get(stem, "")
    is_commoner = evidence.trusted_zipf.get(stem, 0) >= evidence.zipf.get(word, 0) + OWN_FORMS_GAP / 2
    return regular_form(word, evidence) if is_noun and is_commoner else None


def form_of(word: str, lemma: str, evidence: Evidence) -> str:
    """The form that a word has, given its lemma."""
    if (found := as_form(word, evidence)) and found.lemma == lemma:
        return found.form
    ending, _, form, _ = ENDINGS.get(word[-1], NO_ENDING)
    if ending and word.endswith(ending):
        return s_form_name(lemma, evidence) if ending == "s" else form
    return irregular_name(word, evidence.parts_of_speech.get(lemma, "n")[0], lemma, evidence)


def _stands_alone(word: str, found: Inflection, evidence: Evidence) -> str | None:
    """Why a WordNet headword is a word in its own right, though it looks like a form."""
    zipf, sizes, lemma = evidence.zipf, evidence.sizes, found.lemma
    own, parts = zipf.get(word, 0), evidence.parts_of_speech[word]
    endings = ("s", "ed") if "v" in parts else ("s",) if "n" in parts else ()
    for ending in endings:
        if (form := with_ending(word, ending)) not in sizes:
            continue
        is_used = zipf.get(form, 0) >= max(own - OWN_FORMS_GAP, RARE)
        is_listed = sizes[form] <= LISTED_SIZE and zipf.get(form, 0) >= own - SLIP_GAP
        if is_used or (found.form == "plural" and is_listed):
            return "it is a WordNet headword with forms of its own"
    noun_uses = evidence.noun_uses.get(word, 0)
    is_verb_form = found.form.startswith(("past", "present"))
    if is_verb_form and noun_uses >= max(evidence.verb_uses.get(lemma, 0), FEW_USES):
        return "WordNet's tagged texts use it as a noun more often than they use the verb"
    gap = own - zipf.get(lemma, 0)
    is_larger = sizes.get(lemma, UNLISTED_SIZE) > sizes.get(word, UNLISTED_SIZE) + SIZE_GAP
    is_doubtful = found.form == "third_person" or word.endswith("ics")  # clothes, physics
    if found.form == "plural" and not word.endswith(("s", "men")):  # stamina, since stamen has stamens
        is_doubtful = gap > OWN_FORMS_GAP and zipf.get(with_ending(lemma, "s"), 0) >= RARE
    elif is_verb_form and word.startswith("un") and "a" in parts:  # unlisted is not listed
        is_doubtful = word[2:] in sizes
    if (gap > 0 and is_larger) or (gap > OWN_FORMS_GAP / 2 and is_doubtful):
        return "it is a WordNet headword, and better known than the word inside it"
    return None


def _leads_back(word: str, lemma: str, evidence: Evidence) -> bool:
    passed = set()
    while lemma != word and lemma not in passed and (found := as_form(lemma, evidence)):
        passed.add(lemma)
        lemma = found.lemma
    return lemma == word
