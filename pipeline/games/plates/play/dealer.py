"""The decks that a server holds. One lasts for as long as an open game uses it, or it is the newest."""

import threading
from weakref import WeakValueDictionary

from pipeline.base.errors import NotFoundError
from pipeline.games.plates.play.deck import Deck
from pipeline.games.plates.play.state import State
from pipeline.languages import Language
from pipeline.serving import Site
from pipeline.store.manifest import Build, kept_builds
from pipeline.store.query import Tables


class Dealer:
    """Reading a deck takes seconds, so call these on a thread."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._in_use: WeakValueDictionary[str, Deck] = WeakValueDictionary()
        self._newest: Deck | None = None
        self._lock = threading.Lock()

    def newest(self) -> Deck:
        with self._lock:
            build = self._site.tables().build
            self._newest = self._in_use.get(build.id)  # lets the last one go before the next is read
            self._newest = self._newest or self._read(Tables(self._site.workspace, build))
            return self._newest

    def of(self, game: State) -> Deck:
        """That of the game's own build. If that has been deleted, the newest serves, if it has the game's plate."""
        with self._lock:
            if deck := self._in_use.get(game.build):
                return deck
            if build := self.kept().get(game.build):
                return self._read(Tables(self._site.workspace, build))
        if not self.can_go_on(game):
            raise NotFoundError(f"build {game.build} is gone, and the current one has other plates.")
        game.build = self._site.tables().build.id
        return self.newest()

    def kept(self) -> dict[str, Build]:
        return {build.id: build for build in (*kept_builds(self._site.workspace), self._site.tables().build)}

    def can_go_on(self, game: State) -> bool:
        """Whether the current build can stand in for the game's own."""
        tables = self._site.tables()
        if not tables.has("puzzles") or tables.rules(Language).alphabet.letters != game.letters:
            return False
        return not game.puzzle or bool(tables.row("FROM puzzles WHERE puzzle = ?", game.puzzle.plate))

    def _read(self, tables: Tables) -> Deck:
        """From tables of its own, whose memory goes when they close."""
        self._in_use[tables.build.id] = deck = Deck(tables)
        return deck
