from random import Random

import pytest

from pipeline.base.errors import LexmillError
from pipeline.games.hangman import solver
from tests.hangman import plain


@pytest.mark.parametrize("rules", ["friends", "classic"])
def test_candidates_are_the_words_that_would_look_the_same(tables, words, rules):
    random = Random(0)
    for secret in random.sample([word for word in words if 4 <= len(word) <= 8], 40):
        guesses = "".join(random.sample("aeilstckr", 3))
        template, wrong = plain.seen(secret, guesses, rules)
        hint = solver.solve(template, wrong=wrong, strategy="frequency", rules=rules, root=tables)
        candidates = plain.lookalikes(words, secret, guesses, rules)
        assert set(hint["candidates"]) == candidates
        hidden = set("".join(candidates)) - set(template)
        chances = {letter: sum(letter in word for word in candidates) / len(candidates) for letter in hidden}
        assert {row["letter"]: row["chance"] for row in hint["letters"]} == chances
        assert chances.get(hint["guess"]) == max(chances.values(), default=None)


@pytest.mark.parametrize(
    ("template", "rules", "candidates"),
    [
        ("?op?er", "friends", {"copter", "gopher", "mopier"}),
        ("t??e?", "classic", {"tiger"}),
        ("?????", "friends", {"crypt", "tryst", "brynx", "clynx", "spynx", "stynx", "trynx", "whynx"}),
        ("o?", "classic", {"ox"}),
        ("?" * 12, "classic", {"strawberries"}),
    ],
)
def test_a_shown_letter_shows_everywhere_and_no_vowel_follows_the_last(
    tables, words, template, rules, candidates
):
    assert set(solver.solve(template, rules=rules, root=tables)["candidates"]) == candidates & set(words)


def test_common_favours_everyday_words(tables):
    by_count, by_use = (
        solver.solve("?op?er", strategy=name, root=tables) for name in ("frequency", "common")
    )
    assert by_use["candidates"][-1] == "mopier"
    assert {row["letter"]: row["chance"] for row in by_count["letters"]}["m"] == pytest.approx(1 / 3)
    assert {row["letter"]: row["chance"] for row in by_use["letters"]}["m"] < 0.1


@pytest.mark.parametrize("strategy", ["auto", "search", "frequency", "common"])
def test_with_no_candidate_a_strategy_falls_back_to_ngram_and_says_so(small, strategy):
    hint = small.json("hangman", "solve", "qockin?", "--strategy", strategy)
    assert (hint["guess"], hint["strategy"], hint["candidates"]) == ("g", "ngram", [])
    assert "ngram" in small.run("hangman", "solve", "qockin?", "--strategy", strategy).stderr


def test_case_and_the_spelling_of_blanks_do_not_matter(small):
    typed = small.json("hangman", "solve", "_OP.ER", "--wrong", "T, s,t", "--strategy", "COMMON")
    assert typed == small.json("hangman", "solve", "?op?er", "--wrong", "st", "--strategy", "common")
    assert typed["strikes_left"] == 4


def test_a_spaced_template_and_repeated_wrong_options_lose_nothing(small):
    typed = small.json("hangman", "solve", "_ o p _ e r", "--wrong", "s", "--wrong", "t")
    assert typed == small.json("hangman", "solve", "?op?er", "--wrong", "st")


def test_a_template_of_blanks_alone_points_to_plain_hangman(small):
    result = small.run("hangman", "solve", "?????")
    assert "crypt" in result.stdout
    assert "--rules classic" in result.stderr
    assert small.run("hangman", "solve", "?????", "--rules", "classic").stderr == ""
    assert small.run("hangman", "solve", "?op?er").stderr == ""


def test_a_sensitive_candidate_counts_but_is_not_shown(small):
    hint = small.json("hangman", "solve", "?i??", "--wrong", "lz")
    assert (set(hint["candidates"]), hint["sensitive"]) == ({"hist", "hits"}, ["hist"])
    assert "candidates    hits (1 not shown)" in small.run("hangman", "solve", "?i??", "--wrong", "lz").stdout


