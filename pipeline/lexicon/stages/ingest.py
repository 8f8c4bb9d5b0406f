"""Stage: read the word lists, and apply the edits."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import chain, repeat
from pathlib import Path

from pipeline.base.errors import LexmillError
from pipeline.console import counted, note
from pipeline.languages import Language
from pipeline.languages.linguists import linguist
from pipeline.languages.overrides import latest_tags
from pipeline.lexicon.dictionaries import Dictionaries, ListFile
from pipeline.lexicon.listing import Listing, read_listing, written
from pipeline.lexicon.tables import LEAST_SENSITIVITY
from pipeline.registry import MAIN_LIST
from pipeline.schema import Column, Schema
from pipeline.sources.edits import Edit, read_edits
from pipeline.stage import Columns, stage

WORD = Column("word", "VARCHAR", "A word, folded")
ENTRIES = Schema(
    "_entries",
    "The main dictionary before tagging.",
    (WORD, Column("sources", "INTEGER[]", "Places among this stage's sources in the manifest")),
    key=("word",),
)
SCOWL_ENTRIES = Schema(
    "_scowl_entries",
    "The words of an English dictionary's lists that its default lists have, whatever the edits say.",
    (WORD,),
    key=("word",),
)
OTHER_ENTRIES = SCOWL_ENTRIES._replace(name="_other_entries", description="The other words of those lists.")
GAME_ENTRIES = Schema(
    "_game_entries",
    "Each game's own list, and its changes to whichever list it plays from.",
    (
        Column("list", "VARCHAR", "The name of a game's list"),
        Column("action", "VARCHAR", "own (in place of the main dictionary), add or remove"),
        WORD,
    ),
    key=("list", "action", "word"),
    list_column="list",
)
OVERRIDES = Schema(
    "_overrides",
    "The tags that edits set.",
    (WORD, Column("tag", "VARCHAR", "The tag's name"), Column("value", "VARCHAR", "Its latest value")),
    key=("word", "tag"),
)
REJECTS = Schema(
    "rejects",
    "Every entry of a word list that was not taken.",
    (
        Column("source", "VARCHAR", "The file"),
        Column("line", "INTEGER", "Its line or row, from 1"),
        Column("text", "VARCHAR", "The entry as written"),
        Column("reason", "VARCHAR", "Why it is not a word"),
    ),
    key=("source", "line", "text"),
)
LISTED = Schema(
    "_listed",
    "Outside English, every word of every list.",
    (WORD, Column("spellings", "VARCHAR[]", "How the lists write it, if with an accent or a capital")),
    key=("word",),
)
FAMILIES = Schema(
    "_families",
    "Outside English, the entries of the workspace's Hunspell dictionaries.",
    (Column("forms", "VARCHAR", "A stem and then its forms, with spaces between"),),
    key=("forms",),
)


@stage(ENTRIES, SCOWL_ENTRIES, OTHER_ENTRIES, GAME_ENTRIES, OVERRIDES, REJECTS, LISTED, FAMILIES)
def ingest(dictionaries: Dictionaries) -> tuple[Columns, ...]:
    """Read the word lists, set aside what is not a word, and apply the edits."""
    language = dictionaries.language
    lists = [read_listing(file, language) for file in dictionaries.lists]
    edits = [
        (file, read_edits(file.path, dictionaries.game_lists, language.alphabet))
        for file in dictionaries.edits
    ]
    families = sorted({line for listing in lists for line in listing.families})
    compounds = _compounds_in_use(dictionaries, lists, families)
    main = _main_entries(dictionaries, lists, edits, compounds)
    own_edits = [
        edit for file, some in edits if file.path != linguist(language).corrections() for edit in some
    ]
    games = [row for name in dictionaries.game_lists for row in _game_entries(name, lists, own_edits)]
    # So that the words which a game derives do not bring an excluded one back.
    games += [(MAIN_LIST, "remove", word) for word in _main_words(lists, exclude=True) if word not in main]
    tags = {(word, LEAST_SENSITIVITY): "1" for listing in lists for word in listing.vulgar} | latest_tags(
        (edit.word, edit.tag, edit.value) for _, some in edits for edit in some if edit.action == "tag"
    )
    in_defaults: list[str] = []
    others: set[str] = set()
    listed: dict[str, tuple[str, ...]] = {}
    if language.is_english:  # its rules need no more than the words, and its default ones are tagged apart
        in_defaults, others = _parted_by_defaults(language, lists)
    else:
        listed = written([*main, *(word for _, action, word in games if action != "remove")], lists)
        added = compounds | {edit.word: edit.spelling for edit in own_edits if edit.spelling}
        listed |= {word: (spelling,) for word, spelling in added.items() if word in listed}
    return (
        {"word": list(main), "sources": list(main.values())},
        {"word": in_defaults},
        {"word": list(others)},
        GAME_ENTRIES.from_rows(games),
        OVERRIDES.from_rows([(*key, value) for key, value in tags.items()]),
        REJECTS.from_rows({(listing.file.label, *reject) for listing in lists for reject in listing.rejects}),
        {"word": list(listed), "spellings": list(listed.values())},
        {"forms": families},
    )


Lists = Sequence[Listing]


def _parted_by_defaults(language: Language, lists: Lists) -> tuple[list[str], set[str]]:
    """The main dictionary's words before any edit: those that the default lists have, and the others."""
    defaults, main = linguist(language).default_lists(), _main_lists(lists, exclude=False)
    others = set().union(*(listing.words for listing in main if listing.file.path not in defaults))
    if others:  # or the default lists would be read a second time for nothing
        for path in defaults:
            others -= _default_words(language, path)
    words = dict.fromkeys(chain.from_iterable(listing.words for listing in main))  # nearly sorted already
    return [word for word in words if word not in others], others


