"""The word that a prefix or suffix was added to: kind in unkind and kindness."""
# ruff: noqa: SIM905

from collections.abc import Container
from functools import cache

from pipeline.languages.english.inflections import stems

Root = tuple[str, str]  # a word, and the affix added to it: un- or -ness
SHORTEST_ROOT = 3

# Native and living affixes. Whoever knows the root can read the word.
PLAIN_PREFIXES = """un non re pre mis dis over under out anti semi sub super inter multi counter post co de hyper
    micro mid mini ultra pseudo""".split()
PLAIN_SUFFIXES = (
    """ly ness er less ful able ish y ing ed ment ship hood like fully ally ily ize ist ism ably""".split()
)
# Learned ones, which change the meaning less predictably.
LEARNED_PREFIXES = """in im ir il en em be bi tri pro con com per trans fore para poly mono auto tele ante arch
    photo kilo mega macro meta hypo hydro bio geo neo extra intra peri epi""".split()
LEARNED_SUFFIXES = """al ial ic ity ion ation or ive ative ous ious ance ence ant ent ate ary ory ery ry age ee
    ess ette let dom ian an ify ise ible ure en ine ite oid ward wards wise some kin ling""".split()
# Suffixes that replace the root's own ending.
SWAPS = {
    "bility": ("ble",),
    "bly": ("ble",),
    "ly": ("le", "ll"),
    "ically": ("y",),
    "ical": ("y",),
    "ic": ("y", "ia"),
    "ist": ("y",),
    "ize": ("y",),
    "ous": ("y",),
    "able": ("ate",),
    "nce": ("nt",),
    "ncy": ("nt",),
    "ication": ("y",),
    "sion": ("de", "t"),
    "sive": ("de",),
}


_PLAIN = frozenset(
    [f"{prefix}-" for prefix in PLAIN_PREFIXES]
    + [f"-{suffix}" for suffix in (*PLAIN_SUFFIXES, "bly", "bility")]
)
_PREFIXES = PLAIN_PREFIXES + LEARNED_PREFIXES
_SUFFIXES = list(dict.fromkeys([*PLAIN_SUFFIXES, *LEARNED_SUFFIXES, *SWAPS]))
_TELLING = 3  # a word's first or last letters that narrow its affixes to one or two


def roots(word: str, words: Container[str]) -> list[Root]:
    """Each shorter word that an affix may have been added to."""
    found = []
    for prefix, affix in _likely_prefixes(word[:_TELLING]):
        if word.startswith(prefix) and len(root := word[len(prefix) :]) > SHORTEST_ROOT and root in words:
            found.append((root, affix))
    for suffix, affix, swaps in _likely_suffixes(word[-_TELLING:]):
        if word.endswith(suffix):
            for root in stems(word, suffix):
                if root in words and len(root) >= SHORTEST_ROOT:
                    found.append((root, affix))
            for ending in swaps:
                if (root := word[: -len(suffix)] + ending) in words and len(root) > SHORTEST_ROOT + 1:
                    found.append((root, affix))
    return found


@cache
def _likely_prefixes(start: str) -> list[tuple[str, str]]:
    if not start:
        return [(prefix, f"{prefix}-") for prefix in _PREFIXES]
    return [entry for entry in _likely_prefixes(start[:-1]) if start.startswith(entry[0][: len(start)])]


@cache
def _likely_suffixes(end: str) -> list[tuple[str, str, tuple[str, ...]]]:
    if not end:
        return [(suffix, f"-{suffix}", SWAPS.get(suffix, ())) for suffix in _SUFFIXES]
    return [entry for entry in _likely_suffixes(end[1:]) if end.endswith(entry[0][-len(end) :])]


def is_plain(affix: str) -> bool:
    return affix in _PLAIN
