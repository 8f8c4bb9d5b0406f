"""The static site: its size, and how soon a slow phone can answer its first plate."""

import gzip
import json
import shutil
from collections.abc import Collection
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread

from benchmarks.harness import Bench

FOR_MAKERS = {"plates.json", "plates.mjs", "wording.json"}
SLOWDOWN = 4
SETTLE_MS = 1500  # a new window loads the browser's own pages, which a player's open browser has long done
# Runs in the page from its start, so that the figure holds none of the driver's delays. It presses Play as soon
# as that shows, answers the plate, and notes the time once the tick has been painted.
FIRST_ANSWER = """
window.answered = new Promise((resolve, reject) => {
  const hints = HINTS; // one text, as parsing an object would be timed too
  const $ = (id) => document.getElementById(id);
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  (async () => {
    while ($("setup")?.hidden !== false) await painted();
    $("quick").click();
    await painted();
    const plate = document.querySelector("#plate .plate-letters").textContent;
    $("word").value = hints.match(new RegExp(`${plate} ([^ ]+)`))[1];
    $("turn").requestSubmit();
    await painted();
    resolve(document.querySelector("#message.good") && performance.now() / 1000);
  })().catch(reject);
  setTimeout(() => reject(new Error("the site did not start")), 60_000);
});"""


class QuietHost(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def run(bench: Bench) -> None:
    site = bench.new_folder() / "site"
    cost = bench.lexmill(bench.built("puzzles"), "export", "--format", "site", site)
    bench.report("`export --format site`", cost.seconds, "s")
    bench.report("the site, each file gzipped", gzipped_megabytes(site), "MB", at_most=1.5)
    bench.report("of that, what a player loads", gzipped_megabytes(site, FOR_MAKERS), "MB")
    if not (browser := shutil.which("chromium") or shutil.which("google-chrome")):
        print("  The first plate is not timed, as that needs Chromium on PATH.")
        return
    seconds = median(first_answers(site, browser, bench.options.repeat))
    bench.report(f"first plate answered, CPU slowed {SLOWDOWN} times", seconds, "s", at_most=2)


def gzipped_megabytes(folder: Path, without: Collection[str] = ()) -> float:
    files = (path for path in folder.rglob("*") if path.is_file() and path.name not in without)
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6


def first_answers(site: Path, program: str, repeat: int) -> list[float]:
    """Seconds from the request for the page, each time in an open window with nothing cached, over the loopback."""
    from playwright.sync_api import sync_playwright

    puzzles = json.loads((site / "plates.json").read_bytes())["puzzles"]
    hints = " ".join(f"{row['puzzle']} {row['easiest_word']}" for row in puzzles if row["is_drawable"])
    times = []
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHost, directory=str(site.parent))) as server,
        sync_playwright() as playwright,
    ):
        Thread(target=server.serve_forever, daemon=True).start()
        # Without a GPU, Chromium would emulate one on the cores that the page needs.
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        for seed in range(repeat):
            context = browser.new_context(viewport={"width": 390, "height": 664})
            page = context.new_page()
            page.add_init_script(FIRST_ANSWER.replace("HINTS", json.dumps(hints)))
            page.wait_for_timeout(SETTLE_MS)
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            page.goto(f"http://127.0.0.1:{server.server_port}/{site.name}/?seed={seed}")
            if not (seconds := page.evaluate("answered")):
                raise RuntimeError("the site did not accept its own hint")
            times.append(seconds)
            context.close()
        server.shutdown()
    return times
