"""Replaying GCG records. The scores here were worked out apart from the code."""

import pytest

from pipeline.games.scrabble.game.sources import our_turn
from tests.scrabble.plain import STANDARD

GAME = """\
#player1 zoé Zoé Müller
#player2 Bob Bob Stone
>zoé: EIQSTUV 8D QUIET +48 48
>Bob: ?AEINRS I8 SZ +36 36
>Bob: ?AEINRS -- -36 0
>zoé: AABSVVW -VVW +0 48
>Bob: ?AEINRS I8 SNARIEd +73 73
>Bob: (challenge) +5 78
>zoé: - +0 48
>Bob: AX 10I .X +25 103
"""
TOTALS = {"zoé": 48, "Bob": 103}


@pytest.fixture
def replay(empty_mill):
    return lambda text, status=0: empty_mill.json(
        "scrabble", "replay", empty_mill.write("game.gcg", text), status=status
    )


@pytest.mark.parametrize(
    "saved",
    [
        GAME,
        GAME.replace("\n", "\r\n\r\n").rstrip(),
        GAME.replace("\n", "\r"),
        GAME.encode("utf-8-sig"),
        GAME.encode("utf-16"),
        GAME.encode("latin-1"),
        GAME.replace(" ", " \t "),
        GAME.replace(">Bob: (ch", "#unknown x\n#note It runs\nonto more lines,\n> even this.\n>Bob: (ch"),
        GAME.split("\n", 2)[2],
        GAME.replace("10I .X +25 103", "10i AX +25 103 AX, and other words"),
        GAME.replace("-- -36", "-- +0"),
        GAME.replace("-VVW", "-3"),
    ],
    ids=range(12),
)
def test_a_record_as_people_save_it_is_the_same_game(replay, saved):
    assert replay(saved) == {"totals": TOTALS, "mismatches": []}


@pytest.mark.parametrize(
    ("ending", "totals"),
    [
        (">Bob: (VW?) +16 119\n>zoé: (time) -10 38", (38, 119)),
        ("#Title a game\nof note\n>zoé: VW (pass) +0 48\n>Bob: K - 0 103\n>zoé: (Time) -10 38", (38, 103)),
        (">Bob: (VW) +8 111\n>zoé: VW (VW) -8 40", (40, 111)),
        (">Bob: K (K) -5 98\n>zoé: VW (VW) +-8 40", (40, 98)),
    ],
)
def test_tiles_left_count_twice_between_the_players(replay, ending, totals):
    assert replay(GAME + ending) == {"totals": dict(zip(TOTALS, totals, strict=True)), "mismatches": []}


@pytest.mark.parametrize(
    "wrong",
    [
        GAME.replace("+73 73", "+70 73"),
        GAME.replace("+73 73", "+73 70"),
        GAME.replace("+73 73", "+70 70").replace("+5 78", "+5 75").replace("25 103", "25 100"),
    ],
    ids=["score", "total", "carried on"],
)
def test_one_fault_is_one_mismatch(replay, wrong):
    assert replay(wrong, status=1) == {"totals": TOTALS, "mismatches": [7]}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (">zoé: ABC 15N CAB +7 55", "runs off the board"),
        (">zoé: ??B 9J be +2 50", "3 blanks"),
        (">zoé: ABC -- -7 41", "no play to withdraw"),
        (">Cy: ABC - +0 0", "third player"),
        (">zoé: ABC 9J BE", "is not GCG"),
        ("stray text", "is not GCG"),
    ],
)
def test_an_impossible_line_is_refused_by_its_number(empty_mill, line, cause):
    refusal = empty_mill.refusal("scrabble", "replay", empty_mill.write("game.gcg", GAME + line))
    assert "game.gcg, line 11" in refusal and cause in refusal


def test_a_broken_move_is_not_taken_for_more_of_a_note(empty_mill):
    path = empty_mill.write("game.gcg", GAME + "#note hm\n>Bob: 9J BE")
    assert "line 12" in empty_mill.refusal("scrabble", "replay", path)


def test_a_file_that_is_no_record_is_refused(empty_mill):
    assert "not a GCG record" in empty_mill.refusal("scrabble", "replay", empty_mill.write("game.gcg", "\n"))
    assert "cannot read" in empty_mill.refusal("scrabble", "advise", "no/such/game.gcg")


@pytest.mark.parametrize("line", ["#rack1 abs?", "#incomplete ABS?"])
def test_advice_starts_from_the_last_play_that_stands(empty_mill, line):
    found = our_turn(empty_mill.write("game.gcg", GAME + line), STANDARD)
    position, play = found.position, found.last_play
    assert (position.rack, play.move) == ("?ABS", {(9, 9): "X"})
    assert (play.board[9][9], position.board[9][9]) == (".", "X")
    found = our_turn(empty_mill.write("game.gcg", GAME + ">Bob: -- -25 78"), STANDARD, rack="ABS")
    assert (found.position.rack, found.last_play, found.position.board[9][9]) == ("ABS", None, ".")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GAME.replace(">zoé: - ", "#rack1 ABS\n>zoé: - "), "Add --rack"),
        (GAME + "#rack1 X", "2 of X"),
        (GAME + ">Bob: (VW) +16 119", "the game is over"),
    ],
    ids=["stale", "impossible", "over"],
)
def test_advice_needs_a_turn_and_a_rack(empty_mill, text, cause):
    assert cause in empty_mill.refusal("scrabble", "advise", empty_mill.write("game.gcg", text))


@pytest.mark.parametrize("command", ["replay", "moves"])
@pytest.mark.parametrize("line", [">Ola: AABEKRŻ 8G ŻABA +20 20", ">Ana: AA[CH]ERST 8G [CH]AT +14 14"])
def test_a_record_in_another_alphabet_says_so(empty_mill, command, line):
    path = empty_mill.write("game.gcg", f"#character-encoding UTF-8\n{line}\n")
    assert "line 2: the record has tiles outside A to Z" in empty_mill.refusal("scrabble", command, path)
