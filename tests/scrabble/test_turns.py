"""Every command takes a turn of a record, and a record can be reviewed."""

import pytest
from pytest import approx

from pipeline.games.scrabble.engine.loading import Setup
from pipeline.games.scrabble.game.notation import parse_position
from pipeline.games.scrabble.strategy.chances import chance_to_move
from pipeline.games.scrabble.strategy.choices import choices
from tests.scrabble.plain import cgp

GAME = """\
#player1 Ann Ann
#player2 Bo Bo
>Ann: ACEHITU 8G CAT +10 10
>Bo: AEESTTV J8 SV +11 11
>Bo: AEESTTV -- -11 0
>Ann: EHIUUVW -UVW +0 10
>Bo: AEESTTV J8 SEAT +12 12
>Ann: AT 11H TA. +3 13
"""
SENSITIVE = ">Bo: ACTUUVW 8G CAT +10 10\n>Zoé: AEHISST J8 SEAT +12 12\n"  # a coarser word scores more there
BEFORE_5 = cgp("AEESTTV", r8="6CAT6").replace("0/0 0", "0/10 2")


@pytest.fixture(scope="module")
def record(tmp_path_factory):
    path = tmp_path_factory.mktemp("record") / "game.gcg"
    path.write_text(GAME)
    return path


def test_a_turn_is_the_position_before_that_line(quick, record):
    for command in ("moves", "advise", "endgame", "review", "replay"):
        assert quick.run("scrabble", command, record, "--turn", 5, "--cgp").stdout.strip() == BEFORE_5
    assert quick.json("scrabble", "moves", record, "--turn", 5) == quick.json("scrabble", "moves", BEFORE_5)
    assert quick.json("scrabble", "replay", record, "--turn", 3)["totals"] == {"Ann": 10, "Bo": 11}


def test_replies_and_inference_take_the_rack_of_the_player_who_waits(quick, record):
    ours, second = cgp("EHIUUVW", r8="6CAT6"), cgp("", r8="6CAT6").replace(" / 0/0", " /EHIUUVW 0/10")
    assert quick.run("scrabble", "replies", record, "--turn", 2, "--cgp").stdout.strip() == second
    for command, *move in (("replies",), ("infer", "J8 SV")):
        expected = quick.json("scrabble", command, ours, *move)
        assert quick.json("scrabble", command, second, *move) == expected
        assert quick.json("scrabble", command, record, "--turn", 2) == expected


def test_inference_without_a_turn_is_from_the_last_play(quick, record):
    assert quick.json("scrabble", "infer", record)["played"] == "AT"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("moves", "--turn", 0), "has no turn 0. Use 1 to 7"),
        (("review", "--turn", 8), "has no turn 8"),
        (("infer", "--turn", 4), "puts down no tiles"),
        (("moves",), "does not give the rack"),
    ],
)
def test_a_turn_that_will_not_do_is_refused(empty_mill, record, arguments, cause):
    assert cause in empty_mill.refusal("scrabble", *arguments, record)


def test_a_position_has_no_turns_and_needs_its_move(empty_mill):
    assert "this is a position" in empty_mill.refusal("scrabble", "moves", BEFORE_5, "--turn", 1)
    assert "give the opponent's move" in empty_mill.refusal("scrabble", "infer", BEFORE_5)


def test_what_is_not_followed_is_named(quick, record, tmp_path):
    assert "'lex NWL18;'" in quick.run("scrabble", "moves", BEFORE_5 + " lex NWL18;").stderr
    assert "not followed" not in quick.run("scrabble", "moves", BEFORE_5).stderr
    (path := tmp_path / "game.gcg").write_text("#lexicon CSW21\n#game-type classic\n" + GAME)
    for command in ("moves", "review"):
        notes = quick.run("scrabble", command, path, "--turn", 1).stderr
        assert "#lexicon 'CSW21' is not followed" in notes and "classic" not in notes
    assert "gives 2 of Ann's 7 tiles" in quick.run("scrabble", "moves", record, "--turn", 6).stderr


def test_a_review_sets_each_known_rack_beside_its_best_move(quick, record):
    review = quick.json("scrabble", "review", record)
    rows = {row["turn"]: row for row in review["turns"]}
    assert {turn: (row["played"], row["score"], row["is_withdrawn"]) for turn, row in rows.items()} == {
        1: ("8G CAT", 10, False),
        2: ("J8 SV", 0, True),
        4: ("-UVW", 0, False),
        5: ("J8 SEAT", 12, False),
    }
    engine = Setup(quick.root).engine()
    best = next(choices(engine, parse_position(BEFORE_5, engine.rules)))
    terms = dict(quick.sql("FROM _scrabble_leaves"))
    kept = sum(terms[term] for term in ("E", "T", "V", "ET", "EV", "TV", "1v2c"))
    assert rows[5]["best"] == best.name
    assert rows[5]["loss"] == approx(best.score + best.leave_value - 12 - kept, abs=0.01)
    total = rows[2]["loss"] + rows[5]["loss"]
    assert review["players"]["Bo"] == {
        "loss": approx(total),
        "win_loss": approx(rows[2]["win_loss"] + rows[5]["win_loss"]),
        "turns": 2,
        "missed_bingos": 0,
    }
    notes = quick.run("scrabble", "review", record).stderr
    assert "Left out 1 turn" in notes and "The word list lacks SV," in notes


def test_a_review_gives_the_chance_of_the_best_move_and_what_the_play_gave_up(club, tmp_path):
    mill = club.copy_to(tmp_path)
    mill.configure("[scrabble]\nrack_size = 4")
    path = mill.write("game.gcg", ">Ann: ACST 8G CAT +10 10\n>Bo: QXZJ 9G QXZJ +200 200\n")
    missed, phony = mill.json("scrabble", "review", path)["turns"]
    # The bingo leads by 62 with 92 tiles unseen. CAT leads by 10 and keeps an S, with 93 unseen.
    kept = dict(mill.sql("FROM _scrabble_leaves"))["S"]
    best, played = 1 - chance_to_move(-62, 92), 1 - chance_to_move(-10 - kept, 93)
    assert (missed["win_chance"], missed["win_loss"]) == approx((best, best - played))
    assert phony["win_chance"] > 0.8 and phony["win_loss"] == 0
    assert f"{best:.1%}" in mill.run("scrabble", "review", path).stdout


def test_a_review_names_a_missed_bingo_and_never_gives_a_negative_loss(club, tmp_path):
    mill = club.copy_to(tmp_path)
    mill.configure("[scrabble]\nrack_size = 4")
    path = mill.write("game.gcg", ">Ann: ACST 8G CAT +10 10\n>Bo: QXZJ 9G QXZJ +200 200\n")
    missed, phony = mill.json("scrabble", "review", path)["turns"]
    assert missed["missed_bingo"] == missed["best"] and missed["best_score"] == 62 and missed["loss"] > 0
    assert (phony["loss"], phony["best"], phony["missed_bingo"]) == (0, phony["played"], None)


def test_a_review_holds_back_a_sensitive_best_move(quick, tmp_path):
    (path := tmp_path / "game.gcg").write_text(SENSITIVE)
    hidden, shown = (quick.json("scrabble", "review", path, *flag) for flag in ((), ("--show-sensitive",)))
    assert "SHIT" in shown["turns"][1]["best"] and not shown["held_back"]
    assert "SHIT" not in hidden["turns"][1]["best"] and hidden["held_back"]
