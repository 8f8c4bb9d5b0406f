"""How often a language uses each word, and which language a list of words is in."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import cache, lru_cache

from pipeline.base.letters import Alphabet
from pipeline.languages import Language

# wordfreq's code for each language that a list is compared with, its name, and its `language.code`.
_RIVALS = {
    "en": ("English", "en-US"),
    "fr": ("French", "fr"),
    "es": ("Spanish", "es"),
    "de": ("German", "de"),
    "it": ("Italian", "it"),
    "nl": ("Dutch", "nl"),
    "pt": ("Portuguese", "pt"),
}
_FEWEST_VOTES = 8
_CLEAR_LEAD = 3  # times the votes of the configured language


@lru_cache(3)
def shares(code: str, size: str = "best") -> Mapping[str, float]:
    """Each spelling's share of running text, case folded. The size "small" stops at once in a million.

    It is empty for a language that wordfreq lacks.
    """
    from wordfreq import available_languages, cB_to_freq, read_cBpack

    if code not in (files := available_languages(size)):  # wordfreq itself would take the nearest that it has
        return {}
    bands = read_cBpack(files[code])  # and would keep every list that it has read in memory
    return {
        text: share for band, texts in enumerate(bands) for share in [cB_to_freq(-band)] for text in texts
    }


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
    if len(words) < _FEWEST_VOTES or not shares(language.wordfreq, "small"):
        return None
    homes = _homes(language.wordfreq, language.alphabet)
    votes = Counter(homes[word] for word in words if word in homes)
    leader = max(sorted(votes), key=votes.__getitem__, default="")
    if votes[leader] < max(_FEWEST_VOTES, _CLEAR_LEAD * votes[language.wordfreq]):
        return None
    name, code = _RIVALS[leader]
    return (
        f"looks like {name}, but is tagged as {language.name}. "
        f'If it is {name}, set language.code = "{code}" in configs/lexmill.toml.'
    )


@cache
def _homes(own: str, alphabet: Alphabet) -> dict[str, str]:
    best: dict[str, float] = {}
    homes = {}
    for code in dict.fromkeys([own, *_RIVALS]):
        for word, share in folded(shares(code, "small"), alphabet).items():
            if share > best.get(word, 0):
                best[word], homes[word] = share, code
    return homes
