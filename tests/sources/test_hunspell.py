"""A Hunspell dictionary expands to the words that the `hunspell` program accepts."""

import shutil
import subprocess
from itertools import product
from pathlib import Path

import pytest

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z, Alphabet
from pipeline.languages.english import scowl
from pipeline.sources.lists import entries, hunspell
from pipeline.sources.wordlist import read_entries, read_list, sift

EN_US = Path("/usr/share/hunspell/en_US.dic")
needs_hunspell = pytest.mark.skipif(not shutil.which("hunspell"), reason="needs the hunspell program")

PLURAL = "SFX {0} Y 1\nSFX {0} 0 s .\n"
S, UN = PLURAL.format("S"), "PFX U Y 1\nPFX U 0 un .\n"
CASES = {
    "long flags": (
        "FLAG long\n" + PLURAL.format("Sa") + "SFX Sb Y 1\nSFX Sb 0 ing .",
        "lamp/Sa jump/SaSb",
        "lamp lamps jump jumps jumping",
    ),
    "numbered flags": ("FLAG num\n" + PLURAL.format(12) + "PFX 1 Y 1\nPFX 1 0 un .", "do/1 go/2,12", "do undo go gos"),
    "UTF-8 flags": ("FLAG UTF-8\n" + PLURAL.format("é"), "do/é go/è", "do dos go"),
    "aliases": ("AF 2\nAF S\nAF SU\n" + S + UN, "go/1 do/2", "go gos do dos undo undos"),
    "conditions": ("SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y", "try/S toy/S", "try tries toy toys"),
    "no cross product": (S + "PFX U N 1\nPFX U 0 un .", "do/SU", "do dos undo"),
    "forbidden": ("FORBIDDENWORD !\n" + S, "do/S dos/! go/S!", "do"),
    "stem needs an affix": ("NEEDAFFIX X\n" + S, "do/SX", "dos"),
    "affix needs an affix": ("NEEDAFFIX X\nSFX A Y 1\nSFX A 0 ing/XS .\n" + S, "do/A", "do doings"),
    "only in compounds": ("ONLYINCOMPOUND C\n" + S, "do/SC go", "go"),
    "two suffixes": ("SFX A Y 1\nSFX A 0 ing/S .\n" + S + UN, "do/AU", "do doing doings undo undoing undoings"),
    "suffix brings a prefix": ("SFX A Y 1\nSFX A 0 ing/U .\n" + UN, "do/A", "do doing undoing"),
    "prefix brings a suffix": ("PFX U Y 1\nPFX U 0 un/S .\n" + S, "do/U", "do undo undos"),
    "circumfix": ("CIRCUMFIX X\nPFX U Y 1\nPFX U 0 un/X .\nSFX A Y 1\nSFX A 0 ing/UX .", "do/A", "do undoing"),
    "whole stem kept": ("SFX A Y 1\nSFX A go went go", "go/A", "go"),
    "whole stem stripped": ("FULLSTRIP\nSFX A Y 1\nSFX A go went go", "go/A", "go went"),
    "warned": ("WARN W\n" + S, "do/SW go", "do dos go"),
    "warned and forbidden": ("WARN W\nFORBIDWARN\n" + S, "do/SW go", "go"),
    "morphology": (S, "do/S\tpo:verb go\tpo:verb", "do dos go"),
}  # fmt: skip


def saved(folder, aff, dic, encoding="UTF-8"):
    stems = dic.split(" ")
    (folder / "test.aff").write_text(f"SET {encoding}\n{aff}\n", encoding)
    (folder / "test.dic").write_text("\n".join([str(len(stems)), *stems, ""]), encoding)
    return folder / "test.dic"


def accepted(dic, words):
    command = ["hunspell", "-i", "utf-8", "-d", dic.with_suffix(""), "-G"]
    return set(
        subprocess.run(command, input="\n".join(words), capture_output=True, encoding="utf-8").stdout.split()
    )


def forms(dic):
    return {entry.text for entry in read_entries(dic)}


