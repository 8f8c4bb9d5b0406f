"""The generator finds each legal move once, with its score."""

import numpy as np
import pytest

from pipeline.games.scrabble import solver
from pipeline.games.scrabble.game.notation import move_name, parse_move, parse_position
from pipeline.games.scrabble.game.rules import score
from pipeline.games.scrabble.search import generator
from pipeline.games.scrabble.search.hands import Hands
from tests.scrabble.plain import STANDARD, Scene, all_moves, cgp, engine_for, tiles_of


def generated(engine, board, tiles):
    hands = Hands(tiles, engine.rules.rack_size)
    moves = engine.generator.moves(board, hands)
    placements = [moves.move(place) for place in range(len(moves.score))]
    assert hands.names(moves.hand) == [tiles_of(move.values()) for move in placements]
    found = {frozenset(move.items()): points for move, points in zip(placements, moves.score, strict=True)}
    assert len(found) == len(placements)
    return found


@pytest.mark.parametrize("seed", range(16))
def test_moves_equal_a_brute_force(seed):
    scene = Scene(seed)
    for tiles in (scene.position.rack, scene.pool):
        assert generated(scene.engine, scene.position.board, tiles) == scene.moves(tiles)


@pytest.mark.parametrize("rack", ["AEINRST", "??AENST", "???AEST", "?", "S"])
def test_moves_equal_a_brute_force_to_the_edges_of_the_standard_board(rack):
    words = {"AT", "TA", "AS", "RETAINS", "STAINER", "NASTIEST", "SEA", "TEAS", "ENTERTAINMENTS", "TENT"}
    rows = {f"r{number}": f"14{letter}" for number, letter in zip(range(9, 16), "ASTIESt", strict=True)}
    board = parse_position(cgp("", r8="3ERTaINMENTSN", **rows), STANDARD).board
    engine = engine_for(words, blanks=3)
    assert generated(engine, board, rack) == all_moves(words, board, rack, engine.rules) != {}


@pytest.mark.parametrize("seed", range(8))
def test_a_written_move_reads_back_with_its_score(seed):
    scene = Scene(seed, turns=2)
    position = scene.position._replace(rack="")
    moves = scene.engine.generator.moves(position.board, Hands(scene.pool, 4))
    for place, name in enumerate(moves.names(np.arange(len(moves.score)))):
        move = parse_move(name, position, scene.rules)
        assert move_name(position.board, move) == name
        assert (move, score(position.board, move, scene.rules)) == (moves.move(place), moves.score[place])


def test_no_move_is_lost_when_the_words_outgrow_their_room(monkeypatch):
    monkeypatch.setattr(generator, "USUAL_WORDS", 2)
    scene = Scene(1, turns=1)
    assert generated(scene.engine, scene.position.board, scene.pool) == scene.moves(scene.pool) != {}


def test_a_blank_is_one_tile_and_scores_nothing():
    engine = engine_for(["fizz", "fez", "fizzy"])
    moves = dict(engine.generator.ranked(parse_position(cgp("fiz?"), STANDARD), 0))
    assert {(name.split()[1], points) for name, points in moves.items()} == {
        ("FIZz", 30),
        ("FIzZ", 30),
        ("FeZ", 28),
    }


def test_first_moves_are_across_only(club):
    assert club.json("scrabble", "moves", cgp("AT")) == [
        {"move": move, "score": 4} for move in ("8G AT", "8G TA", "8H AT", "8H TA")
    ]


def test_one_tile_counts_once_and_scores_both_words(club):
    moves = club.json("scrabble", "moves", cgp("S", r7="8TA5", r8="6CAT6"), "--limit", "0")
    assert [row for row in moves if row["move"] in ("8G (CAT)S", "J7 (A)S")] == [
        {"move": "8G (CAT)S", "score": 8}
    ]


def test_a_limit_keeps_the_first_moves(club):
    position = cgp("?AEST", r8="6CAT6")
    everything = solver.moves(position, root=club.root)
    assert [row["score"] for row in everything] == sorted((row["score"] for row in everything), reverse=True)
    assert club.json("scrabble", "moves", position, "--limit", "7") == everything[:7]


def test_no_move_is_a_negative_answer(club):
    assert club.json("scrabble", "moves", cgp("QZ"), status=1) == []


def test_the_board_is_drawn(club):
    assert " 8 = . . ' . . C a T . . ' . . =" in club.run("scrabble", "moves", cgp("S", r8="6CaT6")).stdout


@pytest.mark.parametrize("command", ["moves", "advise"])
def test_the_note_says_that_the_best_move_is_held_back(quick, command):
    assert "the best" in quick.run("scrabble", command, cgp("HIST")).stderr


def test_the_note_says_that_the_likeliest_reply_is_held_back(club, tmp_path):
    mill = club.copy_to(tmp_path)
    counts = [int(chr(65 + place) in "HISTBDFG") for place in range(26)]
    mill.configure(f"[scrabble]\ncounts = {counts}\nblanks = 0\nrack_size = 4")
    assert "the likeliest" in mill.run("scrabble", "replies", cgp("BDFG")).stderr


def test_a_sensitive_word_is_legal_but_shown_only_when_asked_for(quick):
    position = cgp("HISTA")
    assert "8H SHIT" in [row["move"] for row in quick.json("scrabble", "moves", position)]
    for command, *arguments in (
        ("moves", position),
        ("advise", position, "--json"),
        ("replies", cgp(""), "--limit", 0),
    ):
        hidden = quick.run("scrabble", command, *arguments)
        assert "SHIT" not in hidden.stdout and "--show-sensitive" in hidden.stderr
        shown = quick.run("scrabble", command, *arguments, "--show-sensitive")
        assert "SHIT" in shown.stdout and "--show-sensitive" not in shown.stderr


def test_the_board_in_the_config_applies_at_once(club, tmp_path):
    mill = club.copy_to(tmp_path)
    assert solver.moves(cgp("AT"), root=mill.root)[0]["score"] == 4
    mill.configure('[scrabble]\nboard = ["...", ".T.", "..."]')
    assert solver.moves("3/3/3 AT", root=mill.root)[0] == {"move": "2A AT", "score": 6}
    mill.configure('[scrabble]\nboard = ["..", ".."]')
    assert "scrabble.board must be a square whose side is odd" in mill.refusal("scrabble", "moves", "2/2 AT")
