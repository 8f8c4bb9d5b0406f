"""Stage: how often each corpus uses each word."""

import pyarrow as pa

from pipeline.console import note
from pipeline.languages import Language
from pipeline.lexicon.corpora import Corpora
from pipeline.schema import Column, Schema
from pipeline.stage import Columns, Request, stage

CORPUS_COUNTS = Schema(
    "corpus_counts",
    "How often each corpus uses each word, in the dictionary or not.",
    (
        Column("corpus", "VARCHAR", "Its `name` in the config, else that of its file or folder"),
        Column("word", "VARCHAR", "A token, folded; in English, with any apostrophe inside it"),
        Column("occurrences", "BIGINT", "Its uses, in any case"),
        Column("capitalized", "BIGINT", "How many of those start with a capital"),
    ),
    key=("corpus", "word"),
)


@stage(CORPUS_COUNTS)
def corpus_counts(corpora: Corpora, language: Language, request: Request) -> pa.Table | Columns:
    """Count the words of each corpus."""
    from pipeline.sources.corpus.counting import count_corpora
    from pipeline.sources.corpus.formats import Reading
    from pipeline.sources.corpus.kept import CorpusFile
    from pipeline.sources.corpus.tokens import WordRule

    rule = WordRule(language.alphabet, keeps_apostrophes=language.is_english)
    files = {
        corpus.name: [
            CorpusFile(path, mark, Reading(corpus.encoding, corpus.field, rule))
            for path, mark in sums.items()
        ]
        for corpus, sums in corpora.files.items()
    }
    tables = []
    for name, counts in count_corpora(files, request).items():
        if not len(counts):
            note(f"The corpus {name} has no words.")
        tables.append(counts.append_column("corpus", pa.repeat(name, len(counts))))
    return pa.concat_tables(tables) if tables else CORPUS_COUNTS.from_rows([])
