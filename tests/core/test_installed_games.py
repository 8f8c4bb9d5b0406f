"""Games from other packages: the spelling bee, installed by pip, beside packages that are broken."""

import json
import os
import subprocess
import sys

import pytest

from tests.support import CHECKOUT

WORDS = "impale compile ample apple clam calm lamp lace place palace police pale leap camel impeach exemplar pelicula"
WORDS += " magical chemical ceil email empirical climate metallic tall melt little climax mate tail shit"
STAGE = """
from pyarrow import Table
from pipeline.lexicon.tables import WORDS
from pipeline.stage import Columns, stage

@stage(WORDS._replace(name="{table}"))
def {stage}({reads}: Table) -> Table:
    return {reads}
"""
UNSET = STAGE.format(table="unset", stage="unset", reads="words").replace("Table)", "Table, rules: 'Rules')")
UNSET += "from pipeline.config import Section\nclass Rules(Section, frozen=True):\n    TABLE = 'unset'\n    size: int"
# Each one's files beside a sound defaults.toml, and what its message must say.
BROKEN = {
    "crashes": ({"__init__.py": "1 / 0"}, "ZeroDivisionError"),
    "wordle": ({}, "the name 'wordle' is taken"),
    "sql": ({}, "the name 'sql' is taken"),
    "lists": ({"__init__.py": "WORD_LISTS = ('twist',)"}, "the word list 'twist' is taken"),
    "settings": ({"defaults.toml": "[plates]\nenabled = false"}, "the config table 'plates' is taken"),
    "garbled": ({"defaults.toml": "[garbled"}, "TOMLDecodeError"),
    "imports": ({"stages.py": "import absent_library"}, "absent_library"),
    "tables": ({"stages.py": STAGE.format(table="answers", stage="mine", reads="words")}, "table 'answers'"),
    "stages": ({"stages.py": STAGE.format(table="mine", stage="tags", reads="words")}, "stage 'tags'"),
    "unset": ({"stages.py": UNSET}, "missing required field `size`"),
    "reads": ({"stages.py": STAGE.format(table="mine", stage="mine", reads="nothing")}, "reads nothing"),
}


def lexmill(mill, packages, *arguments, status=0):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [CHECKOUT, *packages]))}
    process = mill.spawn(*arguments, env=environment, cwd=mill.root)
    output, messages = process.communicate()
    assert process.returncode == status, messages
    return output, messages


def test_an_edit_for_a_game_that_fails_to_load_stops_nothing(own, tmp_path):
    packages = [write_package(tmp_path / "packages", "crashes", BROKEN["crashes"][0])]
    own.write("data/raw/edits.tsv", "action\tword\tgame\nadd\tokapi\tcrashes\n")
    lexmill(own, packages, "words", "add", "gnu")
    lexmill(own, packages, "build", "words", "--only")
    assert own.column("SELECT word FROM words WHERE word IN ('okapi', 'gnu')") == ["gnu"]


def write_package(folder, name, files):
    sound = {"__init__.py": "", "defaults.toml": f"[{name}]\nenabled = true"}
    record = {
        "METADATA": f"Metadata-Version: 2.1\nName: game-{name}\nVersion: 1",
        "entry_points.txt": f"[lexmill.games]\n{name} = game_{name}",
    }
    for inner, contents in ((f"game_{name}", sound | files), (f"game_{name}-1.dist-info", record)):
        for file, text in contents.items():
            (folder / inner / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / inner / file).write_text(text)
    return folder


@pytest.fixture(scope="module")
def bee(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    options = [
        "--quiet",
        "--no-index",
        "--no-build-isolation",
        "--disable-pip-version-check",
        "--target",
        folder,
    ]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *options, CHECKOUT / "examples/spelling-bee"], check=True
    )
    return folder


@pytest.fixture(scope="module")
def built(new_mill, bee, tmp_path_factory):
    """The workspace, and the messages of a build that had the broken packages beside the bee."""
    broken = tmp_path_factory.mktemp("broken")
    for name, (files, _) in BROKEN.items():
        write_package(broken, name, files)
    mill = new_mill()
    mill.configure("[bee]\nmin_common_words = 3\n[crashes]\nenabled = false")
    words = mill.write("words.txt", "\n".join(WORDS.split()))
    _, messages = lexmill(mill, [bee, broken], "build", "bee", "--words", words)
    mill.configure("")
    return mill, messages


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_game_is_named_once_with_its_cause(built, name):
    [message] = [line for line in built[1].splitlines() if f"game_{name}" in line]
    assert BROKEN[name][1] in message


def test_the_bee_deals_a_puzzle_and_solves_it_as_a_brute_force_does(built, bee):
    mill, _ = built
    puzzle = json.loads(lexmill(mill, [bee], "bee", "deal", "--seed", 1, "--json")[0])
    letters = {puzzle["centre"], *puzzle["others"]}
    found = json.loads(lexmill(mill, [bee], "bee", "solve", puzzle["centre"], puzzle["others"], "--json")[0])
    plain = {
        word: (1 if len(word) == 4 else len(word)) + 7 * (set(word) == letters)
        for word in WORDS.split()
        if set(word) <= letters and puzzle["centre"] in word
    }
    assert {row["word"]: row["points"] for row in found["common"] + found["bonus"]} == plain
    assert any(row["is_pangram"] for row in found["common"])
    assert puzzle["common_words"] == len(found["common"])
    assert puzzle["ranks"][-1]["points"] == sum(row["points"] for row in found["common"])


def test_every_puzzle_has_a_familiar_and_clean_pangram(built):
    rows = built[0].sql(
        "SELECT letters, word, is_familiar, is_clean FROM bee_puzzles JOIN words ON word = pangram"
    )
    assert rows
    assert all(sorted(set(word)) == list(letters) and all(traits) for letters, word, *traits in rows)


def test_a_build_answers_once_its_game_is_uninstalled(built):
    assert built[0].json("words", "show", "apple")["form"] == "base"


def test_a_game_whose_commands_fail_to_load_gets_one_message(built, tmp_path):
    broken = write_package(tmp_path, "mute", {"commands.py": "raise RuntimeError('no voice')"})
    _, messages = lexmill(built[0], [broken], "mute", "deal", status=2)
    [message] = messages.splitlines()
    assert "no voice" in message


def test_the_server_mounts_the_routes_and_pages_of_the_games_that_load(built, bee, tmp_path):
    write_package(tmp_path, "deaf", {"routes.py": "import absent_library", "web/deaf.html": ""})
    write_package(tmp_path, "rival", {"web/wordle.html": ""})
    code = """if True:
        import json
        from fastapi.testclient import TestClient
        from pipeline.web.app import create_app
        from pipeline.base.workspace import Workspace
        client = TestClient(create_app(Workspace.find(".")))
        paths = ["/bee", "/static/bee/bee.js", "/api/bee/deal", "/wordle", "/deaf"]
        print(json.dumps([client.get(path).status_code for path in paths]), "/bee" in client.get("/").text)"""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [CHECKOUT, bee, tmp_path]))}
    done = subprocess.run(
        [sys.executable, "-c", code], env=environment, cwd=built[0].root, capture_output=True, text=True
    )
    assert done.stdout.strip() == "[200, 200, 200, 200, 404] True", done.stderr
    assert "absent_library" in done.stderr
    assert "the page '/wordle' is taken" in done.stderr
