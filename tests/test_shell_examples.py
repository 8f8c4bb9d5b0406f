"""The `lexmill` and `curl` lines of the docs' `sh` blocks, on a small build."""

import re
import shlex
import shutil
import subprocess

import click
import pytest

from tests.browser import serving
from tests.support import PAGES

BLOCKS = [
    block
    for page in PAGES
    for block in re.findall(r"^```sh\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
]
# These need a screen, a cluster, a port, a whole language, or what only the reader has. Each has tests of its own.
ONLY_PARSED = re.compile(r"twist bot|--scheduler|^serve$|--build |\.gcg|^build$")
WORDS = "about tabletop crane moist speak blunt letter"


def lines_of(program):
    lines = (line for block in BLOCKS for line in re.findall(rf"\b{program} (.*?)(?: &&|$)", block, re.M))
    arguments = dict.fromkeys(shlex.join(shlex.split(line, comments=True)) for line in lines)
    return [line for line in arguments if "bee" not in line.split()]  # test_installed_games.py installs that


@pytest.fixture(scope="module")
def small(new_mill):
    mill = new_mill()
    mill.write("data/raw/dictionaries/small.txt", "\n".join(WORDS.split()))
    mill.configure("[dictionary]\nuse_default = false\n[plates]\nmin_familiar_answers = 0")
    for target in ("plates", "wordle_openers"):
        mill.run("build", target)
    mill.write("reports.tsv", "word\nsnackwich")
    mill.write("answers.txt", "crane\nmoist\nspeak")
    mill.write("guesses.txt", "about\nblunt")
    return mill


@pytest.mark.parametrize("line", lines_of("lexmill"))
def test_a_command_runs_or_at_least_parses(line, small, monkeypatch):
    monkeypatch.chdir(small.root)
    if ONLY_PARSED.search(line):
        monkeypatch.setattr(click.Context, "invoke", lambda *_, **__: None)
    small.run(*shlex.split(line), input="")


@pytest.mark.skipif(not shutil.which("curl"), reason="it needs curl on PATH")
def test_the_requests_get_answers(small):
    lines = lines_of("curl")
    assert lines
    with serving(small) as address:
        for line in lines:
            arguments = shlex.split(line.replace("http://127.0.0.1:8000", address))
            done = subprocess.run(
                ["curl", "--noproxy", "*", "--fail-with-body", *arguments], capture_output=True
            )
            assert done.returncode == 0, done
