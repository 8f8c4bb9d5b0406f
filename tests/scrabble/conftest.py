import pytest

from tests.browser import visit  # noqa: F401

WORDS = (
    "at ta as cat cats act acts scat cast sat tas tat tats taste state sea set eat tea teas seat east shit"
)


@pytest.fixture(scope="package")
def club(new_mill):
    """A workspace with a few words. Only read it."""
    mill = new_mill()
    mill.build(WORDS, "scrabble")
    return mill


@pytest.fixture(scope="package")
def quick(club, tmp_path_factory):
    """The same with ten kinds of tile, so that there are thousands of racks to weigh, not millions."""
    mill = club.copy_to(tmp_path_factory.mktemp("quick"))
    counts = [4 * (chr(65 + place) in "ACEHISTUVW") for place in range(26)]
    mill.configure(f"[scrabble]\ncounts = {counts}\nblanks = 1")
    return mill
