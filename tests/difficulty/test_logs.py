import gzip
import json
from collections import defaultdict
from random import Random
from statistics import mean, median

import pandas as pd
import pytest

import pipeline
from pipeline.games.plates import solver
from pipeline.games.plates.learning import log_files, reporting
from pipeline.games.plates.play.log import COLUMNS
from tests.difficulty.support import OWN_LOG, lines, play, save, simulated
from tests.support import CHECKOUT

OLD_LINES = (CHECKOUT / "tests/core/format-1" / OWN_LOG).read_text()


def test_each_tier_has_the_figures_of_a_plain_count(game, puzzles, monkeypatch):
    monkeypatch.setattr(log_files, "BATCH_ROWS", 700)
    log = simulated(puzzles)
    save(game, log)
    tiers, by_tier = dict(zip(puzzles.puzzle, puzzles.tier, strict=True)), defaultdict(list)
    for row in log.itertuples():
        by_tier[tiers[row.plate]].append(row)
    report = game.json("plates", "report")
    assert (report["plays"], report["bad_row_count"], report) == (len(log), 0, solver.report(root=game.root))
    for figures, (tier, rows) in zip(report["tiers"], sorted(by_tier.items()), strict=True):
        times = [row.seconds for row in rows if row.outcome == "answered"]
        expected = (tier, len(rows), len(times) / len(rows), median(times), mean(row.miles for row in rows))
        assert tuple(figures.values()) == pytest.approx(expected)


def test_every_way_of_saving_a_log_gives_the_same_report(game, puzzles, monkeypatch):
    monkeypatch.setattr(log_files, "BATCH_ROWS", 120)
    log = simulated(puzzles, count=200)
    log.loc[0, "plate"] = "NAN"  # which is a plate, and not a missing value
    expected = solver.report(save(game, log), root=game.root)
    assert expected["plays"] == 200
    untidy = log.assign(plate=log.plate.str.lower(), outcome=log.outcome.str.upper().str.replace("_", " "))
    jsonl = log.to_json(orient="records", lines=True)
    saved = {
        "plain.csv": log.to_csv(),
        "excel.CSV": ("sep=;\r\n" + log.to_csv(sep=";", decimal=",", index=False)).encode("utf-8-sig"),
        "unicode.tsv": untidy.rename(columns=str.title).to_csv(sep="\t", index=False).encode("utf-16"),
        "joined.csv": log[:50].to_csv(index=False) + "\n" + log[50:].to_csv(index=False),
        "windows.jsonl": (jsonl + "\n").replace("\n", "\r\n").encode("utf-8-sig"),
        "packed.jsonl.gz": gzip.compress(jsonl.encode()),
        "typed.parquet": log.astype({"plate": "category"}).to_parquet(),
        "timed.parquet": log.assign(
            seconds=pd.to_timedelta(log.seconds * 1000, "ms").dt.round("ms")
        ).to_parquet(),
    }
    for name, content in saved.items():
        report = solver.report(game.write(name, content), root=game.root)
        assert report["tiers"] == list(map(pytest.approx, expected["tiers"])), name
        assert report["bad_rows"] == [], name


@pytest.mark.parametrize("batch_rows", [5, 10**6])
def test_bad_rows_are_counted_and_named(game, monkeypatch, batch_rows):
    monkeypatch.setattr(log_files, "BATCH_ROWS", batch_rows)
    bad = [play(plate="QQQ"), play(outcome="won"), play(seconds=-1), play(seconds="soon"), play(seconds=None)]
    bad += [play(plate=["ABT"]), play(miles="far"), play(seconds=True), play(seconds=10**400), [1]]
    game.write(OWN_LOG, lines(play(), *bad).encode() + b'\xff\n{"plate": "AB\n' + lines(play()).encode())
    result = game.run("plates", "report", "--json")
    report = json.loads(result.stdout)
    assert (report["plays"], report["bad_row_count"]) == (2, 12)
    assert [row["line"] for row in report["bad_rows"]] == list(range(2, 14))
    assert "Left out 12 bad rows" in result.stderr
    assert "plays.jsonl, line 2: plate 'QQQ' is not a puzzle" in result.stderr


