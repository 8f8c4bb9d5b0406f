"""Scrabble: agreement with the evaluation data, what inference gains, and speed beside MAGPIE."""

import csv
import re
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean, median

import pipeline
from benchmarks.harness import Bench, typical
from pipeline.games.scrabble import solver
from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.engine.loading import Setup
from pipeline.games.scrabble.game.notation import parse_position
from pipeline.games.scrabble.game.rules import TILES, Position, face_value, tile_set, unseen
from pipeline.games.scrabble.opponent.analysis import analysis_of
from pipeline.games.scrabble.search.hands import Hands
from pipeline.games.scrabble.strategy.selfplay import Turn, inference_from, turns_with_a_bag

INFERRED_MOVES = 500
MID_GAME_POOL = 60
ROUNDS = 5  # of all the positions, so that MAGPIE's start hardly counts


def run(bench: Bench) -> None:
    root = bench.built("scrabble")
    turns = _measure_inference(bench, Setup(root).engine(), "default words")
    if folder := bench.options.eval:
        root = bench.new_folder()
        bench.lexmill(root, "build", "scrabble", "--words", f"scrabble={folder / 'enable1.txt'}")
        _measure_inference(bench, Setup(root).engine(), "ENABLE")
        _check_agreement(bench, folder / "scrabble", root)
        positions = [row["cgp"] for row in _rows(folder / "scrabble" / "positions.tsv")]
    else:
        print("  No --eval: nothing is checked against it, and the positions come from self-play.")
        positions = [_cgp(turn.position) for turn in turns[:150]]
    _measure_speed(bench, root, positions)


def _measure_inference(bench: Bench, engine: Engine, words: str) -> list[Turn]:
    """Report the bits gained on seeded games of score and leave, and give their turns."""
    turns, bits = [], []
    for turn in turns_with_a_bag(engine, 1, range(INFERRED_MOVES)):
        turns.append(turn)
        if turn.hides_a_leave:
            bits.append(inference_from(engine, turn).bits_gained(turn.choice.leave))
        if len(bits) == INFERRED_MOVES:
            break
    bench.report(f"inference, {len(bits)} leaves, {words}", fmean(bits), "bits", at_least=2)
    plays = sum(bool(turn.choice.move) for turn in turns)
    bench.report(f"the same with {plays - len(bits)} bingos counted as 0", sum(bits) / plays, "bits")
    return turns


def _check_agreement(bench: Bench, folder: Path, root: Path) -> None:
    for name, agrees in (("positions", _same_moves), ("global", _same_replies), ("inference", _same_leaves)):
        results = [agrees(row, root) for row in _rows(folder / f"{name}.tsv")]
        bench.report(f"{name}.tsv agrees", sum(results), "rows", "all", len(results), at_least=1)
    results = [not solver.replay(path, root=root)["mismatches"] for path in folder.glob("gcg/*.gcg")]
    bench.report("game records agree", sum(results), "", "all", len(results), at_least=1)


def _same_moves(row: dict[str, str], root: Path) -> bool:
    moves = {move["move"]: move["score"] for move in solver.moves(row["cgp"], root=root)}
    found = len(moves), sum(moves.values()), max(moves.values(), default=0), moves.get(row["top_move"], 0)
    return found == tuple(int(row[name]) for name in ("n_placements", "score_sum", "top_score", "top_score"))


def _same_replies(row: dict[str, str], root: Path) -> bool:
    replies = solver.replies(row["cgp_with_observer_rack"], root=root)
    high = sum(each["probability"] for each in replies["best_scores"] if each["score"] >= 50)
    return (
        replies["racks"] == int(row["distinct_racks"])
        and abs(replies["mean_best_score"] - float(row["mean_best_score"])) <= 0.001
        and abs(high - float(row["p_best_ge_50"])) <= 0.001
    )


def _same_leaves(row: dict[str, str], root: Path) -> bool:
    def agrees(margin: int) -> bool:
        cgp = row["cgp_before_move_with_observer_rack"]
        found = solver.infer(cgp, row["move"], model="score", margin=margin, root=root)
        expected = row["score"], row[f"leaves_margin{margin}"], row[f"draws_margin{margin}"]
        return (found["score"], len(found["leaves"]), found["draws"]) == tuple(map(int, expected))

    return agrees(0) and agrees(10)


