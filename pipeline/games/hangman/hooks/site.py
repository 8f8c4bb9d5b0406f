"""Plain hangman on the static site."""

from pipeline.games.hangman.config import PlaySettings
from pipeline.games.hangman.hooks.daily import DAILY
from pipeline.site import Content, Shipment, SiteGame
from pipeline.site.packing import coded, word_list


def content(shipment: Shipment) -> Content:
    """Free play draws from the same words as the calendar, or if there are none, from those that the maker chose."""
    tables = shipment.tables
    drawable = {word for pool in DAILY.pools(tables).values() for word in pool.puzzles}
    words = sorted(drawable.union(DAILY.playable((day["puzzle"] for day in shipment.days), tables)))
    data = {
        "strikes": shipment.config.section(PlaySettings).classic_strikes,
        "words": word_list(words, tables),
        "is_drawable": coded([word in drawable or not drawable for word in words]),
    }
    return Content(data, defined=words)


SITE = SiteGame(content, needs="hangman_words")
