import pytest

from pipeline.games.wordle import solver
from tests.wordle import plain
from tests.wordle.support import ANSWERS


def test_each_guess_has_its_colours_the_words_left_and_the_best_guess(small):
    guesses = ["fuzzy", "natch", "blimp", "match"]
    rows, left, turns = small.json("wordle", "grade", *guesses), ANSWERS, []
    for guess, row in zip(guesses, rows, strict=True):
        colours = plain.colours(guess, "match")
        assert row["best"] == solver.suggest(turns, root=small.root)["suggestions"][0]["word"]
        assert (row["guess"], row["colours"], row["before"]) == (guess, colours, len(left))
        left, turns = plain.groups(guess, left)[colours], [*turns, f"{guess}:{colours}"]
        assert row["left"] == len(left)
    assert rows == solver.grade(guesses, root=small.root)
    assert (rows[0]["skill"] < 0.5, rows[2]["skill"], rows[3]["skill"], rows[3]["luck"]) == (True, 1, 1, 0.5)


def test_skill_does_not_depend_on_the_answer_and_luck_averages_a_half(small):
    firsts = {word: solver.grade(["crane"], answer=word, root=small.root)[0] for word in ANSWERS}
    assert len({row["skill"] for row in firsts.values()}) == 1
    assert sum(row["luck"] for row in firsts.values()) / len(ANSWERS) == pytest.approx(0.5, abs=1e-3)
    assert firsts["crane"]["luck"] > firsts["tiger"]["luck"] > firsts["batch"]["luck"]


def test_a_repeated_guess_has_no_skill(unlisted):
    assert unlisted.json("wordle", "grade", "crane", "crane", "sheep")[1]["skill"] == pytest.approx(
        0, abs=0.02
    )


def test_an_answer_that_no_list_has_is_graded_with_a_note(unlisted):
    result = unlisted.run("wordle", "grade", "crane", "grane")
    assert "grane is not among the possible answers" in result.stderr
    assert [row["left"] for row in unlisted.json("wordle", "grade", "crane", "grane")] == [1, 1]


def test_a_sensitive_best_guess_is_held_back_until_asked_for(small):
    game = ("wordle", "grade", "chomp", "fuzzy", "--answer", "whore")
    assert "whore" not in (result := small.run(*game)).stdout
    assert "(held back)" in result.stdout and "--show-sensitive" in result.stderr
    assert small.json(*game, "--show-sensitive")[1]["best"] == "whore"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("crane sheep crane", "won on guess 1"),
        ("crane:22220 sheep", "would not earn those colours"),
        ("crane sheep:00000", "did not win, so the answer is needed"),
        ("crane --answer cat", "the answer needs 5 letters"),
        ("crane " * 31, "from 1 to 30"),
    ],
)
def test_a_game_that_cannot_be_is_refused(small, arguments, message):
    assert message in small.refusal("wordle", "grade", *arguments.split())
