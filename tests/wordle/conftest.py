import pytest

from tests.browser import visit  # noqa: F401
from tests.wordle.support import DICTIONARY, build


@pytest.fixture(scope="package")
def small(new_mill):
    """A workspace with the small lists built. Only read it."""
    mill = new_mill()
    mill.configure('[wordle]\ntree_openers = ["BLIMP"]\n')
    build(mill)
    return mill


@pytest.fixture(scope="package")
def unlisted(new_mill):
    """A workspace that does not know the game's answers. Only read it."""
    mill = new_mill()
    mill.build(DICTIONARY, "wordle")
    return mill
