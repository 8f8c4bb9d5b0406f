"""Every length and alphabet, against the plain twins."""

from itertools import product
from math import log2
from random import Random

import numpy as np
import pytest

from pipeline.games.wordle.optimal import Optimal
from pipeline.games.wordle.rules import Turn
from pipeline.games.wordle.strategies import FAST
from pipeline.games.wordle.tree import play_all
from pipeline.games.wordle.weighted import Planner, Secrets
from tests.wordle import plain
from tests.wordle.support import BOARDS, lookalikes, start


@pytest.fixture(params=BOARDS, ids=lambda board: f"{board.length}-of-{len(board.alphabet.letters)}")
def board(request):
    return request.param


def words_for(board, count, seed=0):
    return lookalikes(
        seed + board.length, count, board.alphabet.letters[:3] + board.alphabet.letters[-3:], board.length
    )


def test_feedback_equals_the_plain_twin(board):
    words = words_for(board, 40)
    bank = start(words[:25], words, board=board).bank
    expected = [[plain.colours(guess, answer) for answer in bank.spell(bank.answers)] for guess in bank.words]
    for patterns in (
        bank.patterns_by_answer().T,
        np.vstack(list(bank.patterns_by_guess(bank.everything, bank.answers))),
        [bank.patterns(guess, bank.answers) for guess in bank.words],
    ):
        assert np.array(bank.feedbacks)[np.array(patterns)].tolist() == expected


def test_entropy_equals_its_definition(board):
    words = words_for(board, 90)  # more than the patterns of four letters, and fewer than those of five
    position = start(words, board=board)
    guesses, scores, _ = FAST["entropy"].rank(position)
    for guess, score in zip(position.bank.spell(guesses), scores, strict=True):
        shares = [len(group) / len(words) for group in plain.groups(guess, words).values()]
        assert score == pytest.approx(-sum(share * log2(share) for share in shares))


@pytest.mark.parametrize("is_hard", [False, True])
def test_every_fast_strategy_finds_every_answer_by_the_rules(board, is_hard):
    words = words_for(board, 24)
    for strategy in FAST.values():
        plays = play_all(start(words[:16], words, is_hard, board), strategy.choose)
        games = {play[-1].guess: [turn.guess for turn in play] for play in plays}
        plain.check_plays(games, words[:16], words, is_hard)


def test_the_weighted_strategy_equals_brute_force(board):
    words = words_for(board, 8)
    weights = dict(zip(words, (1, 0.5, 0.5, 0.2, 0.1), strict=False))
    position = start(list(weights), words, board=board)
    secrets = Secrets(np.array([weights.get(word, 0) for word in position.bank.words]), np.ones(8, bool))
    planner = Planner(position, secrets, 3, 20)
    _, outlook = next(planner.ranked())
    assert planner.cost(outlook) * 2.3 == pytest.approx(plain.fewest_expected(weights, words, 3, 20))


def test_turns_are_possible_when_some_letters_earn_them(board):
    first, unguessed, *_, last = board.alphabet.letters
    random, letters = Random(board.length), first + last
    secrets = list(map("".join, product(letters + unguessed, repeat=board.length)))
    for _ in range(25):
        guesses = ["".join(random.choices(letters, k=board.length)) for _ in range(2)]
        near = random.choice(secrets)
        other = random.choice([near, "".join(random.sample(near, board.length)), unguessed + near[1:]])
        turns = [
            Turn(guess, plain.colours(guess, word))
            for guess, word in zip(guesses, (near, other), strict=True)
        ]
        is_earned = any(
            all(plain.colours(guess, word) == colours for guess, colours in turns) for word in secrets
        )
        assert board.is_possible(turns) == is_earned, turns


@pytest.mark.parametrize("board", [board for board in BOARDS if board.length == 5])
def test_the_optimal_search_takes_any_alphabet(board):
    words = words_for(board, 14)
    position = start(words[:10], words, True, board)
    assert Optimal(position, 6, 0).best(position)[1] == plain.fewest_guesses(
        tuple(words[:10]), tuple(words), 6, True
    )


def test_a_build_of_another_length_plays_with_fast_strategies(mill):
    mill.configure("[wordle]\nlength = 6\n")
    mill.build("planet stream street strict banana crane", "wordle")
    advice = mill.json("wordle", "suggest", "strong:222000")
    assert advice["candidates"] == ["stream", "street", "strict"]
    assert mill.json("wordle", "benchmark", "--strategy", "greedy")["failures"] == 0
    assert mill.json("wordle", "grade", "banana", "stream")[-1]["colours"] == "222222"
    assert "needs 6 letters" in mill.refusal("wordle", "suggest", "crane:00000")
    assert "wordle.length is 6" in mill.refusal("wordle", "suggest", "--strategy", "optimal")


@pytest.mark.usefixtures("light_sources")
def test_a_spanish_game_keeps_its_own_letter_and_shows_accents(empty_mill):
    empty_mill.configure('[language]\ncode = "es"\n')
    empty_mill.build("sueño dueño suelo árbol", "wordle_secrets")
    advice = empty_mill.json("wordle", "suggest", "LEÑOS:01111")
    assert [row["word"] for row in advice["possible"]] == ["sueño"]
    [best] = empty_mill.json("wordle", "suggest", "ÁRBOR:22220")["suggestions"]
    assert (best["word"], best["spelling"]) == ("arbol", "árbol")
    assert "arbol" not in empty_mill.run("wordle", "grade", "arbol", "sueño").stdout


@pytest.mark.parametrize(
    ("code", "words", "typed"),
    [("tr", "sınır sinir sızır çanta", "SINIR"), ("el", "λόγος νόμος τόπος χάρτα", "ΛΌΓΟΣ")],
)
@pytest.mark.usefixtures("light_sources")
def test_a_game_is_played_in_the_languages_own_letters_and_capitals(mill, code, words, typed):
    answers = f"wordle-answers={mill.write('answers.txt', chr(10).join(words.split()))}"
    mill.configure(f'[language]\ncode = "{code}"\n')
    mill.build(words, "wordle_openers", "--words", answers)
    advice = mill.json("wordle", "suggest", typed, "22222")
    assert [row["spelling"] for row in advice["possible"]] == words.split()[:1]
    result = mill.run("wordle", "assist", input=f"{typed}\n22222\n")
    assert ("Solved on guess 1" in result.stdout, "not a word" in result.stderr) == (True, False)
