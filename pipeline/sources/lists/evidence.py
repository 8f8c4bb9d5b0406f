"""The one rule for word lists, and the evidence that it accepts.

Text that could be a word is an entry, unless the file shows that it is a header, or that it stands beside a word
as its count, label or definition. Then it is passed over, and named. A file that shows neither is refused.
Readers only cut their format into cells, and ask here what the cells are.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from enum import Enum, auto
from itertools import chain, zip_longest

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z

SAMPLE = 1000  # rows that speak for a file
EVERY_COLUMN = "*"

# Headers of words, the surest first.
WORD_HEADERS = (
    re.compile(r"words?"),
    re.compile(r"(head ?word|word ?list|word ?form|term|spelling)s?|entry|entries"),
    re.compile(r"(lemma|token)s?|(\w+ ){1,2}words?|words?( \w+){1,2}"),
)
_OTHER_HEADER = re.compile(
    r"(definition|def|meaning|description|gloss|hint|clue|example|synonym|antonym|translation|form|tag|count"
    r"|report|vote|freq|frequency|score|point|rank|length|note|comment|id|date|verdict|author|licen[cs]e"
    r"|rhyme|anagram|syllable|phoneme|pronunciation|source)s?"
    r"|pos|part of speech|categor(y|ies)|difficulty|meta|metadata|version"
    r"|info|related|aliases|variants|inflections"
)
_PEOPLE_HEADER = re.compile(
    r"(player|user|reporter|account|device|seat)( ?(id|name))?|e ?mail( address)?|reported by"
)
_GROUP_NAME = re.compile(
    r"easy|medium|normal|hard|expert|beginner|intermediate|advanced|common|uncommon|rare|allowed|valid|data"
    r"|(answer|solution|guess|level|group|item|list|puzzle|result)(s|es)?|name|title|language|lang"
)
_UNWANTED = re.compile(
    r"\b(ban(ned)?|block|black ?list|den(y|ied)|exclu|forbid|reject|remove|invalid|disallow|bad|stop|profan|offens)"
    r"(\b|ed|de|s|list|word|it|iv)"
)
_PART_OF_SPEECH = re.compile(r"noun|verb|adj(ective)?|adv(erb)?|[nv]")
_THEME = re.compile(  # a plural, or a usual subject
    r".*[^siu]s|animal|bird|body|clothing|colou?r|country|drink|fish|food|fruit|furniture|geography|history|kitchen"
    r"|music|nature|noun|science|space|sport|technology|transport|travel|vegetable|verb|weather"
)
_THEME_FIELD = re.compile(r"(category|theme|topic|subject|group|pack)( name)?")
_ANSWER_FIELD = re.compile(r"answer|solution|secret|target|lemma|token|text|value")
_SMALL_WORD = re.compile(r"an?|the|to|of|or")
_ONE_WORD = re.compile(r"[a-z][a-z'’-]*")
_FEW_REPEATS = 0.1
_NO_CHANCE = 6  # so many words are not in order, nor of one length, by chance
_FEW_SYNONYMS = 3  # so many under a name may be its synonyms, however few the names


class Grouping(Enum):
    """Which are the words, where each name has words under it: {"easy": ["cat"]} or {"happy": ["glad"]}."""

    NAMES = auto()
    MEMBERS = auto()
    UNCLEAR = auto()


def label(cell: str) -> str:
    """
    >>> label(" Missing_Word: "), label("validWords")
    ('missing word', 'valid words')
    """
    return " ".join(re.findall(r"[^\W_]+", A_TO_Z.fold(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", cell[:200]))))


def is_word(cell: str) -> bool:
    """Whether it could be a word. A language's own letters fold to a to z, so this holds for each."""
    return bool(_ONE_WORD.fullmatch(A_TO_Z.fold(cell)))


def is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell))


