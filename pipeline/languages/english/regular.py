"""Reading a word as a stem with -s, -ed, -ing, -er or -est."""

from collections.abc import Set
from typing import NamedTuple

from pipeline.languages.english.evidence import UNLISTED_SIZE, Evidence
from pipeline.languages.english.inflections import stems, with_ending

# WordNet has no pronouns, prepositions or conjunctions, so nothing else says that these are not forms or stems.
_FUNCTION_WORDS = """as his hers its ours yours theirs this thus us yes plus minus versus unless whereas besides
    towards upwards downwards backwards forwards afterwards inwards outwards onwards always sometimes
    during notwithstanding am might"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())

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
_VERB_PREFIXES = ("re", "un", "de", "dis", "mis", "out", "over", "under", "inter")

# A stem's merit is its Zipf frequency, and these.
RIGHT_PART_OF_SPEECH = 2.0
RIGHT_SPELLING = 3.5  # hoping is spelled as hope would spell it, not as hop would
PER_SIZE_APART = -0.03  # SCOWL mostly lists a form at its lemma's size
# An -s form is a verb's when WordNet's tagged texts have this many verb uses for each noun use.
MOSTLY_A_VERB = 10


class Inflection(NamedTuple):
    lemma: str
    form: str
    why: str


def regular_form(word: str, evidence: Evidence) -> Inflection | None:
    ending, parts, form, why = ENDINGS.get(word[-1], NO_ENDING)
    if not ending or not word.endswith(ending) or word.endswith("ss"):
        return None
    spellings = stems(word, ending)
    found = [stem for stem in spellings if stem in evidence.words and _takes(stem, ending, word, evidence)]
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
    return Inflection(lemma, s_form_name(lemma, evidence) if ending == "s" else form, why)


def _spells(stem: str, ending: str, word: str, evidence: Evidence) -> bool:
    """Whether the rules spell the word so. A stem that looks plural itself loses: corpses is not corps + es."""
    if word == stem + "es" and stem.endswith("o"):
        return "v" in evidence.parts_of_speech.get(stem, "")  # does, but toes is not from to
    return with_ending(stem, ending) == word and not (ending == "s" and stem.endswith(("ps", "ns")))


def _takes(stem: str, ending: str, word: str, evidence: Evidence) -> bool:
    """Whether the stem is the kind of word that takes the ending."""
    words, parts = evidence.words, evidence.parts_of_speech.get(stem, "")
    is_headword = word in evidence.parts_of_speech
    if len(stem) < 2 or stem in FUNCTION_WORDS:
        return False
    if ending == "s":
        return not is_headword or "n" in parts or "v" in parts
    if len(stem) == 2:
        return "v" in parts and ending in ("ed", "ing") and with_ending(stem, ending) == word
    if ending in ("ed", "ing"):
        return "v" in parts or not is_headword or (_has_sibling(word, ending, words) and stem + "s" in words)
    is_noun = word + "s" in words
    is_adjective, is_free = "a" in parts or "r" in parts, not (is_headword or is_noun)
    if _has_sibling(word, ending, words):
        return is_adjective or is_free
    return is_adjective and is_free and (ending == "est" or "v" not in parts)  # or it is one who does


def _has_sibling(word: str, ending: str, words: Set[str]) -> bool:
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
    return evidence.zipf.get(stem, 0) + RIGHT_PART_OF_SPEECH * fits + PER_SIZE_APART * apart


def s_form_name(lemma: str, evidence: Evidence) -> str:
    parts = evidence.parts_of_speech.get(lemma, "")
    if "n" in parts:
        is_verb = evidence.verb_uses.get(lemma, 0) >= MOSTLY_A_VERB * (1 + evidence.noun_uses.get(lemma, 0))
    elif "v" in parts:
        is_verb = True
    else:  # WordNet does not say, so its other forms must
        zipf, participle = evidence.zipf, with_ending(lemma, "ing")
        is_verb = participle in evidence.words and (
            lemma.startswith(_VERB_PREFIXES)
            or zipf.get(participle, 0) >= zipf.get(with_ending(lemma, "s"), 0)
        )
    return "third_person" if is_verb else "plural"
