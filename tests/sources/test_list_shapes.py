"""Text that could be a word is taken, rejected, or passed over by name. A file that does not show which is refused."""

import json
import re
from contextlib import suppress
from pathlib import Path
from random import Random
from string import ascii_lowercase

import pytest

from pipeline.base.errors import LexmillError
from pipeline.config import Config
from pipeline.languages import Language
from pipeline.sources.wordlist import read_list

CASES = Path(__file__).with_name("cases")
THREE, FOUR = "otter maple cabin", "otter maple cabin lemon"
TWENTY = (CASES / "rows-of-words.txt").read_text()


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")

    def saved_and_read(name, text, column=None):
        (folder / name).write_text(text, "utf-8")
        return read_list(folder / name, column)

    return saved_and_read


def rows(words, across, between=" "):
    return "\n".join(between.join(words[start : start + across]) for start in range(0, len(words), across))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("json-wrapper.json", FOUR),
        ("rows-of-words.txt", TWENTY),
        ("code-oneline.js", FOUR),
        ("code-lines.ts", FOUR),
        ("comma-run.txt", f"{FOUR} river"),
        ("title-word.txt", "harbor lantern maple otter"),
        ("aosp.combined", THREE),
        ("gboard.txt", THREE),
        ("hint-colon.txt", "otter heron badger"),
        ("markdown.md", THREE),
        ("marks.txt", "honey otter otters zinc"),
    ],
)
def test_lists_as_makers_keep_them(name, words):
    assert read_list(CASES / name).words == set(words.split())


def test_a_title_and_a_marked_word_are_rejected():
    [(line, text, _)] = read_list(CASES / "title-word.txt").rejects
    assert (line, text[:20]) == (1, "Riverside Club Words")
    assert [reject.text for reject in read_list(CASES / "marks.txt").rejects] == ["honeys%", "zincs%"]


def test_a_fault_in_json_is_shown():
    with pytest.raises(LexmillError, match=r'line 1, column \d+.*"maple"},\]'):
        read_list(CASES / "json-comma.json")


