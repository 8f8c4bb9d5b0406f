"""How likely a word is to be chosen as the secret, from its tags alone."""

from collections.abc import Mapping
from math import exp
from typing import Any

from pipeline.games.wordle.config import BankRules, SecretRules
from pipeline.languages import Language

WEIGHED_TAGS = ["word", "form", "zipf", "familiarity", "in_dictionary", "is_clean"]
LEAST_WEIGHT = 1e-9  # no word that fits is ever ruled out


def weight(tags: Mapping[str, Any], language: Language, forms: BankRules, rules: SecretRules) -> float:
    """Past a point, being commoner does not help: setters pick among the words that players know."""
    common = 1 / (1 + exp((rules.secret_zipf - tags["zipf"]) / rules.secret_zipf_width))
    known = rules.unfamiliar_weight + (1 - rules.unfamiliar_weight) * tags["familiarity"]
    form = rules.form_weight if _is_shunned_form(tags, language, forms) else 1
    listed = 1 if tags["in_dictionary"] else rules.wide_weight
    # Rounded, so that a processor's last bit changes no table.
    return max(float(f"{common * known * form * listed:.4g}"), LEAST_WEIGHT)


def _is_shunned_form(tags: Mapping[str, Any], language: Language, forms: BankRules) -> bool:
    """English games avoid cats and asked, but not women or began."""
    return tags["form"] not in forms.answer_forms and (
        not language.is_english or tags["word"].endswith(("s", "ed"))
    )