@pytest.mark.parametrize("case", CASES)
def test_flags_give_their_forms(case, tmp_path):
    aff, dic, expected = CASES[case]
    assert forms(saved(tmp_path, aff, dic)) == set(expected.split())


@needs_hunspell
@pytest.mark.parametrize("case", CASES)
def test_the_program_agrees_with_each_case(case, tmp_path):
    aff, dic, expected = CASES[case]
    near = map("".join, product(["", "un"], ["do", "go", "went", "try", "lamp"], ["", "ing"], ["", "s"]))
    assert accepted(saved(tmp_path, aff, dic), [*near, *expected.split()]) == set(expected.split())


def test_the_named_encoding_is_used(tmp_path):
    dic = saved(tmp_path, S, "éclair/S", "ISO8859-1")
    assert sift(read_entries(dic))[0] == {"eclair", "eclairs"}
    (tmp_path / "test.aff").write_text(f"SET UTF-8\n{S}")
    with pytest.raises(LexmillError, match=r"test.dic, line 2 is not UTF-8.*SET"):
        read_entries(dic)


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8", "utf-16"])
def test_without_set_any_usual_encoding_is_read(encoding, tmp_path):
    (tmp_path / "test.aff").write_text("SFX S Y 1\nSFX S er é er\n", encoding)
    (tmp_path / "test.dic").write_text("2\ncafé\naimer/S\n", encoding)
    assert forms(tmp_path / "test.dic") == {"café", "aimer", "aimé"}


@pytest.mark.parametrize("aff", ["FLAG num\n" + PLURAL.format(1), "AF 1\nAF S\n" + S])
def test_a_slash_that_starts_no_flags_rejects_only_its_line(aff, tmp_path):
    found = read_list(saved(tmp_path, aff, "AC/DC do/1"))
    assert (found.words, [reject[:2] for reject in found.rejects]) == ({"do", "dos"}, [(2, "AC/DC")])


def test_a_stem_that_is_never_suggested_is_vulgar_with_its_forms(tmp_path):
    assert read_list(saved(tmp_path, "NOSUGGEST !\n" + S, "zork/S! do/S")).vulgar == {"zork", "zorks"}


def test_affixes_that_spell_no_word_are_named_once_and_make_nothing(tmp_path):
    found = read_list(saved(tmp_path, "PFX L Y 1\nPFX L 0 l' .\n" + S, "ami/LS élève/LS"))
    assert (found.words, found.rejects) == ({"ami", "amis", "eleve", "eleves"}, [])
    assert "1 affix rule with a mark outside a to z" in found.summary
    assert found.spellings == {"eleve": ["élève"], "eleves": ["élèves"]}


def test_where_nouns_have_capitals_only_abbreviations_are_rejected(tmp_path):
    dic = saved(tmp_path, "", "Bär Haus gehen ADAC GmbH")
    found = read_list(dic, alphabet=Alphabet(A_TO_Z.letters + "ä"), capitals_mark_names=False)
    assert (found.words, found.spellings["haus"]) == ({"bär", "haus", "gehen"}, ["Haus"])


def test_a_broken_rule_is_named(tmp_path):
    with pytest.raises(LexmillError, match=r"test.aff, line 3"):
        read_entries(saved(tmp_path, "SFX S Y 1\nSFX S 0", "do/S"))


def test_the_word_limit_holds_after_affixes(tmp_path, monkeypatch):
    monkeypatch.setattr(entries, "MAX_WORDS", 5)
    monkeypatch.setattr(hunspell, "_FEW_WORDS", 2)
    assert len(forms(saved(tmp_path, S + UN, "do/SU"))) == 4
    with pytest.raises(LexmillError, match="more than 5 words"):
        read_entries(saved(tmp_path, S + UN, "do/SU go/SU"))


@needs_hunspell
@pytest.mark.skipif(not EN_US.exists(), reason="needs Debian's hunspell-en-us")
def test_debians_dictionary_matches_the_program():
    ours = {form for form in forms(EN_US) if form.isalpha()}
    assert len(ours) > 100_000
    assert accepted(EN_US, ours | scowl.read_sizes().keys()) == ours
