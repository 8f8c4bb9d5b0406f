"""An impossible position or move is refused with its cause, before any table is read."""

import pytest

from pipeline.games.scrabble.game.notation import parse_move, parse_position
from tests.scrabble.plain import EMPTY_BOARD, STANDARD, cgp

CAT = cgp("?EEIIOO", r8="6CAT6")


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (cgp("??", r8="6CaT6"), "3 blanks in play, but the set has 2"),
        (cgp("Z", r8="7ZA6"), "2 of Z in play, but the set has 1"),
        (f"{EMPTY_BOARD} Q/Q 0/0 0", "2 of Q in play"),
        (cgp("A", r3="14"), "row 3 has 14 squares"),
        (cgp("A", r8="7CAT6"), "row 8 has 16 squares"),
        (cgp("A", r2="7é7"), "row 2 has 'é'"),
        (cgp("A", r2="9" * 5000), "row 2 has '999'"),
        ("15/15/15 A/", "this has 3"),
        ("", "a position has 15 rows"),
        (cgp("ABCDEFGH"), "has 8 tiles, but a rack holds 7"),
        (cgp("AB3"), "has '3' in it"),
        (EMPTY_BOARD, "has no rack"),
        (cgp("A", r8="6CAT6", r10="AT13"), "B10 is not joined to the centre"),
        (cgp("A", r8="7CATERERS", r9="AT13"), "B9 is not joined to the centre"),
    ],
    ids=lambda value: value[-24:],
)
def test_an_impossible_position_is_refused(empty_mill, position, cause):
    assert cause in empty_mill.refusal("scrabble", "moves", position)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("8N SEAT", "runs off the board"),
        ("P1 AT", "runs off the board"),
        ("0A AT", "runs off the board"),
        ("8G COTS", "H8 already holds A"),
        ("9G (A)T", "G9, which is empty"),
        ("1A AT", "must touch a tile"),
        ("8G CAT", "puts down 0 tiles"),
        ("9A STRANGLE", "puts down 8 tiles"),
        ("J8 SeaT", "3 blanks in play"),
        ("SEAT", "is not a move"),
    ],
)
def test_an_impossible_move_is_refused(empty_mill, move, cause):
    assert cause in empty_mill.refusal("scrabble", "infer", CAT, move)


@pytest.mark.parametrize("margin", ["-1", "nan"])
def test_a_margin_cannot_be_negative(empty_mill, margin):
    assert "margin cannot be negative" in empty_mill.refusal(
        "scrabble", "infer", CAT, "J8 SEAT", "--margin", margin
    )


@pytest.mark.parametrize("text", ["8F S(CAT)s", "8f S...s", " 8F  SCATs ", "8F S(C)(at)s"])
def test_letters_on_the_board_may_be_written_in_any_way(text):
    assert parse_move(text, parse_position(CAT, STANDARD), STANDARD) == {(7, 5): "S", (7, 9): "s"}


def test_a_sound_position_still_needs_a_build(empty_mill):
    assert "Run `lexmill build`" in empty_mill.refusal("scrabble", "moves", CAT)


def test_a_word_all_in_lower_case_has_no_blanks(quick):
    assert quick.json("scrabble", "infer", cgp("", r8="6CAT6"), "J8 seat")["played"] == "AEST"
