"""The plates that a player would read as a word which is unfit to show: in full, or shortened as in FKD."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator

import pyarrow.compute as pc
from pyarrow import Table

from pipeline.base.letters import Alphabet

# A shortened word is read when it is in use, and no innocent word that shortens alike is far commoner. So CRP is
# read as crap, beside creep, but TRD is read as tried. These are Zipf points.
IN_USE = 2.5
INNOCENT_LEAD = {0: 1, 1: 1, 2: 2}  # by sensitivity: a strong word catches the eye from further behind
_VOWELS = "aeiouæøœı" + "аеиоуыэюяіє" + "αεηιουω"
_DOUBLED = re.compile(r"(.)\1|c(k)")


def rude_readings(words: Table, length: int, alphabet: Alphabet) -> Iterator[str]:
    """Those of this many letters, folded."""
    vowels = dict.fromkeys(map(ord, filter(_is_vowel, alphabet.letters)))
    words = words.select(["word", "length", "zipf", "sensitivity", "topic", "is_hintable"])
    words = words.filter(pc.field("length") <= 2 * length + 2)  # longer ones seldom shorten so far
    is_unfit = ((pc.field("sensitivity") > 0) | pc.field("topic").is_valid()) & ~pc.field("is_hintable")
    innocent = words.filter(~is_unfit & (pc.field("zipf") > IN_USE + min(INNOCENT_LEAD.values())))
    commonest: dict[str, float] = defaultdict(float)
    for word, zipf in zip(innocent["word"].to_pylist(), innocent["zipf"].to_pylist(), strict=True):
        for short in shortenings(word, vowels):
            commonest[short] = max(commonest[short], zipf)
    for row in words.filter(is_unfit).to_pylist():
        if row["length"] == length:
            yield row["word"]
        elif row["zipf"] >= IN_USE or row["sensitivity"] == 2:
            for short in shortenings(row["word"], vowels):
                if (
                    len(short) == length
                    and commonest[short] <= row["zipf"] + INNOCENT_LEAD[row["sensitivity"]]
                ):
                    yield short


def shortenings(word: str, vowels: dict[int, None]) -> set[str]:
    """The word with and without its inner vowels, and each of those with a doubled letter or ck written once.

    >>> sorted(shortenings("attack", dict.fromkeys(b"aeiou")))
    ['atak', 'atk', 'attack', 'attck']
    """
    spellings = {word, _DOUBLED.sub(r"\1\2", word)}
    return spellings | {each[0] + each[1:].translate(vowels) for each in spellings}


def _is_vowel(letter: str) -> bool:
    """With any accent, though й is a consonant."""
    return letter != "й" and unicodedata.normalize("NFD", letter)[0] in _VOWELS
