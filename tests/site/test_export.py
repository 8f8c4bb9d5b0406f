"""What the site's export writes, and what it refuses."""

import json
import re
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import DEFAULTS
from pipeline.site.colors import READABLE, contrast, ink_on, readable
from pipeline.site.linking import joined_scripts
from pipeline.site.wording import SHELL, blanks
from tests.browser import MARKUP
from tests.support import CHECKOUT

OWN_LIST = "[dictionary]\nuse_default = false\n"
WORDINGS = [SHELL, *sorted(CHECKOUT.glob("pipeline/games/*/site/wording"))]
LANGUAGES = sorted(
    path.stem for path in (DEFAULTS.parent / "languages").glob("*.toml") if "-" not in path.stem
)


def export(mill, settings="", name="site"):
    mill.configure(f"{OWN_LIST}[site]\n{settings}")
    mill.run("export", "--format", "site", mill.root / name)
    return {
        path.relative_to(mill.root / name).as_posix(): path.read_bytes()
        for path in (mill.root / name).rglob("*.*")
        if path.is_file()
    }


def test_the_same_game_has_the_same_offline_files_whenever_it_was_built(own):
    first = export(own)
    for change in ("add", "remove"):
        own.run("words", change, "okapi")
        own.run("build", "puzzles")
    again = export(own, name="again")
    assert json.loads(first["plates.json"])["build"] != json.loads(again["plates.json"])["build"]
    assert {name for name in first if first[name] != again[name]} == {"plates.json", ".lexmill-export.json"}
    own.run("words", "add", "gnus")
    own.run("build", "puzzles")
    changed = export(own)
    assert {
        name for name in first if first[name] != changed[name] and name.startswith(("plates/", "index"))
    } == {"plates/data.json"}


def test_a_makers_name_colours_and_files_reach_the_site(own):
    own.write("configs/site/extra.css", "body { color: red }")
    own.write("configs/site/fonts/own.woff2", b"\0\1")
    files = export(
        own, f"title = '{MARKUP}'\nurl = 'https://example.org/words'\ncolors = {{ accent = '#c2185b' }}"
    )
    page = files["index.html"].decode()
    assert MARKUP not in page
    assert json.loads(files["manifest.json"])["name"] == MARKUP
    assert re.findall('stylesheet" href="(.*)"', page) == ["plates/site.css", "extra.css"]
    assert 'og:image" content="https://example.org/words/icon.png"' in page
    assert files["fonts/own.woff2"] == b"\0\1"
    assert all(b"#c2185b" in files[name] for name in ("plates/site.css", "icon.svg", "manifest.json"))
    picture = files["icon.png"]
    start = picture.index(b"PLTE")
    [size] = struct.unpack_from(">I", picture, start - 4)
    assert picture[start + 4 : start + 7].hex() == "c2185b"
    assert struct.unpack_from(">I", picture, start + 4 + size) == (
        zlib.crc32(picture[start : start + 4 + size]),
    )
    assert all(b"Permission is hereby granted" in files[name] for name in ("plates/site.js", "plates.mjs"))

    own.write("configs/site/icon.png", picture)
    files = export(own)
    assert "icon.svg" not in files
    assert b"icon.svg" not in files["index.html"]
    assert json.loads(files["manifest.json"])["icons"] == [{"src": "icon.png", "sizes": "512x512"}]


def test_a_childrens_site_carries_no_word_that_it_refuses(own):
    own.run("words", "tag", "zebra", "sensitivity=2")
    own.run("words", "add", "fruit")
    own.run("words", "tag", "fruit", "sensitivity=2")  # apple's definition has it
    own.configure(f"{OWN_LIST}[audience]\nage = 12")
    own.run("build", "plates")
    own.run("build", "definitions")
    own.run("export", "--format", "site", "--definitions", own.root / "site")
    assert "fruit" in own.json("words", "show", "apple")["definition"]
    for name in ("plates.json", "plates/definitions.txt"):
        words = set(re.findall(r"\w+", (own.root / "site" / name).read_text("utf-8")))
        assert "table" in words
        assert not words & {"zebra", "fruit"}


def test_no_rude_sense_of_an_innocent_word_is_shipped(own):
    """The dictionary lacks the rude words of those senses."""
    words = {"tart", "shrimp", "frigid", "apple"}
    own.run("words", "add", *words)
    own.run("build", "definitions")
    own.run("export", "--format", "site", "--definitions", own.root / "site")
    shipped = (own.root / "site/plates/definitions.txt").read_text("utf-8")
    assert "\napple\t" in shipped
    assert not re.search("sexual|disparaging", shipped)