SHAPES = {
    "hints.txt": "otter\tanimal\nmaple\ttree\ncabin\thut\nlemon\tfruit",
    "hints-and-labels.txt": "otter\tanimal\tnoun\nmaple\ttree\tnoun\ncabin\thut\tnoun\nlemon\tsour\tadj",
    "clue-first.txt": "a river animal\totter\na tall tree\tmaple\na small hut\tcabin\na sour fruit\tlemon",
    "shortcuts.txt": "# Gboard Dictionary version:1\not\totter\ten\nmp\tmaple\ten\ncb\tcabin\ten\n\tlemon\ten",
    "title.txt": "my club words\n\notter a river animal\nmaple a tree\ncabin a hut\nlemon a fruit",
    "title-in-capitals.txt": "CLUB WORD LIST\n\nOTTER a river animal\nMAPLE a tree\nCABIN a hut\nLEMON a fruit",
    "title-no-gap.txt": "Riverside words\nOTTER a river animal\nMAPLE a tree\nCABIN a hut\nLEMON a fruit",
    "title-over-row.txt": f"Five letter words\n{FOUR}",
    "title-over-commas.txt": "Five letter words:\notter, maple, cabin, lemon,",
    "phrase-among-hints.txt": "otter: a beast\nice cream: a treat\nmaple: a tree\ncabin: a hut\nlemon: a fruit",
    "phrase-in-capitals.txt": "OTTER a beast\nICE CREAM a treat\nMAPLE a tree\nCABIN a hut\nLEMON a fruit",
    "spaced-header.txt": "word definition\notter a river animal\nmaple a tree\ncabin a hut\nlemon a fruit",
    "groups.txt": "easy: otter, maple\nhard: cabin, lemon",
    "sections.txt": "Easy words:\notter\nmaple\n\n[hard]\ncabin\nlemon",
    "table.md": "# Words\n\n| Word | Hint |\n|---|---|\n" + "".join(f"| {w} | a thing |\n" for w in FOUR.split()),
    "one-row.csv": "otter,maple,cabin,lemon",
    "array.txt": '["otter", "maple",\n "cabin", "lemon"]',
    "code.txt": 'String[] words = {"otter", "maple", "cabin", "lemon"};',
    "by-length.json": '{"5": ["otter", "maple", "cabin"], "6": ["lemon"]}',
    "themes.json": '{"woods": ["otter", "maple"], "homes": ["cabin", "lemon"]}',
    "twice.json": '{"pets": ["otter", "maple"], "pets": ["cabin", "lemon"]}',
    "deep.json": '{"title": "Spring", "levels": {"easy": {"words": ["otter", "maple"]}, "hard": ["cabin", "lemon"]}}',
    "packs.json": '[{"name": "wild", "words": ["otter", "maple"]}, {"name": "home", "words": ["cabin", "lemon"]}]',
    "items.json": '[{"name": "wild", "items": ["otter", "maple"]}, {"name": "home", "items": ["cabin", "lemon"]}]',
    "pairs.json": '[["woods", ["otter", "maple"]], ["homes", ["cabin", "lemon"]]]',
    "tagged.json": '{"name": "spring", "tags": ["green", "new"], "answers": ["otter", "maple", "cabin", "lemon"]}',
    "hinted.json": '{"easy": {"otter": "beast", "maple": "tree"}, "hard": {"cabin": "hut", "lemon": "fruit"}}',
    "by-date.json": json.dumps({f"2027-01-0{day}": word for day, word in enumerate(FOUR.split(), 1)}),
    "by-id.json": json.dumps({f"w{day}": {"word": word} for day, word in enumerate(FOUR.split())}),
    "senses.json": json.dumps({word: [{"pos": "noun", "text": "a thing"}] for word in FOUR.split()}),
    "related.json": json.dumps([{"name": word, "related": [word + "s", word + "y"]} for word in FOUR.split()]),
    "thesaurus.json": json.dumps({word: {"synonyms": [word + end for end in "abcde"]} for word in FOUR.split()}),
    "rhymes.json": json.dumps({word: {"score": 3, "rhymes": ["x" + word, "y" + word]} for word in FOUR.split()}),
    "forms.json": json.dumps({word: [word + end for end in ("s", "ed", "ing", "er")] for word in FOUR.split()}),
    "games.json": json.dumps([{"solution": w, "guesses": [c + w for c in "abcde"]} for w in FOUR.split()]),
    "anagrams.json": json.dumps({"".join(sorted(word)): [word] for word in FOUR.split()}),
    "small-themes.json": '{"animal": ["otter"], "trees": ["maple", "lemon"], "homes": ["cabin"]}',
    "categories.json": json.dumps([{"category": "x" + word, "members": [word]} for word in FOUR.split()]),
    "clue-header.csv": "clue,answer\n" + "".join(f"a kind of thing,{word.upper()}\n" for word in FOUR.split()),
    "theme-header.csv": "Theme,Term,French\n" + "".join(f"x{word},{word},{word}e\n" for word in FOUR.split()),
    "hints-and-themes.txt": "otter\tbeast\twild\nmaple\ttree\twild\ncabin\thut\thome\nlemon\tfruit\thome",
    "forms.txt": "".join(f"{word}\t{word}s\t{word}ed\n" for word in FOUR.split()),
    "slashes.txt": "otter / maple / cabin / lemon",
    "titled.yaml": "name: spring\nwords:\n" + "".join(f"  - {word}\n" for word in FOUR.split()),
    "records.yaml": "words:\n" + "".join(f"  - word: {word}\n    hint: thing\n" for word in FOUR.split()),
    "flow.yaml": "words: [otter, maple, cabin, lemon]",
    "titled.toml": 'title = "club"  # ["not", "these"]\nwords = ["otter", "maple", "cabin", "lemon"]',
    "table.lua": '-- {"not", "these"}\nreturn {"otter", "maple", "cabin", "lemon"}',
    "imports.swift": 'import Foundation\n\nlet words = ["otter", "maple", "cabin", "lemon"]',
    "comments.js": '// ["not", "these"]\nimport x from "fs";\n'
    'export default ["otter", /* "nor", */ \'maple\', `cabin`, "lem\\u006fn"]',
    "set.ts": 'const W: Set<string> = new Set(["otter", "maple", "cabin", "lemon"]); W["size"]; f("one", "two")',
    "records.ts": "W = [" + "".join(f"{{ word: '{w}', day: 1, hint: 'thing' }}," for w in FOUR.split()) + "]",
    "two.js": 'const EASY = ["otter", "maple"];\nconst HARD = ["cabin", "lemon", ...EASY];',
    "object.js": 'module.exports = { easy: ["otter", "maple"], hard: ["cabin", "lemon"] }',
    "tuple.py": '"""The words."""\n__all__ = ["words"]\n'
    'W: tuple[str, ...] = ("otter", "maple",  # "not"\n "cabin", "lemon")',
    "split.py": 'import os\nos.remove("x")\nWORDS = """\notter maple\ncabin lemon""".split()',
}  # fmt: skip


