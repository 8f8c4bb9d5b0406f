"""Stage: read the word lists, and apply the edits."""

from collections import Counter, defaultdict
from collections.abc import Collection

from pipeline.console import counted, note
from pipeline.errors import LexmillError
from pipeline.languages.english import default_words
from pipeline.languages.english.overrides import latest_tags
from pipeline.lexicon.dictionaries import CORRECTIONS, Dictionaries, ListFile
from pipeline.registry import MAIN_LIST
from pipeline.schema import Column, Schema
from pipeline.sources.edits import Edit, read_edits
from pipeline.sources.wordlist import Reject, read_entries, sift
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
    "Those of its words that the default lists have.",
    (WORD,),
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


@stage(ENTRIES, SCOWL_ENTRIES, GAME_ENTRIES, OVERRIDES, REJECTS)
def ingest(dictionaries: Dictionaries) -> tuple[Columns, ...]:
    """Read the word lists, set aside what is not a word, and apply the edits."""
    read = [_read(file) for file in dictionaries.lists]
    lists = [(file, words) for file, (words, _) in zip(dictionaries.lists, read, strict=True)]
    edits = [(file, read_edits(file.path, dictionaries.game_lists)) for file in dictionaries.edits]
    main = _main_entries(lists, edits)
    own_edits = [edit for file, some in edits if file.path != CORRECTIONS for edit in some]
    games = [row for name in dictionaries.game_lists for row in _game_entries(name, lists, own_edits)]
    excluded = (words for file, words in lists if file.setting.game == MAIN_LIST and file.setting.exclude)
    # So that the words which a game derives do not bring an excluded one back.
    games += [(MAIN_LIST, "remove", word) for word in set().union(*excluded) if word not in main]
    tags = latest_tags(
        (edit.word, edit.tag, edit.value) for _, some in edits for edit in some if edit.action == "tag"
    )
    rejects = {
        (file.label, *reject)
        for file, (_, some) in zip(dictionaries.lists, read, strict=True)
        for reject in some
    }
    return (
        {"word": list(main), "sources": list(main.values())},
        {"word": [word for word in default_words.read_sizes() if word in main]},
        GAME_ENTRIES.from_rows(games),
        OVERRIDES.from_rows([(*key, value) for key, value in tags.items()]),
        REJECTS.from_rows(rejects),
    )


Lists = list[tuple[ListFile, Collection[str]]]


def _read(file: ListFile) -> tuple[Collection[str], list[Reject]]:
    if file.path in default_words.LISTS:
        return default_words.read_list(file.path), []
    entries = read_entries(file.path, file.setting.column, file.setting.sheet)
    words, rejects = sift(entries)
    reasons = Counter(reject.reason for reject in rejects).most_common()
    why = "; ".join(f"{reason}: {count:,}" for reason, count in reasons)
    if not words:
        hint = ", or set `column = 1` in dictionary.sources to take each line's first" * (
            "has a space" in why
        )
        raise LexmillError(
            f"{file.path} has no words ({why or 'it is empty'}). Give it one word a line{hint}."
        )
    repeats = len(entries) - len(words) - len(rejects)
    note(
        f"{file.label}: {counted(len(words), 'word')}, {counted(repeats, 'repeat')}, {len(rejects):,} rejected"
        + (f" ({why})" if why else "")
    )
    return words, rejects


def _main_entries(lists: Lists, edits: list[tuple[ListFile, list[Edit]]]) -> dict[str, tuple[int, ...]]:
    """Lists add, then corrections apply, then lists exclude, and the workspace's edits have the last word."""
    sources: dict[str, tuple[int, ...]] = defaultdict(tuple)
    excluded: set[str] = set()
    for place, (file, words) in enumerate(lists):
        if file.setting.game == MAIN_LIST and file.setting.exclude:
            excluded.update(words)
        elif file.setting.game == MAIN_LIST:
            for word in words:
                sources[word] += (place,)
    for place, (file, some) in enumerate(edits, len(lists)):
        for edit in some:
            if edit.action == "add" and not edit.game:
                sources[edit.word] = tuple(dict.fromkeys((*sources[edit.word], place)))
                if file.path != CORRECTIONS:
                    excluded.discard(edit.word)
            elif edit.action == "remove" and not edit.game:
                # A correction mends the default list only: a word that another list brings stays.
                is_correction = file.path == CORRECTIONS
                sources[edit.word] = tuple(
                    kept
                    for kept in sources[edit.word]
                    if is_correction and lists[kept][0].path not in default_words.LISTS
                )
    entries = {word: places for word, places in sources.items() if places and word not in excluded}
    if not entries:
        raise LexmillError("the dictionary has no words. Add a list, or set dictionary.use_default = true.")
    return entries


def _game_entries(name: str, lists: Lists, edits: list[Edit]) -> list[tuple[str, str, str]]:
    mine = [(file.setting.exclude, words) for file, words in lists if file.setting.game == name]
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
