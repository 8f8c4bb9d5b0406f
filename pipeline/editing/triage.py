"""Ranking the words that players report, and those that they will."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from pipeline.config import Config
from pipeline.editing.config import TriageRules
from pipeline.editing.dictionary import Dictionary
from pipeline.editing.recording import saved_edits
from pipeline.editing.verdicts import ACCEPTED, VERDICTS, Finding, Judge
from pipeline.letters import A_TO_Z
from pipeline.registry import parts
from pipeline.sources.wordlist import Entry, read_entries, sift
from pipeline.store.query import Row, Tables

COLUMNS = ("word", "reports", "verdict", "likely", "lemma", "zipf", "in_wordnet", "opens", "why")


def triage(path: Path, column: str | int | None, tables: Tables) -> list[Row]:
    """A row for each distinct report, the most reported first."""
    reports = Counter(map(_folded, read_entries(path, column)))
    judge = _judge(tables)
    rows = _rows(judge.findings(reports), reports, judge.dictionary)
    return sorted(
        rows, key=lambda row: (-row["reports"], VERDICTS.index(row["verdict"]), -row["zipf"], row["word"])
    )


def suggest(tables: Tables) -> list[Row]:
    """The words in use that triage would accept, the commonest first."""
    judge = _judge(tables)
    known = judge.dictionary
    used = [word for word, zipf in known.zipf.items() if zipf >= judge.rules.suggest_zipf]
    findings = judge.findings([word for word in used if word not in known.words])
    accepted = {word: finding for word, finding in findings.items() if finding.verdict in ACCEPTED}
    return sorted(_rows(accepted, Counter(), known), key=lambda row: (-row["zipf"], row["word"]))


def _folded(report: Entry) -> str:
    """Sifted alone, since a player's capitals do not mark a name."""
    words, _ = sift([report])
    return words.pop() if words else A_TO_Z.fold(report.text)


def _judge(tables: Tables) -> Judge:
    rules = Config.load(tables.workspace).section(TriageRules)
    return Judge(Dictionary(tables, saved_edits(tables.workspace)), rules)


def _rows(findings: Mapping[str, Finding], reports: Counter[str], dictionary: Dictionary) -> list[Row]:
    """A game's `triage` module has an `Impact`, which says what a word would mean to that game."""
    impacts = [game.Impact(dictionary.tables) for game in parts("triage")]

    def opens(word: str, verdict: str) -> list[str]:
        if verdict == "invalid" or word in dictionary.built:
            return []
        return [puzzle for impact in impacts for puzzle in impact.opens(word)]

    def why(word: str, finding: Finding) -> str:
        refusals = [impact.refusal(word) for impact in impacts if finding.verdict == "present"]
        return ", but ".join([finding.why, *filter(None, refusals)])

    return [
        {
            "word": word,
            "reports": reports[word],
            "verdict": finding.verdict,
            "likely": finding.likely,
            "lemma": finding.lemma,
            "zipf": dictionary.zipf.get(word, 0.0),
            "in_wordnet": word in dictionary.parts_of_speech,
            "opens": opens(word, finding.verdict),
            "why": why(word, finding),
        }
        for word, finding in findings.items()
    ]
