from random import Random

import numpy as np
import pytest

from pipeline.games.wordle import solver, weighted
from pipeline.games.wordle.weighted import Planner, Secrets
from pipeline.store.query import open_tables
from tests.wordle import plain
from tests.wordle.support import DICTIONARY, build, lookalikes, start

FIVE_LETTERS = sorted(word for word in DICTIONARY.split() if len(word) == 5)


def planner_for(weights, others, left, is_hard=False, loss_cost=20, is_probe=lambda word: True):
    position = start(list(weights), others, is_hard)
    words = position.bank.words
    secrets = Secrets(
        np.array([weights.get(word, 0.0) for word in words]), np.array(list(map(is_probe, words)))
    )
    return Planner(position, secrets, left, loss_cost)


def chances(advice):
    return {row["word"]: row["probability"] for row in advice["possible"]}


@pytest.mark.parametrize("is_hard", [False, True])
@pytest.mark.parametrize("left", [1, 2, 3, 6])
def test_in_small_positions_the_best_guess_is_that_of_brute_force(is_hard, left):
    for seed in range(12):
        words, random = lookalikes(seed, 9), Random(seed)
        weights = {word: random.choice([0.05, 0.3, 1]) for word in words[:5]}
        planner = planner_for(weights, words, left, is_hard)
        guess, outlook = next(planner.ranked())
        least = plain.fewest_expected(weights, words, left, 20, is_hard)
        assert plain.fewest_expected(weights, words, left, 20, is_hard, guess) == pytest.approx(least), seed
        assert planner.cost(outlook) == pytest.approx(least / sum(weights.values())), seed


def test_winning_in_time_comes_before_a_lower_mean():
    weights = {"catch": 8, "match": 1, "patch": 1}
    assert next(planner_for(weights, ["chomp"], 6).ranked())[0] == "catch"
    assert next(planner_for(weights, ["chomp"], 2).ranked()) == ("chomp", pytest.approx((2, 0)))
    assert next(planner_for(weights, ["chomp"], 1).ranked())[0] == "catch"


def test_a_rare_word_is_suggested_only_when_it_may_well_win():
    def suggested(weights):
        return {word for word, _ in planner_for(weights, [], 6, is_probe="natch".__ne__).ranked()}

    assert suggested({"catch": 1, "match": 1, "natch": 0.001}) == {"catch", "match"}
    assert suggested({"catch": 1, "natch": 0.1}) == {"catch", "natch"}


def test_a_position_too_large_to_play_out_ranks_every_useful_guess(monkeypatch):
    for name, value in (("SCREENED_PAIRS", 1), ("SHORTLIST", 20), ("PLAYED_OUT_SECRETS", 10)):
        monkeypatch.setattr(weighted, name, value)
    words = lookalikes(0, 90)
    ranked = [word for word, _ in planner_for(dict.fromkeys(words, 1.0), ["zzzzz"], 6).ranked()]
    assert sorted(ranked) == sorted(words)
    counts = sorted(len(plain.groups(word, words)) for word in words)
    assert len(plain.groups(ranked[0], words)) >= counts[-9]


def test_every_word_that_fits_is_possible_and_the_likeliest_comes_first(unlisted):
    advice = unlisted.json("wordle", "suggest")
    assert sorted(chances(advice)) == FIVE_LETTERS
    assert list(chances(advice).values()) == sorted(chances(advice).values(), reverse=True)
    assert sum(chances(advice).values()) == pytest.approx(1)
    assert advice["candidates"] == unlisted.column("SELECT word FROM wordle_words WHERE is_answer")
    assert chances(advice)["crane"] > 10 * chances(advice)["books"] > chances(advice)["xysti"] > 0


@pytest.mark.parametrize("is_hard", [False, True])
def test_following_the_advice_finds_any_word(unlisted, is_hard):
    tables, plays = open_tables(unlisted.root), {}
    for secret in FIVE_LETTERS:
        turns, plays[secret] = [], []
        while secret not in plays[secret]:
            [best] = solver.suggest(turns, hard=is_hard, show_sensitive=True, limit=1, root=tables)[
                "suggestions"
            ]
            plays[secret].append(best["word"])
            turns.append(f"{best['word']}:{plain.colours(best['word'], secret)}")
    plain.check_plays(plays, FIVE_LETTERS, FIVE_LETTERS, is_hard)
    assert max(map(len, plays.values())) <= (7 if is_hard else 6)
    measured = solver.benchmark(strategy="weighted", hard=is_hard, root=tables)["plays"]
    assert measured.items() <= plays.items()


def test_a_word_outside_the_answers_is_a_positive_answer(unlisted):
    advice = unlisted.json("wordle", "suggest", "hooks:02222")
    assert (advice["candidates"], sorted(chances(advice))) == ([], ["books", "cooks", "looks"])


@pytest.mark.parametrize("options", [[], ["--strategy", "entropy"], ["--strategy", "optimal"]])
def test_no_word_is_called_the_only_one_while_another_fits(unlisted, options):
    advice = unlisted.json("wordle", "suggest", "qqqqq:00000", "zhzqq:02000", "qqqmp:00022", *options)
    assert sorted(chances(advice)) == ["chomp", "whomp"]
    assert not any(
        "only word" in row["reason"] or "only known" in row["reason"] for row in advice["suggestions"]
    )


def test_a_secret_that_every_list_lacks_gets_an_honest_message(unlisted):
    assert "a word that Lexmill lacks" in unlisted.json("wordle", "suggest", "grane:02222")["summary"]
    advice = unlisted.json("wordle", "suggest", "crane:02222", status=1)
    assert "the secret is a word that it lacks" in advice["summary"]


def test_a_fast_strategy_that_the_user_set_still_rules(unlisted, tmp_path):
    mill = unlisted.copy_to(tmp_path)
    assert mill.json("wordle", "suggest", "fuzzy:00000")["suggestions"][0]["strategy"] == "weighted"
    for name in ("entropy", "cosine"):
        mill.configure(f'[wordle]\nfast_strategy = "{name}"\n')
        assert {row["strategy"] for row in mill.json("wordle", "suggest", "fuzzy:00000")["suggestions"]} == {
            name
        }


def test_edits_to_the_answers_reach_the_secrets(mill):
    mill.run("words", "add", "xysti", "--game", "wordle-answers")
    mill.run("words", "remove", "house", "--game", "wordle-answers")
    mill.build("house table", "wordle_secrets")
    assert dict(mill.sql("SELECT word, weight FROM wordle_secrets")) == {
        "table": pytest.approx(1, 0.05),
        "xysti": 1,
    }


def test_a_build_without_weights_says_so_unless_the_answers_are_ones_own(mill):
    mill.build("house mouse", "wordle_words")
    assert "Run `lexmill build`" in mill.run("wordle", "suggest", "louse:02222").stderr
    build(mill, ["house", "mouse"], ["louse"], "wordle_words")
    assert mill.run("wordle", "suggest", "louse:02222").stderr == ""


def test_the_default_build_knows_the_wide_list(default_build):
    mill = default_build("wordle_secrets")
    assert len(mill.sql("FROM wordle_secrets ANTI JOIN wordle_words USING (word)")) > 2000
    advice = mill.json("wordle", "suggest", "trace:00000", "sonly:02100", "bumph:01000")
    assert set(list(chances(advice))[:2]) == {"found", "wound"}
