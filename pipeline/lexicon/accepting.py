"""Which games accept a word."""

from pipeline.registry import games, hooks, loading
from pipeline.store.query import Tables


def accepting_games(word: str, tables: Tables) -> list[str]:
    """A game accepts the words of its table GAME_words, unless its `hooks/lookup.py` has another rule."""
    own_rules, names = hooks("lookup"), []
    for name, game in games().items():
        with loading(game):
            if own_rules[name].accepts(word, tables) if name in own_rules else _lists(name, word, tables):
                names.append(name)
    return sorted(names)


def _lists(game: str, word: str, tables: Tables) -> bool:
    table = f"{game}_words"
    return tables.has(table) and bool(tables.row(f'FROM "{table}" WHERE word = ?', word))
