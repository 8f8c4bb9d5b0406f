"""The game in a terminal."""

import time

from pipeline.base.errors import LexmillError
from pipeline.base.workspace import Workspace
from pipeline.config import Config
from pipeline.console import counted, note, shown
from pipeline.games.plates.config import AnswerRules
from pipeline.games.plates.play.config import Mode, PlayRules, pick
from pipeline.games.plates.play.deck import Deck
from pipeline.games.plates.play.engine import Game, new_state
from pipeline.games.plates.play.keyboard import Keyboard
from pipeline.games.plates.play.log import PlayLog
from pipeline.games.plates.play.reports import report_missing
from pipeline.games.plates.play.state import Player, Puzzle, Round, State, Turn
from pipeline.store.query import Root, open_tables

COMMANDS = "/skip a plate, /pause after it, /report a missing word, or /quit."
ROAD_WIDTH = 40


def play(
    mode: Mode,
    route: str | None,
    driver: str | None,
    seed: int | None,
    root: Root,
    *,
    repeat_words: bool = True,
) -> None:
    tables = open_tables(root)
    rules = Config.load(tables.workspace).section(PlayRules)
    if mode == "solo" and driver:
        raise LexmillError("a solo game has no other driver. Add --mode race or --mode sprint.")
    road, rival = pick(rules.routes, route), pick(rules.drivers, driver)
    log = PlayLog(tables.workspace, is_on=rules.log)
    deck = Deck(tables)
    state = new_state(deck, rules, mode, road, seed=seed, repeat_words=repeat_words)
    game = Game(state, lambda: deck, time.monotonic, log.record)
    note(f"Workspace: {tables.workspace.root}")
    first, *_, last = road.stops
    print(f"{shown(first)} to {shown(last)}, {counted(road.miles, 'mile')}.")
    shortest = tables.rules(AnswerRules).min_length
    print(f"Type a word of {shortest} letters or more that has the plate's letters in order.")
    if not repeat_words:
        print("A word counts once a game, in any of its forms.")
    print(f"You can {COMMANDS}")
    you = game.join("You")
    if mode != "solo":
        game.join(f"The {shown(rival.name)}", rival)
    try:
        Terminal(game, you, tables.workspace).run()
    except EOFError:
        print()
    finally:
        print(f"\n{_ending(state, you)}")


class Terminal:
    def __init__(self, game: Game, you: Player, workspace: Workspace) -> None:
        self.game, self.you, self.workspace = game, you, workspace
        self.state = game.state
        self.keyboard = Keyboard()

    def run(self) -> None:
        while self.state.phase != "finished":
            if self.state.puzzle:
                self._play(self.state.puzzle)
            else:
                print("\nPaused. Press Enter to drive on.")
                self._command(self.keyboard.ask(lambda: None) or "/resume")

    def _play(self, puzzle: Puzzle) -> None:
        game = self.game
        print(f"\nPuzzle {puzzle.number}, tier {puzzle.tier}:  [ {' '.join(puzzle.plate)} ]")
        while self.state.puzzle is puzzle:
            line = self.keyboard.ask(lambda: game.seconds_left)
            if line is None:
                game.tick()
            elif line.lower() == "/skip":
                game.skip(self.you, puzzle.number)
            elif line.startswith("/") or not line:
                self._command(line)
            elif not (verdict := game.answer(self.you, puzzle.number, line)).accepted:
                offer = " Type /report if it should be a word." if verdict.is_reportable else ""
                print(f"Rejected, {verdict.reason}.{offer}")
        if self.state.puzzles_played == puzzle.number:
            self._show_round(self.state.rounds[-1])

    def _command(self, line: str) -> None:
        match line.lower():
            case "/quit":
                self.game.leave(self.you)
            case "/pause" if self.state.puzzle:
                self.game.pause(self.you, True)
                print("The game will pause after this puzzle.")
            case "/resume":
                self.game.pause(self.you, False)
            case "/report":
                self._report()
            case _:
                print(f"You can {COMMANDS}")

    def _report(self) -> None:
        try:
            word, plate = self.game.to_report(self.you)
            path = report_missing(self.workspace, word, plate, self.state.build)
            self.you.mark_reported(word)
            print(f"Reported {word} in {path}.")
        except (LexmillError, OSError) as error:
            print(f"Not reported: {error}")

    def _show_round(self, played: Round) -> None:
        players, yours = self.state.players, played.turns[0]
        for player, turn in zip(players, played.turns, strict=True):
            print(f"{player.name}: {_told(turn)}.")
        if yours.further_word:
            print(f"{yours.further_spelling} would have gone {counted(yours.further_miles or 0, 'mile')}.")
        width = max(len(player.name) for player in players)
        for player in players:
            print(f"  {player.name:<{width}}  {self._road(player)}")

    def _road(self, player: Player) -> str:
        route = self.state.route
        miles = min(player.miles, route.miles)
        done = ROAD_WIDTH * miles // route.miles
        stop, mile = [(stop, mile) for stop, mile in route.stops.items() if mile <= miles][-1]
        where = f"{'at' if mile == miles else 'past'} {shown(stop)}"
        return f"|{'=' * done}>{'.' * (ROAD_WIDTH - done)}|  mile {miles} of {route.miles}, {where}"


def _told(turn: Turn) -> str:
    if turn.outcome == "answered":
        return f"{turn.spelling}, {counted(turn.miles, 'mile')}"
    return "skipped" if turn.outcome == "skipped" else "out of time"


def _ending(game: State, you: Player) -> str:
    puzzles = counted(game.puzzles_played, "puzzle")
    if not game.winners:
        return f"You stopped at mile {you.miles} of {game.route.miles}, after {puzzles}."
    if len(game.winners) > 1:
        return f"A dead heat: you both arrived in {puzzles}."
    return f"{game.winners[0].name} arrived{' first,' if len(game.players) > 1 else ''} in {puzzles}."
