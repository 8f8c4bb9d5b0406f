"""Damaged files, odd paths and odd terminals get a message, and signals stop a command cleanly."""

import json
import os
import signal
import subprocess
import sys
import time
import weakref

import pyarrow.parquet as pq
import pytest

from pipeline.store.query import open_tables
from tests.support import CHECKOUT


def flip(path, place):
    data = bytearray(path.read_bytes())
    data[place] ^= 4
    path.write_bytes(data)


def test_verify_names_a_table_with_one_flipped_bit_and_a_build_mends_it(own):
    assert own.json("builds", "verify")["damaged"] == []
    flip(own.current / "answers.parquet", 100)
    (own.current / "tiers.parquet").unlink()
    assert own.json("builds", "verify", status=1)["damaged"] == ["answers", "tiers"]
    own.run("build", "puzzles")
    assert own.json("builds", "verify")["damaged"] == []


def test_a_build_mends_a_link_that_a_copy_turned_into_text(own):
    target = own.current.readlink()
    own.current.unlink()
    own.current.write_text(str(target))
    assert "lexmill build" in own.refusal("plates", "solve", "ABT")
    assert own.json("build", "puzzles")["ran"] == []
    assert own.json("builds", "diff")["old"] == target.name
    assert own.json("plates", "check", "ABT", "about")["accepted"]


@pytest.mark.parametrize("name", ["back\\slash[1]", "back\\slash", "star*[1]?"])
def test_a_workspace_of_any_name_can_be_queried(own, name):
    own.root = own.root.rename(own.root.with_name(name))
    assert own.json("plates", "check", "ABT", "about")["accepted"]
    assert own.sql("SELECT count(*) FROM tiers") == [(6,)]


@pytest.mark.parametrize(
    "command",
    [
        "build ingest --words {}",
        "build corpus_counts --corpus {}",
        "plates solve ABT --root {}",
        "init {}",
        "export --format json {}",
        "words triage {}",
        "words add --file {}",
    ],
)
def test_the_home_of_nobody_gets_a_message(own, command):
    assert "~nosuchuser" in own.refusal(*command.format("~nosuchuser/x").split())


@pytest.mark.parametrize("table", ["dictionary", "corpora"])
@pytest.mark.parametrize(("path", "cause"), [("a\\u0000b", "NUL"), ("~nosuchuser/x", "~nosuchuser")])
def test_a_bad_path_in_the_config_gets_a_message(own, table, path, cause):
    own.configure(f'[{table}]\nsources = [{{ path = "{path}" }}]')
    assert cause in own.refusal("build", "words")


@pytest.mark.parametrize("option", ["--csv", "--json"])
def test_output_to_a_file_is_utf8_whatever_the_locale(own, option):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    process = own.spawn("sql", "SELECT 'łódź' AS city", option, env=environment, text=False)
    assert "łódź".encode() in process.communicate()[0]


def test_tables_carry_the_credit_for_their_frequencies(small_dictionary):
    credit = pq.read_metadata(small_dictionary.current / "words.parquet").metadata[b"credit"].decode()
    for asked in (
        "wordfreq",
        "SUBTLEX",
        "freely available",
        "OpenSubtitles",
        "creativecommons.org/licenses/by-sa",
    ):
        assert asked in credit


def stopped(process, is_under_way, number):
    while not is_under_way():
        assert process.poll() is None, process.communicate()
        time.sleep(0.005)
    process.send_signal(number)
    _, messages = process.communicate(timeout=30)
    assert "Traceback" not in messages
    return process.returncode


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_a_query_that_would_take_hours(own, number):
    endless = "SELECT sum(hash(a.range * b.range)) FROM range(1e7::INT) a, range(1e7::INT) b"
    process = own.spawn("sql", f"COPY (SELECT 1) TO '{own.root}/started'; {endless}")
    assert stopped(process, (own.root / "started").exists, number) == 128 + number


def test_sigterm_leaves_nothing_of_a_build(own):
    process = own.spawn("build", "puzzles", "--force")
    staging = own.current.parent / "builds" / ".staging"
    assert stopped(process, lambda: any(staging.glob("*")), signal.SIGTERM) == 128 + signal.SIGTERM
    assert not staging.exists()


def test_scratch_files_go_even_if_the_work_never_hears_the_signal(tmp_path):
    code = f"""if True:
        import hashlib, pathlib
        from pipeline.base.interrupts import stop_promptly
        from pipeline.store.files import replacing
        stop_promptly()
        with replacing(pathlib.Path({str(tmp_path)!r}, "out")) as draft:
            draft.touch()
            hashlib.pbkdf2_hmac("sha256", b"", b"", 2**31 - 1)"""
    process = subprocess.Popen([sys.executable, "-c", code], cwd=CHECKOUT, stderr=subprocess.PIPE, text=True)
    is_busy = lambda: any(tmp_path.glob(".*/new")) and not time.sleep(0.2)  # noqa: E731
    assert stopped(process, is_busy, signal.SIGINT) == 130
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_cache_of_compiled_code_is_compiled_again(tmp_path):
    source = "from pipeline.arrays.compiled import compiled\n@compiled\ndef double(x):\n    return 2 * x\n"
    (tmp_path / "doubling.py").write_text(source)

    def doubled():
        names = {"__name__": "doubling"}
        exec(compile(source, tmp_path / "doubling.py", "exec"), names)
        return names["double"](21), names["double"].stats.cache_hits.total()

    sys.modules["doubling"] = sys.modules[__name__]
    assert [doubled(), doubled()] == [(42, 0), (42, 1)]
    for pattern, share in (("*.nbi", 0), ("*.nbi", 0.5), ("*.nbc", 0), ("*.nbc", 0.5)):
        [path] = tmp_path.glob(f"__pycache__/{pattern}")
        os.truncate(path, int(share * path.stat().st_size))
        assert [doubled(), doubled()] == [(42, 0), (42, 1)]


def test_a_diff_lists_the_settings_that_changed(own):
    own.configure("[dictionary]\nuse_default = false\n[plates]\ntier_weights = [1, 1, 1, 1, 1, 0]")
    own.run("build", "puzzles")
    change = {"key": "plates.tier_weights", "old": [50, 35, 9, 3, 2, 1], "new": [1, 1, 1, 1, 1, 0]}
    assert own.json("builds", "diff")["config_changes"] == [change]
    assert f"plates.tier_weights {json.dumps(change['old'])} ->" in own.run("builds", "diff").stdout


def test_tables_that_nobody_holds_close_at_once(own):
    """A server opens each new build, and seldom collects cycles."""
    tables = open_tables(own.root)
    assert tables.row("FROM words")
    held = weakref.ref(tables)
    del tables
    assert held() is None
