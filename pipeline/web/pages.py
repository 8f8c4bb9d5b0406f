"""The games' pages. Each HTML file in a game's `web/` is one, and is set inside the shared layout."""

from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

from fastapi import FastAPI
from fastapi.responses import HTMLResponse, RedirectResponse

from pipeline.registry import Game
from pipeline.site.pages import embedded
from pipeline.site.wording import SHELL, folder_of, shipped

LAYOUT = Path(__file__).with_name("layout.html")
HEADERS = {"Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"}
_ASSETS = {".css": '<link rel="stylesheet" href="{}">', ".js": '<script type="module" src="{}"></script>'}


class Page(NamedTuple):
    address: str
    title: str
    game: str
    file: Path
    wording: str  # the game's English, for the scripts that it shares with the static site


def pages_of(game: Game) -> list[Page]:
    """NAME.html is served at /NAME, unless the game's PAGES gives it an (address, title)."""
    named = game.declared("PAGES", {})
    pages, wording = [], embedded(shipped(SHELL) | shipped(folder_of(game)))
    for file in sorted((game.folder / "web").glob("*.html")):
        name = game.name if file.stem == "index" else file.stem
        address, title = named.get(file.stem, (f"/{name}", name.capitalize()))
        pages.append(Page(address, title, game.name, file, wording))
    return sorted(pages)


def add_pages(app: FastAPI, pages: list[Page]) -> None:
    """The game that has the front page comes first in the menu."""
    front = next((page.game for page in pages if page.address == "/"), None)
    pages = sorted(pages, key=lambda page: page.game != front)
    for page in pages:
        _add_page(app, page, pages)
    if pages and front is None:
        app.add_route("/", lambda _: RedirectResponse(pages[0].address))


def _add_page(app: FastAPI, page: Page, pages: list[Page]) -> None:
    links = "".join(
        f'<a href="{escape(other.address)}"{" aria-current=page" * (other is page)}>{escape(other.title)}</a>'
        for other in pages
    )
    assets = "".join(
        tag.format(f"/static/{page.game}/{page.file.stem}{suffix}")
        for suffix, tag in _ASSETS.items()
        if page.file.with_suffix(suffix).is_file()
    )
    html = Template(LAYOUT.read_text("utf-8")).substitute(
        title=escape(page.title),
        assets=assets,
        links=links,
        main=page.file.read_text("utf-8"),
        wording=page.wording,
    )
    app.add_route(page.address, lambda _: HTMLResponse(html, headers=HEADERS))
