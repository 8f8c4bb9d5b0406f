"""The site's HTML: a page for each game, and the front page that lists them."""

import base64
import hashlib
import json
from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.languages import Language
from pipeline.registry import Game
from pipeline.site.brand import EXTRA_STYLES, Brand
from pipeline.site.wording import Phrases, Wording

TEMPLATES = Path(__file__).with_name("templates")
FRONT = "shell"  # the folder of the front page's script and styles

# It stands in the page, since the script that would otherwise say so is the one that failed.
_WATCH = """addEventListener("error", ({ target }) => {
  if (target === window || target.id === "site-script") document.documentElement.classList.add("failed");
}, true);"""
_WATCH_HASH = base64.b64encode(hashlib.sha256(_WATCH.encode()).digest()).decode()


class Pages(NamedTuple):
    games: Sequence[Game]
    wording: Wording
    brand: Brand
    language: Language
    site_id: str

    @property
    def description(self) -> str:
        return str(
            self.wording.shell["about"] if self.games[1:] else self.wording.of(self.games[0].name)["tagline"]
        )

    def front(self) -> bytes:
        """A site of one game opens on that game."""
        if not self.games[1:]:
            return self.of(self.games[0])
        phrases = self.wording.shell
        cards = (
            _filled(TEMPLATES / "card.html", self.wording.of(game.name), game=game.name)
            for game in self.games
        )
        body = _filled(TEMPLATES / "front.html", phrases, cards="".join(cards), icon=self.brand.icons[0])
        return self._page(FRONT, phrases, str(phrases["title"]), self.description, "", body)

    def of(self, game: Game) -> bytes:
        phrases, is_alone = self.wording.of(game.name), not self.games[1:]
        body = _filled(
            TEMPLATES / "game.html",
            phrases,
            board=_filled(game.folder / "site" / "board.html", phrases),
            icon=self.brand.icons[0],
            kind="alone" if is_alone else "among",
        )
        title = str(phrases["title"]) if is_alone else f"{phrases['name']} · {phrases['title']}"
        return self._page(
            game.name, phrases, title, str(phrases["tagline"]), "" if is_alone else f"{game.name}.html", body
        )

    def _page(
        self, folder: str, phrases: Phrases, title: str, description: str, name: str, body: str
    ) -> bytes:
        brand, address = self.brand, self.brand.rules.address
        facts = {
            "id": self.site_id,
            "game": folder,
            "address": address,
            "language": self.language.for_scripts(),
        }
        tags = {
            f'<meta property="og:url" content="{escape(address + name)}">': address,
            f'<meta property="og:image" content="{escape(address)}{brand.preview}">': address
            and brand.preview,
            '<link rel="apple-touch-icon" href="icon.png">': "icon.png" in brand.files,
            f'<link rel="preload" href="{folder}/data.json" as="fetch" crossorigin>': folder != FRONT,
            f'<link rel="stylesheet" href="{EXTRA_STYLES}">': EXTRA_STYLES in brand.files,
        }
        return _filled(
            TEMPLATES / "page.html",
            phrases,
            locale=escape(self.wording.locale),
            page_title=escape(title),
            description=escape(description),
            card="summary" if brand.preview in ("icon.png", None) else "summary_large_image",
            paper=brand.rules.colors.paper,
            paper_dark=brand.rules.colors.paper_dark,
            icon=brand.icons[0],
            folder=folder,
            tags="\n  ".join(tag for tag, is_wanted in tags.items() if is_wanted),
            watch=_WATCH,
            watch_hash=_WATCH_HASH,
            facts=embedded(facts),
            wording=embedded(phrases),
            body=body,
        ).encode()


def embedded(value: object) -> str:
    """JSON that cannot end the script element that holds it.

    >>> print(embedded("</script>"))
    "\\u003c/script>"
    """
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _filled(template: Path, phrases: Phrases, /, **html: str) -> str:
    texts = {key: escape(text) for key, text in phrases.items() if isinstance(text, str)}
    try:
        return Template(template.read_text("utf-8")).substitute(texts | html)
    except KeyError as error:
        raise LexmillError(f"{template} needs the phrase {error}, which the game's en.json lacks.") from None
