"""What to do about a word that is said to be missing."""

from collections.abc import Collection

from pipeline.editing.config import TriageRules
from pipeline.editing.dictionary import Dictionary
from pipeline.editing.spelling import likely_words
from pipeline.languages.advice import Adviser, Finding, Tags

# In the order that they deserve a reviewer's time.
VERDICTS = (
    "add",
    "inflection",
    "unknown",
    "sensitive",
    "misspelling",
    "proper_noun",
    "invalid",
    "present",
    "declined",
)
ACCEPTED = ("add", "inflection")


class Judge:
    def __init__(self, dictionary: Dictionary, rules: TriageRules) -> None:
        self.dictionary, self.rules = dictionary, rules
        self.adviser: Adviser = dictionary.language.part("advice").ADVISER(dictionary, rules.add_zipf)

    def findings(self, words: Collection[str]) -> dict[str, Finding]:
        """For folded text of any kind. The firmest evidence speaks first."""
        found, tags = self._settled(words)
        rest, known = [word for word in words if word not in found], self.dictionary
        likely = likely_words(rest, self.adviser.spellings_elsewhere(), known.zipf, self.rules)
        likely |= likely_words(rest, known.words, known.zipf, self.rules)  # a word that we have comes first
        return found | {word: self.adviser.by_usage(word, tags[word], likely.get(word)) for word in rest}

    def suggestions(self) -> dict[str, Finding]:
        """The words in use that the references accept. Usage alone lets in too many names."""
        known, least = self.dictionary, self.rules.suggest_zipf
        missing = [word for word, zipf in known.zipf.items() if zipf >= least and word not in known.words]
        found, _ = self._settled(list(filter(self.adviser.may_suggest, missing)))
        return {word: finding for word, finding in found.items() if finding.verdict in ACCEPTED}

    def _settled(self, words: Collection[str]) -> tuple[dict[str, Finding], dict[str, Tags]]:
        """What the lists and references decide, and the tags of the words that the lists leave open."""
        found = {word: finding for word in words if (finding := self._by_lists(word))}
        tags = self.dictionary.tags([word for word in words if word not in found])
        found |= {word: finding for word, row in tags.items() if (finding := self._by_references(word, row))}
        return found, tags

    def _by_lists(self, word: str) -> Finding | None:
        known = self.dictionary
        if reason := known.language.alphabet.flaw(word):
            return Finding("invalid", f"it {reason}")
        if word in known.words:
            return Finding(
                "present", "it is in the dictionary" if word in known.built else "it awaits the next build"
            )
        if word in known.declined:
            return Finding("declined", "an edit declined it")
        return Finding("unknown", "an edit removed it") if word in known.removed else None

    def _by_references(self, word: str, tags: Tags) -> Finding | None:
        if tags["sensitivity"]:
            return Finding("sensitive", f"its sensitivity is {tags['sensitivity']}")
        if not tags["is_clean"]:
            return Finding("sensitive", f"its topic is {tags['topic']}")
        return self.adviser.by_references(word, tags)
