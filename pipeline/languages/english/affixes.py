"""The word that a prefix or suffix was added to: kind in unkind and kindness."""
# ruff: noqa: SIM905

from collections import defaultdict
from collections.abc import Container, Iterable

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


def _grouped(affixes: Iterable[str], key: slice) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for affix in affixes:
        groups[affix[key]].append(affix)
    return dict(groups)


_PLAIN = frozenset(
    [f"{prefix}-" for prefix in PLAIN_PREFIXES]
    + [f"-{suffix}" for suffix in (*PLAIN_SUFFIXES, "bly", "bility")]
)
_PREFIXES = _grouped(PLAIN_PREFIXES + LEARNED_PREFIXES, slice(2))
_SUFFIXES = _grouped(dict.fromkeys([*PLAIN_SUFFIXES, *LEARNED_SUFFIXES, *SWAPS]), slice(-2, None))


def roots(word: str, words: Container[str]) -> list[Root]:
    """Each shorter word that an affix may have been added to."""
    found = []
    for prefix in _PREFIXES.get(word[:2], ()):
        if word.startswith(prefix) and (root := word[len(prefix) :]) in words and len(root) > SHORTEST_ROOT:
            found.append((root, f"{prefix}-"))
    for suffix in (*_SUFFIXES.get(word[-2:], ()), "y"):
        if word.endswith(suffix):
            for root in stems(word, suffix):
                if root in words and len(root) >= SHORTEST_ROOT:
                    found.append((root, f"-{suffix}"))
            for ending in SWAPS.get(suffix, ()):
                if (root := word[: -len(suffix)] + ending) in words and len(root) > SHORTEST_ROOT + 1:
                    found.append((root, f"-{suffix}"))
    return found


def is_plain(affix: str) -> bool:
    return affix in _PLAIN
