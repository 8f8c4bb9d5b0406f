"""How often a language uses each word, and which language a list of words is in."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import cache

from pipeline.base.errors import LexmillError
from pipeline.base.letters import Alphabet
from pipeline.languages import Language

# wordfreq's code for each language that a list is compared with, its name, and its `language.code` if it ships.
_RIVALS = {
    "en": ("English", "en-US"),
    "fr": ("French", "fr"),
    "es": ("Spanish", "es"),
    "de": ("German", "de"),
    "it": ("Italian", None),
    "nl": ("Dutch", None),
    "pt": ("Portuguese", None),
}
_FEWEST_VOTES = 8
_CLEAR_LEAD = 3  # times the votes of the configured language


def shares(code: str, size: str = "best") -> Mapping[str, float]:
    """Each spelling's share of running text, case folded. The size "small" stops at once in a million."""
    from wordfreq import available_languages, get_frequency_dict

    if code not in available_languages():  # wordfreq itself would take the nearest that it has
        raise LexmillError(
            f"language.wordfreq cannot be {code!r}. Use one of {', '.join(sorted(available_languages()))}."
        )
    found: Mapping[str, float] = get_frequency_dict(code, size)
    return found


def folded(by_spelling: Mapping[str, float], alphabet: Alphabet) -> dict[str, float]:
    """Each word's share, summed over the spellings that fold to it.

    >>> folded({"piñata": 0.5, "pinata": 0.25}, Alphabet("abcdefghijklmnopqrstuvwxyz"))
    {'pinata': 0.75}
    """
    by_word = {text: share for text, share in by_spelling.items() if text.isascii()}
    for text, share in by_spelling.items():
        if not text.isascii():
            word = alphabet.fold(text)
            by_word[word] = by_word.get(word, 0) + share
    return by_word


def doubt(words: Collection[str], language: Language) -> str | None:
    """What to tell the user if the words look like another language. Each votes for where it is commonest."""
    if len(words) < _FEWEST_VOTES:
        return None
    homes = _homes(language.wordfreq, language.alphabet)
    votes = Counter(homes[word] for word in words if word in homes)
    leader = max(sorted(votes), key=votes.__getitem__, default="")
    if votes[leader] < max(_FEWEST_VOTES, _CLEAR_LEAD * votes[language.wordfreq]):
        return None
    name, code = _RIVALS[leader]
    advice = (
        f'set language.code = "{code}" in configs/lexmill.toml'
        if code
        else f'describe it in configs/languages/{leader}.toml, and set language.code = "{leader}"'
    )
    return f"looks like {name}, but is tagged as {language.name}. If it is {name}, {advice}."


@cache
def _homes(own: str, alphabet: Alphabet) -> dict[str, str]:
    best: dict[str, float] = {}
    homes = {}
    for code in dict.fromkeys([own, *_RIVALS]):
        for word, share in folded(shares(code, "small"), alphabet).items():
            if share > best.get(word, 0):
                best[word], homes[word] = share, code
    return homes
