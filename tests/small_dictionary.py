"""A small dictionary to edit, compare and export."""

import pytest

WORDS = """
    about apple bicarbonate board cat child constructor goose jump leader null occur occurred plane pool receive
    run separate steward swear swearing table tabletop there top walk weird wrestle zebra"""


@pytest.fixture(scope="session")
def small_dictionary(new_mill):
    """Only read it. Its list is in the config, so a plain `build` keeps to it."""
    mill = new_mill()
    mill.write("data/raw/dictionaries/small.txt", "\n".join(WORDS.split()))
    mill.configure("[dictionary]\nuse_default = false\n")
    mill.run("build", "puzzles")
    return mill


@pytest.fixture
def own(small_dictionary, tmp_path):
    """A copy of `small_dictionary` to edit."""
    mill = small_dictionary.copy_to(tmp_path / "own")
    for name in ("data/raw/dictionaries/small.txt", "configs/lexmill.toml"):
        mill.write(name, (small_dictionary.root / name).read_bytes())
    return mill
