"""`lexmill serve` on loopback: 50 players at once, rebuilds, a kill, and requests made up from OpenAPI."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from statistics import median
from typing import Any

import psutil

import pipeline
from benchmarks.harness import Bench

HOST = "127.0.0.1"
PLAYERS = 50
TURNS = 20  # for each player, in each burst
REBUILDS = 6
SETTINGS = """
[play]
routes = [{ name = "endless", stops = { Start = 0, End = 1_000_000 } }]
[serve]
max_games = 10_000
"""
# Moves need a real token, which no generator could guess.
FUZZ_SETTINGS = """
[[operations]]
include-path-regex = "/(answer|skip|pause|carry-on|report)$"
parameters = {{ "path.token" = "{token}" }}
"""


class Player:
    """It uses http.client, since a heavier client would hide the server's cost behind its own."""

    def __init__(self, port: int, seed: int, words: dict[str, str]) -> None:
        self.port, self.seed, self.words = port, seed, words
        self.errors = 0

    def start(self) -> None:
        self.connection = HTTPConnection(HOST, self.port)
        self.game = self.send("/api/plates/games", {"seed": self.seed})

    def send(self, path: str, body: object = None) -> Any:
        method, data = ("POST", json.dumps(body).encode()) if body is not None else ("GET", None)
        self.connection.request(method, path, data, {"Content-Type": "application/json"})
        reply = self.connection.getresponse()
        content = reply.read()
        if reply.status != 200:
            raise HTTPException(f"{path}: {reply.status}")
        return json.loads(content)

    def ask_nothing(self) -> None:
        self.send("/api/health")

    def answer_wrongly(self) -> None:
        self._answer(f"{self.game['puzzle']['plate']}qqq", is_right=False)

    def answer_rightly(self) -> None:
        self._answer(self.words[self.game["puzzle"]["plate"]], is_right=True)

    def _answer(self, word: str, is_right: bool) -> None:
        move = {"number": self.game["puzzle"]["number"], "word": word}
        reply = self.send(f"/api/plates/games/{self.game['token']}/answer", move)
        self.errors += reply["verdict"]["accepted"] != is_right
        self.game = reply["game"]

    def repeat(self, move: Callable[["Player"], None]) -> None:
        for _ in range(TURNS):
            try:
                move(self)
            except (OSError, HTTPException):
                self.errors += 1
                self.connection.close()


MOVES = {
    "an empty route": Player.ask_nothing,
    "a rejected answer": Player.answer_wrongly,
    "an accepted answer": Player.answer_rightly,  # with its log line, its hint and the next plate
}


def run(bench: Bench) -> None:
    for game in (
        "plates",
        "twist",
        "hangman",
        "wordle",
        "scrabble",
    ):  # a route without its tables only refuses
        built = bench.built(game)
    root = bench.new_folder()
    build = (built / "data/processed/current").resolve()
    (root / "configs").mkdir()
    (root / "configs/lexmill.toml").write_text(SETTINGS)
    publish_copy(build, root, 0)
    with serving(root) as (server, port):
        rebuilds(bench, build, root, server, port)
    with serving(root) as (server, port):
        players = load(bench, root, server, port)
        server.kill()
    with serving(root) as (server, port):
        resume(bench, root, players, port)
        fuzz(bench, root, port)


def publish_copy(build: Path, root: Path, number: int) -> None:
    """As a rebuild would, without its cost."""
    copy = shutil.copytree(build, root / f"data/processed/builds/copy-{number}")
    manifest = json.loads((copy / "manifest.json").read_text("utf-8"))
    (copy / "manifest.json").write_text(json.dumps(manifest | {"build": copy.name}))
    current = root / "data/processed/current"
    current.unlink(missing_ok=True)
    current.symlink_to(copy)


