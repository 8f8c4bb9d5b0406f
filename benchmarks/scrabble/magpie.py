"""Running MAGPIE beside Lexmill."""

import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

import pipeline
from benchmarks.scrabble.common import Rows, seconds_of
from pipeline.games.scrabble.engine.loading import Setup
from pipeline.games.scrabble.game.rules import TILES, Position, empty_board, face_value, tile_set, unseen
from pipeline.games.scrabble.search.hands import Hands

DEEPEST = 25


class Magpie:
    """The peer on one thread, with our words and rules, and its word map. Leaves are worth 0 unless noted."""

    def __init__(self, path: Path, folder: Path, root: Path) -> None:
        path = path.resolve()
        self.program, self.folder = path if path.is_file() else path / "bin" / "magpie", folder
        rules = self._rules = Setup(root).rules
        self._leaves = Setup(root).engine().leaves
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

    def seconds_to_solve(self, rows: Rows) -> tuple[float, int]:
        """At the least depth that finds every value, and that depth. So shallow a search proves no value."""
        for depth in range(1, DEEPEST + 1):
            if (found := self._solve(rows, depth))[1]:
                return found[0], depth
        raise RuntimeError("MAGPIE does not find the file's values.")

    def _solve(self, rows: Rows, depth: int) -> tuple[float, bool]:
        commands = [line for row in rows for line in (f"cgp {row['cgp']}", "endgame")]
        seconds, output = self._timed(f"-wmp true -eplies {depth} -ttfraction 0.01", commands, repeat=1)
        values = re.findall(r"^Play .*\n.*? (-?\d+) +\1 ", output, re.MULTILINE)  # its value, and the spread
        return seconds, values == [row["value"] for row in rows]

    def seconds_a_best_move(self, games: int, repeat: int) -> float:
        """In games where both players make the best move by score and our leave values."""
        leaves = Hands(unseen(Position(empty_board(self._rules), ""), self._rules), self._rules.rack_size - 1)
        values = zip(
            leaves.names(slice(1, None)), self._leaves.values(leaves.packed[1:]).tolist(), strict=True
        )
        (self.folder / "data" / "lexica" / "CSW01.csv").write_text(
            "".join(f"{n},{v:.2f}\n" for n, v in values)
        )
        self._call("convert csv2klv CSW01 english")
        options = "-wmp true -leaves CSW01 -r1 best -r2 best -s1 equity -s2 equity -hr true -seed 1"
        runs = [self._timed(options, [f"autoplay games {count}"], repeat) for count in (1, games)]
        few, many = (int(re.findall(r"Turns Played: (\d+)", output)[0]) for _, output in runs)
        return (runs[1][0] - runs[0][0]) / (many - few)  # the first game pays for setting up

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
        idle = seconds_of(lambda: self._call("set -mode sync", start), repeat)
        busy = seconds_of(lambda: outputs.append(self._call("set -mode sync", start, *commands)), repeat)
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