def case(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()


def heads_words(cell: str) -> bool:
    return any(header.fullmatch(label(cell)) for header in WORD_HEADERS[:2])


def heads_other_things(cell: str) -> bool:
    return bool(_OTHER_HEADER.fullmatch(label(cell)))


def heads_people(cell: str) -> bool:
    return bool(_PEOPLE_HEADER.fullmatch(label(cell)))


def heads_themes(cell: str) -> bool:
    return bool(_THEME_FIELD.fullmatch(label(cell)))


def heads_answers(cell: str) -> bool:
    return bool(_ANSWER_FIELD.fullmatch(label(cell)))


def are_words(cells: Collection[str]) -> bool:
    return bool(cells) and 2 * sum(map(is_word, cells)) >= len(cells)


def is_part_of_speech(cell: str) -> bool:
    return bool(_PART_OF_SPEECH.fullmatch(cell.lower()))


def are_parts_of_speech(cells: Collection[str]) -> bool:
    return len(cells) > 1 and all(map(is_part_of_speech, cells))


def are_different_words(cells: Sequence[str]) -> bool:
    """Whether nearly all are words, and few repeat, as in a list and unlike in prose or labels."""
    words = [cell.lower() for cell in cells if is_word(cell)]
    return len(words) >= 0.8 * len(cells) > 0 and len(words) - len(set(words)) < _FEW_REPEATS * len(words)


def are_one_list(rows: Sequence[Sequence[str]]) -> bool:
    """Whether rows of words prove to be one list: in order, across or down, or all of one length.

    >>> are_one_list([["am", "an"], ["as", "at"], ["ax", "be"]]), are_one_list([["cat", "pet"], ["dog", "pup"]])
    (True, False)
    """
    across = [cell.lower() for row in rows for cell in row]
    down = [cell.lower() for column in zip_longest(*rows, fillvalue="") for cell in column if cell]
    if len(across) < _NO_CHANCE or not are_different_words(across):
        return False
    is_in_order = any(
        words in (sorted(words), sorted(words, key=lambda word: (len(word), word)))
        for words in (across, down)
    )
    if max(map(len, rows)) > 2:
        return is_in_order or len(set(map(len, across))) == 1
    return is_in_order and not all(row[-1].startswith(row[0]) for row in rows)  # as a word and its form are


def read_as_prose(tails: Sequence[Sequence[str]]) -> bool:
    """Whether what follows the first word of each line has the repeats, marks or small words of sentences.

    >>> read_as_prose([["a", "river", "animal"]]), read_as_prose([["maple", "cabin", "lemon"]])
    (True, False)
    """
    marked = sum(any(word in ("a", "A") or not is_word(word) for word in tail) for tail in tails)
    words = list(chain(*tails))
    is_full_of_small_words = all(map(small_word_share, tails)) and small_word_share(words) >= 1 / 4
    return 3 * marked >= len(tails) or is_full_of_small_words or not are_different_words(words)


def small_word_share(words: Sequence[str]) -> float:
    return sum(bool(_SMALL_WORD.fullmatch(word.lower())) for word in words) / max(1, len(words))


def name_groups(names: Collection[str]) -> bool:
    """Whether most are such as `easy`, `level 1` or `B`, and so are not themselves the list."""
    usual = sum(
        len(name) < 2
        or any(map(str.isdigit, name))
        or bool(_GROUP_NAME.fullmatch(label(name).rpartition(" ")[2]))
        or heads_other_things(name)
        or any(header.fullmatch(label(name)) for header in WORD_HEADERS)
        for name in names
    )
    return 2 * usual > len(names)


def grouping(names: Sequence[str], members: Sequence[Collection[str]]) -> Grouping:
    """Groups are few and large, or named for themes. Words with their synonyms are many, and have few each.

    >>> grouping(["pets", "trees"], [["cat", "dog"], ["elm", "oak"]]).name, grouping(["big"], [[]]).name
    ('MEMBERS', 'NAMES')
    """
    uses = Counter(word for words in members for word in set(words))
    if not uses:
        return Grouping.NAMES
    pairs = [
        (name.lower(), word.lower()) for name, words in zip(names, members, strict=True) for word in words
    ]
    are_anagrams = 2 * sum(list(name) == sorted(word) for name, word in pairs) > len(pairs)
    if name_groups(names) or are_anagrams:
        return Grouping.MEMBERS
    if 2 * sum(_is_made_from(*pair) for pair in pairs) > len(pairs):
        return Grouping.NAMES
    size = sum(count == 1 for count in uses.values()) / sum(map(bool, members))  # what many share is a label
    themes = sum(bool(_THEME.fullmatch(label(name))) for name in names) / len(names)
    is_large = size >= max(2, len(names)) and (size > _FEW_SYNONYMS or themes > 1 / 2)
    if is_large or (size > 1 and themes >= 3 / 4):
        return Grouping.MEMBERS
    return Grouping.NAMES if size <= 1 or len(names) > size**2 else Grouping.UNCLEAR


def _is_made_from(name: str, word: str) -> bool:
    """As a form or a syllable of it is. A word under `th` only starts with those letters."""
    return word in name or (len(name) > 2 and word.startswith(name[: max(3, len(name) - 1)]))


def unwanted(names: Collection[str]) -> str | None:
    """The first that names words to keep out."""
    return next((name for name in names if _UNWANTED.search(label(name))), None)


def unclear(name: object, doubt: str, choices: str) -> LexmillError:
    return LexmillError(f"{name}: {doubt}. In dictionary.sources, set {choices}.")


def quoted(texts: Sequence[str]) -> str:
    """
    >>> quoted("abcdefgh")
    "'a', 'b', 'c', 'd', 'e', 'f' and 2 more"
    """
    return ", ".join(repr(text[:40]) for text in texts[:6]) + f" and {len(texts) - 6:,} more" * (
        len(texts) > 6
    )
