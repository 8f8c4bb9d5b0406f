"""A report and a fit, for people."""

from pipeline.console import counted, print_table
from pipeline.store.query import Row

_FORMATS = {"solved": "{:.0%}", "certainty": "{:.0%}", "median_seconds": "{:,.1f}", "mean_miles": "{:.2f}"}


def print_report(report: Row) -> None:
    print(counted(report["plays"], "play"))
    if not report["plays"]:
        return
    print_table(_rounded(report["tiers"]))
    print("\nPlates that seem misplaced" if report["misplaced"] else "\nNo plate is clearly misplaced.")
    print_table(_rounded(report["misplaced"]))
    if report["refused"]:
        print("\nWords most often refused")
        print_table(report["refused"])


def print_fit(fit: Row) -> None:
    print(counted(fit["plays"], "play"), end="")
    print(
        f", {fit['new_plays']:,} of them new since the present fit" if fit["new_plays"] < fit["plays"] else ""
    )
    if fit["held_out"]:
        print(
            f"On {fit['held_out']:,} held-out plays, the present difficulty scores {fit['score_before']:.4f} and a new "
            f"fit {fit['score_after']:.4f} (higher is better; standard error {fit['standard_error']:.4f})."
        )
    if not fit["is_better"]:
        why = "A fit is not clearly better" if fit["held_out"] else "That is too few to judge a fit"
        print(
            f"{why}, so none was written. Try again after about {counted(fit['more_plays_needed'], 'more play')}."
        )
        return
    print("\nWhat one standard deviation more of each feature does to the time:")
    print_table([{"feature": row["feature"], "time": f"{row['factor'] - 1:+4.0%}"} for row in fit["weights"]])
    if fit["path"]:
        print(
            f"\nWrote {fit['path']}. Run `lexmill build` to use it, and `lexmill builds diff` to see what moved."
        )
    else:
        print("\nThe fit is clearly better. Run this again without --dry-run to keep it.")


def _rounded(rows: list[Row]) -> list[Row]:
    def cell(name: str, value: object) -> object:
        return (
            value if value is None or name not in _FORMATS else _FORMATS[name].format(value).rjust(len(name))
        )

    return [{name: cell(name, value) for name, value in row.items()} for row in rows]
