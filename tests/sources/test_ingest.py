"""Lists merge into one dictionary, which knows where each word came from."""

import pytest

FOLDER = "data/raw/dictionaries"


@pytest.fixture(scope="module")
def merged(new_mill):
    mill = new_mill()
    mill.write(f"{FOLDER}/mixed.txt", "apple\nParis\nNASA\ndog's\nice-cream\nice cream\n")
    mill.write(f"{FOLDER}/speller/en.dic", "2\nlamp/S\napple\n")
    mill.write(f"{FOLDER}/speller/en.aff", "SFX S Y 1\nSFX S 0 s .\n")
    mill.write(f"{FOLDER}/~$open.xlsx", b"\0")
    mill.write("pairs.csv", "null,french\nnone,chat\nlamp,lampe\n")
    mill.write("banned.json", '["lamp"]')
    mill.configure(
        "[dictionary]\nuse_default = false\n"
        'sources = [{ path = "pairs.csv", column = "null" }, { path = "banned.json", exclude = true }]'
    )
    mill.run("build", "words")
    return mill


def test_sources_merge_and_exclude(merged):
    assert merged.column("SELECT word FROM words") == ["apple", "lamps", "none"]


def test_games_learn_what_is_excluded(merged):
    assert merged.sql("FROM _game_entries") == [("main", "remove", "lamp")]


def test_a_word_names_its_sources(merged):
    sources = merged.json("words", "show", "apple")["sources"]
    assert sources == [f"{FOLDER}/mixed.txt", f"{FOLDER}/speller/en.dic"]


def test_each_reject_has_its_line_and_reason(merged):
    assert merged.sql("SELECT line, text, reason FROM rejects") == [
        (2, "Paris", "is capitalised, like a name or an abbreviation"),
        (3, "NASA", "is capitalised, like a name or an abbreviation"),
        (4, "dog's", "has an apostrophe"),
        (5, "ice-cream", "has a hyphen"),
        (6, "ice cream", "has a space"),
    ]


def test_the_affix_file_is_part_of_the_fingerprint(empty_mill):
    dic = empty_mill.write("en.dic", "1\nlamp/S\n")
    for suffix in ("s", "ed"):
        aff = empty_mill.write("en.aff", f"SFX S Y 1\nSFX S 0 {suffix} .\n")
        empty_mill.run("build", "ingest", "--words", dic)
        assert empty_mill.column("SELECT word FROM _entries") == ["lamp", f"lamp{suffix}"]
    published = empty_mill.current.resolve()
    aff.unlink()
    assert "en.aff" in empty_mill.refusal("build", "ingest", "--words", dic)
    assert empty_mill.current.resolve() == published


def test_a_build_names_what_it_passed_over_and_marks_what_hunspell_never_suggests(mill):
    mill.write(f"{FOLDER}/en.aff", "NOSUGGEST !\nSFX S Y 1\nSFX S 0 s .\n")
    mill.write(f"{FOLDER}/en.dic", "2\nlamp/S!\napple/S\n")
    mill.write(f"{FOLDER}/club.csv", "word,points\notter,3\n")
    mill.configure("[dictionary]\nuse_default = false")
    assert "column 2 ('points'), as counts" in mill.run("build", "words").stderr
    assert mill.column("SELECT word FROM words WHERE sensitivity = 1 ORDER BY word") == ["lamp", "lamps"]
