"""`words find` beside `import duckdb`. Its output goes to a file, so every word that fits is printed."""

from benchmarks.harness import Bench


def run(bench: Bench) -> None:
    root = bench.built("wide_tags")
    bench.built("words")
    for question in (["c?o??w*d"], ["?a?e?"], ["--letters", "aeinorstlcdup??"]):
        bench.report_startup(root, "words", "find", *question, at_most=3)
    bench.report_startup(root, "words", "find", "--letters", "acgilnoorttua??", "--use-all", at_most=3)
