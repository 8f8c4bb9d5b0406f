from collections import Counter
from math import log2, sqrt

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.base.letters import A_TO_Z
from pipeline.games.wordle.config import STRATEGIES
from pipeline.games.wordle.strategies import FAST
from tests.wordle import plain
from tests.wordle.support import ANSWERS, OTHER_GUESSES, TRAP, WORDS, lookalikes, start


def ranking(name, answers, others=()):
    position = start(answers, others)
    guesses, scores, _ = FAST[name].rank(position)
    return dict(zip(position.bank.spell(guesses), scores, strict=True))


def plain_score(name, word, answers):
    sizes, count = [len(group) for group in plain.groups(word, answers).values()], len(answers)
    mine, totals = Counter(word), Counter("".join(answers))
    lengths = sqrt(sum(n * n for n in mine.values()) * sum(n * n for n in totals.values()))
    return {
        "cosine": sum(mine[letter] * totals[letter] for letter in mine) / lengths,
        "positional": sum(word[place] == answer[place] for answer in answers for place in range(5)) / count,
        "greedy": sum(size * size for size in sizes) / count,
        "entropy": -sum(size / count * log2(size / count) for size in sizes),
    }[name]


@pytest.mark.parametrize("name", ["cosine", "positional", "greedy", "entropy"])
@given(answers=st.sets(WORDS, min_size=1), others=st.sets(WORDS))
def test_guesses_are_ranked_by_the_strategys_definition(name, answers, others):
    ranked = ranking(name, answers, others)
    pool = answers | others if name in ("greedy", "entropy") else answers
    assert ranked == pytest.approx({word: plain_score(name, word, answers) for word in pool}, abs=1e-8)
    assert list(ranked.values()) == sorted(ranked.values(), reverse=name != "greedy")


@pytest.mark.filterwarnings("ignore:Precision loss")
def test_copod_equals_pyod():
    copod = pytest.importorskip("pyod.models.copod")
    for seed, count in enumerate([2, 3, 4, 6, 10, 40, 200]):  # even counts give features with no skew
        words = lookalikes(seed, count)
        features = [
            [word[place] == letter for place in range(5) for letter in A_TO_Z.letters] for word in words
        ]
        scores = copod.COPOD().fit(np.array(features, float)).decision_scores_
        ranked = ranking("copod", words)
        assert ranked == pytest.approx(dict(zip(words, scores, strict=True)), abs=1e-8)
        assert list(ranked.values()) == sorted(ranked.values())


def test_cosine_tells_anagrams_apart_by_their_places():
    assert list(ranking("cosine", ["least", "stale", "steal", "style", "stole"]))[:3] == [
        "stale",
        "steal",
        "least",
    ]


@pytest.mark.parametrize("name", ["greedy", "entropy"])
def test_of_equal_guesses_one_that_could_win_comes_first(name):
    position = start(["catch", "match", "watch", "zesty"])
    narrowed = next(outcome for outcome in position.outcomes("catch") if len(outcome.candidates) == 2)
    last = next(outcome for outcome in position.outcomes("zesty") if len(outcome.candidates) == 1)
    assert (FAST[name].choose(narrowed), FAST[name].choose(last)) == ("match", "zesty")


@pytest.mark.parametrize("is_hard", [False, True])
@pytest.mark.parametrize("name", STRATEGIES)
def test_the_benchmark_plays_every_answer_by_the_rules(small, name, is_hard):
    result = small.json("wordle", "benchmark", "--strategy", name, *["--hard"] * is_hard)
    plain.check_plays(result["plays"], ANSWERS, ANSWERS + OTHER_GUESSES, is_hard)
    assert result["total_guesses"] == sum(map(len, result["plays"].values()))


def test_a_lost_game_is_played_out_and_counted(small):
    result = small.json("wordle", "benchmark", "--strategy", "positional", "--opener", "BATCH")
    assert result["plays"]["watch"] == TRAP
    assert (result["opener"], result["failures"], result["most_guesses"]) == ("batch", 1, 7)