# With only four words, these do not show their shape. Each has the column that then says it.
UNCLEAR = {
    **dict.fromkeys(
        ["hints.txt", "hints-and-labels.txt", "hints-and-themes.txt", "forms.txt", "title.txt"], 1
    ),
    **dict.fromkeys(
        ["title-over-row.txt", "title-over-commas.txt", "groups.txt", "one-row.csv", "slashes.txt"], "*"
    ),
    **dict.fromkeys(
        ["themes.json", "twice.json", "deep.json", "hinted.json", "small-themes.json", "object.js"], "*"
    ),
    **{"items.json": "items", "categories.json": "members", "related.json": "name", "pairs.json": 2},
    **{"rhymes.json": "keys", "forms.json": "keys"},
}


@pytest.mark.parametrize("name", SHAPES)
def test_each_shape_gives_its_words(name, read):
    if name in UNCLEAR:
        with pytest.raises(LexmillError, match="--column"):
            read(name, SHAPES[name])
    assert read(name, SHAPES[name], UNCLEAR.get(name)).words == set(FOUR.split())


@pytest.mark.parametrize("name", ["translations.txt", "phrases.txt", "synonyms.json", "json-groups.json"])
def test_a_few_words_in_order_or_a_name_like_a_themes_prove_nothing(name):
    with pytest.raises(LexmillError, match="--column"):
        read_list(CASES / name)


def test_rows_marked_as_unwanted_are_refused_until_some_are_chosen(read):
    with pytest.raises(LexmillError, match=r"column 'tier' marks as 'blocked'.*tier=daily,valid"):
        read_list(CASES / "blocked-rows.json")
    chosen = read_list(CASES / "blocked-rows.json", "tier=daily,valid")
    assert chosen.words == {"bread", "cloud", "tiger", "fjord", "knurl"}
    assert len(read_list(CASES / "blocked-rows.json", "word").words) == 7
    with pytest.raises(LexmillError, match="column 'is_banned'"):
        read("a.csv", "word,is_banned\ncat,no\nrat,yes")


def test_a_second_header_is_no_word(read):
    text = "Word,Players\nText,Votes\ncat,3\ndog,12"
    with pytest.raises(LexmillError, match=r"second header on line 2.*--column"):
        read("a.csv", text)
    assert read("a.csv", text, "Text").words == {"cat", "dog"}


def test_a_short_file_in_the_windows_code_page_is_text():
    assert read_list(CASES / "short-cp1252.txt").words == {"ete", "eleve"}


def test_a_letter_that_another_encoding_garbled_makes_no_word():
    german = Config({"language": {"code": "de"}}).section(Language).alphabet
    found = read_list(CASES / "mac-roman-de.csv", alphabet=german, capitals_mark_names=False)
    saved = re.findall(r"\w+", (CASES / "mac-roman-de.csv").read_text("mac_roman"))
    assert found.words <= set(map(german.fold, saved))
    assert sum("encoding" in reject.reason for reject in found.rejects) >= 3


@pytest.mark.parametrize("options", [(), ("--csv",), ("--json",)])
@pytest.mark.parametrize("columns", ["word", "length, word, lemma", "parts, topic, word", "zipf, word"])
def test_lexmills_own_output_reads_back_as_its_rows(small_dictionary, read, columns, options):
    printed = small_dictionary.run("sql", f"SELECT {columns} FROM words", *options).stdout
    name = "out.json" if "--json" in options else "out.txt"
    assert read(name, printed).words == set(small_dictionary.column("SELECT word FROM words"))


