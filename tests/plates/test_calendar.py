"""`plates schedule`, and what follows the calendar."""

import json
from datetime import date, timedelta

import pytest

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z, Alphabet
from pipeline.calendar.draws import Pool, days_of
from pipeline.calendar.file import append_days, read_calendar
from pipeline.calendar.scheduling import RunsOutError, drawn_days, new_days
from pipeline.games.plates.hooks.daily import DAILY
from tests.plates.test_daily import PLATES, POOLS

FILE = "data/raw/calendar.tsv"
SPANISH = Alphabet(A_TO_Z.letters + "ñ")
TWO_DAYS = {date(2027, 1, 2): "AÑO", date(2027, 1, 13): "ABT"}


def schedule(mill, first, last):
    return mill.json("plates", "schedule", "--from", first, "--until", last)


def daily(mill, first, days):
    return mill.json("plates", "daily", "--date", first, "--days", days)


def test_scheduling_in_any_steps_fixes_the_days_that_were_drawn():
    days = days_of(2027)
    calendar = {}
    for some in (days[100:130], days[200:300], days):
        calendar |= new_days([day for day in some if day not in calendar], calendar, POOLS, {})
    assert calendar == drawn_days(days, {}, POOLS, {})


def test_no_plate_comes_twice_within_a_year_of_days_even_across_new_year():
    days, pools = days_of(2027) + days_of(2028), {1: Pool(1, PLATES[:500])}
    calendar = new_days(days[300:400], {}, pools, {})
    calendar |= new_days(days[400:], calendar, pools, {})
    plates = [calendar[day] for day in days[300:]]
    assert all(plate not in plates[place + 1 : place + 366] for place, plate in enumerate(plates))


def test_a_plate_put_in_by_hand_is_drawn_on_no_other_day_of_its_year():
    *days, last = days_of(2027)
    wanted = drawn_days(days, {}, POOLS, {})[days[0]]
    for plates in (new_days(days, {last: wanted}, POOLS, {}), drawn_days(days, {last: wanted}, POOLS, {})):
        assert len({wanted, *plates.values()}) == 365


def test_a_weekday_keeps_to_its_tiers_even_one_with_no_weight():
    pools = POOLS | {6: Pool(0, POOLS[6].puzzles)}
    tier_of = {plate: tier for tier, pool in pools.items() for plate in pool.puzzles}
    calendar = new_days(days_of(2027), {}, pools, {5: [3, 4], 6: [6]})
    tiers = [{tier_of[plate] for day, plate in calendar.items() if day.weekday() == n} for n in range(7)]
    assert tiers[5:] == [{3, 4}, {6}]
    assert all({1, 2} <= each <= {1, 2, 3, 4, 5} for each in tiers[:5])


def test_few_plates_last_for_as_many_days_and_no_more():
    pools, days = {1: Pool(1, PLATES[:10])}, days_of(2027)[45:]
    assert sorted(new_days(days[:10], {}, pools, {}).values()) == PLATES[:10]
    with pytest.raises(RunsOutError) as refusal:
        new_days(days[:11], {}, pools, {})
    assert refusal.value.day == days[10]


@pytest.mark.parametrize(
    "saved",
    [
        "date\tpuzzle\n2027-01-02\tAÑO\n2027-01-13\tABT".encode(),
        "Date\tPuzzle\tTier\r\n1/2/2027\tAÑO\t1\r\n1/13/2027\tABT\t2\r\n\t\t\r\n".encode("utf-16"),
        "date,puzzle\r\n02/01/2027,año\r\n13/01/2027, abt \r\n".encode("utf-8-sig"),
        'note;puzzle;date\r"Día; señor";AÑO;02.01.2027\r#41 asked;ABT;13.01.2027\r'.encode("cp1252"),
        "Our year\n# plans\ndate\tpuzzle\n2027-01-13 00:00:00\tABT\n2027-01-03\t\n2027/1/2\tAÑO\n".encode(),
        "date\tpuzzle\n2 Jan 2027\tAÑO\n#2027-01-04\tOHM\n13-Jan-2027\tABT\n".encode(),
    ],
)
def test_a_calendar_saved_by_a_spreadsheet_is_read_and_extended(saved, tmp_path):
    path = tmp_path / "calendar.tsv"
    path.write_bytes(saved)
    assert read_calendar(path, DAILY, SPANISH) == TWO_DAYS
    append_days(path, [{"date": "2027-01-03", "puzzle": "NTI", "tier": 1}], SPANISH)
    assert read_calendar(path, DAILY, SPANISH) == TWO_DAYS | {date(2027, 1, 3): "NTI"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2027-01-02\tABT", "no header"),
        ("2027-01-02\tABT\ndate\tpuzzle", "line 1: this row stands above"),
        ("date\tpuzzle\n1/2/2027\tABT", "line 2: '1/2/2027' may be 2027-02-01 or 2027-01-02"),
        ("date\tpuzzle\n2027-02-30\tABT", "line 2: '2027-02-30' is not a date"),
        ("date\tpuzzle\n2027-01-02 ABT", "line 2: '2027-01-02 ABT' is not a date"),
        ("date\tpuzzle\n2030-01-01,ABT", "line 2: put .* between"),
        ("date\tpuzzle\ttier\tDate\n2030-01-01\tABT\t1\t2029-12-01", "two columns are called 'date'"),
        ("date\tpuzzle\n30/01/13\tABT\n30/01/14\tNTI", "line 2: '30/01/13' is ambiguous"),
        ("date\tpuzzle\nMarch 2030\tABT", "line 2: 'March 2030' is not a date"),
        ("date\tpuzzle\n2027-01-02\tA1C", "line 2: the plate 'A1C'"),
        ("date\tpuzzle\n2027-01-02\tABT\n2027-01-02\tNTI", "line 3: 2027-01-02 already has ABT"),
        ('date\tpuzzle\tnote\n2027-01-02\tABT\t"open\n2027-01-03\tNTI', "line 2"),
        ("date\tpuzzle\n<<<<<<< HEAD\n2027-01-02\tABT", "line 2: a git conflict"),
        ("date\tpuzzle\tformat_version\n2027-01-02\tABT\t2", "Upgrade"),
    ],
)
def test_a_calendar_that_cannot_be_trusted_is_refused(text, cause, tmp_path):
    (tmp_path / "calendar.tsv").write_text(text)
    with pytest.raises(LexmillError, match=cause):
        read_calendar(tmp_path / "calendar.tsv", DAILY, A_TO_Z)


