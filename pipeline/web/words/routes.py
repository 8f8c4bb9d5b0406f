"""/api/words."""

from fastapi import APIRouter

from pipeline.lexicon.finding import search
from pipeline.lexicon.lookup import definitions
from pipeline.serving import CurrentTables, Limit
from pipeline.store.query import Row

router = APIRouter()


@router.get("/find")
def find(
    tables: CurrentTables,
    pattern: str = "",
    letters: str = "",
    use_all: bool = False,
    limit: Limit = 50,
    show_sensitive: bool = False,
) -> Row:
    """The rows of `words find --json` as `words`, each with its definition, and how many there are in all."""
    found = search(tables, pattern, letters, use_all, limit, show_sensitive)
    defined = definitions(found.words, tables)
    words = [row | {"definition": defined.get(row["word"])} for row in found.rows()]
    return {"words": words, "count": found.total, "held_back": found.held_back}