def rebuilds(bench: Bench, build: Path, root: Path, server: psutil.Process, port: int) -> None:
    """A game is played to its end on each of a run of builds."""
    player, memory = Player(port, 0, {}), []
    for number in range(1, REBUILDS + 1):
        publish_copy(build, root, number)
        player.start()
        player.send(f"/api/plates/games/{player.game['token']}/leave", {})
        memory.append(server.memory_info().rss / 2**20)
    settled = memory[REBUILDS // 2 - 1 :]  # the allocator grows over the first few
    growth = (settled[-1] - settled[0]) / (len(settled) - 1)
    bench.report("server memory for each further build", growth, "MB", at_most=10)


def resume(bench: Bench, root: Path, players: list[Player], port: int) -> None:
    logged = (root / "data/play/plays.jsonl").read_bytes()
    connection, changed, started = HTTPConnection(HOST, port), 0, time.perf_counter()
    for player in players:
        player.connection = connection
        changed += player.send(f"/api/plates/games/{player.game['token']}") != player.game
    bench.report(f"resuming {PLAYERS} games after a kill", time.perf_counter() - started, "s")
    bench.report("games changed by the kill", changed, "", at_most=0)
    added = (root / "data/play/plays.jsonl").read_bytes().count(b"\n") - logged.count(b"\n")
    bench.report("plays logged again", added, "", at_most=0)


@contextmanager
def serving(root: Path) -> Iterator[tuple[psutil.Process, int]]:
    command = [sys.executable, "-m", "pipeline", "--root", root, "serve", "--host", HOST, "--port", "0"]
    with (root / "server.log").open("w") as log, psutil.Popen(command, stderr=log) as server:
        try:
            while not (address := re.search(rf"{HOST}:(\d+)/", (root / "server.log").read_text())):
                if server.poll() is not None:
                    raise RuntimeError((root / "server.log").read_text())
                time.sleep(0.1)
            yield server, int(address[1])
        finally:
            with suppress(psutil.NoSuchProcess):
                server.terminate()


def load(bench: Bench, root: Path, server: psutil.Process, port: int) -> list[Player]:
    words = dict(pipeline.connect(root).execute("SELECT puzzle, easiest_word FROM puzzles").fetchall())
    players = [Player(port, seed, words) for seed in range(PLAYERS)]
    wall: dict[str, list[float]] = {name: [] for name in MOVES}
    cpu: Counter[str] = Counter()
    with ThreadPoolExecutor(PLAYERS) as pool:
        for _ in range(bench.options.repeat):  # the bursts alternate, so that all meet the same noise
            list(pool.map(Player.start, players))
            for name, move in MOVES.items():
                started, used = time.perf_counter(), sum(server.cpu_times()[:2])
                list(pool.map(Player.repeat, players, [move] * PLAYERS))
                wall[name].append((time.perf_counter() - started) * 1000 / (PLAYERS * TURNS))
                cpu[name] += (
                    (sum(server.cpu_times()[:2]) - used) * 1000 / (PLAYERS * TURNS * bench.options.repeat)
                )
    bench.report(
        f"errors with {PLAYERS} players at once", sum(each.errors for each in players), "", at_most=0
    )
    empty, *answers = MOVES
    for name in answers:
        bench.report(name, median(wall[name]), "ms", empty, median(wall[empty]), at_most=3)
        bench.report(f"{name}, in server CPU time", cpu[name], "ms", empty, cpu[empty])
    bench.report("server memory", server.memory_info().rss / 2**20, "MB")
    return players


def fuzz(bench: Bench, root: Path, port: int) -> None:
    player = Player(port, 0, {})
    player.start()
    (root / "schemathesis.toml").write_text(FUZZ_SETTINGS.format(token=player.game["token"]))
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"http://{HOST}:{port}/openapi.json"]
    options = ["--checks=not_a_server_error", "--max-examples=30", "--seed=1", "--no-color"]
    done = subprocess.run(
        [*command, *options], cwd=root, env=os.environ | {"no_proxy": HOST}, capture_output=True, text=True
    )
    if done.returncode:
        print(done.stdout, done.stderr, (root / "server.log").read_text())
    cases = re.search(r"(\d+) generated", done.stdout)
    bench.report("schemathesis requests", int(cases[1]) if cases else 0, "", at_least=1)
    bench.report("schemathesis runs with a server error", int(done.returncode != 0), "", at_most=0)
