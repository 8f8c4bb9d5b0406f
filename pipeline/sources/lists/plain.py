"""Lists in plain text. The shape that most lines have is the list's, and says where each line is cut.

A line of another shape stays whole, so `ice cream` or a title goes to the rejects and never gives its first word.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile
from pathlib import Path

from pipeline.console import counted
from pipeline.sources.lists import delimited, evidence
from pipeline.sources.lists.entries import Column, ColumnChoice, Entry, Listing, Row, require_within_limits
from pipeline.sources.lists.evidence import EVERY_COLUMN, SAMPLE, Grouping, is_word

_HEADING = re.compile(r"#|//|\[[^]]*\]$|.*:$")
_COMMENT = re.compile(r"#(?!\w*[\t,;|])|//")  # and not a first cell such as #41
_NUMBERING = re.compile(r"(?:(\d+)|\d+[.):]|[-*+•](?: \[[ xX]\])?)\s+(?=\S)")  # or a bullet
_EMPHASIS = re.compile(r"^(\*\*?|__?|`)([^*_`]+?)(:?)\1(?!\w)")
_COUNT = re.compile(r"(\D+?)\s+(-?\d[\d.,eE+-]*)")
_MARK = re.compile(r"\t|(?<=\w)(?::(?!//)|=)|\s(?:[-–—=:]+\s|(?=[(\[<{#]))")
_CELLS = re.compile(r'"?[\w\'’ -]*"?\t|"?[\w\'’-]*"?[,;|]|"[^"]*"$')
_BETWEEN_WORDS = re.compile(r"[\s,;|]+")
_SPACED_MARK = re.compile(r" +[/|·•] +")
_WORD_FIELD = re.compile(r"""(?i)(?:- +)?(?:word|term) *[:=] *(["']?)(.*)\1""")
_ANDROID_WORD = re.compile(r"word=([^,]*)(?!.*not_a_word=true)")
_GBOARD = "# Gboard Dictionary"  # its columns are a shortcut, the word and a language
_LONGEST = 500  # characters of a line that count as evidence
_MOST_FIELDS = 10
_WIDE, _LONG = 4, 10  # words a line, or lines, beyond which phrases would show some sign of prose
_LONGEST_DEFINITION = 15  # words that one or two definitions may run to with no such sign
_PROSE_SHARE = 0.1  # of a, an, the, to, of and or, from which rows of words may be sentences

Cut = Callable[[str], tuple[str, str]]


def read(path: Path, lines: Sequence[str], column: ColumnChoice) -> Listing:
    filled = [Entry(number, text) for number, line in enumerate(lines, 1) if (text := line.strip())]
    if not filled:
        return Listing([])
    if filled[0].text.startswith("dictionary=") and any(
        _ANDROID_WORD.match(text) for _, text in filled[:SAMPLE]
    ):
        words = [Entry(line, found[1]) for line, text in filled if (found := _ANDROID_WORD.match(text))]
        return Listing(words, [f"{counted(len(filled) - len(words), 'line')} of Android's list with no word"])
    if column is None and (records := _records(filled)):
        return records
    if _most(filled, _is_parted_by_spaced_marks):
        return read(path, [_SPACED_MARK.sub(", ", line) for line in lines], column)
    if filled[0].text.startswith(_GBOARD):
        column = column or 2
    body = [entry for entry in filled if entry.text.isalpha() or not _HEADING.match(entry.text)]
    if column not in (None, 1, EVERY_COLUMN) or _most(_but_leftover(body), _CELLS.match):
        return _table(path, lines, filled, column)
    if _has_title(body):
        del body[0]
    listing = _lines(path, body, column)
    if len(body) < len(filled):
        listing.entries.extend(set(filled).difference(body))
        listing.entries.sort(key=lambda entry: entry.line)
    return listing


def _records(filled: Sequence[Entry]) -> Listing | None:
    """A line `word: otter` for each word, perhaps with other fields below it, as in YAML."""
    if sum(bool(_WORD_FIELD.match(text)) for _, text in filled[:50]) < 2:
        return None
    words = [Entry(line, found[2]) for line, text in filled if (found := _WORD_FIELD.fullmatch(text))]
    if not evidence.are_words([text for _, text in words]) or len(filled) > _MOST_FIELDS * len(words):
        return None
    others = len(filled) - len(words)
    return Listing(words, [f"{counted(others, 'line')} of other fields than the word"] if others else [])


def _is_parted_by_spaced_marks(text: str) -> bool:
    """As `otter / maple / cabin` is."""
    return len(cells := _SPACED_MARK.split(text)) > 2 and all(map(is_word, cells[:-1]))


def _table(path: Path, lines: Sequence[str], filled: list[Entry], column: ColumnChoice) -> Listing:
    """Lines above or among the rows that have no cells are headings, which can only be rejected."""
    rows, headings = list(lines), []
    for line, text in filled:
        if _COMMENT.match(text) or (_HEADING.match(text) and not re.search(r"[\t,;|]", text)):
            rows[line - 1] = ""
            headings.append(Entry(line, text))
    is_tabbed = _most(filled, re.compile(r"[^\t\d]+\t").match)
    listing = delimited.read_grid(path, rows).listing(column, is_typed=True, may_have_hints=is_tabbed)
    return listing._replace(entries=sorted([*listing.entries, *headings], key=lambda entry: entry.line))


def _has_title(body: Sequence[Entry]) -> bool:
    """Whether a first line of several words is set apart by a blank one, as the others are not."""
    gaps = [below.line - above.line > 1 for above, below in pairwise(body[:SAMPLE])]
    if len(gaps) < 2 or not gaps[0] or 2 * sum(gaps) > len(gaps) or " " not in body[0].text:
        return False
    rows = [text[:_LONGEST].split() for _, text in body[:SAMPLE]]
    is_like_next = evidence.case(rows[0][0]) == evidence.case(rows[1][0]) and (
        evidence.are_one_list(rows)
        or any(mark.search(body[0].text) and mark.search(body[1].text) for mark in (_MARK, _NUMBERING))
        or (len(rows[0]) == len(rows[1]) and bool(_COUNT.fullmatch(body[0].text[:_LONGEST])))
    )
    return not is_like_next


def _lines(path: Path, body: list[Entry], column: ColumnChoice) -> Listing:
    passed_over, numbers, unmarked = [], [], set()
    if _most(body, _NUMBERING.match):
        passed_over.append("the number or bullet that starts each line")
        found = [(line, text, _NUMBERING.match(text)) for line, text in body]
        numbers = [Row(line, [start[1]]) for line, _, start in found if start and start[1]]
        unmarked = {line for line, _, start in found if not start}
        body = [Entry(line, text[start.end() :] if start else text) for line, text, start in found]
    if _most(body, _EMPHASIS.match):
        body = [Entry(line, _EMPHASIS.sub(r"\2\3", text)) for line, text in body]
    if len(body) > 1 and _is_header(body[0].text):
        passed_over.append(f"line {body[0].line} ({body[0].text[:40]!r}), as a header")
        body = body[1:]
    if column is None and (groups := _groups(path, body)):
        return groups
    has_definitions = column == 1 or (column is None and _has_definitions(body))
    if column == EVERY_COLUMN or (not has_definitions and _are_rows_of_words(path, body)):
        return Listing(_every_word(path, body), passed_over)
    cut = _cutter(body, has_definitions=has_definitions, is_told=column == 1)
    entries, rests = list(body), []
    for place, (line, text) in enumerate(body):
        if not text.isalpha() and line not in unmarked:
            head, rest = cut(text)
            entries[place] = Entry(line, head)
            rests += [Row(line, [rest])] if rest else []
    if rests:
        kind = "count" if all(evidence.is_number(row.at(0)) for row in rests[:SAMPLE]) else "definition"
        passed_over.append(
            f"what follows the word on {counted(len(rests), 'line')} (such as {rests[0].at(0)[:40]!r}), as its {kind}"
        )
    return Listing(entries, passed_over, beside=[Column("", 0, rows) for rows in (numbers, rests) if rows])


def _is_header(text: str) -> bool:
    first, _, rest = evidence.label(text).partition(" ")
    return evidence.heads_words(first) and evidence.heads_other_things(rest)


def _groups(path: Path, body: Sequence[Entry]) -> Listing | None:
    """Lines such as `easy: cat, dog, hen`."""
    if not _most(body, _MARK.search):
        return None
    cuts = [_name_and_members(text[:_LONGEST]) for _, text in body[:SAMPLE]]
    names = [name for name, rest in cuts if rest]
    is_named = evidence.name_groups(names)
    members = [
        _BETWEEN_WORDS.split(rest) if is_named else re.split(r"\s*[,;]\s*", rest) for _, rest in cuts if rest
    ]
    words = [word for some in members for word in some if word]
    if not evidence.are_different_words(words) or len(words) < (2 if is_named else 3) * len(members):
        return None
    if is_named and not evidence.unwanted(names) and not evidence.read_as_prose(members):
        rests = [Entry(line, _name_and_members(text)[1] or text) for line, text in body]
        return Listing(_every_word(path, rests), [f"{evidence.quoted(names)}, as the names of groups"])
    if evidence.grouping(names, members) is Grouping.NAMES or evidence.read_as_prose(members):
        return None
    raise evidence.unclear(
        path,
        f"the words may be {evidence.quoted(names)}, or those listed after them",
        f'`column = 1` for the first, or `column = "{EVERY_COLUMN}"` for the others',
    )


def _name_and_members(text: str) -> tuple[str, str]:
    name, rest = _at_mark(text)
    return name, rest.strip("[]") if text.startswith(f"{name}:") else rest


def _has_definitions(body: Sequence[Entry]) -> bool:
    """Most lines go on for two words or more, which read as prose and not as further entries."""
    rows = _split(body)
    tails = [row[1:] for row in rows if len(row) > 2]
    if 2 * len(tails) <= len(rows) or evidence.are_one_list(rows):
        return False
    is_list = len(rows) > 1 and evidence.are_different_words([word for row in rows for word in row])
    if is_list and evidence.small_word_share([row[0] for row in rows if len(row[0]) > 1]):
        return False
    return evidence.read_as_prose(tails)


def _are_rows_of_words(path: Path, body: Sequence[Entry]) -> bool:
    rows = _split(body)
    if (
        not _most(_but_leftover(body), lambda text: " " in text)
        or _most(body, _MARK.search)
        or _most(body, _changes_case)
    ):
        return False
    if not evidence.are_different_words(words := [word for row in rows for word in row]):
        return False
    widths = sorted(map(len, rows))
    width = widths[len(widths) // 2]
    is_enough = len(words) > _LONGEST_DEFINITION or len(set(map(len, words))) == 1
    is_wide = is_enough and (width >= _WIDE or (width > 2 and len(rows) >= _LONG))
    if evidence.are_one_list(rows) or (is_wide and evidence.small_word_share(words) < _PROSE_SHARE):
        return True
    if widths[0] == 1 and width == 2:  # words among phrases
        return False
    raise evidence.unclear(
        path,
        f"a line such as {body[0].text[:60]!r} may be a phrase, a word and its definition, or several words",
        f'`column = 1` to take each line\'s first word, or `column = "{EVERY_COLUMN}"` to take them all',
    )


def _every_word(path: Path, body: Sequence[Entry]) -> list[Entry]:
    """A line that starts as a sentence does, in a list that has no such capitals, is a title and stays whole."""
    require_within_limits(
        path, words=sum(text.count(" ") + 1 - 2 * text.count("  ") for _, text in body)
    )  # at least
    has_capitals = _most(body, lambda text: text.split()[0].istitle())
    entries = []
    for place, (line, text) in enumerate(body):
        is_first = not place or line > body[place - 1].line + 1
        if is_first and not has_capitals and text.split()[0].istitle() and len(text.split()[0]) > 1:
            entries.append(Entry(line, text))
        else:
            name, rest = _at_mark(text) if ":" in text else (text, "")
            entries += [Entry(line, f"{name}:")] if rest else []
            entries += [Entry(line, word) for word in _BETWEEN_WORDS.split(rest or text) if word]
    return entries


def _cutter(body: Sequence[Entry], *, has_definitions: bool, is_told: bool) -> Cut:
    """How to part a line's word from the rest: at a mark, where its capitals end, before a count, or at a space."""
    is_marked = _most(body, lambda text: _MARK.search(text) and is_word(_at_mark(text)[0]))
    in_capitals = not _most(body, lambda text: text[0].isalpha() and not text.split()[0].isupper())
    by_case = in_capitals and _most(body, _changes_case)

    def cut(text: str) -> tuple[str, str]:
        head, rest = _at_mark(text)
        if rest and (is_marked or "\t" in text or " " not in head) and not (is_told and not is_marked):
            return head, rest
        first, *others = text.split()
        if in_capitals and first.istitle() and len(first) > 1 and not is_told:
            return text, ""
        if by_case and not text.isupper():
            run = list(takewhile(lambda word: word.isupper() and is_word(word) and len(word) > 1, others))
            first, others = (
                (" ".join([first, *run]), others[len(run) :]) if first.isupper() else (first, others)
            )
        is_short = len(text) < 100 and (not has_definitions or len(others) < 3)
        if in_capitals and _changes_case(text):
            return first.rstrip(","), " ".join(others)
        if is_short and (count := _COUNT.fullmatch(text)):
            return count[1], count[2]
        if (has_definitions and (is_told or not is_marked)) or text.endswith("]"):
            return first.rstrip(",:"), " ".join(others)
        return text, ""

    return cut


def _at_mark(text: str) -> tuple[str, str]:
    """
    >>> [_at_mark(text) for text in ("aa - lava", "aa:Lava", "ice cream (n)", "ice-cream")]
    [('aa', 'lava'), ('aa', 'Lava'), ('ice cream', '(n)'), ('ice-cream', '')]
    """
    mark = _MARK.search(text)
    return (text[: mark.start()].strip(), text[mark.end() :].strip()) if mark else (text, "")


def _changes_case(text: str) -> bool:
    """As `AARDVARK an African mammal` does."""
    first, *rest = text.split(maxsplit=1)
    return len(first) > 1 and first.isupper() and any(map(str.islower, "".join(rest)))


def _but_leftover(body: Sequence[Entry]) -> Sequence[Entry]:
    """The last word may be left over from a full row, and then says nothing of the shape."""
    is_left_over = (
        len(body) == 2 and body[1].text.isalpha() and len(_BETWEEN_WORDS.split(body[0].text)) >= _WIDE
    )
    return body[:1] if is_left_over else body


def _split(body: Sequence[Entry]) -> list[list[str]]:
    """The words of some lines, but for a title."""
    rows = [text.split(maxsplit=SAMPLE)[:SAMPLE] for _, text in body[:SAMPLE]]
    is_title = len(rows) > 1 and rows[0][0].istitle() and not any(row[0].istitle() for row in rows[1:3])
    return rows[is_title:]


def _most(entries: Sequence[Entry], test: Callable[[str], object]) -> bool:
    sample = entries[:SAMPLE]
    return 2 * sum(bool(test(entry.text[:_LONGEST])) for entry in sample) > len(sample)
