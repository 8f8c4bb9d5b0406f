from collections import Counter
from itertools import product

from pipeline.calendar.draws import Pool, daily_draws, days_of

PLATES = ["".join(letters) for letters in product("ABCDEFGHIJKLMN", repeat=3)]
WEIGHTS = {1: 50, 2: 35, 3: 9, 4: 3, 5: 2, 6: 1}
POOLS = {tier: Pool(weight, PLATES[tier - 1 :: 6]) for tier, weight in WEIGHTS.items()}


def plates(pools, year=2027):
    return [plate for _, plate, _ in daily_draws(pools, days_of(year))]


def test_calendar_is_the_same_on_every_machine_and_in_every_release():
    assert plates(POOLS)[:4] == ["JJA", "GJI", "IEJ", "LCG"]
    assert plates({tier: Pool(pool.weight, pool.puzzles[::-1]) for tier, pool in POOLS.items()}) == plates(
        POOLS
    )


def test_no_plate_comes_twice_in_a_year_even_when_a_tier_runs_dry():
    assert len(set(plates(POOLS | {1: Pool(50, PLATES[:60:6])}, 2028))) == 366


def test_few_plates_are_all_used_before_one_repeats():
    assert sorted(plates({1: Pool(1, PLATES[:10]), 2: Pool(0, PLATES[10:20])})[:20]) == sorted(
        PLATES[:10] * 2
    )


def test_days_follow_the_tier_weights():
    tiers = Counter(tier for year in range(2020, 2040) for *_, tier in daily_draws(POOLS, days_of(year)))
    assert all(abs(tiers[tier] / tiers.total() - weight / 100) < 0.02 for tier, weight in WEIGHTS.items())


def test_removing_plates_that_no_day_has_changes_no_day():
    used = set(plates(POOLS))
    kept = {
        tier: Pool(weight, [plate for plate in pool if plate in used])
        for tier, (weight, pool, _) in POOLS.items()
    }
    assert plates(kept) == plates(POOLS)


def test_a_day_has_one_puzzle_however_it_is_asked_for(small_dictionary):
    span = small_dictionary.json("plates", "daily", "--date", "2027-12-30", "--days", "4")
    assert [row["date"] for row in span] == ["2027-12-30", "2027-12-31", "2028-01-01", "2028-01-02"]
    assert span == [small_dictionary.json("plates", "daily", "--date", row["date"])[0] for row in span]


def test_two_additions_and_a_removal_keep_the_year(default_build, tmp_path):
    def year():
        return [
            row["puzzle"] for row in mill.json("plates", "daily", "--date", "2027-01-01", "--days", "365")
        ]

    mill = default_build("puzzles").copy_to(tmp_path)
    before = year()
    mill.run("words", "add", "zebrafy", "snorfle")
    mill.run("words", "remove", "because")
    mill.run("build", "puzzles", "--only")
    assert sum(old == new for old, new in zip(before, year(), strict=True)) >= 0.95 * 365


def test_blocked_plate_is_never_drawn_and_a_pinned_one_keeps_its_tier(own):
    own.configure(
        "[dictionary]\nuse_default = false\n"
        '[plates]\nblocked = ["abt"]\npinned = { abt = 1, ZRA = 1 }\n'
        "tier_shares = [0, 0, 0, 0, 0, 1]\ntier_weights = [1, 0, 0, 0, 0, 0]\nmin_familiar_answers = 0\n"
    )
    own.run("build", "puzzles")
    drawn = own.json("plates", "draw", "--count", "30") + own.json("plates", "daily", "--days", "30")
    assert {(row["puzzle"], row["tier"]) for row in drawn} == {("ZRA", 1)}
    assert own.json("plates", "check", "ABT", "about")["accepted"]
