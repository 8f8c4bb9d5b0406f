from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.base.errors import LexmillError
from pipeline.games.wordle.rules import Turn, feedback
from tests.wordle import plain
from tests.wordle.support import FIVE, WORDS, lookalikes, start


@pytest.mark.parametrize(
    ("guess", "answer", "expected"),
    [
        ("speed", "abide", "00101"),
        ("speed", "erase", "10110"),
        ("geese", "those", "00022"),
        ("allee", "label", "11120"),
        ("crane", "crane", "22222"),
    ],
)
def test_greens_take_their_letters_before_yellows_do(guess, answer, expected):
    assert feedback(guess, answer) == plain.colours(guess, answer) == expected


def check_every_form_of_feedback(answers, others):
    bank = start(answers, others).bank
    answers = bank.spell(bank.answers)
    expected = [[plain.colours(guess, answer) for answer in answers] for guess in bank.words]
    assert [[feedback(guess, answer) for answer in answers] for guess in bank.words] == expected
    for patterns in (
        bank.patterns_by_answer().T,
        np.vstack(list(bank.patterns_by_guess(bank.everything, bank.answers))),
        [bank.patterns(guess, bank.answers) for guess in bank.words],
    ):
        assert np.array(bank.feedbacks)[np.array(patterns)].tolist() == expected


@given(st.sets(WORDS, min_size=1), st.sets(WORDS))
def test_feedback_with_repeated_letters_equals_the_plain_twin(answers, others):
    check_every_form_of_feedback(answers, others)


def test_feedback_holds_across_blocks_of_words():
    check_every_form_of_feedback(lookalikes(0, 270), [])


@given(st.sets(WORDS, min_size=1, max_size=20), st.data())
def test_hard_mode_keeps_greens_and_reuses_every_revealed_copy(words, data):
    position = start(words, is_hard=True)
    for _ in range(2):
        guess = data.draw(st.sampled_from(position.bank.words))
        position = data.draw(st.sampled_from(list(position.outcomes(guess))))
    legal = [word for word in sorted(words) if all(plain.obeys(word, *turn) for turn in position.turns)]
    assert position.bank.spell(position.guesses) == legal


def test_feedback_is_possible_when_some_five_letters_earn_it():
    earned = {plain.colours("abbab", "".join(letters)) for letters in product("abc", repeat=5)}
    assert {
        colours
        for colours in map("".join, product("012", repeat=5))
        if FIVE.is_possible([Turn("abbab", colours)])
    } == earned


@pytest.mark.parametrize(
    "text",
    [
        "CRANE:00120",
        "crane:BBYGb",
        "crane:..yg-",
        "crane:⬛⬜🟨🟩⬛",
        "crane:⬛\ufe0f⬛\ufe0f🟦🟧⬜\ufe0f",
        " crane : 0 0 1 2 0 ",
        "crane xxygx",
    ],
)
def test_feedback_is_read_as_digits_letters_or_squares(text):
    assert FIVE.parse_turn(text) == ("crane", "00120")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("crane", "not a turn"),
        ("cranes:00120", "has 6"),
        ("cr4ne:00120", "has '4' in it"),
        ("crane:0012", "not feedback"),
        ("crane:00130", "not feedback"),
    ],
)
def test_a_malformed_turn_is_refused(text, message):
    with pytest.raises(LexmillError, match=message):
        FIVE.parse_turn(text)
