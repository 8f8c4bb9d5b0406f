"""The plates that would offend in a language."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from pipeline.base.letters import Alphabet
from pipeline.languages import Language
from pipeline.languages.files import DataFile, labelled_lists
from pipeline.stage import Credit, Request, Source

_TELLING_LENGTH = 3  # two letters stand inside too many innocent plates


@dataclass(frozen=True)
class SensitivePlates(Source):
    files: tuple[DataFile, ...]
    alphabet: Alphabet

    @classmethod
    def gather(cls, request: Request) -> Self:
        language = request.config.section(Language)
        return cls(labelled_lists("sensitive-plates.tsv", language, request.workspace), language.alphabet)

    def credits(self) -> list[Credit]:
        return [file.credit() for file in self.files]

    def settings(self) -> object:
        return self.alphabet

    def blocks(self, plate: str) -> bool:
        """Whether the plate is listed, or holds three letters in a row that are."""
        runs = (plate[start : start + _TELLING_LENGTH] for start in range(len(plate) - _TELLING_LENGTH + 1))
        return plate in self.listed or not self.listed.isdisjoint(runs)

    @cached_property
    def listed(self) -> frozenset[str]:
        return frozenset(
            self.alphabet.upper(self.alphabet.parse_letters(plate, f"{file.path}, line {line}: the plate"))
            for file in self.files
            for line, (plate,) in file.rows("plate")
        )
