"""Every shipped alphabet, in Python and in JavaScript."""

import json
import shutil
import subprocess
import unicodedata
from pathlib import Path

import pytest

from pipeline.base.workspace import PACKAGE
from pipeline.config import Config
from pipeline.languages import Language
from tests.languages.conftest import LANGUAGES

# For each language: text, its folded form, and that in capitals.
VECTORS = json.loads(Path(__file__).with_name("letter_vectors.json").read_text("utf-8"))
MARKS = [
    chr(code)
    for code in (*range(32, 0x530), *range(0x1E00, 0x2030), *range(0xFB00, 0xFB07))
    if unicodedata.category(chr(code)) != "Cn"
]
SCRIPT = """
import { readFileSync } from "node:fs";
console.log(JSON.stringify(JSON.parse(readFileSync(0)).map(([language, texts]) => {
  const { fold, upper, isLetters } = alphabetOf(language);
  return texts.map((text) => [fold(text), isLetters(fold(text)) && upper(fold(text)), isLetters(text)]);
})));"""


@pytest.mark.parametrize("code", VECTORS)
def test_text_folds_as_the_vectors_say(code):
    alphabet = LANGUAGES[code].alphabet
    for text, word, capitals in VECTORS[code]:
        assert (alphabet.fold(text), alphabet.upper(word), alphabet.fold(capitals)) == (word, capitals, word)


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_javascript_folds_as_python_does():
    given, expected = [], []
    described = [(language, language.for_scripts()) for language in LANGUAGES.values()]
    for language, description in [*described, (LANGUAGES["de"], {"own_letters": "äöü"})]:
        texts = [*MARKS, *(text for vector in VECTORS.get(language.code, []) for text in vector)]
        alphabet = language.alphabet
        given.append([description, texts])
        expected.append(
            [
                [word, alphabet.is_letters(word) and alphabet.upper(word), alphabet.is_letters(text)]
                for text, word in zip(texts, map(alphabet.fold, texts), strict=True)
            ]
        )
    script = (PACKAGE / "web" / "static" / "letters.js").read_text("utf-8") + SCRIPT
    command = ["node", "--input-type=module", "-e", script]
    done = subprocess.run(command, input=json.dumps(given), capture_output=True, encoding="utf-8", check=True)
    assert json.loads(done.stdout) == expected


def test_a_shipped_keyboard_has_every_letter_once():
    for language in LANGUAGES.values():
        assert sorted("".join(language.keyboard)) == list(language.alphabet.letters), language.code


def test_letters_that_a_keyboard_lacks_get_a_row():
    language = Config({"language": {"own_letters": "õä"}}).section(Language)
    assert language.keyboard_rows == ["qwertyuiop", "asdfghjkl", "zxcvbnm", "äõ"]


@pytest.mark.parametrize(
    ("code", "text", "letter"),
    [
        ("de", "schšn", "š"),
        ("de", "STRAẞE Café ﬁx", None),
        ("en-US", "háček", None),
        ("en-US", "кот", "к"),
        ("ru", "кoт", "o"),
        ("ro", "Şarpe", None),
        ("nl", "tĳd", None),
        ("ca", "coŀlegi", None),
        ("el", "ΛΌΓΟΣ λόγος", None),
    ],
)
def test_a_foreign_letter_is_one_that_the_language_neither_has_nor_folds(code, text, letter):
    assert LANGUAGES[code].alphabet.foreign_letter(text) == letter
