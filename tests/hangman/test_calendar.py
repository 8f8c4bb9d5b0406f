"""The day's word."""

from datetime import date

from pipeline.games.hangman import solver
from tests.support import CHECKOUT, Mill


def test_a_daily_word_is_a_known_base_form_that_may_be_hinted(small):
    fit = small.column(
        "SELECT word FROM words WHERE form = 'base' AND is_familiar AND is_hintable AND length BETWEEN 5 AND 8"
    )
    drawn = {day["puzzle"] for day in solver.daily(date(2029, 1, 1), days=365, root=small.root)}
    assert drawn == set(fit) - {"china"} >= {"banana", "tiger"}
    assert "china" in fit  # but it is used mostly as a name
    assert drawn.isdisjoint({"murder", "mopier", "bills", "tree"})


def test_mondays_word_costs_the_solvers_fewer_strikes_than_saturdays_and_stays_put(small, tmp_path):
    mill = small.copy_to(tmp_path)
    days = mill.json("hangman", "schedule", "--from", "2029-01-01", "--until", "2029-01-06")
    spent = dict(
        small.sql("SELECT word, frequency_strikes + common_strikes + search_strikes FROM hangman_words")
    )
    assert (days[0]["tier"], days[5]["tier"]) == (1, 3)
    assert spent[days[0]["puzzle"]] < spent[days[5]["puzzle"]]
    assert mill.json("hangman", "daily", "--date", "2029-01-01", "--days", 6) == days


def test_a_build_of_format_1_schedules_too(tmp_path):
    mill = Mill(CHECKOUT / "tests/core/format-1").copy_to(tmp_path)
    days = mill.json("hangman", "schedule", "--from", "2040-01-01", "--until", "2040-01-02")
    assert {day["puzzle"] for day in days} <= set(mill.column("SELECT word FROM words WHERE form = 'base'"))
    assert len({day["puzzle"] for day in days}) == 2
