"""The word that someone likely meant."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from pipeline.editing.config import TriageRules

# Letters that can stand for one sound.
_ALIKE = (set("aeiouy"), set("cs"), set("sz"), set("ck"))
# Short words lie close together, so a neighbour says little about them.
SHORT_WORD = 4
SHORTEST_WITH_TWO_SLIPS = 7

_DOUBLED = re.compile(r"(.)\1+")


def likely_words(
    typed: Collection[str], words: Iterable[str], zipf: Mapping[str, float], rules: TriageRules
) -> dict[str, str]:
    """For each typed word that is a slip or two from a far commoner one of `words`, the likeliest such."""
    by_key = defaultdict(list)
    for word in typed:
        for key in _keys(word):
            by_key[key].append(word)
    best: dict[str, tuple[float, str]] = {}
    for meant in filter(zipf.__contains__, words if typed else ()):
        for word in {word for key in _keys(meant) if key in by_key for word in by_key[key]}:
            lead = zipf.get(meant, 0) - zipf.get(word, 0)
            if lead >= (gap := _gap(word, meant, rules)):
                # Slips weigh more in the choice between words than in whether there is a slip at all.
                best[word] = max(best.get(word, (-99, "")), (lead - 2 * gap, meant))
    return {word: meant for word, (_, meant) in best.items()}


def _keys(word: str) -> list[str]:
    """Near words share one of these: the word less any one letter, or with no letter doubled."""
    return [word, _DOUBLED.sub(r"\1", word), *(word[:cut] + word[cut + 1 :] for cut in range(len(word)))]


def _gap(typed: str, meant: str, rules: TriageRules) -> float:
    """How much commoner the word meant must be, in Zipf steps."""
    start = _shared_start(typed, meant)
    end = _shared_start(typed[start:][::-1], meant[start:][::-1])
    wrong, right = typed[start : len(typed) - end], meant[start : len(meant) - end]
    doubt = rules.spelling_gap * ((len(typed) <= SHORT_WORD) + (start == 0))
    is_doubling = _DOUBLED.sub(r"\1", typed) == _DOUBLED.sub(r"\1", meant)
    is_swap = len(wrong) == 2 and wrong == right[::-1]
    is_single = len(wrong) <= 1 and len(right) <= 1
    if is_doubling or is_swap or (is_single and end and _sound_alike(wrong, right)):
        return doubt + rules.spelling_gap
    if is_single:
        return doubt + rules.typing_gap - (not wrong) * rules.spelling_gap / 2  # letters are often dropped
    return doubt + rules.spelling_gap + rules.typing_gap if len(typed) >= SHORTEST_WITH_TWO_SLIPS else 99


def _sound_alike(wrong: str, right: str) -> bool:
    return any({*wrong, *right} <= letters for letters in (_ALIKE if wrong and right else _ALIKE[:1]))


def _shared_start(one: str, other: str) -> int:
    differences = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
