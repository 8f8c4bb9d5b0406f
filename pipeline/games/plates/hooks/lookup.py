"""Whether a word answers any plate."""

from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.solver import check
from pipeline.store.query import Tables


def accepts(word: str, tables: Tables) -> bool:
    """A word that answers any plate answers that of its first letters."""
    length = tables.rules(AnswerRules).length
    return (
        tables.has("answers") and len(word) >= length and check(word[:length], word, root=tables)["accepted"]
    )
