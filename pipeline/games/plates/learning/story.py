"""What a fit changed, for `plates show` and `builds diff`."""

from pipeline.console import counted
from pipeline.store.query import Row, Tables

TABLE = "_fitted_puzzles"


def fitted_row(plate: str, tables: Tables) -> Row | None:
    """None in a build without a fit."""
    query = f"SELECT * EXCLUDE (puzzle) FROM {TABLE} WHERE puzzle = ?"
    return tables.row(query, plate)


def fit_story(fitted: Row) -> str:
    """To follow the sentence that gives the blend's difficulty, and to end with the fit's."""
    own = "It has no shift of its own"
    if fitted["own_plays"]:
        own = f"Its own {counted(fitted['own_plays'], 'play')} made it {_pace(fitted['own_factor'])}"
    return (
        f"The fit to {counted(fitted['all_plays'], 'play')} takes its place, and expects an answer in "
        f"{fitted['seconds']:,.1f} seconds. Most of all, {fitted['main_cause']} makes it "
        f"{_pace(fitted['main_factor'])} than the average plate. {own}."
    )


def fit_changes(old: Tables, new: Tables) -> list[Row]:
    """What sets each build's difficulty, if that differs."""
    (before, old_times), (after, new_times) = _basis(old), _basis(new)
    if (before, old_times) == (after, new_times):
        return []
    return [{"what": "difficulty", "old": before, "new": after}]


def _basis(tables: Tables) -> tuple[str, list[str]]:
    """In words, and as the checksum of the fit's file."""
    query = f"""SELECT any_value(all_plays) AS plays, count(*) FILTER (tier != blend_tier) AS moved
        FROM {TABLE} JOIN puzzles USING (puzzle) HAVING count(*) > 0"""
    if not (row := tables.row(query)):
        return "the blend", []
    checksums = [
        each.checksum for each in tables.build.manifest.sources if each.name.endswith("plates-fit.json")
    ]
    moved = counted(row["moved"], "puzzle")
    return f"a fit to {counted(row['plays'], 'play')} that moves {moved} from the blend's tier", checksums


def _pace(factor: float) -> str:
    """
    >>> _pace(1.25), _pace(0.9)
    ('25% slower', '10% quicker')
    """
    return f"{abs(factor - 1):.0%} {'slower' if factor > 1 else 'quicker'}"