def test_a_csv_row_is_named_by_its_line(game):
    text = 'plate,outcome,seconds,note\nABT,answered,3,"two\nlines"\n\nABT,answered\nABT,answered,3,x,y\n'
    report = game.json("plates", "report", game.write("log.csv", text))
    assert [row["line"] for row in report["bad_rows"]] == [5, 6]
    assert (report["plays"], {row["mean_miles"] for row in report["tiers"]}) == (1, {None})


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("log.csv", "plate,seconds\nABT,3\n", "no header with plate and outcome"),
        ("log.csv", 'plate,outcome,seconds\nABT,"answered,3\n', "line 2: a quotation mark"),
        ("log.parquet", "text", "cannot be read as Parquet"),
        ("log.docx", "text", "Give a .jsonl"),
        ("log.jsonl", lines(play(plate="QQQ")), "no row is a play of this build"),
        ("log.jsonl", lines(play(format_version=2)), "Upgrade Lexmill"),
        ("log.jsonl.gz", gzip.compress(b"x" * 99, mtime=0)[:-9], "cut short"),
    ],
)
def test_a_file_that_is_no_log_is_refused_by_name(built, tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    refusal = built.refusal("plates", "report", tmp_path / name)
    assert message in refusal
    assert name in refusal


def test_downloads_that_overlap_count_each_play_once(game):
    plays = [play(time=f"2027-01-01T00:00:0{second}Z", seat="a") for second in range(3)]
    game.write("downloads/1.jsonl", lines(*plays[:2]))
    path = game.write("downloads/2.jsonl", lines(*plays))
    report = game.json("plates", "report", path.parent, path)
    assert (report["plays"], report["bad_row_count"]) == (3, 2)


@pytest.mark.parametrize("is_timed", [True, False])
def test_copies_of_random_plays_in_one_log_count_once_and_give_no_fit(game, puzzles, is_timed):
    random = Random(0)
    plays = [
        play(
            plate=plate,
            seconds=round(random.uniform(2, 40), 1),
            time=f"2027-01-01T00:00:{second:02}Z" * is_timed,
        )
        for second, plate in enumerate(random.sample(list(puzzles.puzzle), 60))
    ]
    game.write(OWN_LOG, lines(*plays * 6))
    fit = game.json("plates", "fit")
    assert (fit["plays"], fit["is_better"]) == (60, False)
    game.write(OWN_LOG, lines(*random.sample(plays * 6, 360)))
    assert not game.json("plates", "fit")["is_better"]


def test_a_title_may_stand_above_a_logs_header(game):
    path = game.write("log.csv", "Plays, week 3\nplate,outcome,seconds\nABT,answered,6.5\nABT,skipped,12")
    assert game.json("plates", "report", path)["plays"] == 2


def test_refused_words_are_counted_by_the_plays_that_tried_them(game):
    game.write(
        OWN_LOG, lines(play(refused=["abbot", "Abbot", "abut"]), play(refused=["abut"]), play(refused=[]))
    )
    csv = game.write("log.csv", "plate,outcome,seconds,refused\nABT,skipped,3,\"['abut', 'ambit']\"\n")
    report = game.json("plates", "report", game.root / OWN_LOG, csv, "--limit", 2)
    assert report["refused"] == [{"word": "abut", "plays": 3}, {"word": "abbot", "plays": 1}]


def test_with_no_log_there_are_no_plays(built):
    assert "Nothing has been played yet" in built.run("plates", "report").stderr
    assert built.json("plates", "fit")["more_plays_needed"] == 100


def test_without_the_extra_the_report_still_gives_the_tiers(game, monkeypatch):
    monkeypatch.setattr(reporting, "has_extra", lambda _: False)
    game.write(OWN_LOG, lines(play()))
    result = game.run("plates", "report")
    assert ("100%" in result.stdout, "`stats` extra" in result.stderr) == (True, True)


def test_real_play_reaches_the_report_and_the_view(game):
    [plate] = [row["puzzle"] for row in game.json("plates", "draw", "--seed", 1)]
    word = game.json("plates", "show", plate)["easiest_word"]
    game.run("plates", "play", "--seed", 1, input=f"{plate}qq\n{word}\n")
    report = game.json("plates", "report")
    assert (report["plays"], report["refused"][0]["word"]) == (1, f"{plate.lower()}qq")
    assert game.sql("SELECT plate, word, rejected FROM plays") == [(plate, word, 1)]
    assert json.loads((game.root / OWN_LOG).read_text()).keys() == COLUMNS.keys()


def test_the_view_has_the_same_columns_with_no_log_and_with_old_or_torn_lines(game):
    def shape():
        return [row[:2] for row in game.sql("DESCRIBE plays")], game.sql("SELECT plate, seat FROM plays")

    assert shape() == (list(COLUMNS.items()), [])
    game.write(OWN_LOG, "")
    assert shape() == (list(COLUMNS.items()), [])
    game.write(OWN_LOG, OLD_LINES + '{"plate": "AB\n' + lines(play(seat="a")) + '{"format_ver')
    assert shape() == (list(COLUMNS.items()), [("AOU", None), ("TEE", None), ("ABT", "a")])
    assert game.json("plates", "report")["plays"] == 3


def test_a_user_may_make_a_view_of_the_same_name(built):
    with pipeline.connect(built.root) as connection:
        assert connection.execute("CREATE VIEW plays AS SELECT 7; FROM plays").fetchall() == [(7,)]
