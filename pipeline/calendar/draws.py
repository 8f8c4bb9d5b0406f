"""Picking a puzzle for a date, the same on every machine."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple


class Pool(NamedTuple):
    """A tier's drawable puzzles."""

    weight: float
    puzzles: Sequence[str]
    salt: str = ""  # without one, two games that share words would draw the same on the same day


Pools = Mapping[int, Pool]


def days_of(year: int) -> list[date]:
    first = date(year, 1, 1)
    return [first + timedelta(days) for days in range((date(year, 12, 31) - first).days + 1)]


def daily_draws(
    pools: Pools,
    days: Iterable[date],
    taken: Set[str] = frozenset(),
    weekday_tiers: Mapping[int, Sequence[int]] = {},
) -> Iterator[tuple[date, str, int]]:
    """Each day with its puzzle and tier. No puzzle repeats, or is among the `taken`, until all have been used.

    This is rendezvous hashing: a day ranks all puzzles by a hash of the two, and takes the top one of its
    tier. So a puzzle that comes or goes changes only a day on which it ranks top.
    """
    import numpy as np

    hashes = {
        tier: np.array([_hash(pool.salt + each) for each in pool.puzzles], np.uint64)
        for tier, pool in pools.items()
    }
    is_unused = {
        tier: np.array([puzzle not in taken for puzzle in pool.puzzles], np.bool_)
        for tier, pool in pools.items()
    }
    weighted = [tier for tier, pool in pools.items() if pool.weight]

    def still_open(tiers: Iterable[int]) -> list[int]:
        return [tier for tier in tiers if tier in pools and is_unused[tier].any()]

    for day in days:
        open_tiers = still_open(weekday_tiers.get(day.weekday(), ())) or still_open(weighted)
        if not open_tiers:
            for unused in is_unused.values():
                unused.fill(True)
            open_tiers = still_open(weighted)
        # Tiers race the same way, so that one running dry moves no other tier's days.
        tier = max(
            open_tiers,
            key=lambda tier: np.log(_hash(f"{day} {tier}") / 2**64) / (pools[tier].weight or _LEAST_WEIGHT),
        )
        places = np.flatnonzero(is_unused[tier])
        mixed = (hashes[tier][places] ^ np.uint64(_hash(str(day)))) * _ODD_MULTIPLIER
        place = places[np.argmax((mixed ^ (mixed >> np.uint64(32))) * _ODD_MULTIPLIER)]
        is_unused[tier][place] = False
        yield day, pools[tier].puzzles[place], tier


_LEAST_WEIGHT = 1e-12  # a weekday may name a tier that no other draw takes
_ODD_MULTIPLIER = 0x9E3779B97F4A7C15  # 2^64 over the golden ratio, which spreads low bits upward


@lru_cache(2**16)  # a day that is drawn again hashes every puzzle again
def _hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])
