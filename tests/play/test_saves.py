"""Games outlive the server."""

import gc
import shutil
import sqlite3
import time
import weakref
from contextlib import closing

from pipeline.base.workspace import Workspace
from pipeline.games.plates.hooks.retention import builds_in_use
from pipeline.games.plates.play import dealer
from tests.play.support import WORDS, furthest, join, logged, look, move, running, start

GAMES = "data/play/games.sqlite"
PRUNING = "[build]\nkeep = 1\nkeep_hours = 0"


def test_game_goes_on_unchanged_after_a_kill(mill):
    mill.configure("[play]\nrace_seconds = 3600\naway_seconds = 3600")
    with running(mill) as (_, client):
        host = start(client, mode="race", repeat_words=False)
        guest = join(client, host)
        word = furthest(mill, guest["puzzle"]["plate"])
        move(client, host, "answer", number=1, word=word)
        move(client, guest, "skip", number=1)
        move(client, host, "skip", number=2)
        before = [look(client, each).json() for each in (host, guest)]
    with running(mill) as (_, client):
        after = [look(client, each).json() for each in (host, guest)]
        for view in (*before, *after):
            del view["puzzle"]["seconds_left"]  # which a later test follows, on a clock of its own
        assert after == before
        assert move(client, host, "answer", number=1, word=word)["verdict"]["reason"].startswith("too late")
        assert move(client, guest, "skip", number=2)["puzzle"]["number"] == 3
    assert [row["outcome"] for row in logged(mill)] == ["answered", "skipped", "skipped", "skipped"]


def test_restarts_change_no_plate_and_no_drivers_word(serve):
    def played(client_for_turn):
        game = start(
            client_for_turn(), mode="race", driver="trucker", route="mountain", seed=3, repeat_words=False
        )
        return [move(client_for_turn(), game, "skip", number=number)["rounds"] for number in (1, 2, 3)]

    client = serve()
    assert played(serve) == played(lambda: client)


def test_no_time_is_charged_while_the_server_is_down(serve, clock):
    client = serve()
    game, waiting = start(client, mode="sprint", driver="learner"), start(client, mode="race")
    clock.now += 10
    look(client, game)
    clock.now += 10**6
    client = serve()
    assert join(client, waiting)["phase"] == "playing"
    clock.now += 100  # nor until its own player is back
    assert look(client, game).json()["puzzle"]["seconds_left"] == 15
    clock.now += 15
    assert look(client, game).json()["rounds"][0]["turns"][0]["outcome"] == "timed_out"


def test_pruning_spares_a_build_until_its_last_game_ends(serve, mill):
    game, folder = start(serve(PRUNING)), mill.current.resolve()
    mill.build(WORDS[:9])
    client = serve(PRUNING)
    assert move(client, game, "skip", number=1)["build"] == folder.name
    move(client, game, "leave")
    mill.build(WORDS[:8])
    assert not folder.exists()
    assert look(serve(), game).json()["phase"] == "finished"


def test_forgotten_game_holds_no_build_for_ever(serve, mill, monkeypatch):
    game = start(serve())
    assert builds_in_use(Workspace(mill.root)) == {game["build"]}
    later = time.time() + 8 * 24 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert builds_in_use(Workspace(mill.root)) == set()
    assert look(serve(), game).status_code == 404


def test_a_game_goes_on_after_the_builds_are_deleted_and_made_again(serve, mill, new_mill):
    game = start(serve())
    shutil.rmtree(mill.current.parent)
    new_mill().copy_to(mill.root)
    mill.build(WORDS)
    now = look(serve(), game).json()
    assert (now["puzzle"]["plate"], now["build"]) == (game["puzzle"]["plate"], mill.current.resolve().name)


def test_a_game_that_cannot_go_on_says_so_and_holds_no_seat(serve, mill):
    game, folder = start(serve()), mill.current.resolve()
    mill.build("quiz jazz fuzzy")
    shutil.rmtree(folder)
    client = serve("[serve]\nmax_games = 1")
    assert "dictionary is no longer on the server" in look(client, game).json()["message"]
    assert start(client)["phase"] == "playing"


def test_a_second_server_is_refused(mill):
    with running(mill):
        assert "another `lexmill serve` is running" in mill.refusal("serve", "--port", 0)


def test_server_lets_go_of_builds_that_no_game_uses(serve, mill, clock, monkeypatch):
    held = weakref.WeakSet()

    class Watched(dealer.Deck):
        def __init__(self, tables):
            super().__init__(tables)
            held.add(self)

    monkeypatch.setattr(dealer, "Deck", Watched)
    client, games = serve(), []
    for count in (9, 8):
        games.append(start(client))
        mill.build(WORDS[:count])
    gc.disable()  # a deck must go at once, and not whenever the collector next runs
    try:
        newest = start(client)["build"]
        move(client, games[0], "leave")
        assert {deck.build for deck in held} == {games[1]["build"], newest}
        clock.now += 10**6
        start(client)
        assert {deck.build for deck in held} == {newest}
    finally:
        gc.enable()


def test_damaged_file_is_left_alone_and_stops_neither_play_nor_a_build(serve, mill, capsys):
    path = mill.write(GAMES, "not a database, but long enough to be taken for the start of one")
    client = serve()
    assert move(client, start(client), "skip", number=1)["puzzle"]["number"] == 2
    assert capsys.readouterr().err.count("games will end when the server stops") == 1
    assert builds_in_use(Workspace(mill.root)) == set()
    assert path.read_text().startswith("not a database")


def test_newer_format_is_refused(serve, mill, capsys):
    with closing(sqlite3.connect(mill.write(GAMES, ""))) as connection:
        connection.execute("PRAGMA user_version = 2")
    assert serve().post("/api/plates/games", json={}).status_code == 409
    assert "format 2" in capsys.readouterr().err
