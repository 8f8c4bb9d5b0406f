"""Stage: how each word is spelled and what it is a form of, outside English."""

from pyarrow import Table

from pipeline.languages import Language
from pipeline.languages.linguists import linguist
from pipeline.lexicon.references import References
from pipeline.lexicon.tables import MARKS, READINGS, SPELLINGS
from pipeline.stage import Columns, stage
from pipeline.store.columns import by_word


@stage(READINGS, MARKS, SPELLINGS)
def readings(
    listed: Table, families: Table, references: References, language: Language
) -> tuple[Columns, ...]:
    """Find each word's spelling, lemma and parts, and read the list of sensitive words."""
    written = by_word(listed, "spellings")
    found = linguist(language).readings(written, families["forms"].to_pylist(), references.files)
    rows, marks = found or (READINGS.from_rows([]), MARKS.from_rows([]))
    pairs = zip(rows["word"], rows["spelling"], strict=True) if found else ()
    return (
        rows,
        marks,
        SPELLINGS.from_rows([pair for pair in pairs if pair[0] != pair[1] and pair[0] in written]),
    )
