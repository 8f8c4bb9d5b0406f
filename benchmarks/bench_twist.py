"""Text Twist: a solve beside `import duckdb`, and its stages beside the SQL baseline."""

from benchmarks.harness import Bench, Cost, typical


def run(bench: Bench) -> None:
    root = bench.built("twist")
    bench.report_startup(root, "twist", "solve", "retains", at_most=2)
    bench.report_startup(root, "twist", "deal", at_most=2)
    stages = typical(lambda: _stages_alone(bench), bench.options.repeat)
    bench.report(
        "`build twist`, given the tags", stages.seconds, "s", "baseline", bench.baseline.seconds, at_most=0.4
    )


def _stages_alone(bench: Bench) -> Cost:
    root = bench.new_folder()
    bench.lexmill(root, "build", "words")
    bench.lexmill(root, "build", "wide_tags")
    return bench.lexmill(root, "build", "twist")
