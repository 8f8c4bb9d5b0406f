"""The words that a strategy knows, and how likely it takes each to be the secret."""

from typing import NamedTuple

from pipeline.games.hangman.config import PlaySettings, StrategySettings
from pipeline.games.hangman.strategies import common_weights
from pipeline.store.query import Tables

# The search weighs in whole numbers: this for a rare word of the dictionary, and at most what its sums can hold.
UNIT_WEIGHT = 8
MOST_WEIGHT = 1000


class Known(NamedTuple):
    words: list[str]  # the most used first
    listed: list[str]  # those of the dictionary, in the same order
    sensitive: frozenset[str]
    weights: dict[str, float] | None  # None if all are as likely


def known_words(
    tables: Tables, strategy: str, settings: PlaySettings, where: str, *parameters: object
) -> Known:
    """Those that meet a condition. Only `auto` knows the wide list, where hardly a word is familiar."""
    sql = f"""SELECT word, frequency, familiarity, is_clean,
        true AS in_dictionary FROM hangman_words WHERE {where}"""
    if strategy == "auto":
        sql += f" UNION ALL SELECT word, frequency, 0, is_clean, false FROM _hangman_wide WHERE {where}"
    measure = _auto_weight_sql(settings) if strategy == "auto" else "frequency"
    rows = tables.column(
        f"SELECT (word, {measure}, is_clean, in_dictionary) FROM ({sql}) ORDER BY frequency DESC, word",
        *parameters,
    )
    weights = {word: weight for word, weight, _, _ in rows}
    if strategy == "common":
        weights = common_weights(weights, tables.rules(StrategySettings))
    return Known(
        list(weights),
        [word for word, _, _, in_dictionary in rows if in_dictionary],
        frozenset([word for word, _, is_clean, _ in rows if not is_clean]),
        weights if strategy in ("auto", "common") else None,
    )


def _auto_weight_sql(settings: PlaySettings) -> str:
    """How likely a person is to set a word. They set words that everyone knows, even if few write them."""
    use = f"pow(1 + frequency / {settings.auto_everyday_frequency}, {settings.auto_exponent})"
    known = f"1 + {settings.auto_familiar_weight - 1} * pow(familiarity, {settings.auto_familiar_exponent})"
    listed = f"if(in_dictionary, 1, {settings.auto_wide_weight})"
    return f"least(greatest({UNIT_WEIGHT} * {use} * ({known}) * {listed}, 1), {MOST_WEIGHT})::INTEGER"