def _default_words(language: Language, path: Path) -> frozenset[str]:
    return frozenset(linguist(language).read_default(path))


def _main_lists(lists: Lists, *, exclude: bool) -> Lists:
    return [
        each for each in lists if (each.file.setting.game, each.file.setting.exclude) == (MAIN_LIST, exclude)
    ]


def _main_words(lists: Lists, *, exclude: bool) -> set[str]:
    return set().union(*(listing.words for listing in _main_lists(lists, exclude=exclude)))


def _compounds_in_use(dictionaries: Dictionaries, lists: Lists, families: Sequence[str]) -> dict[str, str]:
    if not dictionaries.language.compound_links:
        return {}
    listed = written(_main_words(lists, exclude=False), lists)
    found = linguist(dictionaries.language).compounds_in_use(listed, families)
    note(f"Added {counted(len(found), 'compound')} in use. `compound_links = []` under [language] adds none.")
    return found


def _main_entries(
    dictionaries: Dictionaries,
    lists: Lists,
    edits: list[tuple[ListFile, list[Edit]]],
    compounds: Collection[str],
) -> dict[str, tuple[int, ...]]:
    """Lists add, then corrections apply, then lists exclude, and the workspace's edits have the last word."""
    expert = linguist(dictionaries.language)
    sources: dict[str, tuple[int, ...]] = defaultdict(
        tuple, dict.fromkeys(compounds, (len(lists) + len(edits),))
    )
    excluded = _main_words(lists, exclude=True)
    for place, (file, words, *_) in enumerate(lists):
        if file.setting.game == MAIN_LIST and not file.setting.exclude:
            again = {word: (*sources[word], place) for word in sources.keys() & words}
            sources.update(zip(words, repeat((place,))))
            sources.update(again)
    for place, (file, some) in enumerate(edits, len(lists)):
        is_correction = file.path == expert.corrections()
        for edit in some:
            if edit.action == "add" and not edit.game:
                sources[edit.word] = tuple(dict.fromkeys((*sources[edit.word], place)))
                if not is_correction:
                    excluded.discard(edit.word)
            elif edit.action == "remove" and not edit.game:
                # A correction mends the default list only: a word that another list brings stays.
                sources[edit.word] = tuple(
                    kept
                    for kept in sources[edit.word]
                    if is_correction
                    and kept < len(lists)
                    and lists[kept].file.path not in expert.default_lists()
                )
    for word in excluded.union(edit.word for _, some in edits for edit in some if not sources[edit.word]):
        sources.pop(word, None)
    if not sources:
        raise LexmillError("the dictionary has no words. Add a list, or set dictionary.use_default = true.")
    return sources


def _game_entries(name: str, lists: Lists, edits: list[Edit]) -> list[tuple[str, str, str]]:
    mine = [(file.setting.exclude, words) for file, words, *_ in lists if file.setting.game == name]
    own = {word for excludes, words in mine if not excludes for word in words}
    changes = {word: "remove" for excludes, words in mine if excludes for word in words}
    for edit in edits:
        if edit.action == "add" and not edit.game and not own:
            # It arrives with the main dictionary, and the game chooses from that by its own rules.
            if changes.get(edit.word) == "remove":
                del changes[edit.word]
        elif edit.action in ("add", "remove") and edit.applies_to(name):
            changes[edit.word] = edit.action
    return [(name, "own", word) for word in own] + [(name, action, word) for word, action in changes.items()]
