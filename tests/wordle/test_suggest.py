import subprocess
import sys

import pytest

from pipeline.base.errors import LexmillError
from pipeline.games.wordle import solver
from pipeline.games.wordle.config import STRATEGIES
from pipeline.store.query import open_tables
from tests.support import CHECKOUT
from tests.wordle import plain
from tests.wordle.support import ANSWERS, OTHER_GUESSES, TRAP


def words(advice):
    return [row["word"] for row in advice["suggestions"]]


def test_candidates_are_the_answers_that_fit_repeated_letters(small):
    advice = small.json("wordle", "suggest", "eerie:11000")
    assert advice["candidates"] == ["sheep", "steel"]
    assert advice["summary"] == "2 answers remain: sheep, steel."
    assert advice == solver.suggest(["EERIE:yybbb"], root=small.root)


@pytest.mark.parametrize("is_hard", [False, True])
def test_following_the_tree_takes_the_fewest_guesses(small, is_hard):
    tables, answers, guesses = open_tables(small.root), ANSWERS[:-1], 0
    for answer in answers:  # the last answer is sensitive, so it is never suggested
        turns = [f"blimp:{plain.colours('blimp', answer)}"]
        while not (advice := solver.suggest(turns, hard=is_hard, root=tables))["is_solved"]:
            best = advice["suggestions"][0]
            assert best["strategy"] == "optimal"
            turns.append(f"{best['word']}:{plain.colours(best['word'], answer)}")
        guesses += len(turns)
    plays = solver.benchmark(strategy="optimal", opener="blimp", hard=is_hard, root=tables)["plays"]
    assert guesses == sum(len(plays[answer]) for answer in answers)


def test_off_the_tree_a_fast_strategy_answers_unless_a_search_is_asked_for(small):
    assert small.json("wordle", "suggest", "fuzzy:00000")["suggestions"][0]["strategy"] == "entropy"
    best = small.json("wordle", "suggest", "fuzzy:00000", "--strategy", "optimal")["suggestions"][0]
    left = tuple(plain.groups("fuzzy", ANSWERS)["00000"])
    fewest = plain.fewest_guesses(left, tuple(ANSWERS + OTHER_GUESSES), 5, False)
    assert (best["strategy"], best["score"]) == ("optimal", fewest / len(left))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_hard_mode_suggests_only_legal_guesses(small, strategy):
    advice = small.json("wordle", "suggest", "batch:02222", "--hard", "--strategy", strategy, "--limit", 0)
    assert sorted(words(advice)) == TRAP[1:]


def test_normal_mode_may_suggest_a_word_that_cannot_win(small):
    assert words(small.json("wordle", "suggest", "natch:02222", "--limit", 1)) == ["blimp"]


def test_a_sensitive_word_is_a_candidate_but_is_held_back(small):
    assert "whore" not in words(small.json("wordle", "suggest", "--limit", 0))
    advice = small.json("wordle", "suggest", "chomp:02200")
    assert (advice["candidates"], advice["suggestions"]) == (["whore"], [])
    result = small.run("wordle", "suggest", "chomp:02200")
    assert result.stdout == "1 answer remains: w***e. The best guess is a sensitive word, and is held back.\n"
    assert "--show-sensitive" in result.stderr


def test_a_sensitive_word_is_shown_on_request(small):
    advice = small.json("wordle", "suggest", "chomp:02200", "--show-sensitive")
    assert (words(advice), advice["held_back"]) == (["whore"], 0)
    assert advice["summary"] == "1 answer remains: whore."


def test_with_a_list_of_answers_they_alone_are_possible_and_equally_so(small):
    possible = small.json("wordle", "suggest", "eerie:11000")["possible"]
    assert [(row["word"], row["probability"]) for row in possible] == [("sheep", 0.5), ("steel", 0.5)]
    assert small.sql("FROM wordle_secrets") == []


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("mode", [[], ["--hard"]])
def test_any_five_letters_are_taken_as_played(small, strategy, mode):
    advice = small.json("wordle", "suggest", "qatch:02222", "--strategy", strategy, *mode)
    assert (advice["candidates"], advice["unknown_guesses"]) == (TRAP, ["qatch"])
    assert words(advice)


def test_a_win_with_an_unknown_word_is_a_win(small):
    assert small.json("wordle", "suggest", "zzzzz:22222")["is_solved"]


