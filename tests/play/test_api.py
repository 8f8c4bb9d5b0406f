"""The JSON API."""

import re
import shutil
import signal
import socket

from fastapi.testclient import TestClient

from pipeline.base.workspace import Workspace
from pipeline.web.app import HERE, create_app
from tests.play.support import WORDS, furthest, join, logged, look, move, reported, running, start
from tests.support import CHECKOUT

FIRST_RELEASE = CHECKOUT / "tests/core/format-1"


def test_routes_give_what_the_commands_give(every_game):
    mill, client = every_game, TestClient(create_app(Workspace(every_game.root)))
    for address, command in {
        "plates/solve?plate=abt&order=shortest": "plates solve abt --order shortest",
        "plates/check?plate=abt&word=About": "plates check abt about",
        "plates/show?plate=abt": "plates show abt",
        "plates/draw?count=3&seed=1": "plates draw --count 3 --seed 1",
        "wordle/suggest?turns=crane:12202&hard=true": "wordle suggest crane:12202 --hard",
        "hangman/solve?template=?op?er&wrong=g": "hangman solve ?op?er --wrong g",
        "hangman/make?tiles=planet&bonus=1:TL&limit=5": "hangman make planet --bonus 1:TL --limit 5",
        "hangman/make?tiles=planet&progress=170": "hangman make planet --progress 170 --limit 20",
        "twist/solve?rack=planet": "twist solve planet",
        "twist/deal?seed=1": "twist deal --seed 1",
    }.items():
        assert client.get(f"/api/{address}").json() == mill.json(*command.split()), address


def test_bad_input_gets_one_sentence(serve):
    client = serve()
    as_json = {"content-type": "application/json"}
    for reply, status, cause in (
        (client.get("/api/plates/solve?plate=a';--"), 400, "not a plate"),
        (client.get("/api/wordle/suggest?strategy=optimal"), 422, "strategy"),
        (client.get("/api/plates/draw?count=1000000"), 422, "count"),
        (client.post("/api/plates/games", json={"route": "moon"}), 400, "coast"),
        (client.post("/api/plates/games", json={"root": "other"}), 422, "root"),
        (client.post("/api/plates/games", content=rb'{"name": "\ud800"}', headers=as_json), 422, "name"),
        (client.post("/api/plates/games", content=b'{"seed": NaN}', headers=as_json), 422, "seed"),
        (client.post("/api/plates/join", json={"code": "NONE"}), 404, "no race"),
    ):
        assert (reply.status_code, cause in reply.json()["detail"]) == (status, True), reply.text


def test_oversized_request_is_refused(serve):
    assert serve().post("/api/plates/games", json={"name": "x" * 70_000}).status_code == 413


def test_file_paths_stay_on_the_server(serve, mill, capsys):
    client = serve()
    (mill.current / "answers.parquet").unlink()
    reply = client.get("/api/plates/solve?plate=abt")
    assert (reply.status_code, str(mill.root) in reply.text) == (409, False)
    assert "answers.parquet" in capsys.readouterr().err


def test_nothing_loads_from_outside(serve):
    client = serve()
    assert client.get("/docs").status_code == client.get("/redoc").status_code == 404
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]
    games = {path.split("/")[2] for path in client.get("/openapi.json").json()["paths"]}
    assert games >= {"plates", "wordle", "hangman", "twist"}
    for path in (*HERE.glob("static/*"), *HERE.parent.glob("games/*/web/*")):
        assert not re.search(r"https?://(?!www.w3.org/2000/svg)|innerHTML", path.read_text("utf-8")), path


def test_rival_sees_no_word_and_no_token_of_yours(serve, mill):
    client = serve()
    host = start(client, mode="race")
    assert (host["phase"], host["puzzle"]) == ("waiting", None)
    guest = client.post("/api/plates/join", json={"code": host["code"].lower()}).json()
    assert client.post("/api/plates/join", json={"code": host["code"]}).status_code == 404
    word = furthest(mill, guest["puzzle"]["plate"])
    assert move(client, host, "answer", number=1, word=word)["verdict"]["accepted"]
    seen = look(client, guest)
    assert [(player["is_done"], player["miles"]) for player in seen.json()["players"]] == [
        (True, 0),
        (False, 0),
    ]
    assert f'"{word}"' not in seen.text
    assert host["token"] not in seen.text
    assert move(client, guest, "skip", number=1)["rounds"][0]["turns"][0]["word"] == word
    move(client, guest, "leave")
    assert look(client, host).json()["phase"] == "finished"


def test_games_are_bounded_and_expire(serve, clock):
    client = serve("[serve]\nmax_games = 2\nidle_minutes = 10")
    finished, idle = start(client), start(client)
    assert client.post("/api/plates/games", json={}).status_code == 429
    move(client, finished, "leave")
    active = start(client)
    assert look(client, finished).status_code == 404
    for _ in range(2):
        clock.now += 400
        assert look(client, active).status_code == 200
    assert look(client, idle).status_code == 404
    assert start(client)["phase"] == "playing"


def test_game_keeps_its_build_even_when_that_is_deleted(serve, mill):
    client = serve()
    old, old_folder = start(client, seed=1), mill.current.resolve()
    word = furthest(mill, old["puzzle"]["plate"])
    new_build = mill.build("jazz fuzzy quiz")["build"]
    assert start(client)["build"] == new_build
    assert client.get("/api/plates/check?plate=jaz&word=jazz").json()["accepted"]
    shutil.rmtree(mill.root / "data/processed")
    reply = move(client, old, "answer", number=1, word=word)
    assert (reply["verdict"]["miles"], reply["game"]["puzzle"]["number"]) == (6, 2)
    assert logged(mill)[0]["build"] == old_folder.name


