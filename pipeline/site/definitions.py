"""The definitions that a game may show. WordNet has a rude sense for many an innocent word, such as tart."""

from collections.abc import Collection

from pipeline.lexicon.lookup import definitions
from pipeline.store.query import Tables

# How WordNet words a sense that is a slur or slang: shrimp has "disparaging terms for small people".
_USAGE_NOTE = "(derogatory|disparaging|obscene|offensive|slang|street|vulgar) (name|term)s?"
_UNFIT = "SELECT word FROM words WHERE sensitivity > 0 OR NOT is_allowed"
# A maker's own dictionary may lack the rude words altogether.
_UNLISTED = """SELECT unnest([word, word || 's', word || 'ly']) FROM _cues WHERE level > 0
    EXCEPT SELECT word FROM words"""


def definition_lines(words: Collection[str], tables: Tables) -> str:
    """Each word and its meaning, after a line break and with a tab between."""
    if not (found := definitions(words, tables)):
        return ""
    query = f"FROM unnest(string_split(?, chr(10))) AS texts(text) WHERE {is_polite_sql('text', tables)}"
    polite = set(tables.column(query, "\n".join(found.values())))
    return "".join(f"\n{word}\t{found[word]}" for word in sorted(found) if found[word] in polite)


def is_polite_sql(text: str, tables: Tables) -> str:
    """Whether this text is free of rude words, and of those that are kept from a young audience."""
    words = tables.column(_UNFIT) + (tables.column(_UNLISTED) if tables.has("_cues") else [])
    unfit = "|".join((_USAGE_NOTE, *sorted(words)))  # a word has only letters
    return rf"NOT regexp_matches(lower({text}), '(^|\PL)({unfit})(\PL|$)')"
