"""Whether a lemma is two words joined."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from math import log

from pipeline.languages.english import affixes
from pipeline.languages.english.affixes import Root
from pipeline.languages.english.evidence import UNLISTED_SIZE, Evidence

Parts = tuple[str, str]

PARTICLES = frozenset(["up", "in", "on", "by", "out", "off", "over", "under", "about", "away", "along"])
SHORT_PARTS = PARTICLES | {"ox", "ax", "no"}  # no other two-letter word is taken as a part
PREFIXES = frozenset([*affixes.PLAIN_PREFIXES, *affixes.LEARNED_PREFIXES, "for"]) - PARTICLES
SUFFIXES = frozenset([*affixes.PLAIN_SUFFIXES, *affixes.LEARNED_SUFFIXES, "ton"])  # as in place names
ONLY_SUFFIXES = ("ness", "less")  # words as well, but never a compound's second part
PRONOUN = re.compile(
    r"(any|every|some)(one|how)|(him|her|it|my|your|one)(self)|(how|for|what|when|where|which|whom?)(ever)"
)
SURE_LENGTH = 7  # shorter words often split by chance
SURE_SIZE = 35
S_GOES_SECOND = 2.0  # the head start of land + scape over lands + cape, since first parts are seldom plural
LEARNED_ENDINGS = ("ate", "ite", "ine", "ide", "ent", "ant", "ion", "is", "um", "or", "ic", "al", "ous")
_DOUBLES_BEFORE_SUFFIX = re.compile(r".*[^aeiou][aeiou][^aeiouwy]")


# A cut's merit is the sum of these, each times how much of its sign the cut shows.
CONSTANT = -13.5
RECURRENCE = 1.0  # the log of how many sure compounds start with the first part, and end with the second
PER_LETTER = 1.0  # up to 5 in each part
FIRST_ZIPF = 0.9  # up to 4.5
SECOND_SIZE = -0.02  # SCOWL's
OUTSHINES_PART = -1.0  # Zipf points above (its rarer part - 1): knowledge is no kind of ledge
TYPICAL = 1.0  # it is a noun, its first part is one, or its definition repeats the second ("top of a table")
SEAM = 2.0  # consonants that meet only between words (back + bone), or WordNet also spells it apart
OPAQUE = -1.5  # its definition repeats neither part, and it is short (car + pet) or a name (gar + land)
LOOKS_LATIN = -2.5  # a vowel at the join (leg + end), or a learned ending (tart + rate)
AFFIXED = -4.0  # a part is an affix (care + less), or another fits better (re- + act)
# A doubled letter at the join (pos + sum, regret + table) counts as both of the last two.


def split(lemma: str, roots: Sequence[Root], evidence: Evidence) -> tuple[Parts | None, bool, str]:
    """The best way to cut the lemma into two words, whether that makes it a compound, and why."""
    found = cuts(lemma, evidence.words)
    if not found:
        return None, False, "no cut leaves two known words"
    if match := PRONOUN.fullmatch(lemma):
        first, second = filter(None, match.groups())
        return (first, second), True, "it follows a pattern of compound pronouns and adverbs"
    if len(found) == 1:
        first, second = found[0]
        is_compound = _merit(lemma, first, second, roots, evidence) > 0
    else:
        merits = {parts: _merit(lemma, *parts, roots, evidence) for parts in found}
        first, second = max(found, key=lambda parts: merits[parts] - S_GOES_SECOND * _shares_s(parts, found))
        is_compound = max(merits.values()) > 0
    if is_compound and evidence.echoed_end.get(lemma) == len(second):
        why = "its parts are known words, and its definition repeats the second"
    elif is_compound:
        why = "its parts are known words, of the kind that make compounds"
    elif _affix_signs(first, second, roots, evidence.words):
        why = f"an affix explains it better than {first} + {second}"
    else:
        why = f"its best cut, {first} + {second}, looks like chance"
    return (first, second), is_compound, why


def _shares_s(parts: Parts, found: Sequence[Parts]) -> bool:
    first, second = parts
    return first.endswith("s") and (first[:-1], "s" + second) in found


def cuts(word: str, words: Container[str]) -> list[Parts]:
    found = []
    for cut in range(2 if word[:2] in SHORT_PARTS else 3, len(word) - (1 if word[-2:] in SHORT_PARTS else 2)):
        if word[:cut] in words and word[cut:] in words and word[cut:] not in ONLY_SUFFIXES:
            found.append((word[:cut], word[cut:]))
    return found


def _merit(lemma: str, first: str, second: str, roots: Sequence[Root], evidence: Evidence) -> float:
    zipf, parts_of_speech = evidence.zipf, evidence.parts_of_speech
    first_zipf, last, following = zipf.get(first, 0), first[-1], second[0]
    merit = (
        CONSTANT
        + RECURRENCE * log(evidence.starts.get(first, 1) * evidence.ends.get(second, 1))
        + PER_LETTER * (len(first[:5]) + len(second[:5]))
        + FIRST_ZIPF * min(first_zipf, 4.5)
        + SECOND_SIZE * evidence.sizes.get(second, UNLISTED_SIZE)
        + TYPICAL * (("n" in parts_of_speech.get(lemma, "n")) + ("n" in parts_of_speech.get(first, "")))
        + AFFIXED * _affix_signs(first, second, roots, evidence.words)
    )
    if (own_zipf := zipf.get(lemma, 0)) > 1.5:
        merit += OUTSHINES_PART * max(own_zipf + 1 - max(min(first_zipf, zipf.get(second, 0)), 2.5), 0)
    if following in "bfhw" or (last not in "aeiouylmnrs" and following not in "aeiouylr"):
        merit += SEAM
    if lemma in evidence.spelled_apart:
        merit += SEAM
    if last == following and (min(len(first), len(second)) < 4 or _is_doubled_suffix(first, second)):
        merit += AFFIXED + LOOKS_LATIN
    if (last in "aio" and first not in SHORT_PARTS) or (following in "aeiou" and second not in PARTICLES):
        merit += LOOKS_LATIN
    if evidence.echoed_end.get(lemma) == len(second):
        merit += TYPICAL
    else:
        merit += LOOKS_LATIN * lemma.endswith(LEARNED_ENDINGS)
        if lemma in parts_of_speech and evidence.echoed_start.get(lemma) != len(first):
            is_short = len(lemma) < SURE_LENGTH and first not in PARTICLES and second not in PARTICLES
            merit += OPAQUE * (is_short + (lemma in evidence.names))
    return merit


def _affix_signs(first: str, second: str, roots: Sequence[Root], words: Container[str]) -> int:
    """One if a part is an affix, and one if another affix fits that is not the second part's: book + keeper."""
    is_affix = first in PREFIXES or second in SUFFIXES or (first == "in" and len(second) > 5)
    rivals = [affix for root, affix in roots if root != (first if affix[0] == "-" else second)]
    if not rivals:
        return is_affix
    return (is_affix or "-ness" in rivals) + (not _is_derived(second, words))


