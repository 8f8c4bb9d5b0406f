"""The settings of triage."""

from pipeline.config import Section, Weight


class TriageRules(Section, frozen=True):
    TABLE = "triage"
    add_zipf: Weight
    spelling_gap: Weight
    typing_gap: Weight
    suggest_zipf: Weight
