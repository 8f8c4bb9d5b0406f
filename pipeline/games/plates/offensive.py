"""The plates that no draw should put before a player."""

from collections.abc import Iterable, Set

from pyarrow import Table

from pipeline.store.columns import stated

FULLY_LISTED = 3  # longer plates are too many for a list to cover


def offensive_plates(plates: Iterable[str], listed: Set[str], words: Table) -> set[str]:
    """Those listed, and each longer plate that spells a sensitive word or shows a listed plate within it."""
    sensitive = stated(words, "sensitivity")

    def is_offensive(plate: str) -> bool:
        if len(plate) <= FULLY_LISTED:
            return plate in listed
        return plate.lower() in sensitive or not listed.isdisjoint((plate, plate[1:], plate[:-1]))

    return set(filter(is_offensive, plates))
