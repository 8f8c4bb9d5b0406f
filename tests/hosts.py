"""Static hosts for an exported site, each with the habits of a real one."""

import re
from contextlib import contextmanager
from datetime import date
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

from playwright.sync_api import expect

_SERVERS = {}


class Plain(SimpleHTTPRequestHandler):
    def handle(self):
        if self.server.is_up:
            super().handle()

    def do_GET(self):
        self.server.asked.append(path := urlsplit(self.path).path)
        del self.headers["If-Modified-Since"]  # whole seconds would miss a quick second export
        self.answer(path)

    def answer(self, path):
        super().do_GET()

    def log_message(self, *_):
        pass


class Itch(Plain):
    """itch.io refuses a folder's address, and adds a script of its own to the page."""

    def answer(self, path):
        file = Path(self.translate_path(path))
        if not file.is_file():
            return self.send_error(403)
        if file.name != "index.html":
            return super().answer(path)
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        return self.wfile.write(file.read_bytes().replace(b"</body>", b"<!-- the host's own --></body>"))


class Redirecting(Plain):
    """Cloudflare Pages sends index.html to its folder, and NAME.html to NAME."""

    def answer(self, path):
        if path.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", re.sub(r"(index)?\.html", "", self.path, count=1))
            return self.end_headers()
        if Path(self.translate_path(f"{path}.html")).is_file():
            self.path = f"{path}.html"
        return super().answer(path)


HOSTS = {"plain": Plain, "itch": Itch, "redirecting": Redirecting}


@contextmanager
def hosting(folder, host="plain"):
    """A server with an `address`, the paths that it was `asked` for, and `is_up`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(HOSTS[host], directory=folder)) as server:
        server.address, server.asked, server.is_up = f"http://127.0.0.1:{server.server_port}/", [], True
        server.handle_error = lambda *_: None  # a page that closes drops its requests
        _SERVERS[server.server_port] = server
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


@contextmanager
def hosted_site(mill, *games, host="plain"):
    """The address of a site of these games, in a sub-folder of its host."""
    config = mill.root / "configs" / "lexmill.toml"
    settings = config.read_text("utf-8") if config.exists() else ""
    mill.configure(f"{settings}\n[site]\ngames = {list(games)}\n")
    try:
        mill.run("export", "--format", "site", "--build", "current", mill.root / "www" / "site")
    finally:
        mill.configure(settings)
    with hosting(mill.root / "www", host) as server:
        yield f"{server.address}site/"


def wait_until_kept(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def go_offline(page):
    """Once the game is kept, its host stops answering until the page closes, and the page is opened again."""
    wait_until_kept(page)
    server = _SERVERS[urlsplit(page.url).port]
    server.is_up = False
    page.on("close", lambda _: setattr(server, "is_up", True))
    page.reload()
    expect(page.locator("#board, .site-games")).to_be_visible()


def todays_puzzle(mill, game, day=None):
    return mill.json(game, "daily", "--date", day or date.today())[0]["puzzle"]
