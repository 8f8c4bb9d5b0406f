from random import Random

import pytest

from pipeline.games.hangman import solver
from tests.hangman import plain

STRANGERS = ["quill", "zebra", "shocking", "myth"]


def strikes(secret, guesses):
    return sum(letter not in secret for letter in guesses)


@pytest.mark.parametrize("rules", ["friends", "classic"])
@pytest.mark.parametrize("strategy", ["auto", "search", "frequency", "common", "ngram"])
def test_each_guess_is_what_solve_gives(tables, words, strategy, rules):
    secrets = [*Random(2).sample([word for word in words if 4 <= len(word) <= 8], 5), *STRANGERS[:2]]
    plays = solver.benchmark(strategy=strategy, secrets=secrets, rules=rules, root=tables)["plays"]
    assert set(plays) == set(secrets)
    for secret, guesses in plays.items():
        for turn, guess in enumerate(guesses):
            template, wrong = plain.seen(secret, guesses[:turn], rules)
            assert (
                solver.solve(template, wrong=wrong, strategy=strategy, rules=rules, root=tables)["guess"]
                == guess
            )


@pytest.mark.parametrize("rules", ["friends", "classic"])
def test_a_round_ends_on_the_last_blank_or_the_last_strike(small, words, rules):
    result = small.json("hangman", "benchmark", "--strategy", "frequency", "--rules", rules)
    assert list(result["plays"]) == [word for word in words if rules == "classic" or 4 <= len(word) <= 8]
    wins = 0
    for secret, guesses in result["plays"].items():
        is_won = plain.seen(secret, guesses, rules)[0] == secret
        assert len(set(guesses + plain.given(secret, rules))) == len(guesses + plain.given(secret, rules))
        assert (guesses[-1] in secret) == is_won
        assert (strikes(secret, guesses) == plain.allowed(secret, rules)) != is_won
        wins += is_won
    assert 0 < result["wins"] == wins < len(result["plays"])


@pytest.mark.parametrize("strategy", ["search", "frequency", "common"])
def test_stored_strikes_are_those_really_spent(small, tables, strategy):
    plays = solver.benchmark(strategy=strategy, root=tables)["plays"]
    stored = small.sql(f"SELECT word, {strategy}_strikes FROM hangman_words WHERE is_playable")
    assert dict(stored) == {secret: strikes(secret, guesses) for secret, guesses in plays.items()}


@pytest.mark.parametrize("strategy", ["auto", "search", "frequency", "common", "ngram"])
def test_the_other_secrets_do_not_change_a_round(tables, words, strategy):
    together = solver.benchmark(strategy=strategy, secrets=[*words, *STRANGERS], root=tables)["plays"]
    for secret in [*STRANGERS, "gopher"]:
        assert solver.benchmark(strategy=strategy, secrets=[secret], root=tables)["plays"] == {
            secret: together[secret]
        }


def test_secrets_that_cannot_be_played_are_reported(small, tmp_path):
    path = tmp_path / "secrets.txt"
    path.write_bytes("tiger\r\n\r\nox\r\nice-cream\r\ntiger".encode("utf-16"))
    done = small.run("hangman", "benchmark", "--secrets", path)
    assert "Won 1 of 1 round" in done.stdout
    assert "such as ox" in done.stderr
    assert "line 4: 'ice-cream' has a hyphen" in done.stderr
    path.write_text("ox")
    assert "no word to play" in small.refusal("hangman", "benchmark", "--secrets", path)
