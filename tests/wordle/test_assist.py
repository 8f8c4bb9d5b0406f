import re


def session(mill, *lines):
    return mill.run("wordle", "assist", input="".join(f"{line}\n" for line in lines))


def counts(result):
    return [int(count) for count in re.findall(r"(\d+) answers? remain", result.stdout)]


def test_a_game_starts_with_five_openers_and_takes_any_word(small):
    result = session(small, "EERIE", "🟨🟨⬛⬛⬛", "sheep gbggb", "1", "22222", "never read")
    assert re.findall(r"^(\d)  [a-z]{5}", result.stdout.partition("Guess 1")[0], re.M) == list("12345")
    assert counts(result) == [16, 2, 1]
    assert result.stdout.endswith("Colours of steel: \n\nSolved on guess 3.\n")


def test_a_refused_line_leaves_the_game_going(small):
    result = session(small, "cat", "zzzzz", "undo", "eerie", "12", "01000", "natch:02222", "batch", "00000")
    reasons = ["has 3", "not a word that Lexmill", "not feedback", "no word can earn", "natch contradict"]
    assert all(reason in line for reason, line in zip(reasons, result.stderr.splitlines(), strict=True))
    assert counts(result) == [16, 7]


def test_undo_takes_back_a_guess_or_a_whole_turn(small):
    result = session(small, "undo", "crane", "undo", "natch 02222", "UNDO", "eerie:11000", "quit", "undo")
    assert counts(result) == [16, 7, 16, 2]
    assert result.stderr == "There is nothing to undo.\n"


def test_it_says_when_six_are_spent(small):
    result = session(small, *["fuzzy:00000"] * 6)
    assert result.stdout.count("All 6 guesses are spent.") == 1
