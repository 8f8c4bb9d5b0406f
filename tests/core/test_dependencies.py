"""A stage reruns for the code that it depends on, and for no other."""

import json
import shutil

import pytest

from pipeline.languages import ENGLISH, GENERIC
from pipeline.runner import graph
from pipeline.runner.dependencies import dependencies
from tests.support import CHECKOUT

GRAPHS = {package: graph.Graph(package) for package in (ENGLISH, GENERIC)}
STAGES = GRAPHS[ENGLISH].stages


def depending_on(module, whole=GRAPHS[ENGLISH]):
    """The stages that depend on a module, or on any of a package."""
    return {
        name
        for name, stage in whole.stages.items()
        if any(
            f"{each}.".startswith(f"{module}.")
            for each in dependencies(stage, whole.bundle_modules(stage))[0]
        )
    }


@pytest.mark.parametrize(("own", "other"), [(ENGLISH, GENERIC), (GENERIC, ENGLISH)])
def test_a_language_depends_on_its_own_code_and_not_on_the_other_kind(own, other):
    assert depending_on(other, GRAPHS[own]) == set()
    assert depending_on(f"{own}.linguist", GRAPHS[own]) >= {"tags", "words", "wordle_list"}


@pytest.mark.parametrize(
    ("module", "stages"),
    [
        ("pipeline.console", set()),
        ("pipeline.cli.build", set()),
        ("pipeline.games.plates.play.terminal", set()),
        ("pipeline.games.plates.solver", set()),
        ("pipeline.games.plates.answers.rating", {"answers"}),
        ("pipeline.sources.corpus.wikitext", {"corpus_counts"}),  # reached only from inside a function
    ],
)
def test_a_module_reaches_only_the_stages_that_import_it(module, stages):
    assert depending_on(module) == stages


def test_every_stage_depends_on_the_writer():
    assert depending_on("pipeline.store.parquet") == set(STAGES)


def test_a_stage_depends_on_the_libraries_that_it_imports():
    assert "wordfreq" in dependencies(STAGES["frequencies"])[1]
    assert "wordfreq" not in dependencies(STAGES["answers"])[1]


def test_an_edit_to_the_code_reruns_the_stage_that_uses_it(mill, tmp_path):
    mill.build("about tabletop")
    package = shutil.copytree(CHECKOUT / "pipeline", tmp_path / "pipeline")
    for shipped in ("configs", "data"):
        (tmp_path / shipped).symlink_to(CHECKOUT / shipped)
    for name in ("console.py", "games/plates/play/terminal.py", "games/plates/answers/rating.py"):
        with (package / name).open("a") as file:
            file.write("# an edit\n")
    process = mill.spawn("build", "puzzles", "--words", mill.root / "words.txt", "--json", cwd=tmp_path)
    assert json.loads(process.communicate()[0])["ran"] == ["answers"]
