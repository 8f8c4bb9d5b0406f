"""Long columns as text, which site/front/packing.js loads at once and unpacks only where it looks."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise, product

from pipeline.store.query import Row

DIGITS = "".join(map(chr, range(ord("#"), ord("~") + 1)))
BLOCK = 16  # texts that are unpacked together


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