@pytest.mark.parametrize("strategy", ["auto", "search"])
def test_a_likeliest_word_that_is_held_back_is_announced_and_can_be_shown(small, tables, strategy):
    command = ("hangman", "solve", "mur?er", "--strategy", strategy)
    held = small.run(*command)
    assert "murder" not in held.output
    assert "the likeliest of all. Add --show-sensitive" in held.stderr
    assert "candidates    murder" in small.run(*command, "--show-sensitive").stdout
    hint = small.json(*command)
    assert (hint["guess"], hint["sensitive"], hint["possible"], hint["held_back"]) == ("d", ["murder"], [], 1)
    shown = solver.solve("mur?er", strategy=strategy, show_sensitive=True, root=tables)
    assert ([row["word"] for row in shown["possible"]], shown["is_best_held_back"]) == (["murder"], False)


def test_absent_letters_are_ruled_out_and_cost_no_strike(small):
    hint = small.json("hangman", "solve", "?op?er", "--absent", "abdfjk", "--absent", "C, s", "--wrong", "s")
    assert (set(hint["candidates"]), hint["strikes_left"]) == ({"gopher", "mopier"}, 5)


@pytest.mark.parametrize("strategy", ["auto", "search", "frequency", "common", "ngram"])
def test_an_absent_letter_is_never_suggested(tables, strategy):
    usual = solver.solve("?i??", strategy=strategy, root=tables)["guess"]
    hint = solver.solve("?i??", absent=usual, strategy=strategy, root=tables)
    assert usual not in [hint["guess"], *(row["letter"] for row in hint["letters"])]


def test_the_limit_cuts_the_printed_candidates_only(small):
    assert "(2 not shown)" in small.run("hangman", "solve", "?op?er", "--limit", 1).stdout
    assert len(small.json("hangman", "solve", "?op?er", "--limit", 1)["candidates"]) == 3


def test_a_complete_word_needs_no_guess(small):
    assert small.json("hangman", "solve", "tiger")["guess"] is None
    assert small.json("hangman", "solve", "tigre", status=1)["candidates"] == []


def test_plain_hangman_is_answered_past_its_strikes(small):
    hint = small.json("hangman", "solve", "t????", "--rules", "classic", "--wrong", "bcdfhjkyo")
    assert (hint["candidates"][0], hint["strikes_left"]) == ("tiger", 0)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["?a?"], "4 to 8 letters"),
        (["????????e"], "--rules classic"),
        ([""], "length is 0"),
        (["?" * 46, "--rules", "classic"], "2 to 45 letters"),
        (["?op*er"], "'*'"),
        (["?op?er", "--wrong", "sp"], "p cannot be both shown and wrong"),
        (["?op?er", "--absent", "p"], "p cannot be both shown and absent"),
        (["?op?er", "--wrong", "s1"], "'1'"),
        (["?op?er", "--wrong", "abcdfg"], "the round is over"),
        (["a?", "--rules", "classic", "--wrong", "bcdefghijklmnopqrstuvwxyz"], "no letter is left"),
    ],
)
def test_a_position_that_breaks_the_rules_is_refused(small, arguments, reason):
    assert reason in small.refusal("hangman", "solve", *arguments)


@pytest.mark.parametrize("option", ["strategy", "rules"])
def test_python_refuses_an_unknown_name(tables, option):
    with pytest.raises(LexmillError, match="Use one of"):
        solver.solve("?op?er", root=tables, **{option: "psychic"})


def test_a_crossword_pattern_is_sent_to_words_find(small):
    assert "`lexmill words find 't*r'`" in small.refusal("hangman", "solve", "t*r")
    assert "`lexmill words find 's?r?w???????'`" in small.refusal("hangman", "solve", "s?r?w???????")
    assert "`lexmill words find 'b?n?na'`" in small.run("hangman", "solve", "b_n_na").stderr
    for round in (["?op?er"], ["b?n?na", "--wrong", "z"]):
        assert "words find" not in small.run("hangman", "solve", *round).stderr
