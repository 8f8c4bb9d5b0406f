"""One run of `twist bot`. Each function returns what the command prints as JSON."""

from collections.abc import Sequence

from pipeline.base.errors import LexmillError
from pipeline.base.letters import A_TO_Z
from pipeline.base.workspace import Workspace
from pipeline.config import Config
from pipeline.console import counted, note
from pipeline.games.twist import solver
from pipeline.games.twist.bot.calibration import calibrate
from pipeline.games.twist.bot.desktop import Desktop
from pipeline.games.twist.bot.player import Player, Round
from pipeline.games.twist.bot.profile import (
    CLICK,
    CONTINUE_KEYS,
    SUBMIT_KEY,
    profile_path,
    read_profile,
    require_key,
    write_profile,
)
from pipeline.games.twist.bot.window import Stop, Window
from pipeline.games.twist.config import RoundRules
from pipeline.languages import Language
from pipeline.lexicon.sensitive import note_held_back
from pipeline.store.query import Row, Tables

FATES = ("untyped", "accepted", "refused")
GRACE_SECONDS = 30  # past a round's own time, for the next to begin


def require_english(language: Language) -> None:
    if not language.is_english or language.alphabet.letters != A_TO_Z.letters:
        raise LexmillError(
            f"the bot plays only English, in a to z, and this workspace's language is {language.name}. "
            "Use --root to name an English workspace."
        )


def play(
    desktop: Desktop,
    tables: Tables,
    name: str,
    *,
    countdown: int,
    rounds: int,
    dry_run: bool,
    show_sensitive: bool = False,
) -> Row:
    """Play that many rounds, or with 0 until something stops the bot.

    It types sensitive words, as a game may want them, but reports them only if asked.
    """
    require_english(tables.rules(Language))
    profile = read_profile(profile_path(tables.workspace, name))
    timeout = Config.load(tables.workspace).section(RoundRules).round_seconds + GRACE_SECONDS
    hidden: set[str] = set()

    def words_of(rack: str) -> list[str]:
        """The clock may run out, so rarer words come last, but for those that could win the round."""
        rows = solver.held_words(rack, tables, wide=True)
        rows.sort(key=lambda row: (len(row["word"]) < len(rack), not row["in_dictionary"]))
        hidden.update(row["word"] for row in rows if row["is_sensitive"] and not show_sensitive)
        return [row["word"] for row in rows]

    words_of("a")  # a missing table is reported before the countdown
    player = Player(_after_countdown(desktop, countdown), profile, words_of)
    stopped = None
    try:
        while not rounds or len(player.rounds) < rounds:
            round = player.begin_round(timeout)
            note(f"Round {len(player.rounds)}: {round.rack.upper()}, {counted(len(round.untyped), 'word')}.")
            if dry_run:
                break
            player.play(round)
    except Stop as stop:
        stopped = str(stop)
    except KeyboardInterrupt:
        stopped = "it was interrupted"
    note_held_back(len(hidden))
    return {"rounds": [_reported(round, hidden) for round in player.rounds], "stopped": stopped}


def _reported(round: Round, hidden: set[str]) -> Row:
    return {"rack": round.rack} | {
        fate: [word for word in getattr(round, fate) if word not in hidden] for fate in FATES
    }


def write_new_profile(
    desktop: Desktop,
    workspace: Workspace,
    name: str,
    *,
    countdown: int,
    submit: str | None,
    continue_with: Sequence[str],
) -> Row:
    path = profile_path(workspace, name)
    submit = (submit or SUBMIT_KEY).lower()
    continue_with = [key.lower() for key in continue_with or CONTINUE_KEYS]
    for key in (submit, *(key for key in continue_with if key != CLICK)):
        require_key(key)
    window = _after_countdown(desktop, countdown)
    note("Calibrating. This takes about half a minute.")
    try:
        profile = calibrate(window, submit, continue_with)
    except Stop as stop:
        raise LexmillError(f"calibration stopped, since {stop}. No profile was written.") from None
    write_profile(path, profile)
    shown = ("rack_size", "clear_key", "refused_word_stays", "wait_ms")
    return {"profile": str(path)} | {key: getattr(profile, key) for key in shown}


def _after_countdown(desktop: Desktop, seconds: int) -> Window:
    note("Click the game's window. To stop the bot, move the mouse to a corner of the screen.")
    for left in range(seconds, 0, -1):
        note(f"{left}...")
        desktop.sleep(1)
    return Window(desktop)
