"""The site's own settings, which need no build."""

import re

from pipeline.config import Item, Section
from pipeline.site.colors import DARK_INK, LIGHT_INK, contrast, rgb

LEAST_CONTRAST = 9  # of the paper with the ink, which leaves the softer text readable too


class Colors(Item, frozen=True):
    accent: str
    paper: str
    paper_dark: str

    def __post_init__(self) -> None:
        for key in self.__struct_fields__:
            if not re.fullmatch("#([0-9a-fA-F]{3}){1,2}", color := getattr(self, key)):
                raise ValueError(f'{key} cannot be {color[:40]!r}. Give a colour in hex, such as "#0f6b4f"')
        for key, ink, way in (("paper", DARK_INK, "lighter"), ("paper_dark", LIGHT_INK, "darker")):
            if contrast(rgb(getattr(self, key)), ink) < LEAST_CONTRAST:
                raise ValueError(f"{key} would make the text hard to read. Give a {way} colour")


class SiteRules(Section, frozen=True):
    TABLE = "site"
    title: str
    games: tuple[str, ...]
    url: str
    colors: Colors

    def __post_init__(self) -> None:
        if not self.games or len(set(self.games)) < len(self.games):
            raise ValueError("games needs at least one game, and each only once")
        if self.url and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", self.url):
            raise ValueError(
                'url must be the whole address of a folder, such as "https://example.org/words/"'
            )

    @property
    def address(self) -> str:
        """Of the site's folder, with its last slash. It is empty if the maker gave none."""
        return self.url and self.url.removesuffix("/index.html").rstrip("/") + "/"
