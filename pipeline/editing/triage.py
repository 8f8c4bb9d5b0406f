"""Ranking the words that players report, and those that they will."""

from collections.abc import Mapping
from pathlib import Path

from pipeline.config import Config
from pipeline.editing.config import TriageRules
from pipeline.editing.dictionary import Dictionary
from pipeline.editing.recording import saved_edits
from pipeline.editing.reports import Report, read_reports
from pipeline.editing.verdicts import VERDICTS, Judge
from pipeline.languages import Language
from pipeline.languages.advice import Finding
from pipeline.registry import hooks
from pipeline.store.query import Row, Tables

COLUMNS = ("word", "reports", "verdict", "likely", "lemma", "zipf", "in_wordnet", "opens", "why")


def triage(path: Path, column: str | int | None, tables: Tables) -> list[Row]:
    """A row for each distinct report: the most reported first, and those declined before at the end."""

    def rank(row: Row) -> tuple[object, ...]:
        verdict = row["verdict"]
        return verdict == "declined", -row["reports"], VERDICTS.index(verdict), -row["zipf"], row["word"]

    reports = read_reports(path, column, tables.rules(Language))
    judge = _judge(tables)
    return sorted(_rows(judge.findings(reports), reports, judge.dictionary), key=rank)


def suggest(tables: Tables) -> list[Row]:
    """The words in use that are surely words, the commonest first."""
    judge = _judge(tables)
    return sorted(
        _rows(judge.suggestions(), {}, judge.dictionary), key=lambda row: (-row["zipf"], row["word"])
    )


def _judge(tables: Tables) -> Judge:
    rules = Config.load(tables.workspace).section(TriageRules)
    return Judge(Dictionary(tables, saved_edits(tables.workspace, tables.rules(Language).alphabet)), rules)


def _rows(
    findings: Mapping[str, Finding], reports: Mapping[str, Report], dictionary: Dictionary
) -> list[Row]:
    """A game's `triage` module has an `Impact`, which says what a word would mean to that game."""
    impacts = [game.Impact(dictionary.tables) for game in hooks("triage").values()]

    def opens(word: str, verdict: str) -> list[str]:
        if verdict == "invalid" or word in dictionary.built:
            return []
        return [puzzle for impact in impacts for puzzle in impact.opens(word)]

    def why(word: str, finding: Finding) -> str:
        refusals = [impact.refusal(word) for impact in impacts if finding.verdict == "present"]
        return ", but ".join([finding.why, *filter(None, refusals)])

    def spelling(word: str) -> str:
        typed = reports[word].spelling if reports and not dictionary.language.is_english else word
        return dictionary.spellings.get(word, typed)

    return [
        {
            "word": word,
            "reports": reports[word].reports if reports else 0,
            "verdict": finding.verdict,
            "likely": finding.likely,
            "lemma": finding.lemma,
            "zipf": dictionary.zipf.get(word, 0.0),
            "in_wordnet": word in dictionary.parts_of_speech,
            "opens": opens(word, finding.verdict),
            "why": why(word, finding),
            "spelling": spelling(word),
        }
        for word, finding in findings.items()
    ]
