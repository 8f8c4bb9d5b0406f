import pytest
from wordfreq import top_n_list

import pipeline


@pytest.fixture(scope="package")
def built(new_mill):
    """Only read it. Its list is in the workspace, so a plain `build` keeps to it."""
    mill = new_mill()
    words = [word for word in top_n_list("en", 1200) if word.isalpha() and word.isascii()]
    mill.write("data/raw/dictionaries/small.txt", "\n".join([*words, "nation", "nanny"]))
    mill.configure("[dictionary]\nuse_default = false\n")
    mill.run("build", "puzzles")
    return mill


@pytest.fixture
def game(built, tmp_path):
    """A copy to change."""
    mill = built.copy_to(tmp_path / "game")
    for name in ("data/raw/dictionaries/small.txt", "configs/lexmill.toml"):
        mill.write(name, (built.root / name).read_bytes())
    return mill


@pytest.fixture(scope="package")
def puzzles(built):
    with pipeline.connect(built.root) as connection:
        return connection.sql("FROM puzzles JOIN tiers USING (tier) ORDER BY puzzle").df()
