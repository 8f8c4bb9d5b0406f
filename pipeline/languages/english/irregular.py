"""Reading a word as an irregular form: geese, resold, larvae."""

from pipeline.languages.english.evidence import Evidence
from pipeline.languages.english.inflections import stems
from pipeline.languages.english.regular import ENDINGS, merit, regular_form, s_form_name
from pipeline.languages.tagging import Inflection

# Forms that WordNet's exception lists cover only in part: the form's ending, the lemma's, and the form's name.
OTHER_ENDINGS = [
    (*pair.split(":"), form)
    for form, pairs in {
        "plural": """men:man people:person sful:ful ves:f ves:fe ies:ey ies:i ae:a i:us i:o mata:ma a:um
            ia:ion ra:ron ena:enon oa:oon ata:aton staves:staff ides:id ides:is poles:polis ceri:ceros zot:zo
            ses:sis itides:itis ices:ex ices:ix eaux:eau""",
        "past": "pt:p ent:end",
    }.items()
    for pair in pairs.split()
]
_ARCHAIC = """canst:can didst:do dost:do doth:do hast:have hath:have hadst:have mayest:may mayst:may wast:be wert:be
    shalt:shall wouldst:will shouldst:shall couldst:can saith:say spake:speak"""
ARCHAIC = dict(pair.split(":") for pair in _ARCHAIC.split())
_OTHER_ENDINGS = tuple(ending for ending, *_ in OTHER_ENDINGS)


def listed_form(word: str, evidence: Evidence) -> Inflection | None:
    """From WordNet's exception lists, which must have the word."""
    entries = [(entry[0], entry[2:]) for entry in evidence.irregular_of[word]]
    known = [(part, lemma) for part, lemma in entries if lemma in evidence.words and lemma != word]
    if not known:
        return None
    part, lemma = max(known, key=lambda entry: merit(word, entry[1], entry[0], evidence))
    found = Inflection(lemma, irregular_name(word, part, lemma, evidence), "WordNet lists it as a form")
    # The lists also hold rare readings of regular forms, such as bases from basis and swopped from swap.
    rival = regular_form(word, evidence)
    if rival is None:
        return found
    is_variant = (
        part == "v" and lemma not in stems(word, ENDINGS[word[-1]][0]) and len(lemma) >= len(rival.lemma) > 3
    )
    is_better = merit(word, rival.lemma, "nva", evidence) > merit(word, lemma, part, evidence)
    return rival if is_better or is_variant else found


def listed_superlative(word: str, evidence: Evidence) -> Inflection | None:
    """WordNet lists some comparatives without their superlatives: farther, but not farthest."""
    sibling = word.removesuffix("est") + "er"
    found = (
        listed_form(sibling, evidence) if word.endswith("est") and sibling in evidence.irregular_of else None
    )
    if found and found.form == "comparative":
        return Inflection(found.lemma, "superlative", f"WordNet lists {sibling} as a form")
    return None


def irregular_name(word: str, part: str, lemma: str, evidence: Evidence) -> str:
    if part in "ar":
        return "superlative" if word.endswith("st") else "comparative"
    if word in ("is", "are", "has"):
        return "third_person"
    if part == "n" or (word.endswith("s") and word.startswith(lemma[:-1]) and len(lemma) > 2):
        return s_form_name(lemma, evidence) if word.endswith("s") else "plural"
    if word.endswith("ing"):
        return "present_participle"
    # sung beside sang; taken, torn and gone
    with_a = "a".join(word.rsplit("u", 1))
    has_past_in_a = with_a != word and f"v:{lemma}" in evidence.irregular_of.get(with_a, ())
    if has_past_in_a or word.endswith(("en", "wn", "rn", "ain", "done", "gone", "rne")):
        return "past_participle"
    return "past"


def patterned_form(word: str, evidence: Evidence) -> Inflection | None:
    """By OTHER_ENDINGS. A word with a plural of its own is no form."""
    if len(word) < 5 or not word.endswith(_OTHER_ENDINGS) or word + "s" in evidence.words:
        return None
    for ending, own_ending, form in OTHER_ENDINGS:
        lemma = word.removesuffix(ending) + own_ending
        if word.endswith(ending) and _may_have(lemma, form, evidence):
            return Inflection(lemma, form, f"-{ending} is a {form} form of -{own_ending}")
    return None


def prefixed_form(word: str, evidence: Evidence) -> Inflection | None:
    """Such as resold and dormice."""
    if word + "s" in evidence.words:
        return None
    irregular = evidence.irregular_of
    for cut in range(2, len(word) - 2):
        end = listed_form(word[cut:], evidence) if word[cut:] in irregular else None
        if end and _may_have(lemma := word[:cut] + end.lemma, end.form, evidence):
            return Inflection(lemma, end.form, "it ends in a form that WordNet lists")
    return None


def _may_have(lemma: str, form: str, evidence: Evidence) -> bool:
    part = "n" if form == "plural" else "v"
    return lemma in evidence.words and part in evidence.parts_of_speech.get(lemma, part)
