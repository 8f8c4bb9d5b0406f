"""The day's rack."""

from datetime import date

from pipeline.base.letters import alphagram
from pipeline.games.twist import solver
from pipeline.games.twist.hooks.daily import DAILY
from pipeline.store.query import open_tables
from tests.support import CHECKOUT, Mill
from tests.twist.conftest import WORDS


def test_a_years_racks_differ_get_harder_through_the_week_and_have_a_known_base_form_to_win(default_build):
    mill = default_build("twist")
    days = solver.daily(date(2029, 1, 1), days=364, root=mill.root)  # from a Monday
    winners = mill.column("SELECT word FROM words WHERE form = 'base' AND is_familiar AND is_hintable")
    levels = dict(mill.sql("SELECT rack, level FROM twist_racks WHERE is_fair"))
    assert len({day["puzzle"] for day in days} & set(map(alphagram, winners))) == 364
    assert {levels[day["puzzle"]] for day in days[0::7]} == {1}
    assert {levels[day["puzzle"]] for day in days[5::7]} == {4, 5}


def test_a_rack_that_only_a_name_wins_is_never_scheduled(default_build):
    rows = DAILY.playable(map(alphagram, ["wright", "turner"]), open_tables(default_build("twist").root))
    assert {rack: row["is_drawable"] for rack, row in rows.items()} == {
        "ghirtw": False,
        "enrrtu": True,
    }  # return


def test_a_rack_that_only_a_plural_wins_is_dealt_but_never_scheduled(racks, tmp_path):
    mill = racks.copy_to(tmp_path)
    assert "abdors" in mill.column("SELECT rack FROM twist_racks WHERE is_fair")
    days = mill.json("twist", "schedule", "--from", "2040-01-01", "--until", "2040-01-02")
    assert {day["puzzle"] for day in days} == {"aelnpt", "aemrst"}
    assert mill.json("twist", "daily", "--date", "2040-01-01", "--days", 2) == days
    assert "no rack is left" in mill.refusal("twist", "schedule", "--until", "2040-01-03")


def test_a_diff_names_the_racks_days_that_an_edit_has_moved_or_spoiled(racks, tmp_path):
    mill = racks.copy_to(tmp_path)
    mill.configure("[twist]\nmin_familiar_words = 5")
    mill.write("data/raw/calendar-twist.tsv", "date\tpuzzle\n2090-01-01\tstream\n")
    mill.build([word for word in WORDS if word != "stream"], "twist")
    changes = mill.json("builds", "diff")
    assert changes["twist_scheduled_without_answers"] == [{"date": "2090-01-01", "puzzle": "aemrst"}]
    assert changes["twist_daily_changes"]


def test_a_build_of_format_1_schedules_too(tmp_path):
    mill = Mill(CHECKOUT / "tests/core/format-1").copy_to(tmp_path)
    [day] = mill.json("twist", "schedule", "--from", "2040-01-01", "--until", "2040-01-01")
    assert day["puzzle"] == alphagram("letter")