def test_first_use_fixes_what_daily_gave_and_later_use_only_appends(own):
    before = daily(own, "2041-01-01", 20)
    assert schedule(own, "2041-01-01", "2041-01-10") == before[:10]
    text = (own.root / FILE).read_text()
    assert own.json("plates", "schedule", "--until", "2041-01-20") == before
    assert (own.root / FILE).read_text().startswith(text)
    assert "before the first day" in own.refusal(
        "plates", "schedule", "--from", "2041-02-01", "--until", "2041-01-01"
    )


def test_the_calendar_starts_today_and_leaves_no_gap(own):
    today = date.today()
    assert [row["date"] for row in own.json("plates", "schedule", "--until", today)] == [str(today)]
    own.write(FILE, f"date\tpuzzle\n{today - timedelta(3)}\tABT")
    assert len(own.json("plates", "schedule", "--until", today)) == 3
    own.write(FILE, f"date\tpuzzle\n{today + timedelta(9)}\tABT")
    assert len(own.json("plates", "schedule", "--until", today + timedelta(10))) == 2
    assert len(own.json("plates", "schedule", "--until", today + timedelta(2))) == 3


def test_a_mistyped_year_adds_no_day_but_a_scheduled_day_may_be_asked_for_again(own):
    path = own.write(FILE, "date\tpuzzle\n2020-01-05\tABT")
    assert own.json("plates", "schedule", "--until", "2020-01-05")[0]["puzzle"] == "ABT"
    assert "before the first day" in own.refusal("plates", "schedule", "--until", "2019-01-05")
    assert "Ask for 1 to 3,660" in own.refusal("plates", "schedule", "--until", "2200-01-05")
    assert path.read_text() == "date\tpuzzle\n2020-01-05\tABT"


def test_weekday_tiers_come_from_the_config_with_no_new_build(own):
    own.configure("[plates]\nweekday_tiers = { Saturday = [4] }")
    assert [row["tier"] for row in schedule(own, "2027-01-02", "2027-01-16")[::7]] == [4, 4, 4]
    own.configure("[plates]\nweekday_tiers = { caturday = [4] }")
    assert "The weekdays are" in own.refusal("plates", "schedule", "--until", date.today())


def test_days_stay_put_through_edits_and_one_that_lost_its_answers_is_named(own, tmp_path):
    own.write(FILE, "date\tpuzzle\n2041-01-05\tzbr\n")
    plates = [row["puzzle"] for row in schedule(own, "2041-01-01", "2041-01-30")]
    own.run("words", "remove", "zebra", "top")
    own.run("words", "add", "marmalade")
    assert "has no answer: 2041-01-05 ZBR" in own.run("build", "puzzles").stderr
    assert [row["puzzle"] for row in daily(own, "2041-01-01", 30)] == plates

    changes = own.json("builds", "diff")
    assert {"date": "2041-01-05", "puzzle": "ZBR"} in changes["scheduled_without_answers"]
    assert (changes["answer_words_added"], changes["answer_words_removed"]) == (["marmalade"], ["zebra"])
    assert "2041-01-05" in own.run("builds", "diff").stdout

    assert "2041-01-05 ZBR" in own.refusal("export", "--format", "json", tmp_path / "plates.json")
    own.run("words", "add", "zebra", "top")
    own.run("build", "puzzles")
    own.run("export", "--format", "json", tmp_path / "plates.json")
    assert [row["puzzle"] for row in json.loads((tmp_path / "plates.json").read_text())["calendar"]] == plates


def test_a_setting_that_costs_answers_shows_in_the_diff(own):
    own.configure("[dictionary]\nuse_default = false\n[plates]\nmax_length = 8")
    own.run("build", "puzzles")
    changes = own.json("builds", "diff")
    assert (changes["words_removed"], changes["answer_words_removed"]) == ([], ["bicarbonate", "constructor"])