@pytest.mark.parametrize("header", ["word", "word,score", "topic  word"])
def test_a_query_that_found_nothing_gives_no_word(header, read):
    with pytest.raises(LexmillError, match="has no words"):
        read("a.txt", header + "\n")


def test_an_unclosed_string_and_a_vast_header_are_answered(read):
    with pytest.raises(LexmillError, match="never closed"):
        read("a.js", 'const words = ["' + '\\"' * 200_000)
    header = ",".join(["word", *(f"c{number}" for number in range(20_000))])
    assert read("a.csv", header + "\ncat,1" * 20_000).words == {"cat"}


@pytest.mark.parametrize("name", ["three.txt", "three.tsv"])
def test_words_in_three_tabbed_columns_are_all_read(name, read):
    assert read(name, rows(TWENTY.split(), 3, "\t")).words == set(TWENTY.split())


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("hints.txt", "column 2 ('animal'), as labels or hints"),
        ("title.txt", "what follows the word on 4 lines (such as 'a river animal'), as its definition"),
        ("spaced-header.txt", "line 1 ('word definition'), as a header"),
        ("themes.json", "'woods', 'homes', as the names of groups"),
        ("tagged.json", "'name', 'tags' beside the list"),
        ("senses.json", "what stands under 4 keys"),
    ],
)
def test_the_summary_names_what_was_passed_over(name, named, read):
    assert named in read(name, SHAPES[name], UNCLEAR.get(name)).summary


THEMES = json.dumps({"home": ["cat", "dog"], "forest": ["elm", "oak"], "ocean": ["cod", "eel"]})


@pytest.mark.parametrize(
    ("name", "text", "column", "words"),
    [
        ("a.txt", "otter river animal\nmaple tall tree", 1, "otter maple"),
        ("a.txt", "apple pear plum\ncat dog hen", "*", "apple pear plum cat dog hen"),
        ("a.txt", "ice cream\nhot dog", "*", "ice cream hot dog"),
        ("a.txt", "pets: cat, dog, hen\ntrees: elm, oak, ash", "*", "cat dog hen elm oak ash"),
        ("a.txt", "big: large, huge, vast\nsad: blue, low, glum", 1, "big sad"),
        ("a.txt", "pets\tcat\npets\tdog\npets\then\ntrees\telm\ntrees\toak", 2, "cat dog hen elm oak"),
        ("a.csv", "pets,trees,fish\ncat,elm,cod\nrabbit,oak,eel", "trees", "elm oak"),
        ("a.txt", "submerging sinking until covered with water", 1, "submerging"),
        ("a.txt", "otter noun common", 1, "otter"),
        ("a.json", '{"big": ["large", "huge", "vast"]}', "keys", "big"),
        ("a.json", '{"big": ["large", "huge"], "sad": ["blue", "glum"]}', "keys", "big sad"),
        ("a.json", THEMES, "*", "cat dog elm oak cod eel"),
        ("a.json", THEMES, "keys", "home forest ocean"),
        ("a.json", '[["big", ["large", "huge"]], ["sad", ["blue", "glum"]]]', 1, "big sad"),
        ("a.json", '{"allowed": ["cat", "dog"], "banned": ["rat", "bat"]}', "allowed", "cat dog"),
        ("a.js", 'const OK = ["cat", "dog"], BAD_WORDS = ["rat", "bat"]', "OK", "cat dog"),
        ("a.yaml", "fine:\n  - cat\n  - dog\nbanned:\n  - rat", "section=fine", "cat dog"),
        ("a.md", "- cat\n- dog\n\n## Blocked words\n- rat", 1, "cat dog rat"),
        ("a.csv", "word,allowed\ncat,yes\nrat,no", "allowed=yes", "cat"),
        ("a.json", '{"cat": true, "rat": false}', "1=true", "cat"),
    ],
)
def test_thin_evidence_is_refused_until_a_setting_decides(name, text, column, words, read):
    with pytest.raises(LexmillError, match="--column"):
        read(name, text)
    assert read(name, text, column).words == set(words.split())


