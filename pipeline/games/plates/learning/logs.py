"""From logs, ours or anyone's, to one frame of sound plays and an account of the rest."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import compress
from operator import length_hint
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pipeline.base.errors import LexmillError
from pipeline.base.letters import Alphabet
from pipeline.base.versions import require_known_format
from pipeline.games.plates.learning.log_files import Names, batches
from pipeline.games.plates.play.log import FORMAT_VERSION
from pipeline.store.query import Row

NEEDED = ("plate", "outcome", "seconds")
OPTIONAL = ("format_version", "time", "mode", "miles", "game", "seat", "player", "time_limit", "refused")
OTHER_NAMES = {"puzzle": "plate", "player_id": "player", "user": "player", "user_id": "player"}
_NAMES = Names(NEEDED, OPTIONAL, OTHER_NAMES)
ANSWERED, SKIPPED, TIMED_OUT = range(3)
OUTCOMES = {
    **dict.fromkeys(("answered", "solved"), ANSWERED),
    **dict.fromkeys(("skipped", "skip"), SKIPPED),
    **dict.fromkeys(("timed_out", "timeout", "time_out"), TIMED_OUT),
}
_LISTS = (list, np.ndarray)
NAMED_MOST = 1_000  # bad rows past this are only counted
_TYPES = {
    "place": int,
    "outcome": "int8",
    "seconds": float,
    "miles": float,
    "player": "uint64",
    "id": "uint64",
}


class Log:
    """`plays` has the plate as its `place` among the puzzles, and an `outcome`, `seconds`, `miles` and `player`."""

    def __init__(self, paths: Sequence[Path], puzzles: Sequence[str], alphabet: Alphabet) -> None:
        self.bad_count = 0
        self.bad_rows: list[Row] = []
        self.refused: Counter[str] = Counter()
        self._places = {puzzle.lower(): place for place, puzzle in enumerate(puzzles)}
        self._fold = alphabet.fold
        self.plays = pd.DataFrame(columns=list(_TYPES)).astype(_TYPES)
        pieces = [
            self._sound(_with_known_columns(batch, path), path).assign(file=number)
            for number, path in enumerate(paths)
            for batch in batches(path, _NAMES, partial(self._complain, path))
        ]
        if pieces:
            plays = pd.concat(pieces)
            is_repeat = _are_repeats(plays)
            for line, number in plays["file"][is_repeat].items():
                self._complain(paths[number], line, "it repeats an earlier play")
            self.plays = plays[~is_repeat].reset_index(drop=True)
        self.bad_rows.sort(key=lambda row: (paths.index(Path(row["file"])), row["line"]))

    def _complain(self, path: Path, line: int, reason: str) -> None:
        self.bad_count += 1
        if len(self.bad_rows) < NAMED_MOST:
            self.bad_rows.append({"file": str(path), "line": line, "reason": reason})

    def _sound(self, rows: pd.DataFrame, path: Path) -> pd.DataFrame:
        if (version := _numbers(rows["format_version"]).max()) > FORMAT_VERSION:
            require_known_format(path, int(np.ceil(version)), FORMAT_VERSION)
        plays = self._parsed(rows)
        unread_miles = _text(rows["miles"][~(plays["miles"] >= 0)])
        has_bad_miles = (unread_miles != "").reindex(rows.index, fill_value=False)
        flaws = [
            (plays["place"].isna(), "plate", "is not a puzzle of this build"),
            (plays["outcome"].isna(), "outcome", "is not answered, skipped or timed_out"),
            (~(plays["seconds"] >= 0), "seconds", "is not a number of 0 or more"),
            (has_bad_miles, "miles", "is not a number of 0 or more"),
        ]
        is_sound = pd.Series(True, rows.index)
        for is_flawed, column, flaw in flaws:
            if not is_flawed.any():
                continue
            for line, text in _text(rows[column][is_flawed & is_sound]).items():
                self._complain(
                    path, line, f"{column} {text[:40]!r} {flaw}" if text else f"it has no {column}"
                )
            is_sound &= ~is_flawed
        cells = rows["refused"][is_sound].dropna().tolist()
        for cell in compress(cells, map(length_hint, cells)):
            self.refused.update(set(map(self._fold, _words(cell))))
        return plays[is_sound].astype(_TYPES)

    def _parsed(self, rows: pd.DataFrame) -> pd.DataFrame:
        """What cannot be read is NaN."""
        outcome = _looked_up(rows["outcome"], lambda text: OUTCOMES.get(re.sub("[ -]", "_", text.lower())))
        place = _looked_up(rows["plate"], lambda text: self._places.get(self._fold(text)))
        seconds, miles = _numbers(rows["seconds"]), _numbers(rows["miles"])
        seconds = seconds.fillna(_numbers(rows["time_limit"][seconds.isna() & (outcome == TIMED_OUT)]))
        player, game, seat, time = (_text(rows[name]) for name in ("player", "game", "seat", "time"))
        # Lines from before seats were logged are told apart by their mode, since a timer hurries people.
        seat = game + " " + seat
        player = player.mask(player == "", seat.mask(seat == " ", _text(rows["mode"])))
        plays = pd.DataFrame(
            {"place": place, "outcome": outcome, "seconds": seconds, "player": _hash(player)}
        )
        return plays.assign(
            miles=miles, id=_hash(plays.assign(time=time)), is_timed=(time != "").astype(bool)
        )


def _are_repeats(plays: pd.DataFrame) -> NDArray[np.bool_]:
    """A site's log is downloaded whole each time, so logs overlap, and people join them.

    Two plays without a time may be alike by chance, but not a run of three different ones.
    """
    ids = plays["id"].reset_index(drop=True)
    second, third = (ids.shift(-step, fill_value=0) for step in (1, 2))
    starts_run = (
        pd.concat([ids, second, third], axis="columns").duplicated() & (ids != second) & (second != third)
    )
    in_run = starts_run | starts_run.shift(1, fill_value=False) | starts_run.shift(2, fill_value=False)
    return np.asarray(np.where(plays["is_timed"], ids.duplicated(), in_run))


def _with_known_columns(batch: pd.DataFrame, path: Path) -> pd.DataFrame:
    names = [str(name).strip().lower() for name in batch.columns]
    names = [name if OTHER_NAMES.get(name) in names else OTHER_NAMES.get(name, name) for name in names]
    if missing := [name for name in NEEDED if name not in names]:
        raise LexmillError(
            f"{path} has no {' or '.join(missing)}. A play log needs the columns {', '.join(NEEDED)}, "
            f"and this one has {', '.join(names)[:200]!r}."
        )
    batch = batch.set_axis(names, axis="columns")
    if twice := [name for name in (*NEEDED, *OPTIONAL) if names.count(name) > 1]:
        raise LexmillError(f"{path} has two columns that mean {twice[0]!r}. Rename one.")
    return batch.loc[:, ~batch.columns.duplicated()].reindex(columns=[*NEEDED, *OPTIONAL])


def _text(cells: pd.Series) -> pd.Series:
    if cells.dtype == float and cells.isna().all():  # a column that the log lacks, which is slow to convert
        return pd.Series("", cells.index, "string[pyarrow]")
    return cells.astype("string[pyarrow]").fillna("").str.strip()


def _looked_up(cells: pd.Series, meaning: Callable[[str], int | None]) -> pd.Series:
    codes, texts = pd.factorize(_text(cells))
    return pd.Series(np.array(list(map(meaning, texts.tolist())), float)[codes], cells.index)


def _numbers(cells: pd.Series) -> pd.Series:
    """Finite numbers, which a spreadsheet may have saved with a decimal comma."""
    if pd.api.types.is_timedelta64_dtype(cells):
        return cells.dt.total_seconds()
    numbers = None
    if pd.api.types.infer_dtype(cells) in ("integer", "floating", "mixed-integer-float", "empty"):
        with suppress(OverflowError):  # JSON's integers have no limit
            numbers = cells.astype(float)
    if numbers is None:
        numbers = pd.to_numeric(_text(cells).str.replace(",", "."), errors="coerce").astype(float)
    return numbers.where(np.isfinite(numbers))


def _hash(cells: pd.Series | pd.DataFrame) -> pd.Series:
    return pd.util.hash_pandas_object(cells, index=False)


def _words(cell: object) -> list[str]:
    """A list, or in CSV its text in any notation."""
    if isinstance(cell, _LISTS):
        return [word for word in cell if isinstance(word, str)]
    return re.findall(r"[^\W\d_]+", str(cell))