def _measure_speed(bench: Bench, root: Path, positions: Sequence[str]) -> None:
    engine, repeat = Setup(root).engine(), bench.options.repeat
    pools = {cgp: unseen(parse_position(cgp, engine.rules), engine.rules) for cgp in positions}
    mid_game = min(positions, key=lambda cgp: abs(len(pools[cgp]) - MID_GAME_POOL))
    replies = typical(lambda: bench.lexmill(root, "scrabble", "replies", mid_game), repeat)
    bench.report("a mid-game `replies`", replies.seconds, "s", "baseline", bench.baseline.seconds, at_most=1)
    bench.report("its memory", replies.megabytes, "MB", at_most=2000)

    # Both sides parse each position, find and score every move, and write out only the best.
    games = list(positions) * ROUNDS
    rate = len(games) / _seconds(lambda: [solver.moves(cgp, limit=1, root=root) for cgp in games], repeat)
    move = _best_single_tile(engine, mid_game)

    def infer() -> dict:
        analysis_of.cache_clear()
        return solver.infer(mid_game, move, model="score", limit=1, root=root)

    seconds = _seconds(infer, repeat)
    command = "scrabble", "infer", mid_game, move, "--model", "score"
    whole = typical(lambda: bench.lexmill(root, *command), repeat).seconds
    if bench.options.magpie:
        magpie = Magpie(bench.options.magpie, bench.new_folder(), root, engine)
        theirs = len(games) / magpie.seconds_to_generate(games, repeat)
        bench.report("all moves, one thread", rate, "/s", "MAGPIE", theirs, at_least=1)
        theirs = magpie.seconds_to_infer(mid_game, infer())
        bench.report(
            "a six-tile leave inferred, analysis included", seconds, "s", "MAGPIE", theirs, at_most=0.2
        )
        bench.report("the same as a whole command, start included", whole, "s", "MAGPIE", theirs)
    else:
        print("  No --magpie, so the next figures have no peer.")
        bench.report("all moves, one thread", rate, "/s")
        bench.report("a six-tile leave inferred, analysis included", seconds, "s")
        bench.report("the same as a whole command, start included", whole, "s")
    again = _seconds(lambda: solver.infer(mid_game, move, limit=1, root=root), repeat)
    bench.report("the same by the soft rule, analysis reused", again, "s")


class Magpie:
    """The peer on one thread, with our words and rules, leave values of zero, and its word map."""

    def __init__(self, path: Path, folder: Path, root: Path, engine: Engine) -> None:
        self.program, self.folder = path if path.is_file() else path / "bin" / "magpie", folder
        rules = engine.rules
        with pipeline.connect(root) as tables:
            words = [word for (word,) in tables.execute("SELECT upper(word) FROM scrabble_words").fetchall()]
        tiles = [
            f"{t},{t.lower()},{tile_set(rules)[t]},{face_value(t, rules)},{t in 'AEIOU':d}" for t in TILES
        ]
        layout = ["7, 7", *(row.translate(str.maketrans("TDtd.", "=-\"' ")) for row in rules.board)]
        # It tells a lexicon's language by the start of its name.
        files = {
            "lexica/CSW00.txt": words,
            "letterdistributions/english.csv": tiles,
            "layouts/standard15.txt": layout,
        }
        for name, lines in files.items():
            (folder / "data" / name).parent.mkdir(parents=True)
            (folder / "data" / name).write_text("\n".join(lines) + "\n")
        for command in ("convert text2kwg", "convert text2wordmap", "createdata klv"):
            self._call(f"{command} CSW00 english")

    def seconds_to_generate(self, positions: Sequence[str], repeat: int) -> float:
        """With or without its word map, whichever is faster."""
        listing = "-r1 all -s1 score -numplays 100000 -maxnumdplays 1 -shwithmoves false"
        commands = [line for cgp in positions for line in (f"cgp {cgp}", "gen")]
        timed = [self._timed(f"{listing} -wmp {is_on}", commands, repeat) for is_on in ("true", "false")]
        if any(output.count("Showing") != len(positions) for _, output in timed):
            raise RuntimeError("MAGPIE did not list moves for every position.")
        return min(seconds for seconds, _ in timed)

    def seconds_to_infer(self, cgp: str, ours: dict) -> float:
        board, racks, *_ = cgp.split()
        rack = racks.partition("/")[0]
        commands = [
            f"cgp {board} /{rack} 0/0 0",
            f"infer 1 {ours['played']} {ours['score']} - {rack} -imargin 0",
        ]
        seconds, output = self._timed("-wmp true", commands, repeat=1)
        found = [int(count) for count in re.findall(r"Total (?:unique )?target racks:\s*(\d+)", output)]
        if found != [ours["draws"], ours["leave_count"]]:
            raise RuntimeError(f"MAGPIE found {found} draws and leaves, and Lexmill {ours}.")
        return seconds

    def _timed(self, options: str, commands: Sequence[str], repeat: int) -> tuple[float, str]:
        """The commands' time, less that of starting and loading, and their output."""
        start, outputs = f"set -lex CSW00 -threads 1 -savesettings false {options}", []
        idle = _seconds(lambda: self._call("set -mode sync", start), repeat)
        busy = _seconds(lambda: outputs.append(self._call("set -mode sync", start, *commands)), repeat)
        return busy - idle, outputs[-1]

    def _call(self, arguments: str, *commands: str) -> str:
        (self.folder / "settings.txt").unlink(missing_ok=True)
        done = subprocess.run(
            [self.program, *arguments.split()],
            input="".join(f"{command}\n" for command in commands),
            cwd=self.folder,
            capture_output=True,
            text=True,
        )
        if done.returncode or "(error" in done.stdout + done.stderr:
            raise RuntimeError(f"MAGPIE failed at `{arguments}`: {done.stderr or done.stdout[-500:]}")
        return done.stdout


def _best_single_tile(engine: Engine, cgp: str) -> str:
    """The opponent's best move of one tile, which leaves six."""
    position = parse_position(cgp, engine.rules)
    moves = engine.generator.moves(position.board, Hands(unseen(position, engine.rules), 1))
    return moves.names(moves.score.argmax(keepdims=True))[0]


def _seconds(work: Callable[[], object], repeat: int) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return median(once() for _ in range(repeat))


def _cgp(position: Position) -> str:
    rows = re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(position.board))
    return f"{rows} {position.rack}/ 0/0 0"


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))
