"""The files that a language's tags rest on, whatever the dictionary."""

from dataclasses import dataclass
from typing import Self

from pipeline.languages import Language
from pipeline.languages.files import DataFile
from pipeline.languages.linguists import linguist
from pipeline.stage import Credit, Request, Source


@dataclass(frozen=True)
class References(Source):
    files: tuple[DataFile, ...]

    @classmethod
    def gather(cls, request: Request) -> Self:
        return cls(tuple(linguist(request.config.section(Language)).references(request.workspace)))

    def credits(self) -> list[Credit]:
        return [file.credit() for file in self.files]
