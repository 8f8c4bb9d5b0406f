import json
import re
from contextlib import contextmanager

import httpx

WORDS = """
    about tabletop establishment absolute habit rabbit rabbits pool spool school national nation station
    stations mountain fountain balloon below pillow yellow window winter summer letter litter little
    crane crate trace grace brace place plane plant slate stale steal least sheep steel shelf hence
    copper hopper gopher copter planet plate panel leap pale peal lane lean neat pant plan tale late
    ant ape eat tea pan pen pet net ten tan tap lap let nap rubbish abattoir
""".split()  # noqa: SIM905
SENSITIVE = ("rubbish", "nap")  # as these tests tag them
TOPICAL = "gopher"
ACCENTED_WORDS = ["mañana", "piñata", "señor", "señora", "café", "canción", "montaña", "manana", "planeta"]

SHORT_ROUTE = """
[play]
routes = [{ name = "lane", stops = { Home = 0, Shop = 3, Beach = 8 } }]
"""


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def copy_of(built, root):
    copy = built.copy_to(root)
    copy.write("data/raw/edits.tsv", (built.root / "data/raw/edits.tsv").read_bytes())
    return copy


def start(client, **choices):
    return client.post("/api/plates/games", json=choices).raise_for_status().json()


def join(client, game, **choices):
    return client.post("/api/plates/join", json={"code": game["code"], **choices}).raise_for_status().json()


def look(client, game):
    return client.get(f"/api/plates/games/{game['token']}")


def move(client, game, name, **body):
    return client.post(f"/api/plates/games/{game['token']}/{name}", json=body).raise_for_status().json()


@contextmanager
def running(mill, port=0):
    """`lexmill serve` as a process of its own, and a client for it."""
    with mill.spawn("serve", "--port", port) as server:
        try:
            address = re.search(
                r"http://127\.0\.0\.1:\d+/", server.stderr.readline() + server.stderr.readline()
            )[0]
            with httpx.Client(base_url=address, trust_env=False, timeout=120) as client:
                yield server, client
        finally:
            server.kill()


def furthest(mill, plate):
    """An answer that travels 6 miles."""
    return mill.column("SELECT word FROM answers WHERE puzzle = ? ORDER BY score DESC, word", plate)[0]


def logged(mill):
    return list(map(json.loads, (mill.root / "data/play/plays.jsonl").read_text().splitlines()))


def reported(mill):
    return [
        line.split("\t")[0] for line in (mill.root / "data/play/reports.tsv").read_text().splitlines()[1:]
    ]