def test_a_makers_private_files_stay_out_of_the_site(own, tmp_path):
    private, public = {".env", ".git/config", "art/logo.svg~", "extra.css.bak"}, {".well-known/security.txt"}
    for name in private | public:
        own.write(f"configs/site/{name}", "mine")
    own.run("export", "--format", "site", own.root / "site")
    assert {name for name in private | public if (own.root / "site" / name).exists()} == public
    folder = own.root / "configs/site"
    folder.symlink_to(folder.rename(tmp_path / "elsewhere"))
    assert "is a link" in own.refusal("export", "--format", "site", own.root / "site")


COLORS = st.tuples(*[st.integers(0, 255)] * 3)


@given(COLORS, COLORS)
def test_any_accent_gives_readable_text(accent, ground):
    assert contrast(readable(accent, ground), ground) >= READABLE
    assert contrast(ink_on(accent), accent) >= READABLE


def test_the_exported_wording_serves_as_the_makers_own(own):
    wording = json.loads(export(own)["wording.json"])
    own.write(
        "configs/wording.json",
        json.dumps(wording | {"title": "Mine", "go": "Drive", "plates": {"skip": "Pass"}}),
    )
    page = export(own)["index.html"].decode()
    assert all(f">{text}<" in page for text in ("Mine", "Drive", "Pass"))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("configs/wording.json", '{"titel": "Mine"}', "no phrase 'titel'"),
        ("configs/wording.json", '{"plates": {"nme": "Mine"}}', "no phrase 'plates.nme'"),
        ("configs/wording.json", '{"plates": "Mine"}', "that game's phrases"),
        ("configs/wording.json", '{"miles": "{count} km"}', "must have the shape"),
        ("configs/wording.json", '{"miles": {"one": "a km"}}', "must have the shape"),
        ("configs/wording.json", '{"title": 3}', "must have the shape"),
        ("configs/wording.json", '{"how": "At least {least}"}', "{least}"),
        ("configs/wording.json", '{"title": "Mine",}', "must be a JSON object"),
        ("configs/lexmill.toml", OWN_LIST + "[site]\ngames = ['chess']", "Choose from"),
        ("configs/lexmill.toml", OWN_LIST + "[site]\ngames = []", "at least one game"),
        ("configs/lexmill.toml", OWN_LIST + "[site]\nurl = 'example.org'", "whole address"),
        ("configs/lexmill.toml", OWN_LIST + "[site.colors]\naccent = 'red; }'", "in hex"),
        ("configs/lexmill.toml", OWN_LIST + "[site.colors]\npaper = '#222'", "hard to read"),
        ("configs/site/icon.png", "<svg/>", "not a PNG"),
        ("configs/site/index.html", "Mine", "Rename it"),
        ("data/raw/site-id.txt", "<<<<<<< two\nids", "one short word"),
    ],
)
def test_what_would_break_the_site_is_refused(own, name, text, cause):
    own.write(name, text)
    assert cause in own.refusal("export", "--format", "site", own.root / "site")
    assert not (own.root / "site").exists()


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ('import { a } from "./gone.js";\n', "neither in the game's"),
        ('import { a } from "./main.js";\n', "import each other"),
        ("export default 1;\n", "only by name"),
    ],
)
def test_a_script_that_cannot_be_joined_is_named(tmp_path, other, cause):
    (tmp_path / "main.js").write_text('import { a } from "./other.js";\n')
    (tmp_path / "other.js").write_text(other)
    with pytest.raises(LexmillError, match=cause):
        joined_scripts(tmp_path / "main.js")


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_has_every_phrase_with_its_blanks(code):
    for folder in WORDINGS:
        english, own = (json.loads((folder / f"{each}.json").read_bytes()) for each in ("en", code))
        assert {key: blanks(own[key]) for key in own} == {key: blanks(english[key]) for key in english}, (
            folder
        )
        for key, phrase in english.items():
            assert type(own[key]) is type(phrase), (folder, key)
            if isinstance(phrase, dict) and "other" in phrase:
                assert {"other"} <= own[key].keys() <= {"zero", "one", "two", "few", "many", "other"}, (
                    folder,
                    key,
                )
            elif isinstance(phrase, dict):
                assert own[key].keys() == phrase.keys(), (folder, key)
