"""A rebuild after edits redoes only what they reach, and gives what a full build does."""

from random import Random

import pytest

from pipeline.lexicon import tagger
from pipeline.lexicon.built import tagger_of
from pipeline.lexicon.tables import TAGS
from pipeline.store.parquet import conform, read_table
from pipeline.store.query import open_tables

# Families whose words build on each other, some of them in no reference.
WORDS = """swear swears swearing swearings swearword swearwords table tables tabletop tabletops top tops kind kindly
    unkind unkindness kindness run runs runner runners running goose geese fire man fireman firemen happy happily
    unhappy walk walked walker blorp blorps blorped blorping zorb zorbs snarf snarfed snarfer snarfers"""
TAG_EDITS = ["sensitivity=2", "topic=drugs", "familiarity=0.1", "compound=no", "form=base"]


def random_edit(random):
    action, word = random.choice(["add", "remove", "tag", "tag"]), random.choice(WORDS.split())
    return f"{action}\t{word}\t\t{random.choice(TAG_EDITS) * (action == 'tag')}\n"


@pytest.mark.parametrize("seed", range(3))
def test_a_quick_rebuild_equals_a_full_one_byte_for_byte(new_mill, seed):
    random, quick, full = Random(seed), new_mill(), new_mill()
    listed, edits = random.sample(WORDS.split(), 28), "action\tword\tgame\tvalue\n"
    quick.build(listed)
    for _ in range(3):
        edits += "".join(random_edit(random) for _ in range(3))
        quick.write("data/raw/edits.tsv", edits)
        assert {"scowl_tags", "list_tags"}.isdisjoint(quick.build(listed)["ran"])
    full.write("data/raw/edits.tsv", edits)
    full.build(listed)
    assert quick.table_bytes() == full.table_bytes()

    tags = read_table(quick.current / "_tags.parquet")
    all_at_once = tagger_of(open_tables(quick.root)).tag(tags["word"].to_pylist(), beside=listed)
    assert tags.to_pylist() == conform(all_at_once, TAGS).to_pylist()


def test_a_list_tagged_in_many_slices_has_the_same_tags(new_mill, monkeypatch):
    whole, sliced = new_mill(), new_mill()
    whole.build(WORDS, "words")
    monkeypatch.setattr(tagger, "SMALLEST_SLICE", 2)
    monkeypatch.setattr(tagger, "LARGEST_SLICE", 5)
    sliced.build(WORDS, "words", "--jobs", 2)
    assert sliced.table_bytes() == whole.table_bytes()
