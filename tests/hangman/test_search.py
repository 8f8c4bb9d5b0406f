from hypothesis import given
from hypothesis import strategies as st

from pipeline.games.hangman.config import StrategySettings
from pipeline.games.hangman.search import Search
from tests.hangman import plain

LETTERS = "abcdefg"
word_sets = st.sets(st.text(LETTERS, min_size=3, max_size=3), min_size=6, max_size=24).map(sorted).map(tuple)


def search(words, later_width, steps=10**6, weights=None):
    settings = StrategySettings(
        common_exponent=1, search_width=26, later_widths=(later_width,), build_steps=0
    )
    return Search(words, settings, steps, weights)


@given(word_sets, st.integers(1, 3), st.sampled_from([1, 2, 26]))
def test_pruning_never_changes_the_losses(words, strikes, width):
    guess = search(words, width).guess(words, LETTERS, strikes)
    held = {letter for letter in LETTERS if any(letter in word for word in words)}
    free = [letter for letter in LETTERS if all(letter in word for word in words)]
    losses = {letter: plain.losses_after(letter, words, LETTERS, strikes, width) for letter in held}
    assert losses[guess] == (losses[free[0]] if free and width < 26 else min(losses.values()))


@given(word_sets, st.integers(1, 3), st.randoms())
def test_with_weights_it_loses_the_least_weight(words, strikes, random):
    weights = {word: random.choice([1, 2, 8, 1000]) for word in words}

    def weigh(group):
        return sum(map(weights.get, group))

    guess = search(words, 26, weights=weights).guess(words, LETTERS, strikes)
    losses = {
        letter: plain.losses_after(letter, words, LETTERS, strikes, 26, weigh)
        for letter in set("".join(words))
    }
    assert losses[guess] == min(losses.values())


@given(word_sets, st.integers(1, 3))
def test_it_guesses_alike_among_64_letters(words, strikes):
    """One more word, which is never a candidate, gives the search 57 letters that sort before the others."""
    others = "".join(map(chr, range(0x400, 0x439)))
    moved = str.maketrans(LETTERS, "ցւփքօֆև")
    renamed = [word.translate(moved) for word in words]
    guess = search([others, *renamed], 2).guess(renamed, others + LETTERS.translate(moved), strikes)
    assert guess == search(words, 2).guess(words, LETTERS, strikes).translate(moved)


def test_the_likeliest_letter_is_not_always_the_best():
    # With one strike, c wins only one of the three words that it is in, while a tells its two apart.
    words = ["cdx", "cey", "cfz", "abg", "hia"]
    assert search(words, 26).guess(words, "abcdefghixyz", 1) == "a"


def test_a_search_that_is_out_of_steps_gives_no_guess():
    words = ["cdx", "cey", "cfz", "abg", "hia"]
    assert search(words, 26, steps=0).guess(words, "abcdefghixyz", 1) is None
