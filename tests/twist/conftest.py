import pytest

from tests.browser import visit  # noqa: F401

REQUIRED = ["planet", "plane", "panel", "plant", "plan", "plate", "late", "tale", "pan", "ant"]
WORDS = [
    *REQUIRED,
    "platen",
    "pelta",
    "nap",
    "letter",
    "stream",
    "team",
    "steam",
    "mast",
    "star",
    "rest",
    "boards",
]
WORDS += ["board", "road", "soar", "bars", "rods"]


@pytest.fixture(scope="package")
def racks(new_mill):
    """PLANET, STREAM and BOARDS are fair. In the first, platen and pelta are rare, and nap is sensitive."""
    mill = new_mill()
    mill.configure("[twist]\nmin_familiar_words = 5")
    mill.build(WORDS, "words")
    mill.run("words", "tag", "nap", "topic=drugs")
    mill.build(WORDS, "twist")
    return mill
