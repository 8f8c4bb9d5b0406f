"""One small build, and a clock that moves only when a test moves it."""

import pytest
from fastapi.testclient import TestClient

from pipeline.base.workspace import Workspace
from pipeline.web.app import create_app
from tests.browser import visit  # noqa: F401
from tests.play.support import ACCENTED_WORDS, SENSITIVE, TOPICAL, WORDS, Clock, copy_of

SPANISH = '[language]\ncode = "es"\n'


@pytest.fixture(scope="session")
def built(new_mill):
    mill = new_mill()
    for word in SENSITIVE:
        mill.run("words", "tag", word, "sensitivity=2")
    mill.run("words", "tag", TOPICAL, "topic=violence")
    mill.build(WORDS, "plates")
    return mill


@pytest.fixture(scope="session")
def every_game(built, tmp_path_factory):
    """Only read it."""
    mill = copy_of(built, tmp_path_factory.mktemp("every"))
    for target in ("twist", "hangman", "wordle_openers"):
        mill.build(WORDS, target)
    return mill


@pytest.fixture(scope="session")
def spanish(new_mill):
    mill = new_mill()
    mill.configure(SPANISH)
    mill.build(ACCENTED_WORDS, "words")
    return mill


@pytest.fixture(scope="session", params=[2, 4])
def accented(request, spanish, tmp_path_factory):
    """A Spanish build, where ñ is a letter and é is not, at each of the other lengths of plate."""
    mill = spanish.copy_to(tmp_path_factory.mktemp("accented"))
    mill.configure(f"{SPANISH}[plates]\nlength = {request.param}\nmin_familiar_answers = 0")
    mill.build(ACCENTED_WORDS, "plates")
    return mill


@pytest.fixture
def mill(built, tmp_path):
    """A copy to play in, since play writes to its workspace."""
    return copy_of(built, tmp_path)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def serve(mill, clock):
    def client(settings=""):
        mill.configure(settings)
        return TestClient(create_app(Workspace(mill.root), clock=clock))

    return client
