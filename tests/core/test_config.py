"""Workspaces and their config."""

import re

import pytest

from pipeline.base.workspace import Workspace
from pipeline.config import Config
from pipeline.runner import graph


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        (
            "[plates]\ntier_weight = [1]",
            "plates.tier_weight is not a setting. Did you mean plates.tier_weights?",
        ),
        ("[plate]\nenabled = true", "Did you mean plates?"),
        ("plates = 3", "plates must be a table"),
        (
            "[plates]\ntier_weights = [5, 4, 3, 2, 1]",
            "plates.tier_weights has 5 values, but there are 6 tiers.",
        ),
        ("[plates]\ntier_weights = [0, 0, 0, 0, 0, 0]", "plates.tier_weights needs a value above 0"),
        ("[plates]\ntier_shares = [1, 1, 1, 1, 1, nan]", "plates.tier_shares[5]"),
        ("[plates]\nposition_weight = 1.5", "plates.position_weight: Expected `float` <= 1"),
        ("[plates]\nmile_thresholds = [0.5, 0.2]", "plates.mile_thresholds must rise"),
        ("[plates]\nmax_length = 3", "plates.max_length must be 0"),
        ("[plates]\nblocked = ['AB']", "plates.blocked has 'AB'"),
        ("[plates]\npinned = { ABT = 7 }", "plates.pinned"),
        ("[plates]\nenabled = 'no'", "plates.enabled"),
        ("[build]\nkeep = 'all'", "build.keep: Expected `int`"),
        ("[dictionary]\nsources = [{ file = 'a.txt' }]", "unknown field `file`"),
        ("[plates\n", "line 1"),
        ("a = " + "[" * 5000, "not valid TOML"),
        ("format_version = 2", "format 2"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_config_is_refused_with_its_cause(empty_mill, toml, cause):
    empty_mill.configure(toml)
    message = empty_mill.refusal("build")
    assert "lexmill.toml" in message
    assert cause in message
    assert not empty_mill.current.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_config_reads_the_same_however_it_was_saved(empty_mill, encoding):
    empty_mill.write(
        "configs/lexmill.toml", "# réglages du café\r\n[plates]\r\nmax_length = 12\r\n".encode(encoding)
    )
    values = Config.load(Workspace(empty_mill.root)).values
    assert (values["plates"]["max_length"], values["plates"]["min_length"]) == (12, 4)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("name", ["año", "café", "straße"])
def test_one_accent_in_a_long_config_is_read_rightly(empty_mill, encoding, name):
    text = "# A line of plain words.\n" * 300 + f'[dictionary]\nsources = [{{ path = "{name}" }}]'
    empty_mill.write("configs/lexmill.toml", text.encode(encoding))
    tables = Config.load(Workspace(empty_mill.root)).values.values()
    assert [each["path"] for table in tables for each in table.get("sources", ())] == [name]


def test_init_writes_a_short_config_whose_every_line_works(empty_mill):
    assert str(empty_mill.root) in empty_mill.run("init", empty_mill.root).stdout
    workspace = Workspace(empty_mill.root)
    assert Config.load(workspace).values == Config({}).values
    written = workspace.config_file.read_text()
    assert len(written.splitlines()) < 40
    workspace.config_file.write_text(re.sub(r"^#(?=\w)", "", written, flags=re.M))
    graph.every_stage()
    Config.load(workspace).check()
    assert Config.load(workspace).values["plates"]["min_length"] == 5
    assert "exists already" in empty_mill.refusal("init", empty_mill.root)


def test_the_workspace_is_the_option_then_the_variable_then_the_nearest_folder(
    empty_mill, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    assert Workspace.find().root.name == "lexmill"
    empty_mill.configure("")
    monkeypatch.chdir(empty_mill.root / "configs")
    assert Workspace.find().root == empty_mill.root
    monkeypatch.setenv("LEXMILL_ROOT", str(tmp_path / "variable"))
    assert Workspace.find().root == tmp_path / "variable"
    assert Workspace.find(tmp_path / "option").root == tmp_path / "option"


def test_init_keeps_builds_and_players_logs_out_of_git_and_spares_a_projects_own_files(empty_mill):
    ignored, makefile = empty_mill.write(".gitignore", "node_modules"), empty_mill.write("Makefile", "mine:")
    empty_mill.run("init", empty_mill.root)
    assert {"node_modules", "/data/play/", "/data/processed/"} <= set(ignored.read_text().splitlines())
    assert makefile.read_text() == "mine:"
    empty_mill.run("init", empty_mill.root / "new", "--language", "EN_gb")
    assert "export --format site" in (empty_mill.root / "new" / "Makefile").read_text()
    assert 'code = "en-GB"' in (empty_mill.root / "new" / "configs" / "lexmill.toml").read_text()
