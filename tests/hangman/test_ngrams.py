from collections import Counter
from functools import cache
from itertools import product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.base.letters import A_TO_Z, Alphabet
from pipeline.games.hangman import solver
from pipeline.games.hangman.config import NgramSettings
from pipeline.games.hangman.ngrams import NgramModel, learn_groups
from pipeline.games.hangman.rules import Position

DISCOUNT = 0.7


def kneser_ney(words, size, alphabet):
    """The chance of a spelling, by the textbook's recursion over strings."""
    marked = [f"^{word}$" for word in words]
    seen = Counter(
        word[start:end]
        for word in marked
        for end in range(2, len(word) + 1)
        for start in range(max(end - size, 0), end)
    )
    continued = Counter(group[1:] for group in seen)
    counts = {
        group: n if len(group) == size or group[0] == "^" else continued[group] for group, n in seen.items()
    }

    @cache
    def chance(context, letter):
        shorter = chance(context[1:], letter) if context else 1 / (len(alphabet.letters) + 1)
        after = {group[-1]: n for group, n in counts.items() if group[:-1] == context}
        if not after:
            return shorter
        return (max(after.get(letter, 0) - DISCOUNT, 0) + DISCOUNT * len(after) * shorter) / sum(
            after.values()
        )

    return lambda word: prod(
        chance(f"^{word}"[: place + 1][1 - size :], letter) for place, letter in enumerate(word + "$")
    )


@given(
    st.sets(st.text("abcez", min_size=2, max_size=6), max_size=12),
    st.integers(2, 8),
    st.sampled_from(["??", "?a?", "b??e", "?c?c?"]),
    st.sampled_from(["", "ñ", "àäñöüþ", "".join(map(chr, range(0x561, 0x587)))]),
)
def test_chances_equal_a_sum_over_every_spelling(words, size, template, own_letters):
    alphabet = Alphabet(A_TO_Z.letters + own_letters)
    words = {word.replace("z", alphabet.letters[-1]) for word in words}
    position = Position(template, "dfghijklmnopqrstuvwx" + own_letters[:-1], 1, "", alphabet)
    groups = learn_groups(sorted(words), NgramSettings(size, DISCOUNT), alphabet)
    chance_of = kneser_ney(words, size, alphabet)
    spellings = {word: chance_of(word) for word in map("".join, product(*position.slots()))}
    expected = {
        letter: sum(chance for word, chance in spellings.items() if letter in word) / sum(spellings.values())
        for letter in position.unguessed()
    }
    assert NgramModel(groups, 1000, alphabet).chances(position) == pytest.approx(expected, abs=1e-5)


def test_an_i_and_two_blanks_at_the_end_suggest_n_and_g(tables):
    hint = solver.solve("?????i??", strategy="ngram", root=tables)
    chances = {row["letter"]: row["chance"] for row in hint["letters"]}
    assert min(chances["n"], chances["g"]) > 0.9
    assert chances["d"] < 0.5
