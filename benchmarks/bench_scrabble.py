"""Scrabble: agreement with the evaluation data, what inference gains, and endgames and speed beside MAGPIE."""

import csv
import re
import subprocess
import time
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean, median

import pipeline
from benchmarks.harness import Bench, typical
from pipeline.games.scrabble import solver
from pipeline.games.scrabble.engine.engine import Engine
from pipeline.games.scrabble.engine.loading import Setup
from pipeline.games.scrabble.game.notation import parse_move, parse_position
from pipeline.games.scrabble.game.rules import TILES, face_value, tile_set, unseen
from pipeline.games.scrabble.game.situations import Situation
from pipeline.games.scrabble.opponent.analysis import Analysis, analysis_of
from pipeline.games.scrabble.opponent.inference import infer_leaves
from pipeline.games.scrabble.search.hands import Hands
from pipeline.games.scrabble.strategy.selfplay import inference_from, play_game, turns_with_a_bag

SELFPLAY_GAMES = 6  # about 110 leaves
ENDGAME_SECONDS = 30
MID_GAME_POOL = 60


def run(bench: Bench) -> None:
    root = bench.built("scrabble")
    engine = Setup(root).engine()
    for strategy in ("score", "equity"):
        _measure_selfplay(bench, engine, strategy)
    if folder := bench.options.eval:
        root = bench.new_folder()
        bench.lexmill(root, "build", "scrabble", "--words", folder / "enable1.txt")
        positions = [row["cgp"] for row in _rows(folder / "scrabble" / "positions.tsv")]
    else:
        print("  No --eval: nothing is checked against it, and the positions come from self-play.")
        turns = islice(turns_with_a_bag(engine, 1, range(150)), 150)
        positions = [Situation(turn.position, is_our_turn=True).as_cgp() for turn in turns]
    magpie = bench.options.magpie and Magpie(bench.options.magpie, bench.new_folder(), root)
    if not magpie:
        print("  No --magpie, so the speeds have no peer.")
    if folder:
        _check_agreement(bench, folder / "scrabble", root)
        for words, its_engine in (("the default words", engine), ("ENABLE", Setup(root).engine())):
            _measure_people(bench, _rows(folder / "scrabble" / "people.tsv"), its_engine, words)
        _measure_endgames(bench, _rows(folder / "scrabble" / "endgames.tsv"), root, magpie)
        _measure_reviews(bench, sorted(folder.glob("scrabble/gcg/*.gcg")), root)
    _measure_speed(bench, root, positions, magpie)


def _measure_selfplay(bench: Bench, engine: Engine, strategy: str) -> None:
    """The model is tuned on people, and must still tell something about players who are not."""
    games = (play_game(engine, (strategy, strategy), 1, number) for number in range(SELFPLAY_GAMES))
    turns = [turn for game in games for turn in game.turns if turn.hides_a_leave]
    bits = fmean(inference_from(engine, turn, "people").bits_gained(turn.choice.leave) for turn in turns)
    bench.report(f"inference, {len(turns)} plays by `{strategy}`", bits, "bits", at_least=0)


def _measure_people(bench: Bench, rows: list[dict[str, str]], engine: Engine, words: str) -> None:
    bits = []
    for row in rows:
        position = parse_position(row["cgp_before_move"], engine.rules)
        move = parse_move(row["move"], position, engine.rules)
        bits.append(infer_leaves(Analysis(engine, position), move, "people").bits_gained(row["true_leave"]))
    bench.report(f"inference, {len(bits)} plays by people, on {words}", fmean(bits), "bits", at_least=0.7)


def _measure_endgames(bench: Bench, rows: list[dict[str, str]], root: Path, magpie: "Magpie | None") -> None:
    """Both sides solve every position on one thread, with their start and loading left out."""
    solver.endgame(rows[0]["cgp"], seconds=0, root=root)
    start = time.perf_counter()
    found = [solver.endgame(row["cgp"], seconds=ENDGAME_SECONDS, root=root) for row in rows]
    seconds = time.perf_counter() - start
    agrees = [
        ours["value"] == int(row["value"]) for ours, row in zip(found, rows, strict=True) if ours["is_exact"]
    ]
    bench.report(
        f"endgames solved in {ENDGAME_SECONDS} s each", len(agrees), "rows", "all", len(rows), at_least=0.9
    )
    bench.report("their values agree", sum(agrees), "rows", "all", len(agrees), at_least=1)
    if magpie:
        bench.report("all the endgames", seconds, "s", "MAGPIE", magpie.seconds_to_solve(rows), at_most=3)
    else:
        bench.report("all the endgames", seconds, "s")


