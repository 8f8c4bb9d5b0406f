import json


def test_a_whole_week_ends_on_the_earlier_bytes(own):
    before, first = own.table_bytes(), own.current.resolve().name
    own.run("export", "--format", "json", own.root / "before.json")

    reports = own.write("reports.txt", "Quiz\nquiz\nwalked\nrecieve\nlondon\napple\nzorble\n")
    review = own.run("words", "triage", reports, "--csv").stdout
    assert not (own.root / "data/raw/edits.tsv").exists()
    reviewed = own.write("review.csv", review.replace("zorble,1,unknown", "zorble,1,add"))
    own.run("words", "add", "--file", reviewed, "--reason", "player reports")
    own.run("words", "remove", "zebra")
    own.run("words", "tag", "tabletop", "is_compound=no")
    own.run("build", "puzzles")

    changes = own.json("builds", "diff")
    assert (changes["words_added"], changes["words_removed"]) == (["quiz", "walked", "zorble"], ["zebra"])
    assert "QIZ" in changes["puzzles_added"]
    assert "ZRA" in changes["puzzles_removed"]
    assert changes["score_changes"] == [{"word": "tabletop", "old": 7.75, "new": 8}]
    assert "words added (3): quiz, walked, zorble" in own.run("builds", "diff").stdout

    own.run("export", "--format", "json", own.root / "after.json")
    bundle = json.loads((own.root / "after.json").read_text())
    assert ["zorble", 6, 0] in bundle["words"]
    assert bundle["build"] == changes["new"]

    after, edits = own.table_bytes(), (own.root / "data/raw/edits.tsv").read_bytes()
    assert "edits and config are still in place" in own.run("builds", "rollback").stdout
    assert own.table_bytes() == before != after
    assert [row["build"] for row in own.json("builds", "list") if row["is_current"]] == [first]
    own.run("export", "--format", "json", own.root / "after.json")
    assert (own.root / "after.json").read_bytes() == (own.root / "before.json").read_bytes()

    assert (own.root / "data/raw/edits.tsv").read_bytes() == edits
    assert own.json("build", "puzzles")["ran"] == []
    assert own.table_bytes() == after
