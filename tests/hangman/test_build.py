import pytest

from pipeline.games.hangman import solver, stages
from tests.hangman import plain


def test_the_rules_come_from_the_config(mill):
    mill.configure(
        """[hangman]
        min_length = 3
        vowels = "aeiouy"
        strikes_plus_length = 10
        rack_size = 3
        coin_points = 20
        tile_values.c = 7"""
    )
    mill.build("cat cry cup tiger", "hangman")
    hint = mill.json("hangman", "solve", "??y")
    assert (hint["candidates"], hint["strikes_left"]) == (["cry"], 7)
    assert mill.json("hangman", "make", "tac") == [{"word": "cat", "value": 9, "points": 9, "to_coins": 11}]
    assert "1 to 3 tiles" in mill.refusal("hangman", "make", "tiger")


def test_an_added_word_replays_only_its_own_family_and_gives_the_bytes_of_a_full_build(
    small, mill, words, monkeypatch
):
    mill.build([word for word in words if word != "hopper"], "hangman", "--jobs", 3)
    searched, search = [], stages.search_opening
    monkeypatch.setattr(
        stages, "search_opening", lambda *given: searched.append(given[0].template) or search(*given)
    )
    mill.build(words, "hangman")
    assert "????e?" in searched and all(
        template.endswith("e?") and len(template) == 6 for template in searched
    )
    for table in ("_hangman_strikes", "_hangman_plan"):
        assert mill.table_bytes()[table] == small.table_bytes()[table]


def test_a_dictionary_with_no_playable_word_builds(mill):
    mill.build("ox", "hangman")
    assert mill.json("hangman", "solve", "?o??")["strategy"] == "ngram"
    assert mill.json("hangman", "make", "oxen", status=1) == []
    assert "no word to play" in mill.refusal("hangman", "benchmark")


def test_a_build_that_runs_out_of_steps_still_stores_what_it_plays(mill, words):
    mill.configure("[hangman]\nbuild_steps = 25")
    own = mill.write("own.txt", "\n".join(words))
    mill.build("other words", "hangman", "--words", f"hangman={own}")
    plays = solver.benchmark(strategy="search", root=mill.root)["plays"]
    spent = {secret: len(plain.seen(secret, guesses)[1]) for secret, guesses in plays.items()}
    assert "gopher" in spent
    assert dict(mill.sql("SELECT word, search_strikes FROM hangman_words WHERE is_playable")) == spent


@pytest.mark.parametrize(
    "setting",
    ["max_length = 3", "strikes_plus_length = 8", "later_widths = []", 'vowels = "AE"', "ngram_size = 1"],
)
def test_a_bad_setting_is_refused(empty_mill, setting):
    empty_mill.configure(f"[hangman]\n{setting}")
    assert f"hangman.{setting.split()[0]}" in empty_mill.refusal("build", "hangman")
