"""The definitions that a game may show."""

import re
from collections.abc import Callable, Collection

from pipeline.lexicon.lookup import definitions
from pipeline.store.query import Tables


def definition_lines(words: Collection[str], tables: Tables) -> str:
    """Each word and its meaning, after a line break and with a tab between."""
    is_fit, found = fit_for_players(tables), definitions(words, tables)
    return "".join(f"\n{word}\t{found[word]}" for word in sorted(found) if is_fit(found[word]))


def fit_for_players(tables: Tables) -> Callable[[str], bool]:
    """Whether a definition is free of the words that are kept from a young audience."""
    barred = set(tables.column("SELECT word FROM words WHERE NOT is_allowed"))
    return lambda text: not barred or barred.isdisjoint(re.findall(r"\w+", text.casefold()))
