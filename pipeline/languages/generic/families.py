"""A family is one entry of a Hunspell dictionary, expanded: a line with its stem, then the other forms."""

import lzma
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from pipeline.base.letters import Alphabet

Family = list[str]


def read_families(path: Path) -> list[str]:
    return lzma.decompress(path.read_bytes()).decode().splitlines()


def common_words(families: Iterable[str], alphabet: Alphabet) -> list[str]:
    """The forms, folded, of all but the names."""
    return list(dict.fromkeys(alphabet.fold(" ".join(filter(str.islower, families))).split()))


def by_prefix(family: Family) -> Iterator[Family]:
    """A prefix makes another word, with forms of its own.

    >>> list(by_prefix(["atar", "ata", "desata", "desatar"]))
    [['atar', 'ata'], ['desatar', 'desata']]
    """
    stem = family[0]
    prefixed = [form for form in family if form.endswith(stem) and len(form) > len(stem) + 1]
    if not prefixed:
        yield family
        return
    starts = {head[: len(head) - len(stem) + 1]: head for head in sorted(prefixed, key=len, reverse=True)}
    parted: dict[str, Family] = defaultdict(list)
    for form in family:
        head = next((head for start, head in starts.items() if form.startswith(start)), stem)
        if form != head:
            parted[head].append(form)
    yield from ([head, *parted[head]] for head in (stem, *starts.values()))