def test_it_says_when_six_are_spent(small):
    for count, left in ((5, 1), (6, 0), (7, 0)):
        advice = small.json("wordle", "suggest", *["fuzzy:00000"] * count, "--strategy", "optimal")
        assert (advice["guesses_left"], "All 6 guesses are spent" in advice["summary"]) == (left, not left)


def test_when_no_answer_fits_the_allowed_guesses_that_do_are_offered(small):
    advice = small.json("wordle", "suggest", "steel:22220", status=1)
    assert (advice["candidates"], words(advice)) == ([], ["steep"])
    assert advice["summary"].startswith("No listed answer fits")


def test_possible_feedback_that_no_word_fits_is_a_negative_answer(small):
    advice = small.json("wordle", "suggest", "fuzzy:00000", "crane:22220", status=1)
    assert (advice["candidates"], advice["suggestions"]) == ([], [])
    assert "fits the colours of crane." in advice["summary"]


@pytest.mark.parametrize(
    ("turns", "message"),
    [
        ("crane:20000 fuzzy:00000 catch:00000", "the colours of crane contradict the colours of catch."),
        ("fuzzy:00000 crane:22221", "no word can earn the colours of crane"),
        ("eerie:01000", "no word can earn the colours of eerie"),
        ("crane:11100 fuzzy:00000 blimp:10110", "the colours of crane contradict the colours of blimp."),
        ("crane:22222 fuzzy:20000", "contradict"),
        ("fuzzy:00000 " * 31, "at most 30 turns"),
    ],
)
def test_bad_turns_are_refused_by_name(small, turns, message):
    assert message in small.refusal("wordle", "suggest", *turns.split())


@pytest.mark.parametrize(
    ("call", "options", "message"),
    [
        (solver.suggest, {"strategy": "luck"}, "not a strategy"),
        (solver.suggest, {"limit": -1}, "cannot be negative"),
        (solver.benchmark, {"strategy": "optimal", "width": -1}, "cannot be negative"),
        (solver.benchmark, {"strategy": "greedy", "max_guesses": 0}, "from 1 to 30"),
        (solver.benchmark, {"strategy": "greedy", "opener": "zzzzz"}, "not an allowed guess"),
    ],
)
def test_bad_options_are_refused(small, call, options, message):
    with pytest.raises(LexmillError, match=message):
        call(**options, root=small.root)


def test_suggesting_imports_no_heavy_library(small):
    script = f"""
import sys
from pipeline.games.wordle import solver
for turns in [], ["blimp:00000"], ["fuzzy:00000"]:
    assert solver.suggest(turns, root={str(small.root)!r})["suggestions"]
print(sorted({{"numba", "pandas", "pyarrow"}} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=CHECKOUT, text=True) == "[]\n"


def test_a_guess_and_its_colours_may_be_two_arguments(small):
    joined = small.json("wordle", "suggest", "fuzzy:00000", "eerie:11000")
    for turns in (["fuzzy", "00000", "eerie", "yybbb"], ["fuzzy:00000", "eerie:", "🟨🟨⬛⬛⬛"]):
        assert small.json("wordle", "suggest", *turns) == joined
    assert "'1100' is not feedback" in small.refusal("wordle", "suggest", "eerie", "1100")
    assert "'fuzzy' is not a turn" in small.refusal("wordle", "suggest", "fuzzy", "eerie:11000")
    assert small.json("wordle", "grade", "eerie", "yybbb", "sheep") == small.json(
        "wordle", "grade", "eerie", "sheep"
    )


@pytest.mark.parametrize("strategy", ["entropy", "cosine", "optimal"])
def test_a_reason_counts_the_words_that_the_summary_counts(unlisted, strategy):
    advice = solver.suggest(["fizzy:00000"], strategy=strategy, limit=0, root=unlisted.root)
    possible = [row["word"] for row in advice["possible"]]
    assert len(possible) > len(advice["candidates"])
    assert advice["summary"].startswith(f"{len(possible)} possible")
    for row in advice["suggestions"]:
        assert (
            f"leaves at most {max(map(len, plain.groups(row['word'], possible).values()))}," in row["reason"]
        )


@pytest.mark.parametrize("strategy", [None, *STRATEGIES])
def test_no_strategy_offers_a_word_that_is_not_clean(unlisted, strategy):
    for turns in ([], ["shore:02222"]):
        assert "whore" not in words(solver.suggest(turns, strategy=strategy, limit=0, root=unlisted.root))
