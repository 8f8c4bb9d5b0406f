"""Workspaces. None of them reads the checkout's own config, edits or builds."""

import os
import signal
from functools import cache

import pytest
from hypothesis import settings

from tests.light_sources import light_sources  # noqa: F401
from tests.small_dictionary import own, small_dictionary  # noqa: F401
from tests.support import Mill

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
os.environ.pop("LEXMILL_ROOT", None)
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command sets it
# A shell starts a background job deaf to Ctrl-C, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
os.fsync = lambda _: None  # no test pulls the plug, and waiting for the disk is a tenth of a small build


def pytest_collection_modifyitems(items):
    """The docs start first: they make the default build, and compile the solvers. Files that need either go last."""
    waiting = {
        item.path
        for item in items
        if "default_build" in item.fixturenames or item.path.name == "test_surface.py"
    }
    items.sort(key=lambda item: (item.path.name != "test_docs.py", item.path in waiting))


@pytest.fixture(scope="session")
def default_build(pytestconfig):
    """`default_build("puzzles")` is a shared workspace, built from the defaults up to that stage or game.

    Only read it. It lives in pytest's cache, and fingerprints decide what is built again.
    """
    mill = Mill(pytestconfig.cache.mkdir("default-workspace"))
    mill.configure("[build]\nkeep = 4\nkeep_hours = 0.2\n")

    @cache
    def built(target):
        mill.run("build", target)
        return mill

    return built


@pytest.fixture(scope="session")
def new_mill(pytestconfig, tmp_path_factory):
    """Makes workspaces that hold the slow evidence tables already, and no dictionary's."""
    seed = Mill(pytestconfig.cache.mkdir("seed-workspace"))
    seed.configure("[build]\nkeep = 4\nkeep_hours = 0.2\n")
    seed.run("build", "wordnet")
    seed.run("build", "frequencies")
    return lambda: seed.copy_to(tmp_path_factory.mktemp("mill"))


@pytest.fixture
def mill(new_mill):
    return new_mill()


@pytest.fixture
def empty_mill(tmp_path):
    return Mill(tmp_path / "empty")