def _is_doubled_suffix(first: str, second: str) -> bool:
    """Whether the spelling rules would double that letter, as in regret + (t)able but not room + (m)ate."""
    return second[1:] in SUFFIXES and first not in PARTICLES and bool(_DOUBLES_BEFORE_SUFFIX.fullmatch(first))


def _is_derived(word: str, words: Container[str]) -> bool:
    endings = ("er", "ing", "ed")
    return word.endswith(endings) and any(
        affix[0] == "-" and affix[1:] in endings for _, affix in affixes.roots(word, words)
    )


def count_parts(headwords: Iterable[str], sizes: Mapping[str, int]) -> tuple[Counter[str], Counter[str]]:
    """How many sure compounds start with each word, and how many end with it.

    A sure compound has one cut into everyday words that are not affixes, and no affix explains it.
    """
    everyday = {word for word, size in sizes.items() if size <= SURE_SIZE}
    starts: Counter[str] = Counter()
    ends: Counter[str] = Counter()
    particles = tuple(PARTICLES)
    for word in headwords:
        if len(word) < SURE_LENGTH and not word.startswith(particles):
            continue
        found = cuts(word, everyday)
        if len(found) > 1:  # sand + stone, not sands + tone
            found = [parts for parts in found if not parts[0].endswith("s")]
        if len(found) == 1 and _is_sure(word, *found[0], everyday):
            starts[found[0][0]] += 1
            ends[found[0][1]] += 1
    return starts, ends


def _is_sure(word: str, first: str, second: str, everyday: Container[str]) -> bool:
    if first in PREFIXES or second in SUFFIXES or "in" in (first, second) or second == "on":
        return False
    return first in PARTICLES or (len(word) >= SURE_LENGTH and not affixes.roots(word, everyday))
