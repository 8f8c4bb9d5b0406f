"""Builds as processes: killed, raced, out of disk, and with other seeds and cores."""

import os
import resource
import time
from random import Random

import pytest

from pipeline.base.workspace import Workspace
from pipeline.languages.english.scowl import read_sizes
from pipeline.store.locks import turn


@pytest.fixture(scope="module")
def words():
    return Random(0).sample(sorted(read_sizes()), 4000)  # enough for two slices of answers


@pytest.fixture(scope="module")
def first(new_mill, words):
    mill = new_mill()
    mill.build(words, "puzzles", "--jobs", 2)
    return mill


@pytest.fixture
def built(first, tmp_path):
    return first.copy_to(tmp_path / "mill")


def test_order_cores_and_hash_seed_change_no_byte(first, mill, words):
    shuffled = mill.write("shuffled.txt", "\n".join(words[::-1]))
    process = mill.spawn(
        "build", "puzzles", "--words", shuffled, "--jobs", 1, env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert process.wait() == 0, process.communicate()
    assert mill.table_bytes() == first.table_bytes()


@pytest.mark.parametrize("table", ["_entries", "answers"])
def test_a_killed_build_leaves_the_last_one_whole(built, words, table):
    before = built.table_bytes()
    with built.spawn("build", "puzzles", "--words", built.write("new.txt", "\n".join(words[1:]))) as process:
        while not (built.current.parent / "builds" / ".staging" / f"{table}.parquet").exists():
            assert process.poll() is None
            time.sleep(0.002)
        process.kill()
    assert built.table_bytes() == before
    built.build("other words", "words", "--only")
    assert built.column("SELECT word FROM words") == ["other", "words"]
    assert not list(built.current.parent.glob("builds/.*"))


def test_a_second_build_waits_and_says_so(built):
    with turn(Workspace(built.root), "build"):
        process = built.spawn("build", "ingest", "--only", "--words", built.write("new.txt", "other\nwords"))
        assert any("waiting" in line for line in process.stderr)
        assert "answers" in built.table_bytes()
    process.communicate()
    assert process.returncode == 0
    assert built.column("SELECT word FROM _entries") == ["other", "words"]


def test_a_full_disk_is_named_when_it_stops_an_export(built):
    process = built.spawn(
        *("export", "--format", "csv", "--build", built.current.resolve().name, built.root / "out"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000)),
    )
    assert process.communicate()[1].splitlines()[-1].startswith("error: no space left")
    assert not (built.root / "out").exists()


def test_a_full_disk_is_named_and_changes_nothing(built, words):
    before = built.table_bytes()
    process = built.spawn(
        *("build", "puzzles", "--words", built.write("new.txt", "\n".join(words[1:]))),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000)),
    )
    _, messages = process.communicate()
    assert process.returncode == 2
    assert messages.splitlines()[-1].startswith("error: no space left")
    assert "Traceback" not in messages
    assert built.table_bytes() == before
    assert not list(built.current.parent.glob("builds/.*"))
