"""A workspace with a calendar, a fit, a saved game and a site, as an earlier release left it, opens whole."""

import json
import shutil
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

import pipeline
from pipeline.base.workspace import Workspace
from pipeline.config import Config
from pipeline.runner import graph
from pipeline.web.app import create_app
from tests.support import Mill

HERE = Path(__file__).parent
SAVED_GAME = "/api/plates/games/3c4885810429302555d161ce9b7c3d42"


@pytest.fixture
def old(tmp_path):
    return Mill(shutil.copytree(HERE / "format-2", tmp_path / "old", symlinks=True))


def answers(mill):
    return {
        "plates": [row["word"] for row in mill.json("plates", "solve", "ABT")],
        "days": [row["puzzle"] for row in mill.json("plates", "daily", "--date", "2090-01-06", "--days", 2)],
        "fitted": mill.json("plates", "show", "ABT")["fit"]["all_plays"],
        "topic": mill.json("words", "show", "gopher")["topic"],
        "declined": mill.json("words", "triage", mill.write("reports.txt", "zorble"))[0]["verdict"],
        "wordle": mill.json("wordle", "suggest", "about:00000")["candidates"],
        "hangman": mill.json("hangman", "solve", "co??er")["candidates"],
        "twist": [row["word"] for row in mill.json("twist", "solve", "letter")],
        "scrabble": mill.json("scrabble", "moves", "/".join(["15"] * 15) + " AZ/")[0]["score"],
    }


def test_it_answers_rebuilds_and_rolls_back(old, mill):
    first, before = old.current.resolve().name, answers(old)
    assert (before["days"], before["topic"], before["declined"]) == (["TLT", "TAB"], "violence", "declined")
    assert (before["plates"][0], before["twist"][0], before["scrabble"]) == ("tabletop", "letter", 22)
    shutil.copytree(mill.current.parent / "builds", old.current.parent / "builds", dirs_exist_ok=True)
    old.run("build")
    assert answers(old) == before
    assert old.json("builds", "rollback")["build"] == first
    assert answers(old) == before


@pytest.mark.parametrize("release", ["format-1", "format-2"])
def test_an_older_builds_public_tables_have_todays_columns(release):
    connection = pipeline.connect(HERE / release)
    for [name] in connection.sql("SHOW TABLES").fetchall():
        if name in graph.graph_of(Config({})).makers:
            declared = {column.name: column.type for column in graph.schema_of(name).columns}
            assert {row[0]: row[1] for row in connection.sql(f"DESCRIBE {name}").fetchall()} == declared, name
    assert connection.sql("SELECT sum(draw_chance) FROM puzzles").fetchall()[0][0] == pytest.approx(1)


def test_its_saved_game_goes_on(old):
    game = TestClient(create_app(Workspace(old.root))).get(SAVED_GAME).json()
    assert (game["players"][0]["name"], game["puzzle"]["plate"], len(game["rounds"])) == ("Ada", "TLP", 1)


def test_its_site_is_replaced_unless_it_was_edited(old):
    site = old.root / "exports" / "site"
    edited = shutil.copytree(site, old.root / "edited")
    old.write("edited/index.html", "mine")
    assert "index.html" in old.refusal("export", "--format", "site", edited)
    days = json.loads((site / "plates.json").read_bytes())["calendar"]
    old.run("export", "--format", "site", site)
    assert json.loads((site / "plates.json").read_bytes())["calendar"] == days
    old.run("export", "--format", "site", fresh := old.root / "fresh")
    assert {path.name for path in site.rglob("*")} == {path.name for path in fresh.rglob("*")}
