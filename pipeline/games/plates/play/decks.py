"""The decks that a server holds. One lasts for as long as an open game uses it, or it is the newest."""

import threading
from weakref import WeakValueDictionary

from pipeline.games.plates.play.deck import Deck
from pipeline.serving import Site
from pipeline.store.manifest import find_build
from pipeline.store.query import Tables
from pipeline.store.verify import require_whole


class Decks:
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

    def of(self, build_id: str) -> Deck:
        with self._lock:
            if deck := self._in_use.get(build_id):
                return deck
            workspace = self._site.workspace
            build = find_build(workspace)
            if build.id != build_id:
                build = find_build(workspace, build_id)
            require_whole(build)
            return self._read(Tables(workspace, build))

    def _read(self, tables: Tables) -> Deck:
        """From tables of its own, whose memory goes when they close."""
        self._in_use[tables.build.id] = deck = Deck(tables)
        return deck
