"""A board as a player has it: a grid, a rack alone, and the rules of Words With Friends."""

from collections import Counter
from string import ascii_uppercase

import pytest

from pipeline.config import Config
from pipeline.games.scrabble.config import FriendsRules
from pipeline.games.scrabble.game.notation import draw, write_board
from pipeline.games.scrabble.game.sources import our_turn
from tests.scrabble.plain import STANDARD, Scene, cgp

POSITION = cgp("AEST?", r8="6CAt6")
ROWS = ["." * 15] * 7 + ["......CAt......"] + ["." * 15] * 7


@pytest.mark.parametrize("seed", range(8))
def test_a_grid_is_the_position_of_its_cgp_however_it_is_laid_out(seed):
    scene = Scene(seed, turns=1 + seed % 3)
    (board, rack), rules = scene.position, scene.rules
    assert our_turn(f"{write_board(board)} {rack}/", rules).position == scene.position
    plain, spaced = "\n".join(board), "\r\n\r\n".join(map(" ".join, board))
    for grid in (plain, plain.replace(".", "_"), spaced, draw(board, rules)):
        assert our_turn(grid, rules, rack=" ".join(rack)).position == scene.position


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_with_a_grid_gives_the_moves_of_its_cgp(club, tmp_path, encoding):
    (path := tmp_path / "board.txt").write_text("\n".join(ROWS), encoding)
    expected = club.json("scrabble", "moves", POSITION, "--limit", 0)
    assert club.json("scrabble", "moves", path, "--rack", "aest?", "--limit", 0) == expected
    assert "--rack" in club.refusal("scrabble", "moves", path)


def test_a_grid_with_no_capital_has_no_blank():
    assert our_turn("\n".join(ROWS).lower(), STANDARD, rack="A").position.board[7] == "......CAT......"


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (ROWS[1:], "grid of 15 rows: it has 14"),
        ([*ROWS[:-1], "..."], "line 15: the row has 3 squares"),
        (["é" + "." * 14, *ROWS[1:]], "line 1: 'é' is no tile"),
        (["A" + "." * 14, *ROWS[1:]], "A1 is not joined"),
    ],
)
def test_a_bad_grid_is_refused(empty_mill, rows, cause):
    path = empty_mill.write("board.txt", "\n".join(rows))
    assert cause in empty_mill.refusal("scrabble", "moves", path, "--rack", "AT")


def test_a_rack_alone_asks_for_the_first_move(club):
    expected = club.json("scrabble", "moves", cgp("ACST?"))
    assert (
        club.json("scrabble", "moves", "cats?")
        == club.json("scrabble", "moves", "--rack", "CATS?")
        == expected
    )


def test_a_missing_file_is_no_rack_when_the_rack_is_given(empty_mill):
    assert "board" in empty_mill.refusal("scrabble", "moves", "board", "--rack", "CATS")


def test_friends_have_the_published_board_and_tiles():
    """As the sources in docs/scrabble.md give them."""
    rules = Config({}).section(FriendsRules)
    counts = {13: "E", 9: "A", 8: "IO", 7: "T", 6: "R", 5: "DNS", 4: "HLU", 3: "G", 2: "BCFMPVWY", 1: "JKQXZ"}
    points = {10: "JQZ", 8: "X", 5: "KV", 4: "BCFMPW", 3: "GHY", 2: "DLNU", 1: "AEIORST"}
    for ours, theirs in ((rules.counts, counts), (rules.points, points)):
        expected = {letter: number for number, letters in theirs.items() for letter in letters}
        assert dict(zip(ascii_uppercase, ours, strict=True)) == expected
    assert (sum(rules.counts) + rules.blanks, rules.bingo_bonus) == (104, 35)
    assert Counter("".join(rules.board)) == {"T": 8, "D": 12, "t": 16, "d": 24, ".": 165}
    assert rules.board == rules.board[::-1] == tuple(map("".join, zip(*rules.board, strict=True)))


def test_friends_rules_score_a_move_and_a_record(club, tmp_path):
    # The centre doubles nothing, but TASTE from D8 reaches a double word. C is worth 4.
    moves = club.json("scrabble", "moves", "ACESTT", "--rules", "friends", "--limit", 0)
    assert {"move": "8D TASTE", "score": 10} in moves and {"move": "8G CAT", "score": 6} in moves
    (path := tmp_path / "game.gcg").write_text(">Ann: AEINRST 8H RETAINS +51 51\n")
    assert club.json("scrabble", "replay", path, "--rules", "friends")["mismatches"] == []
    assert club.json("scrabble", "replay", path, status=1)["mismatches"] == [1]
