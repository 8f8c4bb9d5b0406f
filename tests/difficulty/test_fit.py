import json

import numpy as np
import pandas as pd
import pytest

from benchmarks.simulated_players import POPULATIONS, simulate
from pipeline.games.plates import solver
from tests.difficulty.support import OWN_LOG, UNLIKE, lines, play, save, simulated

FIT = "data/raw/plates-fit.json"
PRESENT = "as the present difficulty says"


def agreement(mill, truth):
    difficulty = mill.column("SELECT difficulty FROM puzzles ORDER BY puzzle")
    return pd.Series(difficulty).corr(pd.Series(truth), method="spearman")


@pytest.mark.parametrize("population", [name for name in POPULATIONS if name not in ("noise", PRESENT)])
def test_five_thousand_plays_bring_difficulty_to_the_truth(game, puzzles, population):
    truth = POPULATIONS[population](puzzles)
    save(game, simulated(puzzles, population, 5000))
    assert agreement(game, truth) < 0.8
    result = game.json("plates", "fit")
    assert (result["is_better"], result["path"]) == (True, str(game.root / FIT))
    assert result["score_after"] > result["score_before"]
    assert game.json("build", "puzzles")["ran"] == ["puzzles"]
    assert agreement(game, truth) >= 0.9


@pytest.mark.parametrize("population", ["noise", PRESENT])
def test_a_log_with_nothing_to_teach_writes_no_fit_and_misplaces_nothing(game, puzzles, population):
    for seed in range(2):
        save(game, simulated(puzzles, population, 3000, seed))
        result = solver.fit(root=game.root)
        assert (result["is_better"], result["path"], (game.root / FIT).exists()) == (False, None, False)
        assert result["more_plays_needed"] > 0
        assert solver.report(root=game.root)["misplaced"] == []


def test_players_who_find_the_order_reversed_get_a_fit(game, puzzles):
    save(game, simulate(puzzles, -POPULATIONS[PRESENT](puzzles), 1000, 0))
    result = game.json("plates", "fit", "--dry-run")
    assert (result["is_better"], result["path"], (game.root / FIT).exists()) == (True, None, False)


def test_plates_that_play_unlike_their_tier_are_found(game, puzzles):
    easy, hard = (puzzles.puzzle[puzzles.tier == tier].iloc[0] for tier in (1, 5))
    odd = [play(plate=easy, outcome="timed_out", seconds=60, game=number) for number in range(15)]
    odd += [play(plate=hard, seconds=3 + number / 10, game=number) for number in range(15)]
    save(game, pd.concat([simulated(puzzles, PRESENT, 3000), pd.DataFrame(odd).assign(seat=range(30))]))
    found = {row["puzzle"]: row for row in game.json("plates", "report")["misplaced"]}
    assert found.keys() == {easy, hard}
    assert found[easy]["likely_tier"] > 2
    assert found[hard]["likely_tier"] < 4
    assert min(row["certainty"] for row in found.values()) > 0.99


@pytest.mark.parametrize("outcome", ["answered", "timed_out"])
def test_a_log_in_which_every_play_is_alike_writes_no_fit(game, outcome):
    game.write(OWN_LOG, lines(*[play(outcome=outcome, seconds=0)] * 150))
    assert "none was written" in game.run("plates", "fit").stdout
    assert game.json("plates", "report")["misplaced"] == []


def test_a_fit_is_explained_and_deleting_it_goes_back(game, puzzles):
    game.configure("[dictionary]\nuse_default = false\n[plates]\npinned = { ABT = 6 }\n")
    game.run("build", "puzzles")
    tables, before = game.table_bytes(), game.json("plates", "show", "NAN")
    save(game, simulated(puzzles))
    assert "Run `lexmill build`" in game.run("plates", "fit").stdout
    game.run("build", "puzzles")
    shown, changes = game.json("plates", "show", "NAN"), game.json("builds", "diff")
    assert before["fit"] is None
    assert (shown["fit"]["blend_difficulty"], shown["fit"]["blend_tier"]) == (
        before["difficulty"],
        before["tier"],
    )
    assert "The fit to 1,500 plays" in shown["explanation"]
    assert game.json("plates", "show", "ABT")["tier"] == 6
    [change] = changes["fit_changes"]
    assert change["old"] == "the blend"
    assert f"1,500 plays that moves {len(changes['tier_changes']):,} puzzles" in change["new"]
    assert np.ptp(game.column("SELECT puzzle_count FROM tiers")) <= 3
    (game.root / FIT).unlink()
    game.run("build", "puzzles")
    assert game.table_bytes() == tables


def test_a_later_fit_is_judged_only_on_plays_that_the_present_one_has_not_seen(game, puzzles):
    first = simulated(puzzles, UNLIKE, 600)
    save(game, first)
    game.run("plates", "fit")
    game.run("build", "puzzles")
    kept = (game.root / FIT).read_bytes()
    assert (game.json("plates", "fit")["new_plays"], (game.root / FIT).read_bytes()) == (0, kept)
    later = simulated(puzzles, "put off by odd letters", 1500, 1)
    save(game, pd.concat([first, later.assign(game=later.game + 600)]))
    result = game.json("plates", "fit")
    assert (result["plays"], result["held_out"], result["is_better"]) == (2100, 1500, True)


def test_a_fit_that_is_damaged_or_for_another_game_is_named(game):
    fit = {"format_version": 1, "language": "en-GB", "plate_length": 3, "plays": 9, "plays_checksum": ""}
    fit |= {"intercept": 2, "weights": {}, "shifts": {"ABT": [1, 9], "QQQ": [1, 9]}}
    for change, message in (
        ({"format_version": 2}, "Upgrade Lexmill"),
        ({"weights": {"luck": 1}}, "'luck', which is not a feature"),
        ({"intercept": "x"}, "is not a fit"),
    ):
        game.write(FIT, json.dumps(fit | change))
        assert message in game.refusal("build", "puzzles")
    game.write(FIT, json.dumps(fit | {"plate_length": 4}))
    assert "is not used" in game.run("build", "puzzles").stderr
    game.write(FIT, json.dumps(fit).encode("utf-8-sig"))
    game.run("build", "puzzles")
    assert game.column("SELECT arg_max(puzzle, difficulty) FROM puzzles") == ["ABT"]
