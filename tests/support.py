"""A workspace that tests drive as a user would."""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from click.testing import CliRunner

import pipeline
from pipeline.cli import lexmill
from pipeline.store.query import open_tables

CHECKOUT = Path(__file__).resolve().parent.parent
PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]


@dataclass
class Mill:
    root: Path

    def run(self, *arguments, status=0, input=None):
        """Run `lexmill` in this process, and check its exit status."""
        if arguments[0] == "build" and "--jobs" not in arguments:  # the tests use every core already
            arguments += ("--jobs", 1)
        arguments = ["--root", str(self.root), *map(str, arguments)]
        result = CliRunner().invoke(lexmill, arguments, input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def json(self, *arguments, status=0):
        return json.loads(self.run(*arguments, "--json", status=status).stdout)

    def refusal(self, *arguments):
        """The one message of a command that must exit with 2."""
        result = self.run(*arguments, status=2)
        assert result.stdout == ""
        assert result.stderr.lower().count("error: ") >= 1
        return result.stderr[result.stderr.lower().index("error: ") :]

    def spawn(self, *arguments, **options):
        """Start `lexmill` as a process of its own."""
        command = [sys.executable, "-m", "pipeline", "--root", str(self.root), *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "cwd": CHECKOUT}
        return subprocess.Popen(command, **pipes | options)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def configure(self, toml):
        self.write("configs/lexmill.toml", toml)

    def build(self, words, target="puzzles", *arguments):
        """Build from these words alone, given as a list or as one string."""
        path = self.write("words.txt", "\n".join(words.split() if isinstance(words, str) else words))
        return self.json("build", target, "--words", path, *arguments)

    def sql(self, query, *parameters):
        """As an analyst would, but with the private tables that the query names."""
        connection = pipeline.connect(self.root)
        tables = open_tables(self.root)
        for name in set(re.findall(r"\b_\w+", query)):
            if tables.has(name):
                connection.register(name, tables.arrow(f"FROM {name}"))
        with connection:
            return connection.execute(query, parameters).fetchall()

    def column(self, query, *parameters):
        return [row[0] for row in self.sql(query, *parameters)]

    @property
    def current(self):
        return self.root / "data" / "processed" / "current"

    def table_bytes(self):
        return {path.stem: path.read_bytes() for path in self.current.glob("*.parquet")}

    def copy_to(self, root):
        """Another workspace, which starts with this one's current build."""
        copy, build = Mill(root), self.current.resolve()
        shutil.copytree(build, copy.current.parent / "builds" / build.name)
        copy.current.symlink_to(Path("builds") / build.name)
        return copy
