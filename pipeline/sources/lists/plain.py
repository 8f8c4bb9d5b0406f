"""Lists in plain text. The shape that most lines have is the list's, and says where each line is cut.

A line of another shape stays whole, so `ice cream` or a title goes to the rejects and never gives its first word.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path

from pipeline.console import counted
from pipeline.sources.lists import evidence
from pipeline.sources.lists.columns import Grid
from pipeline.sources.lists.entries import Column, ColumnChoice, Entry, Listing, require_within_limits
from pipeline.sources.lists.evidence import ENOUGH, EVERY, SAMPLE, is_word
from pipeline.sources.sheet import Row

_HEADING = re.compile(r"#(?!\w*[\t,;|])|//|\[[^]]*\]$|[^\t,;|]*:$")  # and not a first cell such as #41
_NUMBERING = re.compile(r"(?:(\d+)|\d+[.):]|[-*+•](?: \[[ xX]\])?) +(?=\S)")  # or a bullet
_EMPHASIS = re.compile(r"^(\*\*?|__?|`)([^*_`]+?)(:?)\1(?!\w)")
_COUNT = re.compile(r"(\D+?) +(-?\d[\d.,eE+-]*)")
_MARK = re.compile(r"\t|(?<=\w)(?::(?!//)|=)|\s(?:[-–—=:]+\s|(?=[(\[<{#]))")
_CELLS = re.compile(r'"?[\w\'’ -]*"?\t|"?[\w\'’·-]*"?[,;|]|"[^"]*"$')
_BETWEEN_WORDS = re.compile(r"(?:[\s,;|]|(?<= )[/·•](?= ))+")
_WORD_FIELD = re.compile(r"""(?i)(?:- +)?(?:word|term) *[:=] *["']?([^,"']*)(?!.*not_a_word=true)""")
_SECTION = re.compile(r"#+ *(\w+ ?\w*)|\[(\w+ ?\w*)\]|(\w+ ?\w*):")
_ALIGNED_CELL = re.compile(r"\S+(?: \S+)*")
_GBOARD = "# Gboard Dictionary"  # its columns are a shortcut, the word and a language
_LONGEST = 500  # characters of a line that count as evidence


def read(path: Path, lines: Sequence[str], column: ColumnChoice) -> Listing:
    filled = [Entry(number, text) for number, line in enumerate(lines, 1) if (text := line.strip())]
    if sum(bool(_WORD_FIELD.match(text)) for _, text in filled[:50]) > 1:  # as YAML and Android have them
        words = [Entry(line, found[1].strip()) for line, text in filled if (found := _WORD_FIELD.match(text))]
        if evidence.are_words([text for _, text in words[:SAMPLE]]):
            return Listing(
                words, [f"{counted(len(filled) - len(words), 'line')} of other fields than the word"]
            )
    if filled and filled[0].text.startswith(_GBOARD):
        column = column or 2
    body = [entry for entry in filled if entry.text.isalpha() or not _HEADING.match(entry.text)]
    if not body:
        return Listing(filled)
    is_delimited = _is_printed_header(body[0].text, "[,\t]", least=2) or _most(body, _CELLS.match)
    if _is_printed_header(body[0].text, " {2,}", least=2 if is_delimited else 1):
        listing = Grid(path, _aligned_rows(lines, body)).listing(column)
    elif is_delimited:
        kept = {line for line, _ in body}
        grid = Grid.of_text(path, [line if number in kept else "" for number, line in enumerate(lines, 1)])
        listing = grid.listing(column, may_be_shuffled=True)
    elif column not in (None, 1, EVERY):
        gap = " {2,}" if "  " in body[0].text else " +"
        rows = (Row(line, re.split(gap, text)) for line, text in body)
        listing = Grid(path, rows).listing(column)
    else:
        body = body[_has_title(body) :]
        listing = _of_lines(path, body, column)
    if len(body) < len(filled):  # headings and titles, which can only be rejected
        listing.entries.extend(set(filled).difference(body))
        listing.entries.sort(key=lambda entry: entry.line)
        listing = listing._replace(beside=[*listing.beside, *_sections(filled, body)])
    return listing


def _is_printed_header(text: str, between: str, *, least: int) -> bool:
    """Whether it heads a table of at least so many columns, as `lexmill sql` prints one."""
    names = re.split(between, text[:_LONGEST])
    has_words = any(
        evidence.WORD_HEADERS[0].fullmatch(name.lower()) or name in ("lemma", "spelling") for name in names
    )
    return has_words and len(names) >= least and all(" " not in name for name in names)


def _aligned_rows(lines: Sequence[str], body: Sequence[Entry]) -> Iterator[Row]:
    """An empty cell leaves only spaces, so in a short row each cell goes to the header that it lines up with."""
    spans = [name.span() for name in _ALIGNED_CELL.finditer(lines[body[0].line - 1][:_LONGEST])]
    for line, text in body:
        cells = _ALIGNED_CELL.findall(text)
        if len(cells) < len(spans):
            cells = [""] * len(spans)
            for cell in _ALIGNED_CELL.finditer(lines[line - 1]):
                gaps = [min(abs(start - cell.start()), abs(end - cell.end())) for start, end in spans]
                cells[gaps.index(min(gaps))] += f" {cell[0]}"
        yield Row(line, cells)


def _sections(filled: Sequence[Entry], body: Sequence[Entry]) -> list[Column]:
    """Each line's heading as a column, if one such as `banned:` may stand above words to keep out."""
    kept, name, cells = {line for line, _ in body}, "none", {}
    for line, text in filled:
        if line in kept:
            cells[line] = name
        elif heading := _SECTION.fullmatch(text[:_LONGEST]):
            name = heading[heading.lastindex or 0].replace(" ", "_")
    names = set(cells.values())
    return [Column("section", 1, cells)] if len(names) > 1 and evidence.unwanted(names) else []


def _has_title(body: Sequence[Entry]) -> bool:
    """Whether a first line of several words stands apart: above the only blank line, or by its capital."""
    if len(body) < 2 or " " not in body[0].text or _NUMBERING.match(body[0].text):
        return False
    first, *others = (text.split()[0] for _, text in body[:4])
    is_apart = body[1].line > body[0].line + 1 and (len(body) == 2 or body[2].line == body[1].line + 1)
    is_alike = all(_MARK.search(text) or _COUNT.fullmatch(text[:_LONGEST]) for _, text in body[:2])
    return (is_apart and not is_alike) or (
        first.istitle() and len(first) > 1 and not any(map(str.istitle, others))
    )


def _of_lines(path: Path, body: list[Entry], column: ColumnChoice) -> Listing:
    notes, numbers, whole = [], {}, set()
    if _most(body, _NUMBERING.match):
        notes.append("the number or bullet that starts each line")
        found = [(line, text, _NUMBERING.match(text)) for line, text in body]
        numbers = {line: start[1] for line, _, start in found if start and start[1]}
        whole = {line for line, _, start in found if not start}
        body = [Entry(line, text[start.end() :] if start else text) for line, text, start in found]
    if _most(body, _EMPHASIS.match):
        body = [Entry(line, _EMPHASIS.sub(r"\2\3", text)) for line, text in body]
    first, _, rest = evidence.label(body[0].text).partition(" ")
    if len(body) > 1 and evidence.heads_words(first) and evidence.heads_other_things(rest):
        notes.append(f"line {body[0].line} ({body[0].text[:40]!r}), as a header")
        body, column = body[1:], column or 1
    if (
        (is_marked := _most(body, _MARK.search))
        and column != 1
        and (groups := _of_groups(path, body, column))
    ):
        return groups
    cut = _cutter(body, is_marked)
    if column == 1 and not is_marked:
        cut = _at_space
    elif column == EVERY or _most(body, lambda text: " " in cut(text)[0]):
        if column == EVERY or _are_rows_of_words(path, body):
            return Listing(_every_word(path, body), notes)
        cut = _at_space if _are_definitions(body) else cut
    entries, rests = list(body), dict[int, str]()
    for place, (line, text) in enumerate(body):
        if not text.isalpha() and line not in whole:
            head, rest = cut(text)
            entries[place] = Entry(line, head)
            rests |= {line: rest} if rest else {}
    if sample := next(iter(rests.values()), ""):
        kind = "count" if evidence.is_number(sample) else "definition"
        notes.append(
            f"what follows the word on {counted(len(rests), 'line')} (such as {sample[:40]!r}), as its {kind}"
        )
    return Listing(entries, notes, beside=[Column("", 0, cells) for cells in (numbers, rests) if cells])


def _of_groups(path: Path, body: Sequence[Entry], column: ColumnChoice) -> Listing | None:
    """Lines such as `easy: cat, dog, hen`."""
    pairs = [(name, rest.strip("[]")) for name, rest in (_at_mark(text) for _, text in body[:SAMPLE]) if rest]
    names, members = (
        [name for name, _ in pairs],
        [re.split(r"\s*[,;]\s*", rest)[:SAMPLE] for _, rest in pairs],
    )
    words = [word for some in members for word in some]
    is_labelled = evidence.are_labels(names) and evidence.are_different_words(
        words
    )  # as `pets: cat` on each line
    if not is_labelled and (len(words) < 2 * len(names) or sum(map(is_word, words)) < 0.9 * len(words)):
        return None
    are_groups = (
        column == EVERY or all(map(evidence.heads_words, names)) or evidence.are_groups(names, members)
    )
    if (
        are_groups is None
        or (are_groups and column != EVERY and evidence.unwanted(names))
        or (is_labelled and not column)
    ):
        doubt = f"may have its words in {evidence.quoted(names)}, or after those"
        raise evidence.unclear(path, doubt, f'1 for the first, or "{EVERY}" for the others')
    rests = [Entry(line, _at_mark(text)[1].strip("[]") or text) for line, text in body]
    return (
        Listing(_every_word(path, rests), [f"{evidence.quoted(names)}, as the names of groups"])
        if are_groups
        else None
    )


def _are_rows_of_words(path: Path, body: Sequence[Entry]) -> bool:
    """For lines that mostly have spaces. False for definitions, and for words among phrases."""
    rows = [
        [*filter(None, _BETWEEN_WORDS.split(text, SAMPLE))][:SAMPLE] or [text] for _, text in body[:SAMPLE]
    ]
    if evidence.are_one_list(rows, may_be_shuffled=True):
        return True
    if _are_definitions(body) or 4 * sum(len(row) == 1 for row in rows[:-1]) >= len(rows):
        return False
    doubt = f"has lines such as {body[0].text[:60]!r}, which may be phrases, definitions or rows of words"
    raise evidence.unclear(path, doubt, f'1 for each line\'s first word, or "{EVERY}" for them all')


def _are_definitions(body: Sequence[Entry]) -> bool:
    """Whether the lines each start with a word of their own, and go on in enough prose, which repeats itself."""
    rows = [text[:_LONGEST].split() for _, text in body[:SAMPLE]]
    tails = [word for row in rows for word in row[1:]]
    is_prose = len(tails) >= 2 * max(ENOUGH, len(rows)) and not evidence.are_different_words(tails)
    return is_prose and evidence.are_different_words([row[0].rstrip(",") for row in rows])


def _every_word(path: Path, body: Sequence[Entry]) -> list[Entry]:
    require_within_limits(
        path, words=sum(text.count(" ") + 1 - 2 * text.count("  ") for _, text in body)
    )  # at least
    return [Entry(line, word) for line, text in body for word in _BETWEEN_WORDS.split(text) if word]


def _cutter(body: Sequence[Entry], is_marked: bool) -> Callable[[str], tuple[str, str]]:
    """How to part a line's word from the rest: where the list's capitals end, at a mark, or before a count."""
    in_capitals = _most(body, lambda text: text.split()[0].isupper() and len(text.split()[0]) > 1)

    def cut(text: str) -> tuple[str, str]:
        head, rest = _at_mark(text)
        if in_capitals and not head.isupper():
            run = " ".join(takewhile(lambda word: word.isupper() and len(word) > 1, head.split()))
            return (run.rstrip(","), text[len(run) :].strip()) if run else (text, "")
        if rest and (is_marked or "\t" in text or " " not in head):
            return head, rest
        return (count[1], count[2]) if len(text) < 100 and (count := _COUNT.fullmatch(text)) else (text, "")

    return cut


def _at_space(text: str) -> tuple[str, str]:
    first, *rest = text.split(maxsplit=1)
    return first.rstrip(",:"), "".join(rest)


def _at_mark(text: str) -> tuple[str, str]:
    """
    >>> [_at_mark(text) for text in ("aa - lava", "aa:Lava", "ice cream (n)", "ice-cream")]
    [('aa', 'lava'), ('aa', 'Lava'), ('ice cream', '(n)'), ('ice-cream', '')]
    """
    mark = _MARK.search(text)
    return (text[: mark.start()].strip(), text[mark.end() :].strip()) if mark else (text, "")


def _most(entries: Sequence[Entry], test: Callable[[str], object]) -> bool:
    sample = entries[:SAMPLE]
    return 2 * sum(bool(test(entry.text[:_LONGEST])) for entry in sample) > len(sample)
