from collections import Counter

import pytest

from pipeline.games.wordle.strategies import FAST
from tests.wordle import plain
from tests.wordle.support import ANSWERS, OTHER_GUESSES, TRAP, build


def answers_of(mill):
    return mill.column("SELECT word FROM wordle_words WHERE is_answer")


def test_an_own_list_of_answers_is_taken_whole_and_may_be_guessed(small):
    assert answers_of(small) == sorted(ANSWERS)
    assert small.column("SELECT word FROM wordle_words WHERE NOT is_answer") == OTHER_GUESSES


def test_derived_answers_are_familiar_clean_base_forms(mill):
    mill.build("house table books asked whore xysti spoons cat", "wordle_words")
    assert answers_of(mill) == ["house", "table"]
    assert mill.column("SELECT word FROM wordle_words WHERE NOT is_answer") == [
        "asked",
        "books",
        "whore",
        "xysti",
    ]


def test_edits_apply_to_each_list(mill):
    mill.run("words", "add", "xysti", "--game", "wordle-answers")
    mill.run("words", "add", "books")
    mill.run("words", "add", "chair", "--game", "wordle-guesses")
    mill.run("words", "remove", "house", "--game", "wordle-answers")
    mill.run("words", "remove", "table", "--game", "wordle-guesses")
    mill.build("house table water", "wordle_words")
    rows = mill.sql("SELECT word, is_answer FROM wordle_words")
    assert rows == [("books", False), ("chair", False), ("house", False), ("water", True), ("xysti", True)]


def test_letters_are_counted_overall_and_by_position(small):
    overall = small.sql("FROM wordle_letters WHERE occurrences > 0")
    assert overall == [
        (letter, count, sum(letter in word for word in ANSWERS))
        for letter, count in sorted(Counter("".join(ANSWERS)).items())
    ]
    placed = {
        (place, letter): n for place, letter, n in small.sql("FROM wordle_positions WHERE occurrences > 0")
    }
    assert placed == Counter(pair for word in ANSWERS for pair in enumerate(word, 1))


def test_each_strategy_plays_the_opener_that_it_ranks_first(small):
    firsts = dict(small.sql("SELECT strategy, word FROM wordle_openers WHERE rank = 1"))
    assert firsts == {name: small.json("wordle", "benchmark", "--strategy", name)["opener"] for name in FAST}


@pytest.mark.parametrize("is_hard", [False, True])
def test_optimal_openers_are_ranked_by_their_true_totals(small, is_hard):
    totals = dict(
        small.sql("SELECT word, total_guesses FROM wordle_optimal_openers WHERE is_hard = ?", is_hard)
    )
    banks = tuple(ANSWERS), tuple(ANSWERS + OTHER_GUESSES)
    assert totals == {word: plain.fewest_guesses(*banks, 6, is_hard, word) for word in totals}
    assert list(totals.values()) == sorted(totals.values())
    assert "blimp" in totals


def test_the_order_of_the_lists_changes_no_byte(small, mill):
    mill.configure('[wordle]\ntree_openers = ["BLIMP"]\n')
    build(mill, ANSWERS[::-1], OTHER_GUESSES[::-1])
    assert mill.table_bytes() == small.table_bytes()


def test_with_no_answers_the_build_succeeds_and_the_solver_says_what_to_do(mill):
    for words in ("cat dog", "cat xysti"):
        mill.build(words, "wordle")
        assert "--words wordle-answers=FILE" in mill.refusal("wordle", "suggest")


def test_a_list_of_answers_with_no_word_of_the_length_is_refused(mill):
    answers = mill.write("six.txt", "planet\nstream")
    words = mill.write("main.txt", "about")
    message = mill.refusal("build", "wordle_words", "--words", words, "--words", f"wordle-answers={answers}")
    assert "wordle-answers has no word of 5 letters" in message


def test_without_a_winning_tree_the_build_says_so_and_advice_goes_on(mill):
    mill.configure('[wordle]\ntree_openers = ["zzzzz"]\nfast_strategy = "greedy"\n')
    messages = build(mill, TRAP, TRAP).stderr
    assert "no hard tree from any opener that always wins within 6" in messages
    assert "no normal tree from zzzzz" in messages
    for options in ([], ["--strategy", "optimal"]):
        assert mill.json("wordle", "suggest", *options)["suggestions"][0]["strategy"] == "greedy"


def test_advice_needs_no_tree(mill):
    build(mill, target="wordle_openers")
    assert mill.json("wordle", "suggest")["suggestions"][0]["strategy"] == "entropy"


@pytest.mark.parametrize(
    "setting",
    [
        'answer_forms = ["noun"]',
        'fast_strategy = "optimal"',
        'tree_openers = ["cat"]',
        "max_guesses = 0",
        "length = 8",
        "form_weight = 0",
    ],
)
def test_a_bad_setting_is_refused_by_name(empty_mill, setting):
    empty_mill.configure(f"[wordle]\n{setting}\n")
    assert f"wordle.{setting.split()[0]}" in empty_mill.refusal("build", "wordle")
