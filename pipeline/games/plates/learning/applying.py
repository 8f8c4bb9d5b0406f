"""The fit, as the `puzzles` stage uses it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from pipeline.console import note
from pipeline.games.plates.learning.features import FEATURES, features
from pipeline.games.plates.learning.fit_file import Fit, Shift, fit_path, read_fit
from pipeline.languages import Language
from pipeline.stage import Columns, Credit, Request, Source
from pipeline.store.files import checksum

_LONGEST = 50  # in log seconds, so that no edited weight overflows


@dataclass(frozen=True)
class FitFile(Source):
    path: Path
    label: str
    language: str

    @classmethod
    def gather(cls, request: Request) -> Self:
        path = fit_path(request.workspace)
        return cls(path, request.workspace.label(path), request.config.section(Language).code)

    def credits(self) -> list[Credit]:
        return [Credit(self.label, checksum(self.path), "your own")] if self.path.exists() else []

    def settings(self) -> object:
        return self.language

    def applied_to(self, puzzles: Columns) -> Columns | None:
        """Each puzzle's time and its causes, or None if there is no fit for these plates."""
        if not self.path.exists() or not len(puzzles["puzzle"]):
            return None
        fit = read_fit(self.path)
        if (_tongue(fit.language), fit.plate_length) != (_tongue(self.language), len(puzzles["puzzle"][0])):
            note(
                f"{self.label} is not used: it was fitted to {fit.plate_length}-letter plates in {fit.language}. "
                "Delete it, or run `lexmill plates fit` on plays of this game."
            )
            return None
        return _times(fit, puzzles)


def _tongue(code: str) -> str:
    """Regions share their words, and so their fits."""
    return code.partition("-")[0].lower()


def _times(fit: Fit, puzzles: Columns) -> Columns:
    terms = features(puzzles) * [fit.weights.get(name, 0) for name in FEATURES]
    shifts, plays = np.array([fit.shifts.get(plate, Shift(0, 0)) for plate in puzzles["puzzle"]], float).T
    causes = np.array(list(dict.fromkeys(FEATURES.values())), object)
    by_cause = (terms - terms.mean(axis=0)) @ (np.array(list(FEATURES.values()), object)[:, None] == causes)
    main = np.abs(by_cause).argmax(axis=1)
    logs = {
        "seconds": fit.intercept + terms.sum(axis=1) + shifts,
        "main_factor": by_cause[np.arange(len(main)), main],
        "own_factor": shifts,
    }
    # Rounded, so that a processor's last bit decides no rank.
    factors = {name: np.exp(values.clip(-_LONGEST, _LONGEST)).round(6) for name, values in logs.items()}
    counts = {"own_plays": plays.astype(int), "all_plays": np.full(len(main), fit.plays)}
    return {"puzzle": puzzles["puzzle"], "main_cause": causes[main], **factors, **counts}
