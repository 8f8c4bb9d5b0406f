"""Racks are rated by their words, and only fair ones are dealt."""

from itertools import pairwise
from statistics import geometric_mean

import pytest

from pipeline.base.letters import alphagram
from pipeline.games.twist import solver
from pipeline.store.query import open_tables
from tests.twist.conftest import WORDS


@pytest.fixture(scope="module")
def built(default_build):
    return default_build("twist")


def test_every_rack_that_can_be_won_is_rated(built):
    winners = built.column("SELECT word FROM words WHERE length = 6")
    assert built.column("SELECT rack FROM twist_racks") == sorted(set(map(alphagram, winners)))


def test_a_rating_sums_up_the_words_that_solve_finds(built):
    tables = open_tables(built.root)
    for row in tables.rows("FROM twist_racks ORDER BY md5(rack) LIMIT 15"):
        words = [found["word"] for found in solver.solve(row["rack"], root=tables, show_sensitive=True)]
        facts = tables.rows("FROM words WHERE word IN (SELECT unnest(?))", words)
        assert row["word_count"] == len(words)
        assert row["total_points"] == sum(10 * len(word) ** 2 for word in words)
        known = [w for w in facts if w["is_familiar"] and w["is_hintable"]]
        required = [w["frequency"] for w in known if w["length"] > 3 or not w["is_plural"]]
        assert row["familiar_count"] == len(required)
        assert row["required_frequency"] == pytest.approx(geometric_mean(required or [1]), abs=0.01)
        assert row["known_share"] == pytest.approx(
            sum(w["familiarity"] for w in facts) / len(facts), abs=1e-6
        )


def test_the_plural_of_a_letter_or_a_particle_is_only_a_bonus(built):
    is_required = {
        row["word"]: row["is_required"] for row in solver.held_words("shines", open_tables(built.root))
    }
    assert [is_required[word] for word in ("hes", "ins", "his", "hens")] == [False, False, True, True]


def test_higher_levels_have_rarer_winners_and_rarer_required_words(built):
    levels = built.sql(
        "SELECT median(winner_frequency), median(required_frequency) FROM twist_racks WHERE is_fair "
        "GROUP BY level ORDER BY level"
    )
    assert len(levels) == 5
    assert all(easier[0] > harder[0] and easier[1] > harder[1] for easier, harder in pairwise(levels))


def test_a_deal_is_fair_scrambled_and_of_its_level(built):
    tables = open_tables(built.root)
    deals = [solver.deal(level=1 + seed % 5, seed=seed, root=tables) for seed in range(10)]
    assert len({dealt["rack"] for dealt in deals}) == 10
    for seed, dealt in enumerate(deals):
        row = tables.row("FROM twist_racks WHERE rack = ?", alphagram(dealt["rack"]))
        assert row["level"] == dealt["level"] == 1 + seed % 5
        assert row["familiar_count"] == dealt["required_count"] >= 8
        assert dealt["rack"] not in [
            found["word"] for found in solver.solve(dealt["rack"], root=tables, show_sensitive=True)
        ]


def test_no_fair_rack_is_won_by_a_word_with_a_topic(built):
    winners = built.column("SELECT word FROM words WHERE length = 6 AND topic IS NOT NULL")
    assert winners
    assert set(map(alphagram, winners)).isdisjoint(built.column("SELECT rack FROM twist_racks WHERE is_fair"))


def test_a_seed_fixes_the_deal(built):
    dealt = built.json("twist", "deal", "--seed", 0)
    assert dealt == solver.deal(seed=0, root=built.root)
    assert dealt["seconds"] == 120


@pytest.mark.parametrize("level", [0, 6])
def test_a_level_that_does_not_exist_is_refused(built, level):
    assert "1 to 5" in built.refusal("twist", "deal", "--level", level)


def test_the_config_sets_the_rack_size_and_what_is_fair(mill):
    mill.configure("[twist]\nrack_size = 7\nmin_familiar_words = 2\nlevel_shares = [1]")
    mill.build("letter letters teacher", "twist")
    assert mill.sql("SELECT rack, level FROM twist_racks") == [("aceehrt", None), ("eelrstt", 1)]


def test_bonus_words_do_not_make_a_rack_harder(racks, mill):
    mill.configure("[twist]\nmin_familiar_words = 5")
    mill.build([word for word in WORDS if word not in ("pelta", "nap")], "twist")
    query = "SELECT rack, difficulty, level FROM twist_racks"
    assert mill.sql(query) == racks.sql(query)
