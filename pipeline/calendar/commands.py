"""The commands `daily` and `schedule`, which each game adds to its own."""

from datetime import datetime

import click

from pipeline.calendar import Daily
from pipeline.command_line import Group, answer, json_option
from pipeline.console import print_table
from pipeline.store.query import open_tables

_DATE = click.DateTime(["%Y-%m-%d"])


def add_calendar_commands(group: Group, daily: Daily) -> None:
    @group.command(
        "daily",
        help=f"Give each date its {daily.noun}: the calendar's, or one that is the same on every machine.",
        example=f"lexmill {daily.game} daily --date 2027-01-01 --days 7",
    )
    @click.option("--date", type=_DATE, metavar="YYYY-MM-DD", help="The first day; today by default.")
    @click.option("--days", default=1, show_default=True, help="How many days.")
    @json_option
    def starting(date: datetime | None, days: int, as_json: bool, root: str | None) -> None:
        from pipeline.calendar.days import Days  # late, so that the game's solver starts fast

        answer(
            Days(daily, open_tables(root)).starting(date.date() if date else None, days), as_json, print_table
        )

    @group.command(
        help=f"Fix the daily {daily.noun}s in the calendar, so that no later edit moves them.",
        example=f"lexmill {daily.game} schedule --until 2027-12-31",
    )
    @click.option("--until", type=_DATE, metavar="YYYY-MM-DD", required=True, help="The last day.")
    @click.option(
        "--from",
        "first",
        type=_DATE,
        metavar="YYYY-MM-DD",
        help="The first day; today, or where the calendar stands.",
    )
    @json_option
    def schedule(until: datetime, first: datetime | None, as_json: bool, root: str | None) -> None:
        from pipeline.calendar.days import Days

        answer(
            Days(daily, open_tables(root)).schedule(until.date(), first.date() if first else None),
            as_json,
            print_table,
        )
