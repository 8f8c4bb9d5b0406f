"""What a build says about a word that the dictionary lacks. It can accept only a form of a word that it has."""

from collections.abc import Collection

from pipeline.languages.advice import Adviser, Finding, Known, Tags, form_finding


class GenericAdviser(Adviser):
    @staticmethod
    def forms_of(lemmas: Collection[str], known: Known | None) -> list[str]:
        wanted, lemma_of = set(lemmas), known.lemmas if known else {}
        return sorted(word for word, lemma in lemma_of.items() if lemma in wanted and word != lemma)

    def may_suggest(self, word: str) -> bool:
        return word in self.known.lemmas

    def by_references(self, word: str, tags: Tags) -> Finding | None:
        return form_finding(tags) if tags["lemma"] != word and tags["lemma"] in self.known.words else None


ADVISER = GenericAdviser
