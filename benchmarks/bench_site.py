"""The static site of four games: what a player loads, and how soon a slow phone takes a first move in each."""

import gzip
import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from typing import TYPE_CHECKING

from benchmarks.harness import Bench
from pipeline.games.hangman import solver as hangman
from pipeline.games.plates import solver as plates
from pipeline.games.twist import solver as twist
from pipeline.games.wordle import solver as wordle

if TYPE_CHECKING:
    from playwright.sync_api import Browser

GAMES = ["plates", "wordle", "twist", "hangman"]
SLOWDOWN = 4
SETTLE_MS = 1500  # a new window loads the browser's own pages, which a player's open browser has long done
# Runs in the page from its start, so that the figure holds none of the driver's delays. It plays as soon as the
# board shows, and notes the time once the move's acceptance has been painted.
FIRST_MOVE = """
window.moved = new Promise((resolve, reject) => {
  const typed = TYPED;
  const $ = (id) => document.getElementById(id);
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  (async () => {
    while (!$("loading")?.hidden) await painted();
    if ($("word")) {
      $("word").value = typed;
      $("word").form.requestSubmit();
    } else {
      const press = (key) => $("board").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      [...typed, "Enter"].forEach(press);
    }
    await painted();
    if (!document.querySelector("#message.good, #grid [data-colour]")) throw new Error("the move was not accepted");
    resolve(performance.now() / 1000);
  })().catch(reject);
  setTimeout(() => reject(new Error("the game did not start")), 60_000);
});"""


def run(bench: Bench) -> None:
    root = bench.new_folder()
    for game in GAMES:
        built = bench.built(game)
    shutil.copytree(built, root, symlinks=True, dirs_exist_ok=True)  # an export writes the calendars
    (root / "configs").mkdir(exist_ok=True)
    (root / "configs" / "lexmill.toml").write_text(f"[site]\ngames = {GAMES}\n", "utf-8")
    site = root / "site"
    bench.report(
        "`export --format site`", bench.lexmill(root, "export", "--format", "site", site).seconds, "s"
    )
    measure_site(bench, site, first_moves(root))


def first_moves(root: Path) -> dict[str, str]:
    """What to type for a right move in today's puzzle."""
    plate, secret, rack, word = (
        each.daily(root=root)[0]["puzzle"] for each in (plates, wordle, twist, hangman)
    )
    moves = (
        plates.solve(plate, root=root)[0]["word"],
        secret,
        twist.solve(rack, root=root)[0]["word"],
        word[0],
    )
    return dict(zip(GAMES, moves, strict=True))


def measure_site(bench: Bench, site: Path, moves: dict[str, str]) -> None:
    from playwright.sync_api import sync_playwright

    bench.report("the folder, with the files for makers, gzipped", megabytes(site.rglob("*.*")), "MB")
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        print("  The rest needs Chromium on PATH.")
        return
    loaded: dict[str, set[Path]] = {game: set() for game in moves}
    with sync_playwright() as playwright:
        # Without a GPU, Chromium would emulate one on the cores that the page needs.
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        for game, typed in moves.items():
            with hosting(site, loaded[game]) as address:
                visits = (first_move(browser, address, game, typed) for _ in range(bench.options.repeat))
                bench.report(
                    f"{game}: first move, CPU slowed {SLOWDOWN} times", median(visits), "s", at_most=2
                )
            bench.report(f"{game}: what a player loads, gzipped", megabytes(loaded[game]), "MB")
    strays = [
        path
        for game, paths in loaded.items()
        for path in paths
        if path.relative_to(site).parts[0].partition(".")[0] in moves.keys() - {game}
    ]
    bench.report("files loaded of a game that was not opened", len(strays), "", at_most=0)
    bench.report("all four together, gzipped", megabytes(set().union(*loaded.values())), "MB", at_most=1.5)


def megabytes(paths: Iterable[Path]) -> float:
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths if path.is_file()) / 1e6


@contextmanager
def hosting(site: Path, loaded: set[Path]) -> Iterator[str]:
    """The site's address on the loopback. Each file that is asked for, by a page or its worker, joins `loaded`."""

    class Host(SimpleHTTPRequestHandler):
        def log_message(self, *_: object) -> None:
            loaded.add(Path(self.translate_path(self.path)))

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=str(site))) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def first_move(browser: "Browser", address: str, game: str, typed: str) -> float:
    """Seconds from the request for the page, in an open window with nothing cached."""
    with browser.new_context(viewport={"width": 390, "height": 664}) as context:
        page = context.new_page()
        page.add_init_script(FIRST_MOVE.replace("TYPED", json.dumps(typed)))
        page.wait_for_timeout(SETTLE_MS)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(f"{address}{game}.html#daily")
        seconds = float(page.evaluate("moved"))
        page.wait_for_selector("html[data-offline]", state="attached")  # so that the worker's downloads count
        return seconds
