"""Reading a word as a stem with -s, -ed, -ing, -er or -est."""

from collections.abc import Container

from pipeline.languages.english.evidence import UNLISTED_SIZE, Evidence
from pipeline.languages.english.inflections import stems, with_ending
from pipeline.languages.tagging import Inflection

# WordNet has no pronouns, prepositions or conjunctions, so nothing else says that these are not forms or stems.
_FUNCTION_WORDS = """as his hers its ours yours theirs this thus us yes plus minus versus unless whereas besides
    towards upwards downwards backwards forwards afterwards inwards outwards onwards always sometimes
    during notwithstanding am might ourselves yourselves themselves"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())
_NO_STEMS = FUNCTION_WORDS - {"plus", "minus", "yes"}  # which are nouns too

# By last letter: the ending, the parts of speech that take it, the form that it makes, and the reason to give.
ENDINGS = {
    ending[-1]: (ending, parts, form, f"-{ending} comes off it to leave a known word")
    for ending, parts, form in (
        ("s", "nv", "plural"),
        ("ed", "v", "past"),
        ("ing", "v", "present_participle"),
        ("er", "a", "comparative"),
        ("est", "a", "superlative"),
    )
}
NO_ENDING = ("", "", "", "")
_SIBLINGS = {"ed": "ing", "ing": "ed", "er": "est", "est": "er"}
_NATIVE_PLURALS = (("fe", "ves"), ("f", "ves"), ("oot", "eet"), ("oose", "eese"), ("ouse", "ice"))
_NATIVE_ENDINGS = tuple(own for own, _ in _NATIVE_PLURALS)
_VERB_PREFIXES = ("re", "un", "de", "dis", "mis", "out", "over", "under", "inter")

# A stem's merit is its Zipf frequency, and these.
RIGHT_PART_OF_SPEECH = 2.0
RIGHT_SPELLING = 3.5  # hoping is spelled as hope would spell it, not as hop would
PER_SIZE_APART = -0.03  # SCOWL mostly lists a form at its lemma's size
OTHER_REGION = -2.0  # appalling is from appall, not the British appal
# An -s form is a verb's when WordNet's tagged texts have this many verb uses for each noun use.
MOSTLY_A_VERB = 10
VERB_GAP = 0.3  # ... or they have no noun use, and its -ed and -ing forms are this many Zipf points commoner
SINGULAR_GAP = 0.5


def regular_form(word: str, evidence: Evidence) -> Inflection | None:
    ending, parts, form, why = ENDINGS.get(word[-1], NO_ENDING)
    if not ending or not word.endswith(ending) or word.endswith("ss"):
        return None
    spellings, found = stems(word, ending), []
    for stem in spellings:
        if stem in evidence.words and _takes(stem, ending, word, evidence):
            found.append(stem)
    if not found and word not in evidence.parts_of_speech:
        found = [stem for stem in spellings if _is_unlisted_stem(stem, ending, word, evidence)]
    if not found:
        return None
    lemma = found[0]
    if len(found) > 1:
        lemma = max(
            found,
            key=lambda stem: (
                merit(word, stem, parts, evidence) + RIGHT_SPELLING * _spells(stem, ending, word, evidence)
            ),
        )
    if ending == "s":
        is_verb = lemma.endswith(_NATIVE_ENDINGS) and _has_native_plural(lemma, evidence)
        form = "third_person" if is_verb else s_form_name(lemma, evidence)
    return Inflection(lemma, form, why)


def _spells(stem: str, ending: str, word: str, evidence: Evidence) -> bool:
    """Whether the rules spell the word so. A stem that looks plural itself loses: corpses is not corps + es."""
    if word == stem + "es" and stem.endswith("o"):
        return "v" in evidence.parts_of_speech.get(stem, "")  # does, but toes is not from to
    if ending != "s" and word == stem + stem[-1] + ending and len(stem) > 4:
        return True  # a long word doubles its last letter by its stress, which spelling hides
    return with_ending(stem, ending) == word and not (ending == "s" and stem.endswith(("ps", "ns")))


def _takes(stem: str, ending: str, word: str, evidence: Evidence) -> bool:
    """Whether the stem is the kind of word that takes the ending."""
    if len(stem) < 2 or stem in _NO_STEMS:
        return False
    is_headword = word in evidence.parts_of_speech
    if not is_headword and len(stem) > 2 and ending in ("s", "ed", "ing"):  # as most forms are
        return True
    words, parts = evidence.words, evidence.parts_of_speech.get(stem, "")
    if ending == "s":
        return not is_headword or "n" in parts or "v" in parts or _is_unlisted_noun(stem, word, evidence)
    if len(stem) == 2:
        return "v" in parts and ending in ("ed", "ing") and with_ending(stem, ending) == word
    if ending in ("ed", "ing"):
        return "v" in parts or (_has_sibling(word, ending, words) and stem + "s" in words)
    is_noun = word + "s" in words
    is_adjective, is_free = "a" in parts or "r" in parts, not (is_headword or is_noun)
    if _has_sibling(word, ending, words):
        return is_adjective or is_free
    return is_adjective and is_free and (ending == "est" or "v" not in parts)  # or it is one who does


def _is_unlisted_noun(stem: str, word: str, evidence: Evidence) -> bool:
    """Whether it is the singular of a noun that WordNet has only in the plural: biker, or durable."""
    if "n" not in evidence.parts_of_speech[word] or len(stem) < 4 or word.endswith(("ics", "is", "us")):
        return False
    if stem in evidence.parts_of_speech:
        return stem.endswith(("al", "able", "ible", "ive"))
    return stem in evidence.sizes and evidence.zipf.get(stem, 0) >= evidence.zipf.get(word, 0) - SINGULAR_GAP


def _has_sibling(word: str, ending: str, words: Container[str]) -> bool:
    return word.removesuffix(ending) + _SIBLINGS[ending] in words


def _is_unlisted_stem(stem: str, ending: str, word: str, evidence: Evidence) -> bool:
    """Whether a stem that no dictionary has is in wider use than the word, as selfie is beside selfies."""
    return (
        ending in ("s", "ed", "ing")
        and len(stem) > 3
        and evidence.zipf.get(stem, 0) > evidence.zipf.get(word, 0)
        and _spells(stem, ending, word, evidence)
        and not word.endswith(("is", "us", "ics"))
        and stem not in evidence.name_senses
        and word + "s" not in evidence.words
    )


def merit(word: str, stem: str, parts: str, evidence: Evidence) -> float:
    sizes = evidence.sizes
    apart = abs(sizes[word] - sizes.get(stem, UNLISTED_SIZE)) if word in sizes else 0
    fits = any(part in parts for part in evidence.parts_of_speech.get(stem, ""))
    is_foreign = stem in evidence.regions and evidence.regions[stem] != evidence.regions.get(word, "US")
    signs = RIGHT_PART_OF_SPEECH * fits + PER_SIZE_APART * apart + OTHER_REGION * is_foreign
    return evidence.zipf.get(stem, 0) + signs


def s_form_name(lemma: str, evidence: Evidence) -> str:
    parts = evidence.parts_of_speech.get(lemma, "")
    if "v" in parts and "n" in parts:
        noun_uses = evidence.noun_uses.get(lemma, 0)
        is_verb = evidence.verb_uses.get(lemma, 0) >= MOSTLY_A_VERB * (1 + noun_uses) or (
            not noun_uses
            and _verb_lead(lemma, "ed", evidence) >= VERB_GAP
            and _verb_lead(lemma, "ing", evidence) >= VERB_GAP
        )
    elif "v" in parts or "n" in parts:
        is_verb = "v" in parts
    else:  # WordNet does not say, so its other forms must
        is_verb = _has_form(lemma, "ing", evidence) and (
            lemma.startswith(_VERB_PREFIXES) or _has_verb_use(lemma, evidence)
        )
    return "third_person" if is_verb else "plural"


def _has_form(lemma: str, ending: str, evidence: Evidence) -> bool:
    return with_ending(lemma, ending) in evidence.words or lemma + lemma[-1] + ending in evidence.words


def _has_verb_use(lemma: str, evidence: Evidence) -> bool:
    is_own = _has_form(lemma, "ed", evidence) and lemma + "e" not in evidence.words  # sunbathed is sunbathe's
    return is_own and max(_verb_lead(lemma, "ed", evidence), _verb_lead(lemma, "ing", evidence)) >= 0


def _has_native_plural(lemma: str, evidence: Evidence) -> bool:
    """Whether a far commoner plural, such as knives or feet, leaves the -s form to the verb."""
    if "v" not in evidence.parts_of_speech.get(lemma, ""):
        return False
    zipf, regular = evidence.zipf, lemma + "s"
    for own, other in _NATIVE_PLURALS:
        if lemma.endswith(own):
            plural = lemma.removesuffix(own) + other
            is_listed = f"n:{lemma}" in evidence.irregular_of.get(plural, ())
            return is_listed and zipf.get(plural, 0) > zipf.get(regular, 0) + 1
    return False


def _verb_lead(lemma: str, ending: str, evidence: Evidence) -> float:
    """By how many Zipf points this form, with or without a doubled letter, is commoner than its -s form."""
    zipf = evidence.zipf
    commoner = max(zipf.get(with_ending(lemma, ending), 0), zipf.get(lemma + lemma[-1] + ending, 0))
    return commoner - zipf.get(with_ending(lemma, "s"), 0)