def test_command_serves_loopback_alone_and_stops_on_ctrl_c(mill):
    with running(mill) as (server, client):
        assert client.get("api/health").json() == {"ok": True}
        assert client.get("api/health", headers={"host": "other.example"}).status_code == 400
        server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.stderr.read()
        assert server.wait() == 130


def flip_a_bit(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.unlink()  # it may be linked to another build's
    path.write_bytes(data)


def test_damaged_build_is_never_served(serve, mill, capsys):
    client = serve()
    mill.build(WORDS[:9])
    flip_a_bit(mill.current / "answers.parquet")
    assert client.get("/api/plates/draw").status_code == 409
    assert "builds verify" in capsys.readouterr().err
    assert "builds verify" in mill.refusal("serve", "--port", 0)


def test_players_get_no_validators_words(serve):
    client = serve()
    for reply, message in (
        (client.post("/api/plates/games", json={"seed": "abc"}), "the seed must be a whole number."),
        (client.get("/api/plates/draw?count=0"), "the count must be 1 or more."),
        (client.get("/api/plates/show"), "the plate is missing."),
        (client.get("/api/plates/solve?plate=abt&order=x"), "the order cannot be used."),
    ):
        assert reply.json()["message"] == message
    without_tables = client.get("/api/twist/solve?rack=planet").json()
    assert "lexmill build" in without_tables["detail"]
    assert "lexmill" not in without_tables["message"]


def test_words_repeat_unless_a_game_says_not(serve):
    client = serve()
    assert [start(client, **asked)["repeat_words"] for asked in ({}, {"repeat_words": False})] == [
        True,
        False,
    ]


def test_report_is_neither_lost_nor_made_twice(serve, mill):
    client = serve()
    game = start(client, seed=1)
    word, address = f"{game['puzzle']['plate']}qq".lower(), f"/api/plates/games/{game['token']}/report"
    assert not move(client, game, "answer", number=1, word="qqqq")["verdict"]["is_reportable"]
    assert move(client, game, "answer", number=1, word=word)["game"]["reportable"] == word
    blocker = mill.write("data/play/reports.tsv", "not,our,columns")
    assert client.post(address).status_code == 409
    blocker.unlink()
    assert [client.post(address).status_code for _ in range(2)] == [200, 400]
    assert not move(client, game, "answer", number=1, word=word)["verdict"]["is_reportable"]
    assert reported(mill) == [word]


def test_rival_who_is_away_strands_nobody_and_can_come_back(serve, mill, clock):
    client = serve()
    host = start(client, mode="race", seed=1)
    guest = join(client, host)
    move(client, guest, "pause", is_wanted=True)
    move(client, host, "skip", number=1)
    assert client.post(f"/api/plates/games/{host['token']}/carry-on").status_code == 400
    clock.now += 16
    assert [player["is_away"] for player in look(client, host).json()["players"]] == [False, True]
    assert move(client, host, "carry-on")["puzzle"]["number"] == 2
    assert move(client, host, "skip", number=2)["puzzle"]["number"] == 3
    assert [row["outcome"] for row in logged(mill)] == ["skipped"] * 2  # none for the one who was not there
    look(client, guest)
    assert move(client, host, "skip", number=3)["puzzle"]["number"] == 3


def test_explanation_goes_from_score_to_miles(serve, mill):
    client = serve()
    answers = mill.sql("SELECT word, score, miles FROM answers WHERE puzzle = 'ABT'")
    for word, score, miles in answers:
        told = client.get(f"/api/plates/explain?plate=abt&word={word}").json()
        assert (told["score"], told["miles"]) == (score, miles)
        assert told["why_score"] == mill.json("words", "show", word)["explanation"]
        assert (
            f"{sum(row[1] <= score for row in answers)} of ABT's {len(answers)} answers" in told["why_miles"]
        )
        further = [row[1] for row in answers if row[2] > miles]
        assert (f"A score of {min(further):g} would" if further else "No answer goes") in told["why_miles"]
    misfit = client.get("/api/plates/explain?plate=abt&word=school").json()
    assert (misfit["reason"].split(":")[0], misfit["score"], misfit["why_miles"]) == (
        "missing letters",
        6,
        None,
    )
    assert misfit["definition"]


def test_build_from_the_first_release_plays(empty_mill):
    shutil.copytree(FIRST_RELEASE, empty_mill.root, symlinks=True)
    client = TestClient(create_app(Workspace(empty_mill.root)))
    game = start(client, mode="race", driver="trucker", repeat_words=False)
    plate = game["puzzle"]["plate"]
    assert move(client, game, "answer", number=1, word=furthest(empty_mill, plate))["verdict"]["accepted"]
    assert client.get(f"/api/plates/explain?plate={plate}&word={furthest(empty_mill, plate)}").json()[
        "why_miles"
    ]
    assert client.get("/api/plates/example").json()["words"]


def test_command_says_why_it_cannot_start(mill, empty_mill):
    assert "lexmill build" in empty_mill.refusal("serve", "--port", 0)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another --port" in mill.refusal("serve", "--port", taken.getsockname()[1])
    mill.configure("[play]\nroutes = []")
    assert "play.routes" in mill.refusal("serve", "--port", 0)
