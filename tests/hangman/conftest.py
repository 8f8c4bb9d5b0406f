import pytest

from pipeline.store.query import open_tables
from tests.browser import visit  # noqa: F401
from tests.hangman.plain import rhymes

REAL_WORDS = """copter gopher mopier popper hopper tiger total toast table letter tree reel teeter settle
banana crypt murder drummer tryst fizz jazz hist this hits ox cat strawberries china"""


@pytest.fixture(scope="package")
def words():
    return sorted({*REAL_WORDS.split(), *rhymes(seed=1, count=170)})


@pytest.fixture(scope="package")
def small(new_mill, words):
    """A workspace built from `words`. Only read it."""
    mill = new_mill()
    mill.build(words, "words")
    mill.run("words", "tag", "hist", "sensitivity=2")
    mill.run("words", "tag", "murder", "topic=violence")
    mill.build(words, "hangman")
    return mill


@pytest.fixture(scope="package")
def tables(small):
    return open_tables(small.root)
