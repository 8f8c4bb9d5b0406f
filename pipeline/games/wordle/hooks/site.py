"""The guessing game on the static site."""

from pipeline.games.wordle.config import LengthRules, TreeRules
from pipeline.games.wordle.guesses import accepted_guesses
from pipeline.site import Content, Shipment, SiteGame
from pipeline.site.packing import word_list


def content(shipment: Shipment) -> Content:
    tables = shipment.tables
    guesses, drawable = (
        accepted_guesses(tables),
        tables.column("SELECT word FROM wordle_words WHERE is_drawable"),
    )
    scheduled = guesses.intersection(day["puzzle"] for day in shipment.days)
    data = {
        "length": tables.rules(LengthRules).length,
        "max_guesses": tables.rules(TreeRules).max_guesses,
        "secrets": word_list(drawable or scheduled, tables),
        "guesses": word_list(guesses, tables),
    }
    return Content(data, defined=scheduled.union(drawable))


SITE = SiteGame(content, needs="wordle_words")
