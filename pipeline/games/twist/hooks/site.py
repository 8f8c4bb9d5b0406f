"""The rack game on the static site."""

from pipeline.base.letters import sub_racks
from pipeline.games.twist.config import RackRules
from pipeline.games.twist.rules import IS_REQUIRED
from pipeline.site import Content, Shipment, SiteGame
from pipeline.site.packing import coded, word_list


def content(shipment: Shipment) -> Content:
    """The fair racks and the scheduled ones, with every word that they hold."""
    tables, rules = shipment.tables, shipment.tables.rules(RackRules)
    fair = set(tables.column("SELECT rack FROM twist_racks WHERE is_fair"))
    playable = set(tables.column("SELECT rack FROM twist_racks"))
    racks = sorted(fair | playable & {day["puzzle"] for day in shipment.days})
    held = {letters for rack in racks for letters in sub_racks(rack, rules.min_length, len(rack))}
    rows = tables.rows(
        f"""SELECT word, alphagram, if({IS_REQUIRED}, 'required', if(is_clean, 'bonus', 'sensitive')) AS kind
        FROM twist_words ORDER BY word"""
    )
    rows = [row for row in rows if row["alphagram"] in held]
    data = {
        "shortest": rules.min_length,
        "racks": word_list(racks, tables),
        "is_dealt": coded([rack in fair or not fair for rack in racks]),
        "words": word_list((row["word"] for row in rows), tables),
        "kinds": coded([row["kind"] for row in rows]),
    }
    winners = [row for row in rows if len(row["word"]) == rules.rack_size]
    return Content(data, defined=[row["word"] for row in winners if row["kind"] == "required"])


SITE = SiteGame(content, needs="twist_racks")
