"""One small build of every game, and a clock that moves only when a test moves it."""

import pytest

from tests.browser import visit  # noqa: F401
from tests.play.support import SENSITIVE, WORDS, Clock


@pytest.fixture(scope="session")
def built(new_mill):
    mill = new_mill()
    for word in SENSITIVE:
        mill.run("words", "tag", word, "sensitivity=2")
    for target in ("plates", "twist", "hangman", "wordle_openers"):
        mill.build(WORDS, target)
    return mill


@pytest.fixture
def mill(built, tmp_path):
    """A copy to play in, since play writes to its workspace."""
    copy = built.copy_to(tmp_path)
    copy.write("data/raw/edits.tsv", (built.root / "data/raw/edits.tsv").read_bytes())
    return copy


@pytest.fixture
def clock():
    return Clock()
