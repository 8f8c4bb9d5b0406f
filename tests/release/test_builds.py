import shutil

import pytest

import pipeline


@pytest.fixture(scope="module")
def history(small_dictionary, tmp_path_factory):
    """Three builds: the small one, one of other words and config, and one that stops at `words`."""
    mill = small_dictionary.copy_to(tmp_path_factory.mktemp("history"))
    first = mill.current.resolve().name
    mill.configure('[plates]\nblocked = ["abt"]\npinned = { POL = 6 }\n')
    second = mill.build("about apple pool tabletop table abbot quiz")["build"]
    return mill, (first, second, mill.build("about quiz", "words", "--only")["build"])


@pytest.fixture
def copy(history, empty_mill):
    shutil.copytree(history[0].root, empty_mill.root, symlinks=True)
    return empty_mill


def test_diff_lists_every_changed_puzzle(history):
    mill, (first, second, _) = history
    changes = mill.json("builds", "diff", first, second)
    for key, column in (("tier", "tier"), ("best_word", "best_word"), ("drawable", "is_drawable")):
        query = f"SELECT puzzle, {column} FROM puzzles"
        old, new = (
            dict(pipeline.connect(mill.root, build).sql(query).fetchall()) for build in (first, second)
        )
        expected = [
            (plate, old[plate], new[plate])
            for plate in sorted(old)
            if new.get(plate, old[plate]) != old[plate]
        ]
        assert (
            [(row["puzzle"], row["old"], row["new"]) for row in changes[f"{key}_changes"]] == expected != []
        )
    assert changes["puzzles_added"] == sorted(new.keys() - old.keys())
    assert changes["puzzles_removed"] == sorted(old.keys() - new.keys())
    assert len(changes["daily_changes"]) > 300
    assert "ABT yes -> no" in mill.run("builds", "diff", first, second, "--limit", "0").stdout


def test_build_does_not_differ_from_itself(history):
    mill, (first, _, _) = history
    assert "Nothing that is compared differs." in mill.run("builds", "diff", first, first).stdout


def test_missing_table_is_not_taken_for_removed_puzzles(history):
    mill, (_, second, third) = history
    changes = mill.json("builds", "diff")
    assert (changes["old"], changes["new"], changes["not_compared"]) == (second, third, ["puzzles"])
    assert (changes["puzzles_removed"], len(changes["words_removed"])) == ([], 5)


def test_diff_shows_an_edit_to_one_game(own):
    own.run("build", "twist")
    own.run("words", "add", "pale", "--game", "twist")
    own.run("build", "twist")
    changes = own.json("builds", "diff")
    assert changes["words_added"] == []
    assert changes["game_words"] == [{"table": "twist_words", "added": ["pale"], "removed": []}]


def test_list_is_newest_first(history):
    mill, ids = history
    rows = mill.json("builds", "list")
    assert [row["build"] for row in rows] == [*reversed(ids)]
    assert [(row["is_current"], row["words"]) for row in rows[:2]] == [(True, 2), (False, 7)]


def test_rollback_steps_back_and_can_be_undone(history, copy):
    first, second, third = history[1]
    assert [copy.json("builds", "rollback")["build"] for _ in range(2)] == [second, first]
    assert copy.current.resolve().name == first
    assert "lexmill builds list" in copy.refusal("builds", "rollback")
    assert copy.json("builds", "rollback", third)["missing_tables"] == ["answers", "puzzles", "tiers"]


def test_rollback_refuses_a_damaged_or_unknown_build(history, copy):
    _, second, third = history[1]
    copy.write(f"data/processed/builds/{second}/tiers.parquet", "cut short")
    assert "tiers.parquet is not as it was written" in copy.refusal("builds", "rollback")
    assert "no build '../..'" in copy.refusal("builds", "rollback", "../..")
    assert copy.current.resolve().name == third


def test_rollback_by_name_leaves_a_damaged_build(history, copy):
    copy.write("data/processed/current/manifest.json", "{")
    assert copy.json("builds", "rollback", history[1][0])["build"] == copy.current.resolve().name


def test_workspace_with_no_builds_says_so(empty_mill):
    assert empty_mill.json("builds", "list", status=1) == []
    for command in ("diff", "rollback"):
        assert "Run `lexmill build` first" in empty_mill.refusal("builds", command)
    assert not empty_mill.root.exists()
