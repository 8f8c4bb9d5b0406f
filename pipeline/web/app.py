"""The server: each game's routes, found by name, and the pages that call them."""

import time
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.staticfiles import StaticFiles

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace
from pipeline.languages import Language
from pipeline.registry import Game, games, loading, require_free
from pipeline.serving import CurrentTables, Site
from pipeline.store.query import Row
from pipeline.web.pages import Page, add_pages, pages_of
from pipeline.web.refusals import Problem, refuse, refuse_shape

HERE = Path(__file__).parent
MAX_REQUEST_BYTES = 64 * 1024


def create_app(
    workspace: Workspace, *, hosts: list[str] | None = None, clock: Callable[[], float] = time.monotonic
) -> FastAPI:
    """`hosts` are the only names that the server answers to, if given."""
    app = FastAPI(
        title="Lexmill",
        version=version("lexmill"),
        docs_url=None,  # both of these pages load scripts from outside
        redoc_url=None,
        max_body_size=MAX_REQUEST_BYTES,
        responses={
            "4XX": {"model": Problem, "description": "The request is refused, and `detail` says why."}
        },
        exception_handlers={LexmillError: refuse, OSError: refuse, RequestValidationError: refuse_shape},
    )
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=hosts)

    @app.get("/api/health")
    async def health() -> dict[str, bool]:
        """An answer that takes no work."""
        return {"ok": True}

    @app.get("/api/language")
    def language(tables: CurrentTables) -> Row:
        """The current build's letters, and how they fold."""
        return tables.rules(Language).for_scripts()

    pages: list[Page] = []
    for game in games().values():
        with loading(game):
            pages += _mount(app, game, pages)
    pages += _mount(app, Game("words", "pipeline.web.words", Path()), pages)
    add_pages(app, pages)
    app.mount("/static", StaticFiles(directory=HERE / "static"))
    app.state.site = Site(workspace, clock)  # last, so that it checks the settings of every game
    return app


def _mount(app: FastAPI, game: Game, others: list[Page]) -> list[Page]:
    """Add a game's routes and files, and return its pages."""
    pages, routes = pages_of(game), game.part("routes")
    require_free({page.address for page in pages}, {page.address for page in others}, "the page")
    if routes:
        app.include_router(routes.router, prefix=f"/api/{game.name}", tags=[game.name])
    if pages:
        app.mount(f"/static/{game.name}", StaticFiles(directory=game.folder / "web"))
    return pages
