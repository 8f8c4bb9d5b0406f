"""`words find`, against a brute force."""

from contextlib import nullcontext
from fnmatch import fnmatchcase
from random import Random

import pytest

from pipeline.lexicon.solver import find
from pipeline.store.query import open_tables
from tests.light_sources import lightly
from tests.support import CHECKOUT, Mill


def found(mill, *arguments, status=0):
    return [row["word"] for row in mill.json("words", "find", *arguments, status=status)]


def can_spell(word, letters, use_all):
    tiles = list(letters)
    for letter in word:
        if (tile := letter if letter in tiles else "?") not in tiles:
            return False
        tiles.remove(tile)
    return not (use_all and tiles)


@pytest.mark.parametrize(("code", "alphabet"), [("en-US", "abet"), ("tr", "aiış")])
def test_it_equals_a_brute_force(mill, code, alphabet):
    random = Random(code)

    def text(marks, least, most):
        return "".join(random.choices(marks, k=random.randint(least, most)))

    listed = sorted({text(alphabet, 2, 9) for _ in range(400)})
    mill.configure(f'[language]\ncode = "{code}"\n')
    with nullcontext() if code == "en-US" else lightly():
        mill.build(listed, "words")
    tables, answered = open_tables(mill.root), 0
    by_use = tables.column("SELECT word FROM words ORDER BY frequency DESC, word")
    assert sorted(by_use) == listed
    for _ in range(80):
        pattern, letters = (
            text(alphabet + "??**", 0, 5),
            text(alphabet * 2 + "?", 1, 12) * (random.random() < 0.7),
        )
        pattern, use_all = pattern or "*" * (not letters), bool(letters) and random.random() < 0.3
        expected = [
            word
            for word in by_use
            if fnmatchcase(word, pattern or "*") and (not letters or can_spell(word, letters, use_all))
        ]
        rows = find(pattern, letters=letters, use_all=use_all, show_sensitive=True, root=tables)
        assert [row["word"] for row in rows] == expected, (pattern, letters, use_all)
        answered += bool(expected)
    assert answered > 40
    if code == "tr":
        assert find("İ*", root=tables) == find("i*", root=tables) != find("I*", root=tables)


def test_a_pattern_may_be_written_as_a_puzzle_prints_it(small_dictionary):
    for pattern in (["T _ B _ E"], ["t.b.e"], ["t", "?", "b*e"], ["tá…"]):
        assert found(small_dictionary, *pattern) == ["table"]
    assert small_dictionary.json("words", "find", "t*") == find("t*", root=small_dictionary.root)


def test_only_a_limit_shortens_an_answer_off_a_terminal(small_dictionary):
    everything = small_dictionary.run("words", "find", "*").stdout.split()
    assert sorted(everything) == small_dictionary.column("SELECT word FROM words WHERE is_clean")
    result = small_dictionary.run("words", "find", "*", "--limit", 2)
    assert result.stdout.split() == everything[:2]
    assert f"2 best known of {len(everything)}" in result.stderr


def test_no_word_is_a_negative_answer(small_dictionary):
    assert found(small_dictionary, "q?q", status=1) == []
    assert found(small_dictionary, "*?" * 100, status=1) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "give a pattern"),
        (["c?t", "--use-all"], "no letters to use"),
        (["c'); --"], "Use only a to z and ? *"),
        (["--letters", "ab*"], "Use only a to z and ?."),
        (["--letters", "a" * 201], "too long"),
    ],
)
def test_a_bad_question_is_refused(small_dictionary, arguments, message):
    assert message in small_dictionary.refusal("words", "find", *arguments)


def test_a_sensitive_word_is_held_back_until_it_is_asked_for(mill):
    mill.build("shore whore", "words")
    result = mill.run("words", "find", "?hore")
    assert (result.stdout, "Held back: 1 sensitive word" in result.stderr) == ("shore\n", True)
    assert sorted(found(mill, "?hore", "--show-sensitive")) == ["shore", "whore"]


def test_the_wide_list_comes_last_and_follows_the_edits(default_build, tmp_path):
    default_build("wide_tags")
    mill = default_build("words").copy_to(tmp_path / "copy")
    rows = mill.json("words", "find", "?a??y")
    marks = [row["is_rare"] for row in rows]
    assert (marks, set(marks)) == (sorted(marks), {False, True})
    added, removed, rude, kept = [row["word"] for row in rows if row["is_rare"]][:4]
    assert mill.run("words", "find", kept).stdout == f"{kept}  (rarer)\n"
    assert found(mill, "sniggerings") == ["sniggerings"]  # a form of a form of the word that is tagged next
    mill.run("words", "tag", "snigger", "topic=hate")
    for edit in (("add", added), ("remove", removed), ("tag", rude, "sensitivity=2")):
        mill.run("words", *edit)
    mill.run("build", "words", "--only")
    after = [(row["word"], row["is_rare"]) for row in mill.json("words", "find", "?a??y")]
    assert [each for each in after if each[0] in (added, removed, rude, kept)] == [
        (added, False),
        (kept, True),
    ]
    assert "Held back" in mill.run("words", "find", "sniggering*", status=1).stderr
    assert not find("sniggering*", root=mill.root)


def test_an_older_build_is_searched():
    mill = Mill(CHECKOUT / "tests" / "core" / "format-1")
    assert sorted(found(mill, "*", "--show-sensitive")) == mill.column("SELECT word FROM words")
