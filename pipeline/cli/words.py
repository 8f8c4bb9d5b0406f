"""`lexmill words`. What only some commands need is imported late, so that `find` starts fast."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pipeline.base.errors import LexmillError
from pipeline.base.text import as_cell
from pipeline.base.workspace import Workspace
from pipeline.command_line import (
    NEGATIVE_ANSWER,
    Group,
    answer,
    column_option,
    json_option,
    limit_option,
    sensitive_option,
)
from pipeline.console import counted, note, print_explained, print_json, print_table, shown
from pipeline.languages import Language
from pipeline.lexicon.finding import search
from pipeline.lexicon.sensitive import note_held_back
from pipeline.store.query import Row, open_tables

if TYPE_CHECKING:
    from pipeline.editing.workflow import Edited, Editor

command = Group(
    "words", help="Find and look up words, and edit the dictionary.", example="lexmill words show swearing"
)

words_argument = click.argument("words", metavar="[WORD]...", nargs=-1)
file_option = click.option(
    "--file", type=click.Path(path_type=Path), help="A word list, or a reviewed triage."
)
reason_option = click.option("--reason", default="", help="Why, for whoever reads the edits later.")
csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print CSV, to review in a spreadsheet.")


@command.command(example="lexmill words show tabletop")
@click.argument("word")
@json_option
def show(word: str, as_json: bool, root: str | None) -> None:
    """Explain a word's tags and score, and say which games accept it."""
    from pipeline.lexicon.accepting import accepting_games
    from pipeline.lexicon.lookup import show_word

    def explain(row: Row | None) -> None:
        if row is not None:
            evidence = {f"why {tag}": why for tag, why in row.pop("evidence").items()}
            print_explained(row | {"games": games or "none"} | evidence)

    tables = open_tables(root)
    row = show_word(word, root=tables)
    games = accepting_games(tables.rules(Language).alphabet.parse_word(word), tables)
    if row is None:
        note(f"{word} is not in the dictionary." + f" These games accept it: {shown(games)}." * bool(games))
    answer(row and row | {"games": games}, as_json, explain, is_positive=row is not None)


@command.command(example="lexmill words find 'c?o??w*d'\nlexmill words find --letters 'listen?' --use-all")
@click.argument("pattern", metavar="[PATTERN]", nargs=-1)
@click.option("--letters", default="", metavar="L", help="Use only these letters, each once; ? is a blank.")
@click.option("--use-all", is_flag=True, help="Keep the words that use every one of those letters.")
@limit_option(40)
@sensitive_option
@json_option
def find(
    pattern: Sequence[str],
    letters: str,
    use_all: bool,
    limit: int,
    show_sensitive: bool,
    as_json: bool,
    root: str | None,
) -> None:
    """Find crossword answers and anagrams, the best-known words first.

    In a pattern, each of ? . and _ is one letter, * is any number of letters, and spaces are ignored.
    """

    found = search(open_tables(root), "".join(pattern), letters, use_all, limit, show_sensitive)
    if as_json:
        print_json(found.rows())
    elif found.words:
        written, common = found.spellings, found.common
        print("\n".join(written.get(word, word) + "  (rarer)" * (word not in common) for word in found.words))
    if len(found.words) < found.total:
        note(f"These are the {len(found.words):,} best known of {found.total:,}. --limit 0 gives them all.")
    note_held_back(found.held_back)
    if not found.words:
        note("No other word fits." if found.held_back else "No word fits.")
        raise click.exceptions.Exit(NEGATIVE_ANSWER)


def _add_or_remove(action: str, example: str) -> None:
    verb = action.capitalize()

    @command.command(action, help=f"{verb} words, from the next build on.", example=example)
    @words_argument
    @file_option
    @column_option
    @click.option("--inflections", is_flag=True, help=f"{verb} the words' forms too.")
    @click.option("--game", default="", help="Edit only this game, or one of its lists.")
    @reason_option
    @json_option
    def edit(
        words: Sequence[str],
        file: Path | None,
        column: str | int | None,
        inflections: bool,
        game: str,
        reason: str,
        as_json: bool,
        root: str | None,
    ) -> None:
        editor = _editor(root, reason, column)
        change = editor.add if action == "add" else editor.remove
        _report(editor, change(words, file, with_forms=inflections, game=game), as_json)


