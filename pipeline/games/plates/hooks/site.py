"""The plate game on the static site, with the bundle and the rules for a maker's own front end."""

from pathlib import Path

import msgspec

from pipeline.games.plates.draws import drawable_pools
from pipeline.games.plates.exports.bundle import bundle_of
from pipeline.games.plates.exports.site_data import site_data
from pipeline.games.plates.play.config import PlayRules
from pipeline.site import Content, Shipment, SiteGame
from pipeline.site.linking import joined_scripts

RULES = Path(__file__).parents[1] / "web" / "rules.js"


def content(shipment: Shipment) -> Content:
    tables = shipment.tables
    drawable_pools(tables)  # it refuses a build with nothing to deal
    bundle = bundle_of(tables, shipment.days, definitions=shipment.definitions)
    data = site_data(bundle, tables, shipment.config.section(PlayRules))
    defined = [word for word, *_ in bundle["words"]] if shipment.definitions else data["best_words"].values()
    files = {"plates.json": msgspec.json.encode(bundle), "plates.mjs": joined_scripts(RULES).encode()}
    return Content(data, defined, files)


SITE = SiteGame(content, needs="puzzles")
