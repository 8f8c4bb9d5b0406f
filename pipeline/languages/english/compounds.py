"""Whether a lemma is two words joined."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from math import log
from operator import mul
from typing import NamedTuple

from pipeline.languages.english import affixes
from pipeline.languages.english.affixes import Root
from pipeline.languages.english.evidence import UNLISTED_SIZE, Evidence

Parts = tuple[str, str]

PARTICLES = frozenset(["up", "in", "on", "by", "out", "off", "over", "under", "about", "away", "along"])
SHORT_PARTS = PARTICLES | {"ox", "ax", "no"}  # no other two-letter word is taken as a part
PREFIXES = frozenset([*affixes.PLAIN_PREFIXES, *affixes.LEARNED_PREFIXES, "for"]) - PARTICLES
SUFFIXES = frozenset([*affixes.PLAIN_SUFFIXES, *affixes.LEARNED_SUFFIXES, "ton"])  # as in place names
PRONOUN = re.compile(
    r"(any|every|some)(one|how)|(him|her|it|my|your|one)(self)|(how|for|what|when|where|which|whom?)(ever)"
)
SURE_LENGTH = 7  # shorter words often split by chance
SURE_SIZE = 35
S_GOES_SECOND = 2.0  # the head start of land + scape over lands + cape, since first parts are seldom plural
LEARNED_ENDINGS = ("ate", "ite", "ine", "ide", "ent", "ant", "ion", "is", "um", "or", "ic", "al", "ous")
_DOUBLES_BEFORE_SUFFIX = re.compile(r".*[^aeiou][aeiou][^aeiouwy]")


class Signs(NamedTuple):
    """What speaks for or against one cut. Its merit is the sum of these times WEIGHTS."""

    constant: float
    part_is_affix: float  # care + less
    affix_fits_better: float  # re- + act, not red + act
    recurrence: float  # log of how many sure compounds start with the first part, and end with the second
    definition_has_end: float  # a tabletop is "the top ... of a table"
    is_opaque: float  # short, and its definition repeats neither part: car + pet
    outshines_part: float  # Zipf points above (its rarer part - 1): knowledge is no kind of ledge
    letters: float  # up to 5 in each part
    first_zipf: float  # up to 4.5
    second_size: float  # SCOWL's
    second_is_derived: float  # book + keeper: the suffix belongs to the part
    vowel_at_join: float  # leg + end
    double_at_join: float  # pos + sum
    is_noun: float  # as most compounds are
    first_is_noun: float  # as most first parts are
    hard_join: float  # consonants that meet only between words: back + bone
    learned_ending: float  # tart + rate
    spelled_apart: float  # WordNet also has it with a hyphen or a space
    is_name: float  # and its definition repeats neither part: gar + land


WEIGHTS = Signs(
    constant=-13.6,
    part_is_affix=-4.4,
    affix_fits_better=-3.6,
    recurrence=1.1,
    definition_has_end=0.8,
    is_opaque=-1.8,
    outshines_part=-0.9,
    letters=1.0,
    first_zipf=0.78,
    second_size=-0.02,
    second_is_derived=2.4,
    vowel_at_join=-2.7,
    double_at_join=-5.0,
    is_noun=1.2,
    first_is_noun=1.3,
    hard_join=1.8,
    learned_ending=-2.6,
    spelled_apart=2.3,
    is_name=-1.4,
)


def split(lemma: str, roots: Sequence[Root], evidence: Evidence) -> tuple[Parts | None, bool, str]:
    """The best way to cut the lemma into two words, whether that makes it a compound, and why."""
    found = cuts(lemma, evidence.words)
    if not found:
        return None, False, "no cut leaves two known words"
    if match := PRONOUN.fullmatch(lemma):
        first, second = filter(None, match.groups())
        return (first, second), True, "it follows a pattern of compound pronouns and adverbs"
    all_signs = [_signs(lemma, *parts, roots, evidence) for parts in found]
    merits = [sum(map(mul, WEIGHTS, signs)) for signs in all_signs]
    is_compound = max(merits) > 0
    best = 0
    if len(found) > 1:
        best = max(
            range(len(found)), key=lambda cut: merits[cut] - S_GOES_SECOND * _shares_s(*found[cut], found)
        )
    return found[best], is_compound, _story(found[best], all_signs[best], is_compound)


def _shares_s(first: str, second: str, found: Sequence[Parts]) -> bool:
    return first.endswith("s") and (first[:-1], "s" + second) in found


def _story(parts: Parts, signs: Signs, is_compound: bool) -> str:
    if is_compound and signs.definition_has_end:
        return "its parts are known words, and its definition repeats the second"
    if is_compound:
        return "its parts are known words, of the kind that make compounds"
    if signs.part_is_affix or (signs.affix_fits_better and not signs.second_is_derived):
        return f"an affix explains it better than {parts[0]} + {parts[1]}"
    return f"its best cut, {parts[0]} + {parts[1]}, looks like chance"


def cuts(word: str, words: Container[str]) -> list[Parts]:
    start, end = 3 - (word[:2] in SHORT_PARTS), len(word) - 2 + (word[-2:] in SHORT_PARTS)
    return [
        (word[:cut], word[cut:]) for cut in range(start, end) if word[:cut] in words and word[cut:] in words
    ]


def _signs(lemma: str, first: str, second: str, roots: Sequence[Root], evidence: Evidence) -> Signs:
    rivals = [affix for root, affix in roots if root != (first if affix[0] == "-" else second)]
    start, end = evidence.echoed_start.get(lemma, 0), evidence.echoed_end.get(lemma, 0)
    is_echoed = lemma not in evidence.parts_of_speech or start == len(first) or end == len(second)
    zipf, is_short = evidence.zipf, len(lemma) < SURE_LENGTH
    return Signs(
        1,
        first in PREFIXES or second in SUFFIXES or (first == "in" and len(second) > 5) or "-ness" in rivals,
        bool(rivals),
        log(evidence.starts.get(first, 1) * evidence.ends.get(second, 1)),
        end == len(second),
        is_short and not (is_echoed or first in PARTICLES or second in PARTICLES),
        max(zipf.get(lemma, 0) + 1 - max(min(zipf.get(first, 0), zipf.get(second, 0)), 2.5), 0),
        min(len(first), 5) + min(len(second), 5),
        min(zipf.get(first, 0), 4.5),
        evidence.sizes.get(second, UNLISTED_SIZE),
        bool(rivals) and _is_derived(second, evidence.words),
        (first[-1] in "aio" and first not in SHORT_PARTS)
        or (second[0] in "aeiou" and second not in PARTICLES),
        first[-1] == second[0] and (min(len(first), len(second)) < 4 or _is_doubled_suffix(first, second)),
        evidence.parts_of_speech.get(lemma, "n").startswith("n"),
        "n" in evidence.parts_of_speech.get(first, ""),
        second[0] in "bfhw" or (first[-1] not in "aeiouylmnrs" and second[0] not in "aeiouylr"),
        lemma.endswith(LEARNED_ENDINGS) and end != len(second),
        lemma in evidence.spelled_apart,
        lemma in evidence.names and not is_echoed,
    )


def _is_doubled_suffix(first: str, second: str) -> bool:
    """Whether the spelling rules would double that letter, as in regret + (t)able but not room + (m)ate."""
    return second[1:] in SUFFIXES and first not in PARTICLES and bool(_DOUBLES_BEFORE_SUFFIX.fullmatch(first))


def _is_derived(word: str, words: Container[str]) -> bool:
    return any(affix in ("-er", "-ing", "-ed") for _, affix in affixes.roots(word, words))


def count_parts(headwords: Iterable[str], sizes: Mapping[str, int]) -> tuple[Counter[str], Counter[str]]:
    """How many sure compounds start with each word, and how many end with it.

    A sure compound has one cut into everyday words that are not affixes, and no affix explains it.
    """
    everyday = {word for word, size in sizes.items() if size <= SURE_SIZE}
    starts: Counter[str] = Counter()
    ends: Counter[str] = Counter()
    for word in headwords:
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
