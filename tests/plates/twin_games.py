"""One scripted set of games, played by the server's engine and by the site's."""

from copy import copy
from itertools import cycle
from random import Random

from pipeline.config import Config
from pipeline.games.plates.play.config import PlayRules, Route
from pipeline.games.plates.play.deck import Deck
from pipeline.games.plates.play.engine import Game, new_state
from pipeline.games.plates.rules import holds

MILES, SECONDS = 25, 60
# Each engine has its own chance, so the script deals the plates and says the rival's words.
IN_THE_SITE = """import { deckOf } from "./deck.js";
import { engineOf } from "./engine.js";
const deck = deckOf(given.play);
console.log(JSON.stringify(given.games.map(({ plates, rival, repeats, moves }) => {
  const [told, players] = [[], [{}, ...(rival ? [{ driver: {} }] : [])]];
  let dealt = 0;
  const draw = () => deck.puzzle(plates[dealt++ % plates.length]);
  const record = ({ puzzle }, { outcome, word, spelling, miles, seconds, further_miles }) => {
    const { plate, rejected, refused } = puzzle;
    told.push([plate, outcome, word, spelling, miles, seconds, further_miles > miles, rejected, refused]);
  };
  const engine = engineOf({ ...deck, draw, driverWord: (plate) => rival[plate] }, record);
  const [route, seconds] = [{ miles: given.miles }, rival && given.seconds];
  const trip = engine.start({ route, players, seconds, repeatWords: repeats });
  for (const [move, value] of moves) {
    if (trip.phase === "finished") break;
    if (move === "answer") {
      const { miles, reason, spelling } = engine.answer(trip, value);
      told.push([miles, reason, spelling]);
    } else if (move === "wait") engine.spend(trip, value);
    else engine[move](trip);
    engine.deal(trip); // after a time-out the site waits for the player, and the server does not
    told.push([trip.phase, trip.players.map(({ miles }) => miles)]);
  }
  return told;
})));"""


def scripted_games(tables, odd_texts, count=18):
    deck, random = Deck(tables), Random(0)
    words = tables.column("SELECT word FROM words ORDER BY word")
    drawable = tables.column("SELECT puzzle FROM puzzles WHERE is_drawable ORDER BY puzzle")
    games = []
    for number in range(count):
        plates = random.sample(drawable, min(2, len(drawable)))
        fits = {plate: [word for word in words if holds(deck.alphabet.fold(plate), word)] for plate in plates}
        fitting = [word for some in fits.values() for word in some[:6]]
        moves = []
        for _ in range(40):
            word = random.choice(fitting)
            texts = [word, deck.spelling(word), f" {deck.alphabet.upper(word)}", word + word[0], word[::-1]]
            answers = [("answer", text) for text in (*texts, random.choice(words), random.choice(odd_texts))]
            moves.append(random.choice([*answers, ("skip", None), ("wait", 35)]))
        rival = {
            plate: next((word for word in fits[plate] if deck.miles(plate, word)), None) for plate in plates
        }
        moves = [*moves[: 8 if number % 5 == 0 else None], ("leave", None)]
        games.append(
            {
                "plates": plates,
                "rival": rival if number % 3 else None,
                "repeats": number % 2 == 0,
                "moves": moves,
            }
        )
    return games


def on_the_server(deck, plates, rival, repeats, moves):
    deck, rules, told, now = copy(deck), Config({}).section(PlayRules), [], [0]
    deck.draws = lambda _: ((plate, 1) for plate in cycle(plates))
    deck.driver_word = lambda plate, *_: rival[plate]

    def record(_, puzzle, player):
        turn, effort = player.effort.turn, player.effort
        has_hint = (turn.further_miles or 0) > turn.miles
        facts = [turn.outcome, turn.word, turn.spelling, turn.miles, turn.seconds, has_hint]
        told.append([puzzle.plate, *facts, effort.rejected, effort.refused])

    road = Route("road", {"start": 0, "end": MILES})
    state = new_state(deck, rules, "race" if rival else "solo", road, seed=0, repeat_words=repeats)
    state.idle_limit = len(moves)
    game = Game(state, lambda: deck, lambda: now[0], record)
    you = game.join("You")
    if rival:
        game.join("Rival", rules.drivers[0])
    for move, value in moves:
        if state.phase == "finished":
            break
        if move == "answer":
            verdict = game.answer(you, state.puzzle.number, value)
            told.append([verdict.miles, verdict.code, verdict.spelling])
        elif move == "wait":
            now[0] += value
            game.tick()
        elif move == "skip":
            game.skip(you, state.puzzle.number)
        else:
            game.leave(you)
        told.append([state.phase, [player.miles for player in state.players]])
    return told
