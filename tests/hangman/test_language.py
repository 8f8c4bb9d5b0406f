"""Hangman follows the build's alphabet."""

from collections import Counter
from random import Random

import pytest

from pipeline.config import Config
from pipeline.games.hangman import solver
from pipeline.games.hangman.config import FriendsRules, TileRules
from pipeline.games.hangman.setting import tile_values
from pipeline.languages import Language
from pipeline.store.query import open_tables
from tests.support import CHECKOUT

VOWELS = "aeiouä"
RANDOM = Random(0)
WORDS = sorted({"".join(RANDOM.choices("aäbcdfgnñrs", k=RANDOM.randint(4, 5))) for _ in range(500)})


@pytest.fixture(scope="module")
def foreign(new_mill):
    mill = new_mill()
    mill.configure(
        f'[language]\nown_letters = "äñ"\n[hangman]\nvowels = "{VOWELS}"\nstrikes_plus_length = 9\n'
        'tile_values."ä" = 6'
    )
    mill.build(WORDS, "hangman")
    return open_tables(mill.root)


def seen(word, guesses):
    shown = guesses + "".join(letter for letter in word if letter in VOWELS)[-1:]
    return "".join(letter if letter in shown else "?" for letter in word)


def test_candidates_equal_a_brute_force(foreign):
    random = Random(1)
    for secret in random.sample(WORDS, 25):
        guesses = "".join(random.sample("äñnrs", 2))
        wrong = "".join(letter for letter in guesses if letter not in secret)
        hint = solver.solve(seen(secret, guesses).upper(), wrong=wrong, show_sensitive=True, root=foreign)
        assert set(hint["candidates"]) == {
            word
            for word in WORDS
            if all(seen(word, so_far) == seen(secret, so_far) for so_far in ("", guesses))
        }


@pytest.mark.parametrize("strategy", ["search", "frequency", "common"])
def test_stored_strikes_are_those_really_spent(foreign, strategy):
    plays = solver.benchmark(strategy=strategy, root=foreign)["plays"]
    stored = foreign.rows(f"SELECT word, {strategy}_strikes AS spent FROM hangman_words")
    assert {row["word"]: row["spent"] for row in stored} == {
        word: sum(letter not in word for letter in guesses) for word, guesses in plays.items()
    }


def test_make_equals_a_brute_force_and_a_letter_without_a_value_takes_its_plain_forms(foreign):
    values = dict(zip("aäbcdfgnñrs", [1, 6, 4, 4, 2, 4, 3, 2, 2, 1, 1], strict=True))
    for seed in range(10):
        rack = "".join(Random(seed).sample(WORDS, 2)) + "äñ"
        made = solver.make(rack, show_sensitive=True, root=foreign)
        assert {row["word"]: row["points"] for row in made} == {
            word: sum(map(values.get, word)) for word in WORDS if Counter(word) <= Counter(rack)
        }


@pytest.mark.usefixtures("light_sources")
def test_accents_are_shown_and_need_not_be_typed(mill):
    mill.configure('[language]\ncode = "es"')
    mill.build("cañón canon árbol", "hangman")
    assert mill.json("hangman", "solve", "??ñó?") == mill.json("hangman", "solve", "??ño?")
    assert mill.json("hangman", "solve", "??ño?")["candidates"] == ["cañon"]
    assert "candidates    cañón\n" in mill.run("hangman", "solve", "??ño?").stdout
    assert "árbol" in mill.run("hangman", "make", "labor").stdout


@pytest.mark.parametrize(
    "path", sorted((CHECKOUT / "configs/languages").glob("*.toml")), ids=lambda path: path.stem
)
def test_each_language_has_vowels_of_its_own_and_its_cheapest_tiles_are_among_them(path):
    config = Config({"language": {"code": path.stem}})
    alphabet, vowels = config.section(Language).alphabet, config.section(FriendsRules).vowels
    values = tile_values(config.section(TileRules), alphabet)
    assert len(vowels) >= 5 and set(vowels) <= set(alphabet.letters)
    assert min(map(values.get, vowels)) == 1 and max(values.values()) >= 7


def test_capitals_are_the_languages_own(mill):
    mill.configure(
        '[language]\nown_letters = "ı"\ncapitals = { i = "İ", "ı" = "I" }\n[hangman]\nvowels = "iı"'
    )
    mill.build("sınır sinir", "hangman")
    assert mill.json("hangman", "solve", "SI?I?")["candidates"] == ["sınır"]
    played = mill.run("hangman", "assist", "?????", "--rules", "classic", input="İ 2 4\nİ NO\nQUIT\n")
    assert "_ i _ i _" in played.stdout and "İ is no letter that is left" in played.stderr
