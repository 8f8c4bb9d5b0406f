"""A Hunspell dictionary, expanded: each stem with the affixes that its flags allow. Compounds are not made."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from pipeline.base.errors import LexmillError
from pipeline.base.letters import Alphabet
from pipeline.console import counted
from pipeline.sources.files import COMPRESSIONS, require_file, uncompressed
from pipeline.sources.lists.affixes import Affix, AffixFile, Flags
from pipeline.sources.lists.entries import MAX_WORDS, Entry, Listing, require_within_limits

_MORPHOLOGY = re.compile(rb"\t| +\S\S:")
_STEM_AND_FLAGS = re.compile(rb"(.(?:\\/|[^/])*)/?(\S*)")
_FEW_WORDS = 1_500_000
_PLAIN = Affix("", True, "", "", re.compile(""), 0, frozenset())


class Stem(NamedTuple):
    line: int
    text: str
    flags: Flags


def affix_path(dic: Path) -> Path:
    base = dic.with_name(uncompressed(dic).name)
    for name in (
        base.with_suffix(suffix + packed) for suffix in (".aff", ".AFF") for packed in ("", *COMPRESSIONS)
    ):
        if name.is_file():
            return name
    raise LexmillError(
        f"{dic} needs {base.with_suffix('.aff').name} beside it. If it is a plain list, rename it to end in .txt."
    )


def read(path: Path, alphabet: Alphabet) -> Listing:
    """Every form, on its stem's line. What the dictionary itself forbids is no entry."""
    rules = AffixFile(affix_path(require_file(path)), alphabet)
    stems = list(_stems(path, rules))
    expanded = ((stem, form) for stem in stems for form in _forms(stem, rules))
    forms = list(islice(expanded, _FEW_WORDS))
    if len(forms) == _FEW_WORDS:  # count before keeping, since a few rules can make billions
        every_form = chain.from_iterable(_forms(stem, rules) for stem in stems)
        require_within_limits(path, words=sum(1 for _ in islice(every_form, MAX_WORDS + 1)))
        forms += expanded
    listed = {form for stem, form in forms if form == stem.text and not rules.banned & stem.flags}
    banned = {form for stem, form in forms if rules.banned & stem.flags} - listed
    banned |= {stem.text for stem in stems if rules.forbidden in stem.flags}
    entries = list(
        dict.fromkeys(Entry(stem.line, rules.written(form)) for stem, form in forms if form not in banned)
    )
    vulgar_lines = {stem.line for stem in stems if rules.vulgar in stem.flags}
    vulgar = {entry for entry in entries if entry.line in vulgar_lines}
    return Listing(entries, list(_passed_over(rules, len(banned), alphabet)), vulgar)


def _passed_over(rules: AffixFile, banned: int, alphabet: Alphabet) -> Iterator[str]:
    if banned:
        yield f"{counted(banned, 'form')} that the dictionary forbids"
    if added := rules.unspellable:
        yield f"{counted(len(added), 'affix rule')} with a mark outside {alphabet.described}, such as {added[0]!r}"


def _stems(path: Path, rules: AffixFile) -> Iterator[Stem]:
    for number, line in rules.numbered_lines(path):
        found = _STEM_AND_FLAGS.match(_MORPHOLOGY.split(line, maxsplit=1)[0].strip())
        is_word_count = number == 1 and line.strip()[:1].isdigit()
        if found and not is_word_count and not line.startswith(b"#"):
            try:
                text, flags = found[1], rules.flags(found[2])
            except (ValueError, IndexError):  # the slash starts no flags, as in AC/DC, so this is no word
                text, flags = found[0], frozenset()
            try:
                yield Stem(number, rules.text(text).replace("\\/", "/"), flags)
            except UnicodeError as error:
                raise rules.mistake(f"{path}, line {number}", error) from None


def _forms(stem: Stem, rules: AffixFile) -> Iterator[str]:
    """The stem with up to two suffixes and one prefix."""
    if rules.only_in_compound in stem.flags:
        return
    if rules.needs_affix not in stem.flags:
        yield stem.text
    own_prefixes, _ = rules.affixes(stem.flags)
    if own_prefixes:
        yield from _prefixed(stem.text, own_prefixes, (), rules)
    for form, suffixes in _suffixed(stem.text, stem.flags, rules):
        if _is_whole(suffixes, rules):
            yield form
        brought = [prefix for suffix in suffixes for prefix in rules.affixes(suffix.flags)[0]]
        if (own_prefixes or brought) and all(suffix.crosses for suffix in suffixes):
            crossing = [prefix for prefix in (*own_prefixes, *brought) if prefix.crosses]
            yield from _prefixed(form, crossing, suffixes, rules)
    for prefix in own_prefixes:  # a prefix may bring suffixes that the bare stem lacks
        if prefix.crosses and prefix.flags:
            for form, suffixes in _suffixed(stem.text, prefix.flags - stem.flags, rules):
                if all(suffix.crosses for suffix in suffixes):
                    yield from _prefixed(form, [prefix], suffixes, rules)


def _suffixed(
    text: str, flags: Flags, rules: AffixFile, inner: tuple[Affix, ...] = ()
) -> Iterator[tuple[str, tuple[Affix, ...]]]:
    for suffix in rules.suffixes_for(text, flags):
        if (kept := len(text) - len(suffix.strip)) or rules.may_strip_all:
            form = text[:kept] + suffix.add
            yield form, (*inner, suffix)
            if not inner and rules.affixes(suffix.flags)[1]:
                yield from _suffixed(form, suffix.flags, rules, (suffix,))


def _prefixed(
    text: str, prefixes: Sequence[Affix], suffixes: tuple[Affix, ...], rules: AffixFile
) -> Iterator[str]:
    takes_any_plain = _is_whole((_PLAIN, *suffixes), rules)  # asked once, as most prefixes have no flags
    for prefix in prefixes:
        if (
            (
                not prefix.strip
                or (text.startswith(prefix.strip) and (text != prefix.strip or rules.may_strip_all))
            )
            and (not prefix.width or prefix.condition.match(text))
            and (_is_whole((prefix, *suffixes), rules) if prefix.flags else takes_any_plain)
        ):
            yield prefix.add + text.removeprefix(prefix.strip)


def _is_whole(affixes: tuple[Affix, ...], rules: AffixFile) -> bool:
    """Whether these affixes make a word by themselves: one needs no other, and a circumfix has both halves."""
    marks = [affix.flags for affix in affixes if not rules.partial.isdisjoint(affix.flags)]
    return not marks or (
        sum(rules.needs_affix in flags for flags in marks) < len(affixes)
        and sum(rules.circumfix in flags for flags in marks) != 1
        and not any(rules.only_in_compound in flags for flags in marks)
    )
