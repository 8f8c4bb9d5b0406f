"""From the tables of evidence to what the tagging rules look at."""

from pyarrow import Table

from pipeline.languages.english.evidence import Evidence
from pipeline.languages.english.familiarity import without_names
from pipeline.store.columns import by_word, stated

_last: list[tuple[tuple[Table, ...], Evidence]] = []


def evidence_from(wordnet: Table, sizes: Table, frequencies: Table, cues: Table) -> Evidence:
    """It takes a second to gather and every game's stage asks for it, so the last one is kept."""
    tables = (wordnet, sizes, frequencies, cues)
    if not _last or _last[0][0] != tables:
        _last[:] = [(tables, _gathered(*tables))]
    return _last[0][1]


def _gathered(wordnet: Table, sizes_table: Table, frequencies: Table, cues: Table) -> Evidence:
    def noted(column: str) -> dict[str, str]:
        """The editing commands also tag with the tables of an earlier release, which lack some columns."""
        return stated(cues, column) if column in cues.column_names else {}

    sizes, parts = by_word(sizes_table, "size"), noted("parts_of_speech") | stated(wordnet, "parts_of_speech")
    zipf, names = by_word(frequencies, "zipf"), stated(cues, "is_name")
    common, capitalised = stated(wordnet, "common_senses"), stated(wordnet, "name_senses")
    return Evidence(
        words={*sizes, *parts},
        sizes=sizes,
        zipf=zipf,
        trusted_zipf=without_names(zipf, names, sizes, capitalised, common),
        parts_of_speech=parts,
        irregular_of=stated(wordnet, "irregular_of"),
        name_senses=capitalised,
        noun_uses=stated(wordnet, "noun_uses"),
        verb_uses=stated(wordnet, "verb_uses"),
        usage=stated(wordnet, "usage"),
        echoed_start=stated(wordnet, "echoed_start"),
        echoed_end=stated(wordnet, "echoed_end"),
        starts=stated(cues, "starts"),
        ends=stated(cues, "ends"),
        sensitivity=by_word(cues.drop_null(), "level"),
        taints=tuple(stated(cues, "taints")),
        topics=noted("topic"),
        regions=noted("region"),
    )
