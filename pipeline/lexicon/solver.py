"""Questions about words that belong to no game. Each function returns what its command prints as JSON."""

from pipeline.base.arguments import require_not_negative
from pipeline.lexicon.finding import search
from pipeline.store.query import Root, Row, open_tables

__all__ = ["find"]


def find(
    pattern: str | None = None,
    *,
    letters: str | None = None,
    use_all: bool = False,
    limit: int = 0,
    show_sensitive: bool = False,
    root: Root = None,
) -> list[Row]:
    """The words that fit a pattern such as "c?o??w*d", and that `letters` can spell, best known first."""
    require_not_negative(limit=limit)
    return search(open_tables(root), pattern or "", letters or "", use_all, limit, show_sensitive).rows()
