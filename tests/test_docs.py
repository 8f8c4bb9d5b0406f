"""The docs' examples run.

- `console` blocks: each `$ ` line runs in bash, in the page's own copy of the default build. The lines under
  it must match its stdout, with `...` for anything; with no lines under it, it must only succeed.
- `pycon` blocks run as doctests, and `sql` blocks must return rows.
- `toml` blocks must be valid as the workspace's config.
- `sh` blocks are installs, servers and the like. test_shell_examples.py runs what it can of them.
"""

import doctest
import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from pipeline.config import Config
from pipeline.registry import built_in_games
from pipeline.runner import graph
from tests.support import CHECKOUT, PAGES

LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def examples(page):
    return re.findall(r"^```(console|pycon|sql|toml)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def run_console(block, root):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "PYTHONPATH": str(CHECKOUT)}
    for command, expected in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
        done = subprocess.run(
            ["bash", "-c", command], cwd=root, env=environment, capture_output=True, text=True
        )
        assert done.returncode in ((0, 1) if expected.strip() else (0,)), f"{command}\n{done.stderr}"
        if expected.strip():
            is_same = doctest.OutputChecker().check_output(expected, done.stdout, LOOSELY)
            assert is_same, f"{command} printed:\n{done.stdout}{done.stderr}"


def keep_only(mill, games):
    """Or each build on the page would also bring up to date the games that other tests have built."""
    english = graph.graph_of(Config({}))
    wanted = (stage for name in (*games, "definitions") for stage in english.named(name))
    kept = {stage.name for stage in english.with_upstream(wanted)}
    manifest = json.loads((mill.current / "manifest.json").read_bytes())
    manifest["tables"] = {name: table for name, table in manifest["tables"].items() if table["stage"] in kept}
    manifest["sources"] = [source for source in manifest["sources"] if source["stage"] in kept]
    mill.write(mill.current / "manifest.json", json.dumps(manifest))


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.stem)
def test_examples_run(page, default_build, tmp_path, monkeypatch):
    blocks = examples(page)
    shown = "".join(block for kind, block in blocks if kind != "toml")
    games = ["plates", *(game for game in built_in_games() if game in shown)]
    for game in games:
        built = default_build(game)
    mill = built.copy_to(tmp_path)
    keep_only(mill, games)
    mill.configure("")
    monkeypatch.chdir(mill.root)
    names = {}
    for kind, block in blocks:
        if kind == "console":
            run_console(block, mill.root)
        elif kind == "sql":
            assert mill.sql(block), block
        elif kind == "toml":
            graph.every_stage()
            Config(
                {key: value for key, value in tomllib.loads(block).items() if key != "format_version"}
            ).check()
        else:
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert not doctest.DocTestRunner(optionflags=LOOSELY).run(test, clear_globs=False).failed
            names = test.globs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