def test_code_with_no_array_is_refused(read):
    with pytest.raises(LexmillError, match="no array of quoted words"):
        read("a.js", 'const words = load("words.txt");')


def each(pattern):
    return lambda words: "\n".join(pattern.format(w=w, W=w.upper(), n=n) for n, w in enumerate(words, 1))


def thirds(words):
    return words[::3], words[1::3], words[2::3]


WRITERS = [
    *(("a.txt", each(line)) for line in ("{w}", "{W}", "{n}. {w}", "- {w}", "{w} {n}", "{n} {w}", '"{w}",')),
    *(("a.txt", each(line)) for line in ("{W} a thing [n -S]", "{w} a kind of thing", "{w}:A thing", "{w} = it")),
    *(("a.txt", each(line)) for line in ("{w}\ta thing", "{w} - thing", "* **{w}**: a thing")),
    *(("a.txt", lambda words, n=n, mark=mark: rows(words, n, mark)) for n in (3, 5, 99) for mark in (" ", "\t", ", ")),
    ("a.txt", lambda words: "Club Words, 2027\n\n" + each("{W} a thing")(words)),
    ("a.txt", lambda words: "Club words\n\n" + rows(words, 6)),
    ("a.txt", lambda words: "# Gboard Dictionary version:1\n" + each("x{w}\t{w}\ten-US")(words)),
    ("a.combined", lambda words: "dictionary=main:en\n" + each(" word={w},f={n}\n  bigram=it,f=1")(words)),
    ("a.csv", each("{w},{n}")),
    ("a.csv", lambda words: rows(words, 4, ",")),
    ("a.csv", lambda words: "Id;Word;Hint\n" + each("{n};{w};{w}ish")(words)),
    ("a.jsonl", each('{{"word": "{w}", "day": {n}}}')),
    ("a.json", json.dumps),
    ("a.json", lambda words: json.dumps(thirds(words))),
    ("a.json", lambda words: json.dumps(dict.fromkeys(words, "a thing"))),
    ("a.json", lambda words: json.dumps(dict(zip(["easy", "medium", "hard"], thirds(words), strict=True)))),
    ("a.json", lambda words: json.dumps(dict(zip(["pets", "trees", "fish"], thirds(words), strict=True)))),
    ("a.json", lambda words: json.dumps({"version": 1, "answers": [{"word": word} for word in words]})),
    ("a.json", lambda words: json.dumps([{"theme": "pets", "words": some} for some in thirds(words)])),
    ("a.js", lambda words: f"const WORDS = {json.dumps(words)};"),
    ("a.ts", lambda words: f"export const W: string[] = {json.dumps(words, indent=2)} as const"),
    ("a.py", lambda words: f"WORDS = frozenset({set(words)})"),
]  # fmt: skip
TRIALS = 25
TRICKY = [
    "the",
    "of",
    "to",
    "an",
    "or",
    "null",
    "true",
    "name",
    "data",
    "easy",
    "const",
    "entry",
    "score",
    "noun",
]


def random_words(random, fewest=6, most=80):
    words = [
        "".join(random.choices(ascii_lowercase, k=random.randint(2, 9)))
        for _ in range(random.randint(fewest, most))
    ]
    words = list(dict.fromkeys(words + random.sample(TRICKY, random.randint(0, 3))))
    random.shuffle(words)
    return sorted(words) if random.random() < 0.3 else words


@pytest.mark.parametrize("shape", range(len(WRITERS)))
def test_random_words_come_back_from_every_shape_or_are_refused(shape, read):
    (name, write), random, times_read = WRITERS[shape], Random(shape), 0
    for words in (random_words(random) for _ in range(TRIALS)):
        with suppress(LexmillError):
            assert read(name, write(words)).words == set(words), write(words)
            times_read += 1
    assert times_read >= TRIALS / 10


@pytest.mark.parametrize("shape", range(len(WRITERS)))
def test_a_real_list_is_large_and_in_order_and_needs_no_setting(shape, read):
    (name, write), words = WRITERS[shape], sorted(random_words(Random(shape), 300, 600))
    assert read(name, write(words)).words == set(words)
