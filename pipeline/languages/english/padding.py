"""Suffixes that the config counts as padding, such as -ly and -ness."""

from collections.abc import Mapping, Sequence

from pipeline.languages.english.affixes import SHORTEST_ROOT, SWAPS
from pipeline.languages.english.inflections import stems

# The parts of speech of the root, and of the word that the suffix makes. Any will do for other suffixes.
TAKEN_BY = {"ly": ("a", "r"), "ness": ("a", "n"), "ment": ("v", "n"), "er": ("vn", "n"), "less": ("nv", "a")}


def padded_root(
    word: str, suffixes: Sequence[str], zipf: Mapping[str, float], parts_of_speech: Mapping[str, str]
) -> str | None:
    """The commonest word of the dictionary that one of the suffixes pads out to this one.

    >>> parts = {"happy": "a", "ear": "n"}
    >>> [padded_root(word, ["ly"], {"happy": 5.3, "ear": 4.5}, parts) for word in ("happily", "early")]
    ['happy', None]
    """

    def may_be(word: str, parts: str) -> bool:
        return any(part in parts for part in parts_of_speech.get(word, parts))

    found = []
    for suffix in filter(word.endswith, suffixes):
        root_parts, own_parts = TAKEN_BY.get(suffix, ("nvar", "nvar"))
        rest = word.removesuffix(suffix)
        spellings = [*stems(word, suffix), *(rest + ending for ending in SWAPS.get(suffix, ()))]
        if may_be(word, own_parts):
            found += [root for root in spellings if root in zipf and may_be(root, root_parts)]
    found = [root for root in found if SHORTEST_ROOT <= len(root) <= len(word) and root != word]
    return max(found, key=zipf.__getitem__, default=None)
