"""Why a word that is not rude should still not be put before a player unasked."""

from collections.abc import Callable, Sequence

from pipeline.languages.english.affixes import Root
from pipeline.languages.english.evidence import Evidence
from pipeline.languages.english.sensitivity import telling_root

Verdict = tuple[str | None, str]  # the topic, and why
NO_TOPIC: Verdict = None, "no list has it or its roots"


def parsed(value: str) -> str | None:
    return None if value == "none" else value


def listed(word: str, evidence: Evidence) -> Verdict | None:
    if word in evidence.topics:
        return parsed(evidence.topics[word]), "the bundled list gives its topic"
    return None


def from_root(roots: Sequence[Root], topic_of: Callable[[str], str | None], evidence: Evidence) -> Verdict:
    root = telling_root(roots, topic_of, evidence) if roots else None
    return (topic_of(root), f"it is made from {root}") if root else NO_TOPIC
