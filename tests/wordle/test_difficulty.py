"""Difficulty for people, and the calendar that rests on it."""

import shutil
from datetime import date
from random import Random
from statistics import mean

import numpy as np
import pytest

from pipeline.games.wordle import solver
from pipeline.games.wordle.difficulty import GUESSES, game_lengths
from tests.support import CHECKOUT, Mill
from tests.wordle import plain
from tests.wordle.support import BOARDS, build, lookalikes, start


@pytest.mark.parametrize("board", BOARDS[::5])
def test_a_simulated_player_equals_the_plain_twin(board):
    words = lookalikes(1, 60, board.alphabet.letters[-9:], board.length)
    bank = start(words, board=board).bank
    Random(0).shuffle(words)

    def length(secret):
        guess, fitting = words[7], words
        for count in range(1, GUESSES + 1):
            if guess == secret:
                return count
            fitting = [word for word in fitting if plain.colours(guess, word) == plain.colours(guess, secret)]
            guess = fitting[0]
        return GUESSES + 1

    favourites = np.array([bank.ids[word] for word in words])
    assert game_lengths(bank, favourites[7], favourites).tolist() == list(map(length, bank.words))


def test_traps_repeats_and_rare_words_are_harder(default_build):
    rated = dict(default_build("wordle_words").sql("SELECT word, difficulty FROM wordle_words"))
    for easier, harder in (("trace", "watch"), ("plant", "mummy"), ("least", "xylem")):
        assert rated[easier] + 0.5 < rated[harder]
    assert 3 < min(rated.values()) < max(rated.values()) < 9


def test_a_year_has_no_repeat_and_each_weekday_is_harder_than_the_last(default_build):
    mill = default_build("wordle_words")
    rated = dict(mill.sql("SELECT word, difficulty FROM wordle_words WHERE is_drawable"))
    words = [
        row["puzzle"] for row in solver.daily(date(2029, 1, 1), days=365, root=mill.root)
    ]  # from a Monday
    assert len(set(words)) == 365
    means = [mean(rated[word] for word in words[weekday::7]) for weekday in range(7)]
    assert means == sorted(means)


def test_no_form_name_or_unhintable_word_of_the_makers_list_is_drawn(mill):
    fair = ["crisp", "house", "tapir"]
    build(mill, [*fair, "books", "women", "texas", "henry", "china", "whore", "fibre"], target="wordle_words")
    days = mill.json("wordle", "schedule", "--from", "2040-01-01", "--until", "2040-01-03")
    assert sorted(row["puzzle"] for row in days) == fair
    assert {row["puzzle"] for row in mill.json("wordle", "daily", "--days", 30)} == set(fair)
    build(mill, ["water", *fair], target="wordle_words")
    again = mill.json("wordle", "daily", "--date", "2040-01-01", "--days", 3)
    assert [row["puzzle"] for row in again] == [row["puzzle"] for row in days]


def test_a_stage_runs_only_when_its_own_inputs_change(unlisted, tmp_path):
    mill = unlisted.copy_to(tmp_path / "copy")
    words = (unlisted.root / "words.txt").read_text("utf-8").split()

    def stages_run():
        path = mill.write("words.txt", "\n".join(words))
        lines = mill.run("build", "wordle", "--words", path).stderr.splitlines()
        return {line.split()[0] for line in lines if line.startswith("wordle_") and " rows " in line}

    mill.run("words", "add", "elephant")
    assert stages_run() == {"wordle_list", "wordle_secrets"}
    mill.run("words", "tag", "xysti", "familiarity=0.4")
    assert stages_run() == {"wordle_list", "wordle_words", "wordle_secrets"}


def test_a_build_with_no_difficulty_is_scheduled(tmp_path):
    mill = Mill(shutil.copytree(CHECKOUT / "tests" / "core" / "format-1", tmp_path / "old", symlinks=True))
    assert set(mill.column("SELECT difficulty FROM wordle_words")) == {None}
    [day] = mill.json("wordle", "schedule", "--from", "2040-01-01", "--until", "2040-01-01")
    assert day["puzzle"] in mill.column("SELECT word FROM wordle_words WHERE is_answer")
