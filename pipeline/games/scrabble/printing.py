"""The commands' answers, as text for a person."""

import re
from itertools import accumulate, cycle
from typing import TYPE_CHECKING, Any

from pipeline.console import print_fields, print_table, shown
from pipeline.games.scrabble.game.notation import draw, parse_move
from pipeline.games.scrabble.game.rules import Position
from pipeline.lexicon.sensitive import note_held_back
from pipeline.store.query import Row

if TYPE_CHECKING:
    from pipeline.games.scrabble.engine.engine import Engine

SCORE_BAND = 10
LAST_BAND = 100
SQUARES_SHOWN = 10


def print_moves(rows: list[Row], engine: "Engine", position: Position, show_sensitive: bool) -> None:
    def is_clean(row: Row) -> bool:
        return engine.is_clean(
            position.board, parse_move(row["move"], position._replace(rack=""), engine.rules)
        )

    print(f"{draw(position.board, engine.rules)}\n\nRack: {position.rack}\n")
    listed = [row for row in rows if show_sensitive or is_clean(row)]
    print_table(listed)
    note_held_back(len(rows) - len(listed), "move", including="the best" if listed[:1] != rows[:1] else None)


def print_replies(result: Row) -> None:
    print_fields({name: result[name] for name in ("racks", "mean_best_score", "bingo_probability")})
    for rows in (
        _score_bands(result["best_scores"]),
        result["squares"][:SQUARES_SHOWN],
        result["threats"],
    ):
        print()
        print_table(rows)


def print_inference(result: Row) -> None:
    print_fields({name: result[name] for name in ("played", "score", "leave_count")})
    print()
    print_table(result["leaves"])
    print()
    tiles = sorted(result["tiles"].items(), key=lambda item: -item[1])
    print_table([{"tile": tile, "kept": chance} for tile, chance in tiles if chance])


def print_advice(result: Row) -> None:
    rows = result["moves"]
    columns = ["move", "score", "leave", "expected_reply", "value"]
    if rows[0]["win_chance"] is not None:
        columns.insert(3, "win_chance")
    if result["method"] == "pre-endgame":
        columns[4:] = "is_exact", "value", "winning_draws", "tying_draws"
    print_table([_rounded(row) for row in rows], columns)
    print(f"\n{_method(result)}")
    if rows[0]["win_chance"] is None:
        print("The moves are ranked by points. Give --scores to rank them by the chance of winning.")


def print_endgame(result: Row, show_sensitive: bool) -> None:
    rows, held_back = [], 0
    for player, step in zip(cycle(("we", "they")), result["moves"]):
        is_masked = step["is_sensitive"] and not show_sensitive
        name = re.sub(r"[A-Za-z](?!.* )", "*", step["move"]) if is_masked else step["move"]
        rows.append({"player": player, "move": name, "score": step["score"]})
        held_back += is_masked
    print_table(rows)
    print(f"\nOur spread changes by {result['value']:+}, with the tiles left over. {_certainty(result)}")
    note_held_back(held_back, "move")


def print_review(result: Row) -> None:
    rows = [
        _rounded(row) | {"played": row["played"] + " (withdrawn)" * row["is_withdrawn"]}
        for row in result["turns"]
    ]
    columns = "turn", "player", "rack", "played", "score", "best", "best_score", "loss"
    print_table(rows, (*columns, "win_chance", "win_loss", "missed_bingo"))
    print()
    print_table([{"player": player} | _rounded(totals) for player, totals in result["players"].items()])


def print_replay(result: Row) -> None:
    print_table([{"player": player, "total": total} for player, total in result["totals"].items()])
    lines = shown(result["mismatches"])
    print(f"\nThe record is wrong at line {lines}." if lines else "\nEvery score agrees.")


def print_matches(rows: list[Row]) -> None:
    def cell(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        bounds = "" if value["low"] is None else " ({low:.2f} to {high:.2f})".format_map(value)
        return f"{value['mean']:.2f}{bounds}"

    columns = [name for name in rows[0] if any(row[name] is not None for row in rows)]
    print_table([{name: cell(row[name]) for name in columns} for row in rows])


def _rounded(row: Row) -> Row:
    chances = {name: f"{row[name]:6.1%}" for name in ("win_chance", "win_loss") if row.get(name) is not None}
    return row | {name: round(row[name], 1) for name in ("expected_reply", "value") if name in row} | chances


def _method(result: Row) -> str:
    if result["method"] == "endgame":
        return f"The bag is empty, so their rack is {result['their_rack']}. {_certainty(result)}"
    if result["method"] == "simulation":
        rack = "inferred from their last move" if result["is_inferred"] else "a random draw"
        return f"{result['playouts']:,} games were played on from here. Their rack is {rack}."
    if result["playouts"]:
        return "Plays that empty the bag are solved as far as time allows, and the others are simulated."
    return f"Each play was tried with every draw, and a pass only if it ends the game. {_certainty(result)}"


def _certainty(result: Row) -> str:
    return (
        "The result is exact."
        if result["is_exact"]
        else "Time ran out, so this is not exact: try more --seconds."
    )


def _score_bands(best_scores: list[Row]) -> list[Row]:
    """The distribution in bands of points, of which the last has no top."""
    bands = [0.0] * (LAST_BAND // SCORE_BAND + 1)
    for row in best_scores:
        bands[min(row["score"], LAST_BAND) // SCORE_BAND] += row["probability"]
    tails = list(accumulate(reversed(bands)))[::-1]
    return [
        {"best_score_from": band * SCORE_BAND, "probability": chance, "that_or_more": tails[band]}
        for band, chance in enumerate(bands)
        if chance
    ]
