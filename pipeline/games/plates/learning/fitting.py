"""`plates fit`: judge a fit to a log, and keep it if it is clearly better."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np

from pipeline.base.errors import LexmillError
from pipeline.games.plates.learning.config import LearningRules
from pipeline.games.plates.learning.evidence import present_design, timed_plays
from pipeline.games.plates.learning.features import FEATURES, features
from pipeline.games.plates.learning.fit_file import FORMAT_VERSION, Fit, Shift, fit_path, read_fit, write_fit
from pipeline.games.plates.learning.judging import Verdict, judge
from pipeline.games.plates.learning.logs import ANSWERED, Log
from pipeline.games.plates.learning.model import Design, Model, Plays
from pipeline.games.plates.learning.story import fitted_row
from pipeline.languages import Language
from pipeline.store.query import Row, Tables

LEAST_SHIFT = 0.01  # a smaller one, of a hundredth of the time, is not worth its line in the file


def fit(log: Log, puzzles: Mapping[str, Any], rules: LearningRules, tables: Tables, *, dry_run: bool) -> Row:
    count, seen = len(log.plays), _seen_by_present_fit(log, puzzles, tables)
    result: Row = {"plays": count, "is_better": False, "path": None, "new_plays": count - seen}
    result |= dict.fromkeys(Verdict._fields) | {"held_out": 0, "weights": []}
    answered = len(log.plays[log.plays["outcome"] == ANSWERED].drop_duplicates(["place", "seconds"]))
    # Unanswered plays set no time, however many there are, and nor do copies of one answer.
    if (lacking := max(rules.min_plays - (count - seen), rules.min_plays // 5 - answered)) > 0:
        return result | {"more_plays_needed": lacking}
    plays, design = timed_plays(log.plays, rules), Design(features(puzzles), rules.weight_spread)
    verdict = judge(plays, present_design(puzzles, has_shifts=False), design, seen)
    if not verdict.is_better(rules):
        return result | verdict._asdict() | {"more_plays_needed": verdict.more_plays_needed(rules)}
    model = Model(plays, design, int(plays.player.max()) + 1)
    if not dry_run:
        path = fit_path(tables.workspace)
        write_fit(path, _as_fit(model, plays, design, log, puzzles, tables.rules(Language)))
        result["path"] = str(path)
    factors = np.exp(model.plates.weights * design.features.std(axis=0)).tolist()
    weights = [{"feature": name, "factor": factor} for name, factor in zip(FEATURES, factors, strict=True)]
    return result | verdict._asdict() | {"is_better": True, "more_plays_needed": 0, "weights": weights}


def _as_fit(
    model: Model, plays: Plays, design: Design, log: Log, puzzles: Mapping[str, Any], language: Language
) -> Fit:
    plates = model.plates
    shifts, counts = plates.belief()[0] - plates.predicted, np.bincount(plays.plate)
    intercept = (plates.predicted - design.features @ plates.weights).mean() + model.typical_player
    return Fit(
        format_version=FORMAT_VERSION,
        language=language.code,
        plate_length=len(puzzles["puzzle"][0]),
        plays=len(log.plays),
        plays_checksum=_checksum(log, puzzles, len(log.plays)),
        intercept=round(float(intercept), 5),
        weights=dict(zip(FEATURES, plates.weights.round(5).tolist(), strict=True)),
        shifts={
            puzzles["puzzle"][place]: Shift(round(float(shifts[place]), 3), int(counts[place]))
            for place in np.flatnonzero(np.abs(shifts) >= LEAST_SHIFT)
        },
    )


def _seen_by_present_fit(log: Log, puzzles: Mapping[str, Any], tables: Tables) -> int:
    """A log only grows, so the plays behind the build's fit are its first ones, if they are in it at all."""
    if fitted := fitted_row(puzzles["puzzle"][0], tables):
        with suppress(LexmillError):  # the file may have been deleted since the build
            present = read_fit(fit_path(tables.workspace))
            is_built = present.plays == fitted["all_plays"]
            if is_built and present.plays_checksum == _checksum(log, puzzles, present.plays):
                return present.plays
    return 0


def _checksum(log: Log, puzzles: Mapping[str, Any], count: int) -> str:
    first = log.plays[:count]
    plates = "".join(puzzles["puzzle"][first["place"]])
    return hashlib.sha256(plates.encode() + first["seconds"].to_numpy("<f8").tobytes()).hexdigest()[:16]
