"""The one rule for word lists, and the evidence that it accepts.

A list has one word in each line, row or key. Several in each are taken only on evidence that chance could not
give. Vocabulary may find a header or cause a refusal, but never decides what is a word.
"""

import re
import unicodedata
from collections.abc import Collection, Sequence
from itertools import chain, pairwise, zip_longest

from pipeline.base.errors import LexmillError

SAMPLE = 1000  # rows that speak for a file
EVERY = "*"  # as a column
ENOUGH = 20  # so many words are not in order, of one length, or free of repeats by chance
_WIDE = 5  # words a row, which is more than a word with its hint or translations
_LARGE = 12  # words a group, which is more than a word with its synonyms

# Headers of words, the surest first.
WORD_HEADERS = (
    re.compile(r"words?"),
    re.compile(
        r"(head ?word|word ?list|word ?form|term|spelling|answer|solution)s?|entry|entries|dictionary"
    ),
    re.compile(r"(lemma|token)s?|(\w+ ){1,2}words?|words?( \w+){1,2}"),
)
_OTHER_HEADER = re.compile(
    r"(definition|meaning|description|hint|clue|example|synonym|translation|tag|count|report|vote|frequency|score"
    r"|note|comment|id|date|verdict|source)s?|pos|part of speech|category|difficulty"
)
_PEOPLE_HEADER = re.compile(
    r"(player|user|reporter|account|device|seat)( ?(id|name))?|e ?mail( address)?|reported by"
)
_UNWANTED = re.compile(
    r"\b(ban(ned)?|block|black ?list|den(y|ied)|exclu|forbid|reject|remove|invalid|disallow|bad|stop|profan|offens)"
    r"(\b|ed|de|s|list|word|it|iv)"
)
_WANTED_HEADER = re.compile(r"(is )?(accepted|allowed|approved|enabled|included?|keep|playable|valid)")
_WORD = re.compile(r"\ufeff?[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u00ad\u200b'’·-])*")


def label(cell: str) -> str:
    """
    >>> label(" Missing_Word: "), label("validWords")
    ('missing word', 'valid words')
    """
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", cell[:200]).lower()))


def heads_words(cell: str) -> bool:
    return any(header.fullmatch(label(cell)) for header in WORD_HEADERS[:2])


def heads_other_things(cell: str) -> bool:
    return bool(_OTHER_HEADER.fullmatch(label(cell)))


def heads_people(cell: str) -> bool:
    return bool(_PEOPLE_HEADER.fullmatch(label(cell)))


def unwanted(names: Collection[str]) -> str | None:
    """The first that may mark words to keep out."""
    return next((name for name in names if _UNWANTED.search(label(name))), None)


def denial(header: str, values: Collection[str]) -> str | None:
    """The value that says no, in a column that says whether each word is wanted."""
    noes = (
        ("no", "n", "false", "0") if _WANTED_HEADER.fullmatch(label(header)) else () if header else ("false",)
    )
    return next((value for value in values if value.lower() in noes), None)


def is_word(cell: str) -> bool:
    """Whether it could be a word, in any alphabet."""
    return cell.isalpha() or bool(_WORD.fullmatch(cell))


def is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell))


def are_words(cells: Collection[str]) -> bool:
    return bool(cells) and 2 * sum(map(is_word, cells)) >= len(cells)


def are_labels(cells: Collection[str]) -> bool:
    return 2 * len(set(cells)) <= len(cells)


def are_different_words(cells: Collection[str]) -> bool:
    """Whether nearly all are words, and few repeat, as in a list and unlike in prose or labels."""
    words = [cell.lower() for cell in cells if is_word(cell)]
    return len(words) >= 0.8 * len(cells) > 0 and len(set(words)) > 0.9 * len(words)


def are_one_list(rows: Sequence[Sequence[str]], *, may_be_shuffled: bool) -> bool:
    """Whether many different words are in order, across or down, or of one length, or many to a row.

    >>> rows = [[f"{one}a", f"{other}ye"] for one, other in zip("acegikmoqs", "bdfhjlnprt")]
    >>> are_one_list(rows, may_be_shuffled=False)
    True
    >>> are_one_list([["cat", "chat"], ["dog", "chien"], ["fox", "renard"]], may_be_shuffled=True)
    False
    """
    rows = [[unicodedata.normalize("NFD", cell.lower()) for cell in row] for row in rows]
    words, columns = list(chain(*rows)), [list(filter(None, cells)) for cells in zip_longest(*rows)]
    are_forms = sum(row[-1].startswith(row[0][:-1] or row[0]) for row in rows) > 0.9 * len(rows) > 1
    if len(words) < ENOUGH or not are_different_words(words) or (are_forms and len(columns) < _WIDE):
        return False
    runs_down = all(left[-1] < right[0] for left, right in pairwise(columns)) and _rise(list(chain(*columns)))
    is_wide = may_be_shuffled and len(words) > (_WIDE - 1) * len(rows)
    return _rise(words) or runs_down or len(set(map(len, words))) == 1 or is_wide


def is_a_run(cells: Sequence[str]) -> bool:
    """Whether a file's only row is its list."""
    return len(cells) >= _WIDE and are_different_words(cells)


def are_groups(names: Sequence[str], members: Sequence[Sequence[str]]) -> bool | None:
    """Whether the words stand under the names, or are the names. None if the file does not show which.

    Groups are large, or their names could not be words. Synonyms are few for each word, and come up again.
    """
    words = list(chain(*members))
    size = len(words) / max(1, sum(map(bool, members)))
    are_anagrams = all(
        list(name) == sorted(word) for name, some in zip(names, members, strict=True) for word in some
    )
    if not words:
        return False
    if not are_words([name if len(name) > 1 and label(name) == name.lower() else "" for name in names]):
        return True
    if are_anagrams or (
        size >= _LARGE and len(words) >= ENOUGH and (size >= len(names) or are_different_words(words))
    ):
        return True
    return False if len(names) >= ENOUGH and not are_different_words([*names, *words]) else None


def unclear(name: object, doubt: str, choices: str) -> LexmillError:
    return LexmillError(f"{name} {doubt}. Give --column, or `column` in dictionary.sources: {choices}.")


def quoted(texts: Sequence[str]) -> str:
    """
    >>> quoted("abcdefgh")
    "'a', 'b', 'c', 'd', 'e', 'f' and 2 more"
    """
    more = f" and {len(texts) - 6:,} more" if len(texts) > 6 else ""
    return ", ".join(repr(text[:40]) for text in texts[:6]) + more


def _rise(words: Sequence[str]) -> bool:
    """Nearly always, since each language has its own order."""
    return sum(one < other for one, other in pairwise(words)) >= 0.9 * (len(words) - 1)