_add_or_remove("add", 'lexmill words add deplatform --inflections --reason "player reports"')
_add_or_remove("remove", 'lexmill words remove aardwolf --inflections --reason "nobody knows it"')


@command.command(example='lexmill words decline spotify --reason "a brand"')
@words_argument
@file_option
@column_option
@reason_option
@json_option
def decline(
    words: Sequence[str],
    file: Path | None,
    column: str | int | None,
    reason: str,
    as_json: bool,
    root: str | None,
) -> None:
    """Remember that words are not wanted, so that triage does not ask again."""
    editor = _editor(root, reason, column)
    _report(editor, editor.decline(words, file), as_json, "Triage now gives them the verdict `declined`.")


@command.command(
    example="lexmill words tag carpet compound=no\nlexmill words tag data lemma=datum form=plural\n"
    "lexmill words tag --file weapons.txt topic=violence"
)
@click.argument("arguments", metavar="[WORD] [KEY=VALUE]...", nargs=-1)
@click.option(
    "--file", type=click.Path(path_type=Path), help="A word list, perhaps with a column for each tag."
)
@column_option
@reason_option
@json_option
def tag(
    arguments: Sequence[str],
    file: Path | None,
    column: str | int | None,
    reason: str,
    as_json: bool,
    root: str | None,
) -> None:
    """Set a word's lemma, form, compound, sensitivity, topic or familiarity, from the next build on."""
    editor = _editor(root, reason, column)
    _report(editor, editor.tag(arguments, file), as_json)


@command.command(example="lexmill words triage reports.txt --csv > review.csv")
@click.argument("file", type=click.Path(path_type=Path))
@column_option
@csv_option
@json_option
def triage(file: Path, column: str | int | None, as_csv: bool, as_json: bool, root: str | None) -> None:
    """Rank reports of missing words, each with a verdict. This changes nothing."""
    from pipeline.editing.triage import triage

    _review(triage(file, column, open_tables(root)), as_csv, as_json)


@command.command(example="lexmill words suggest --limit 0 --csv > review.csv")
@limit_option(50)
@csv_option
@json_option
def suggest(limit: int, as_csv: bool, as_json: bool, root: str | None) -> None:
    """List common words and regular forms that the dictionary lacks. This changes nothing."""
    from pipeline.editing.triage import suggest

    rows = suggest(open_tables(root))
    if 0 < limit < len(rows):
        note(f"These are the commonest {limit:,} of {len(rows):,}. --limit 0 gives them all.")
    _review(rows[: limit or None], as_csv, as_json)


def _editor(root: str | None, reason: str, column: str | int | None) -> Editor:
    from pipeline.editing.workflow import Editor

    return Editor(Workspace.find(root), reason, column)


def _report(
    editor: Editor, done: Edited, as_json: bool, effect: str = "`lexmill build` applies the edits."
) -> None:
    workspace, (written, more, remark) = editor.workspace, done
    note(f"Workspace: {workspace.root}")
    summary = (
        f"Wrote {counted(len(written), 'edit')} to {workspace.edits_file}. {effect}"
        if written
        else f"Nothing new to write to {workspace.edits_file}."
    )
    result = {"edits": [edit.cells() for edit in written], **more}
    answer(result, as_json, lambda _: print(f"{summary}\n{remark}".strip()))


def _review(rows: list[Row], as_csv: bool, as_json: bool) -> None:
    """Columns line up on a terminal. In a file they stand between tabs, so that `add --file` can read it."""
    import csv

    from pipeline.editing.triage import COLUMNS

    def show(rows: list[Row]) -> None:
        rows = [row | {"word": row["spelling"]} for row in rows]
        if as_csv or not sys.stdout.isatty():
            cells = ([as_cell(shown(row[name])) for name in COLUMNS] for row in rows)
            csv.writer(sys.stdout, delimiter="," if as_csv else "\t", lineterminator="\n").writerows(
                [COLUMNS, *cells]
            )
        else:
            short = [row | {"word": row["word"][:45], "opens": len(row["opens"])} for row in rows]
            print_table(short, [name for name in COLUMNS if name not in ("likely", "lemma")])

    if as_csv and as_json:
        raise LexmillError("give --csv or --json, not both.")
    answer(rows, as_json, show)
