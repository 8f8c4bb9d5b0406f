// Typing a position onto the board. The cursor is a text field that lies on its square, so a phone shows its keyboard.
import { $, kept, values } from "../common.js";
import { drawBoard, squareName } from "./board.js";

const FIELDS = ["my-rack", "my-score", "their-score"];
const SPARE = " ".repeat(20); // what Backspace eats: a phone reports no key, only a change of text
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const draft = kept("scrabble.draft");

let setup = null; // null while nothing is being edited
let squares = [];
let cursor = { row: 0, column: 0, isDown: false };
let last = null; // the square just typed on, until the cursor is moved
let typed = SPARE;

const rows = () => squares.map((row) => row.join(""));
const isInside = ({ row, column }) => Boolean(squares[row]?.[column]);
const ahead = (by) => ({ ...cursor, row: cursor.row + by * cursor.isDown, column: cursor.column + by * !cursor.isDown });
const chosen = () => last ?? cursor;

/** The board, rack and scores that the editor will open with. */
export const setDraft = (board, ...fields) => draft.save({ board, fields });

export function openEditor(rules) {
  const side = rules.premiums.length;
  const { board, fields = [] } = draft.load() ?? {};
  squares = (board?.length === side ? board : Array(side).fill(".".repeat(side))).map((row) => [...row]);
  FIELDS.forEach((id, place) => ($(id).value = fields[place] ?? ""));
  setup = rules;
  $("editor").hidden = $("cursor").hidden = false;
  moveTo({ row: side >> 1, column: side >> 1, isDown: false });
}

export function closeEditor() {
  setup = null;
  $("editor").hidden = $("cursor").hidden = true;
}

export function clearEditor() {
  draft.save(null);
  openEditor(setup);
}

/** As a line of CGP. */
export function enteredPosition() {
  const [rack, ours, theirs] = Object.values(values(...FIELDS)).map((text) => text.replace(/\s/g, ""));
  return `${rows().join("/").replace(/\.+/g, (gap) => gap.length)} ${rack}/ ${ours || 0}/${theirs || 0} 0`;
}

const save = () => setDraft(rows(), ...Object.values(values(...FIELDS)));

function show() {
  drawBoard($("board"), setup, rows());
  const name = squareName(cursor.row, cursor.column);
  const square = $("board").querySelector(`[data-square="${name}"]`);
  const letter = squares[chosen().row][chosen().column];
  square.dataset.cursor = cursor.isDown ? "down" : "across";
  $("cursor").style.setProperty("--x", `${square.offsetLeft}px`);
  $("cursor").style.setProperty("--y", `${square.offsetTop}px`);
  $("cursor").ariaLabel = `Type tiles from ${name}, ${square.dataset.cursor}`;
  $("direction").textContent = cursor.isDown ? "Down ↓" : "Across →";
  $("blank").disabled = letter === ".";
  $("blank").ariaPressed = String(/[a-z]/.test(letter));
  save();
}

function moveTo(place) {
  if (isInside(place)) cursor = place;
  last = null;
  $("cursor").value = typed = SPARE;
  show();
}

const isAtEdge = () => last?.row === cursor.row && last.column === cursor.column;

function type(key) {
  const letter = /[A-Za-z]/.test(key) ? key.toUpperCase() : ".";
  if (isAtEdge()) return;
  if (letter !== "." || key === ".") squares[cursor.row][cursor.column] = letter;
  last = cursor;
  if (isInside(ahead(1))) cursor = ahead(1);
}

/** The tile just typed, else the one under the cursor, else the one behind it. */
function erase() {
  if (last) cursor = last;
  else if (squares[cursor.row][cursor.column] === "." && isInside(ahead(-1))) cursor = ahead(-1);
  squares[cursor.row][cursor.column] = ".";
  last = null;
}

function focusCursor() {
  $("cursor").focus();
  $("cursor").setSelectionRange(typed.length, typed.length);
}

$("board").addEventListener("click", ({ target }) => {
  const square = setup && target.closest(".square");
  if (!square) return;
  const [row, column] = [Number(square.dataset.row), Number(square.dataset.column)];
  const isAgain = row === cursor.row && column === cursor.column && document.activeElement === $("cursor");
  moveTo({ row, column, isDown: cursor.isDown !== isAgain });
  focusCursor();
});
$("board").addEventListener("mousedown", (event) => setup && event.preventDefault()); // the keyboard stays up
$("cursor").onfocus = focusCursor;
$("cursor").oninput = () => {
  const text = $("cursor").value;
  let same = 0;
  while (same < typed.length && typed[same] === text[same]) same++;
  for (let gone = same; gone < typed.length; gone++) erase();
  for (const key of text.slice(same)) type(key);
  typed = text;
  if (!typed) $("cursor").value = typed = SPARE;
  show();
};
$("cursor").onkeydown = (event) => {
  const step = STEPS[event.key];
  if (step) moveTo({ ...cursor, row: cursor.row + step[0], column: cursor.column + step[1] });
  else if (event.key === "Enter") $("direction").click();
  else if (event.key === "Delete") {
    squares[cursor.row][cursor.column] = ".";
    moveTo(cursor);
  } else return;
  event.preventDefault();
};
$("direction").onclick = () => {
  moveTo({ ...cursor, isDown: !cursor.isDown });
  focusCursor();
};
$("blank").onclick = () => {
  const { row, column } = chosen();
  const letter = squares[row][column];
  squares[row][column] = /[a-z]/.test(letter) ? letter.toUpperCase() : letter.toLowerCase();
  show();
  focusCursor();
};
for (const id of FIELDS) $(id).oninput = save;