def _measure_reviews(bench: Bench, paths: Sequence[Path], root: Path) -> None:
    slowest = max(bench.lexmill(root, "scrabble", "review", path).seconds for path in paths)
    bench.report(
        f"the slowest of {len(paths)} reviews", slowest, "s", "baseline", bench.baseline.seconds, at_most=3
    )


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


def _measure_speed(bench: Bench, root: Path, positions: Sequence[str], magpie: "Magpie | None") -> None:
    engine, repeat = Setup(root).engine(), bench.options.repeat
    pools = {cgp: unseen(parse_position(cgp, engine.rules), engine.rules) for cgp in positions}
    mid_game = min(positions, key=lambda cgp: abs(len(pools[cgp]) - MID_GAME_POOL))
    replies = typical(lambda: bench.lexmill(root, "scrabble", "replies", mid_game), repeat)
    bench.report("a mid-game `replies`", replies.seconds, "s", "baseline", bench.baseline.seconds, at_most=1)
    bench.report("its memory", replies.megabytes, "MB", at_most=2000)

    # Both sides parse each position, and find, score, sort and write out every move.
    rate = len(positions) / _seconds(lambda: [len(solver.moves(cgp, root=root)) for cgp in positions], repeat)
    move = _best_single_tile(engine, mid_game)

    def infer() -> dict:
        analysis_of.cache_clear()
        return solver.infer(mid_game, move, model="score", limit=1, root=root)

    seconds = _seconds(infer, repeat)
    command = "scrabble", "infer", mid_game, move, "--model", "score"
    whole = typical(lambda: bench.lexmill(root, *command), repeat).seconds
    if magpie:
        theirs = len(positions) / magpie.seconds_to_generate(positions, repeat)
        bench.report("all moves listed, one thread", rate, "/s", "MAGPIE", theirs, at_least=1)
        theirs = magpie.seconds_to_infer(mid_game, infer())
        bench.report(
            "a six-tile leave inferred, analysis included", seconds, "s", "MAGPIE", theirs, at_most=0.2
        )
        bench.report("the same as a whole command, start included", whole, "s", "MAGPIE", theirs)
    else:
        bench.report("all moves listed, one thread", rate, "/s")
        bench.report("a six-tile leave inferred, analysis included", seconds, "s")
        bench.report("the same as a whole command, start included", whole, "s")
    again = _seconds(lambda: solver.infer(mid_game, move, limit=1, root=root), repeat)
    bench.report("the same by the default model, analysis reused", again, "s")


class Magpie:
    """The peer on one thread, with our words and rules, leave values of zero, and its word map."""

    def __init__(self, path: Path, folder: Path, root: Path) -> None:
        path = path.resolve()
        self.program, self.folder = path if path.is_file() else path / "bin" / "magpie", folder
        rules = Setup(root).rules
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
        listing = "-r1 all -s1 score -numplays 100000 -maxnumdplays 100000 -shwithmoves false"
        commands = [line for cgp in positions for line in (f"cgp {cgp}", "gen")]
        timed = [self._timed(f"{listing} -wmp {is_on}", commands, repeat) for is_on in ("true", "false")]
        if any(output.count("Showing") != len(positions) for _, output in timed):
            raise RuntimeError("MAGPIE did not list moves for every position.")
        return min(seconds for seconds, _ in timed)

    def seconds_to_solve(self, rows: Sequence[dict[str, str]]) -> float:
        commands = [line for row in rows for line in (f"cgp {row['cgp']}", "endgame")]
        seconds, output = self._timed("-wmp true -eplies 25 -ttfraction 0.01", commands, repeat=1)
        values = re.findall(r"^Play .*\n.*? (-?\d+) +\1 ", output, re.MULTILINE)  # its value, and the spread
        if values != [row["value"] for row in rows]:
            raise RuntimeError(f"MAGPIE found the values {values}, which are not the file's.")
        return seconds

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


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))
