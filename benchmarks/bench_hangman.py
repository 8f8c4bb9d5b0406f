"""Hangman: how quickly it answers, and with `--eval`, how often it wins on ENABLE."""

import csv
from pathlib import Path
from random import Random

from benchmarks.harness import Bench
from pipeline.base.letters import A_TO_Z
from pipeline.games.hangman import solver
from pipeline.games.hangman.setting import COSTS
from pipeline.store.query import Tables, open_tables

RACKS = 200
RACK_SIZE = 12
WELL_KNOWN = 0.9  # the share of people who know a word

QUICK_COMMANDS = (
    ("solve", "?op?er"),
    ("solve", "?????e?"),  # the opening with the most candidates
    ("solve", "????e?"),  # the one with the most that is still searched
    ("solve", "?????e?", "--strategy", "search"),
    ("solve", "?????e?", "--strategy", "common"),
    ("solve", "?????e?", "--strategy", "ngram"),
    ("solve", "????er", "--wrong", "z", "--strategy", "search"),  # not precomputed
    ("solve", "????????", "--rules", "classic"),
    ("make", "aeiolnrstdgp", "--cost", "hard", "--bonus", "3:TL"),
)


def run(bench: Bench) -> None:
    root = bench.new_folder()
    bench.lexmill(root, "build", "words")
    bench.lexmill(root, "build", "wide_tags")
    cold = bench.lexmill(root, "build", "hangman")
    bench.report("hangman's stages", cold.seconds, "s", "baseline", bench.baseline.seconds, at_most=1)
    for arguments in QUICK_COMMANDS:
        bench.report_startup(root, "hangman", *arguments, at_most=3)
    if bench.options.eval:
        enable = (bench.options.eval / "enable1.txt").read_text().split()
        _report_default_build(bench, open_tables(root), enable)
        _report_well_known(bench, open_tables(root), bench.options.eval / "prevalence.tsv")
        _report_known_words(bench, enable)
        _report_unseen_words(bench, enable)
    else:
        print("  Give --eval to measure the wins on ENABLE.")


def _report_default_build(bench: Bench, tables: Tables, enable: list[str]) -> None:
    plays = solver.benchmark(secrets=enable, root=tables)["plays"]
    everyday = set(tables.column("SELECT word FROM _frequencies WHERE zipf >= 4")).intersection(plays)
    for name, secrets, target in (("ENABLE", list(plays), 88), ("its everyday words", list(everyday), 98)):
        bench.report(f"the default build wins on {name}", _share_won(plays, secrets), "%", at_least=target)


def _report_well_known(bench: Bench, tables: Tables, path: Path) -> None:
    with path.open(newline="", encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if not A_TO_Z.flaw(row["word"])]
    secrets = [row["word"] for row in rows if row["word"].islower() and float(row["pknown"]) >= WELL_KNOWN]
    bench.report("the default build wins on well-known words", _wins(tables, "auto", secrets), "%")


def _report_known_words(bench: Bench, enable: list[str]) -> None:
    tables = open_tables(_built_from(bench, enable))
    for strategy, target in (("frequency", None), ("common", None), ("search", 91)):
        bench.report(f"`{strategy}` wins, built from ENABLE", _wins(tables, strategy), "%", at_least=target)

    # Tiles are drawn as often as ENABLE uses them.
    random, tiles = Random(0), "".join(enable)
    racks = ["".join(random.choices(tiles, k=RACK_SIZE)) for _ in range(RACKS)]
    chosen = {
        cost: [row["word"] for rack in racks for row in solver.make(rack, cost=cost, limit=1, root=tables)]
        for cost in COSTS
    }
    # `hard` is rated on the rounds of `common`, so `ngram` shows how it does against a stranger.
    for opponent in ("common", "ngram"):
        beats = {cost: 100 - _wins(tables, opponent, secrets) for cost, secrets in chosen.items()}
        hard = beats.pop("hard")
        for cost, share in beats.items():
            bench.report(f"words set by `{cost}` beat `{opponent}`", share, "%")
        name = f"words set by `hard` beat `{opponent}`"
        bench.report(name, hard, "%", "the next best", max(beats.values()), at_least=1)


def _report_unseen_words(bench: Bench, enable: list[str]) -> None:
    unseen = Random(0).sample(enable, len(enable) // 10)
    tables = open_tables(_built_from(bench, sorted(set(enable).difference(unseen))))
    bench.report("`ngram` wins on an unseen tenth", _wins(tables, "ngram", unseen), "%", at_least=58)


def _built_from(bench: Bench, words: list[str]) -> Path:
    root = bench.new_folder()
    (root / "words.txt").write_text("\n".join(words))
    bench.lexmill(root, "build", "hangman", "--words", root / "words.txt")
    return root


def _wins(tables: Tables, strategy: str, secrets: list[str] | None = None) -> float:
    plays = solver.benchmark(strategy=strategy, secrets=secrets, root=tables)["plays"]
    return _share_won(plays, [secret for secret in secrets or plays if secret in plays])


def _share_won(plays: dict[str, str], secrets: list[str]) -> float:
    """The per cent of rounds that did not end on a wrong letter. A secret that is set twice counts twice."""
    return 100 * sum(plays[secret][-1:] in secret for secret in secrets) / len(secrets)
