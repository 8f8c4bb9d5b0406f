"""Stage: read the word lists, and apply the edits."""

from collections import defaultdict
from collections.abc import Sequence

import pyarrow as pa
from pyarrow import Table

from pipeline.base.errors import LexmillError
from pipeline.console import note
from pipeline.languages.overrides import LEAST_SENSITIVITY, SPELLING, latest_tags
from pipeline.lexicon.dictionaries import Dictionaries
from pipeline.lexicon.listing import Contents, contents_of
from pipeline.registry import MAIN_LIST
from pipeline.schema import Column, Schema
from pipeline.sources.edits import Edit, read_edits
from pipeline.stage import Columns, stage
from pipeline.store.columns import among, by_word, without
from pipeline.store.parquet import conform

WORD = Column("word", "VARCHAR", "A word, folded")
ENTRIES = Schema(
    "_entries",
    "The main dictionary before tagging.",
    (WORD, Column("sources", "INTEGER[]", "Places among this stage's sources in the manifest")),
    key=("word",),
)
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
    "What the workspace's lists say about each word, whatever the edits say.",
    (
        WORD,
        Column("is_main", "BOOLEAN", "Whether a list of the main dictionary has it"),
        Column("is_taken", "BOOLEAN", "Whether any list has it. A name may only be a stem"),
        Column("spellings", "VARCHAR[]", "How the lists write it, if with an accent or a capital"),
        Column("families", "VARCHAR[]", "Each Hunspell entry with it as the stem: that, then its forms"),
    ),
    key=("word",),
)

Lists = Sequence[Contents]


@stage(ENTRIES, GAME_ENTRIES, OVERRIDES, REJECTS, LISTED)
def ingest(default_words: Table, dictionaries: Dictionaries) -> tuple[Table | Columns, ...]:
    """Read the word lists, set aside what is not a word, and apply the edits."""
    language = dictionaries.language
    if names := ", ".join(dictionaries.passed_over):
        note(
            f"Passed over in data/raw/dictionaries/: {names}. If one is a word list, name it in dictionary.sources."
        )
    lists = [contents_of(file, language) for file in dictionaries.lists]
    corrections, edits = (
        [edit for file in files for edit in read_edits(file.path, dictionaries.game_lists, language.alphabet)]
        for files in (dictionaries.corrections, dictionaries.edits)
    )
    changed = _main_entries(default_words, dictionaries, lists, corrections, edits)
    kept = {word: sources for word, sources in changed.items() if sources}
    entries = pa.concat_tables(
        conform(rows, ENTRIES)
        for rows in (without(default_words, changed), {"word": list(kept), "sources": list(kept.values())})
    )
    if not entries:
        raise LexmillError(
            "the dictionary has no words. Put a list in data/raw/dictionaries/"
            + ("." if dictionaries.defaults else ", or set dictionary.use_default = true.")
        )
    games = [row for name in dictionaries.game_lists for row in _game_entries(name, lists, edits)]
    # So that the words which a game derives, or the wide list, do not bring back one that was taken out.
    removed = (edit.word for edit in edits if edit.action == "remove" and not edit.game)
    games += [
        (MAIN_LIST, "remove", word) for word in _main_words(lists, exclude=True).union(removed) - kept.keys()
    ]
    tags = {(word, LEAST_SENSITIVITY): "1" for each in lists for word in each.vulgar}
    tags |= {(edit.word, SPELLING): edit.spelling for edit in edits if edit.spelling}
    tags |= latest_tags(
        (edit.word, edit.tag, edit.value) for edit in corrections + edits if edit.action == "tag"
    )
    return (
        entries,
        GAME_ENTRIES.from_rows(games),
        OVERRIDES.from_rows([(*key, value) for key, value in tags.items()]),
        REJECTS.from_rows({(each.file.label, *reject) for each in lists for reject in each.rejects}),
        _listed(lists, dictionaries),
    )


def _main_words(lists: Lists, *, exclude: bool) -> set[str]:
    return set().union(
        *(
            words
            for file, words, *_ in lists
            if (file.setting.game, file.setting.exclude) == (MAIN_LIST, exclude)
        )
    )


def _main_entries(
    default_words: Table, dictionaries: Dictionaries, lists: Lists, corrections: list[Edit], edits: list[Edit]
) -> dict[str, tuple[int, ...]]:
    """The sources of each word that a list or an edit names: none if it is out.

    Lists add, then corrections apply, then lists exclude, and the workspace's edits have the last word.
    """
    excluded, first_list = _main_words(lists, exclude=True), len(dictionaries.defaults)
    named = _main_words(lists, exclude=False).union(excluded, (edit.word for edit in corrections + edits))
    sources: dict[str, tuple[int, ...]] = dict.fromkeys(sorted(named), ())
    sources |= {
        word: tuple(places) for word, places in by_word(among(default_words, named), "sources").items()
    }
    for place, (file, words, *_) in enumerate(lists, first_list):
        for word in words if file.setting.game == MAIN_LIST and not file.setting.exclude else ():
            sources[word] += (place,)

    def apply(some: list[Edit], place: int, spared: range) -> None:
        for edit in some:
            if edit.action == "add" and not edit.game:
                sources[edit.word] = tuple(dict.fromkeys((*sources[edit.word], place)))
            elif edit.action == "remove" and not edit.game:
                sources[edit.word] = tuple(each for each in sources[edit.word] if each in spared)

    after_lists = first_list + len(lists)
    apply(corrections, after_lists, range(first_list, after_lists))  # a word that another list brings stays
    apply(edits, after_lists + len(dictionaries.corrections), range(0))
    added = (edit.word for edit in edits if edit.action == "add" and not edit.game)
    return sources | dict.fromkeys(excluded.difference(added), ())


def _listed(lists: Lists, dictionaries: Dictionaries) -> Columns:
    main = _main_words(lists, exclude=False)
    taken = main.union(*(each.words for each in lists if not each.file.setting.exclude))
    spellings: dict[str, tuple[str, ...]] = defaultdict(tuple)
    families: dict[str, tuple[str, ...]] = defaultdict(tuple)
    fold = dictionaries.language.alphabet.fold
    for each in lists:
        for word, some in each.spellings.items():
            spellings[word] += tuple(text for text in some if text not in spellings[word])
        for line in each.families:
            families[fold(line.partition(" ")[0])] += (line,)
    return LISTED.from_rows(
        [
            (word, word in main, word in taken, spellings.get(word, ()), families.get(word, ()))
            for word in taken.union(families)
        ]
    )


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
