// The rules of the game: the twin of rules.py. A turn is a `guess` and its `colours`, a number for each letter.

export const ABSENT = 0;
export const ELSEWHERE = 1;
export const IN_PLACE = 2;

export const isWon = (turns) => turns.some(({ colours }) => colours.every((colour) => colour === IN_PLACE));

/** Greens take their letters first, then yellows from the left. */
export function feedback(guess, secret) {
  const unmatched = [...secret].filter((letter, place) => letter !== guess[place]);
  return [...guess].map((letter, place) => {
    if (letter === secret[place]) return IN_PLACE;
    if (!unmatched.includes(letter)) return ABSENT;
    unmatched.splice(unmatched.indexOf(letter), 1);
    return ELSEWHERE;
  });
}

/** The letter that some turn has shown to stand in this place, if any has. */
export const greenAt = (turns, place) => turns.find(({ colours }) => colours[place] === IN_PLACE)?.guess[place];

/** The first clue that hard mode requires and the word ignores: a `letter` with its `place`, or with its `copies`. */
export function ignoredClue(word, turns) {
  for (const [place, own] of [...word].entries()) {
    const letter = greenAt(turns, place);
    if (letter && letter !== own) return { letter, place };
  }
  const count = (letters, letter) => letters.filter((each) => each === letter).length;
  for (const { guess, colours } of turns) {
    const revealed = [...guess].filter((_, place) => colours[place] !== ABSENT);
    const letter = revealed.find((each) => count([...word], each) < count(revealed, each));
    if (letter) return { letter, copies: count(revealed, letter) };
  }
  return null;
}
