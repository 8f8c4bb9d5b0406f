"""Long columns as text, which front/packing.js loads at once and unpacks only where it looks."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from itertools import pairwise, product

from pipeline.languages import Language
from pipeline.lexicon.spelling import spellings
from pipeline.store.query import Row, Tables

DIGITS = "".join(map(chr, range(ord("#"), ord("~") + 1)))
BLOCK = 16  # texts that are unpacked together


def word_list(words: Iterable[str], tables: Tables) -> Row:
    """Folded words, sorted and each once, with their accents. `wordList` reads it."""
    listed = sorted(set(words))
    return {"text": front_coded(listed), "accents": coded(accents_of(listed, tables))}


def accents_of(words: Iterable[str], tables: Tables) -> list[str]:
    """Each word's `accents`. The list is empty if the build has none."""
    spelled, fold = spellings(tables), cache(tables.rules(Language).alphabet.fold)
    return [accents(spelled.get(word, ""), fold) for word in words] if spelled else []


def accents(spelling: str, fold: Callable[[str], str]) -> str:
    """What folding lost: each such letter, after its place in the folded word. It is far smaller than the word.

    >>> from pipeline.base.letters import A_TO_Z
    >>> accents("élève", A_TO_Z.fold), accents("Großmaß", A_TO_Z.fold)
    ('0é2è', '0G3ß7ß')
    """
    lost, place = "", 0
    for letter in spelling:
        folded = fold(letter)
        if folded != letter:
            lost += f"{place}{letter}"
        place += len(folded)
    return lost


def coded(column: Sequence[Hashable]) -> Row:
    """Each distinct value once, and for each row a code of `width` digits.

    >>> coded([7.5, 4, 7.5])
    {'values': [7.5, 4], 'width': 1, 'codes': '#$#'}
    """
    values, width = list(dict.fromkeys(column)), 1
    while len(DIGITS) ** width < len(values):
        width += 1
    code_of = dict(zip(values, map("".join, product(DIGITS, repeat=width)), strict=False))
    return {"values": values, "width": width, "codes": "".join(map(code_of.__getitem__, column))}


def front_coded(texts: Sequence[str]) -> Row:
    """Sorted texts without digits. Each is written as how many letters it shares with the last, and the rest.

    >>> front_coded(["table", "tables", "tabletop", "taco"])["blocks"]
    '0table5s5top2co'
    """
    blocks = (_block(texts[start : start + BLOCK]) for start in range(0, len(texts), BLOCK))
    return {"length": len(texts), "block": BLOCK, "blocks": " ".join(blocks)}


def _block(texts: Iterable[str]) -> str:
    return "".join(_after(last, text) for last, text in pairwise(["", *texts]))


def _after(last: str, text: str) -> str:
    shared = len(last)
    while not text.startswith(last[:shared]):
        shared -= 1
    return f"{shared}{text[shared:]}"
