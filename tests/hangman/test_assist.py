import pytest

from pipeline.games.hangman import solver
from tests.hangman import plain


def assist(mill, template, *replies, options=()):
    return mill.run("hangman", "assist", template, *options, input="".join(f"{line}\n" for line in replies))


@pytest.mark.parametrize("by_slots", [True, False], ids=["slots", "the word"])
def test_it_follows_a_round_with_the_guesses_of_solve(small, tables, by_slots):
    guesses = solver.benchmark(secrets=["gopher"], root=tables)["plays"]["gopher"]
    replies = [
        "no"
        if guess not in "gopher"
        else "gopher".index(guess) + 1
        if by_slots
        else plain.seen("gopher", guesses[:turn])[0]
        for turn, guess in enumerate(guesses, 1)
    ]
    played = assist(small, "????e?", *replies)
    assert [line[3].lower() for line in played.stdout.splitlines() if line.startswith("Is ")] == list(guesses)
    assert played.stdout.endswith("Solved.\n")
    assert "Refused" not in played.stderr


def test_undo_brings_back_the_turn_before_even_after_a_lost_round(small):
    played = assist(small, "?op?er", "undo", "z no", "no", "undo", options=["--wrong", "abdfj"])
    start, lost, again = played.stdout.split("\n_ o p _ e r")[1:]
    assert "the round is over" in lost
    assert again.split("\nIs ")[0] == start.split("\nIs ")[0]
    assert "nothing to undo" in played.stderr
    assert "the round is lost" in played.stderr


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("9", "no slot 9"),
        ("0", "no slot 0"),
        ("t 5", "it holds E"),
        ("a 6", "no vowel follows"),
        ("e no", "no letter that is left"),
        ("s???e?", "ruled out before"),
        ("yes", "all 6 slots"),
        ("1;2", "Use only"),
    ],
)
def test_a_reply_that_cannot_be_is_refused_and_changes_nothing(small, reply, reason):
    played = assist(small, "????e?", reply, options=["--absent", "s"])
    assert reason in played.stderr
    assert played.stdout.count("strikes left") == 1
