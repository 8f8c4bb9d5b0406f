"""Dealing plates at random."""

from collections.abc import Iterator
from random import Random

from pipeline.base.errors import LexmillError
from pipeline.calendar.draws import Pool, Pools
from pipeline.games.plates.config import TIER_COUNT
from pipeline.games.plates.hooks.daily import DAILY
from pipeline.store.query import Tables


def drawable_pools(tables: Tables, only_tier: int | None = None) -> Pools:
    if only_tier is not None and not 1 <= only_tier <= TIER_COUNT:
        raise LexmillError(f"there is no tier {only_tier}. Tiers run from 1 to {TIER_COUNT}.")
    pools = DAILY.pools(tables)
    if only_tier:
        pools = {tier: Pool(1, pool.puzzles) for tier, pool in pools.items() if tier == only_tier}
    if not (pools := {tier: pool for tier, pool in pools.items() if pool.weight}):
        raise LexmillError(
            f"no puzzle{f' in tier {only_tier}' * bool(only_tier)} is drawable. {DAILY.for_more}."
        )
    return pools


def random_draws(pools: Pools, random: Random, *, unique: bool = False) -> Iterator[tuple[str, int]]:
    """Plates with their tiers: a tier by its weight, then any of its puzzles. An empty tier is passed over."""
    left = {tier: list(pool.puzzles) for tier, pool in pools.items() if pool.weight}
    while tiers := [tier for tier, plates in left.items() if plates]:
        [tier] = random.choices(tiers, [pools[tier].weight for tier in tiers])
        place = random.randrange(len(left[tier]))
        yield (left[tier].pop(place) if unique else left[tier][place]), tier
