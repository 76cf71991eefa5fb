// Draws a step of reasoning on the board: its region, its clues, its premises and its effects.

import { svg } from "../ui/dom.js";
import { label, units } from "./shapes.js";
import { cellNumber, cellNumbers, digitText, digitValue, maskOf, placeOf } from "./squares.js";
import { frameOf, notePlace } from "./writing.js";

/** @import { Placement, Step } from "../engine/protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { Square } from "./squares.js" */

/**
 * Any part of a step, and the digits that hold only while a supposition is followed.
 * @typedef {Partial<Step> & { supposing?: Placement[] }} Highlight
 */

const SUM_SIZE = 0.36;
const RING_RADIUS = 0.31;
/** More rings than this say less than the candidates that they explain. */
const MOST_RINGS = 6;

/**
 * What a step writes in blank squares: whole digits, and notes, each with its class.
 * @param {Highlight} highlight
 * @returns {{ digits: [Placement, string][], notes: [Placement, string][] }}
 */
function writingFor({ placed = [], removed = [], premises = [], candidates = {}, supposing = [] }) {
  /** @type {(cell: string, digits: string) => Placement[]} */
  const each = (cell, digits) => [...digits].map((digit) => ({ cell, digit: digitValue(digit) }));
  /** @type {Map<string, [Placement, string]>} */
  const notes = new Map();
  /** @type {(note: Placement, kind: string) => unknown} */
  const add = (note, kind) => notes.set(`${note.cell}=${note.digit}`, [note, kind]);
  for (const premise of premises) {
    // A square whose candidates are drawn shows what it lacks by leaving it out.
    if (!("without" in premise) || premise.cell in candidates) continue;
    for (const note of each(premise.cell, premise.without)) add(note, "struck earlier");
  }
  for (const note of Object.entries(candidates).flatMap(([cell, digits]) => each(cell, digits))) {
    const solved = placed.find(({ cell }) => cell === note.cell);
    add(note, solved ? (solved.digit === note.digit ? "chosen" : "struck") : "candidate");
  }
  for (const note of removed) add(note, "struck");
  /** @type {[Placement, string][]} */
  const digits = supposing.map((placement) => [placement, "supposed"]);
  for (const placement of placed.filter(({ cell }) => !(cell in candidates))) {
    digits.push([placement, "deduced"]);
  }
  const isClear = (/** @type {[Placement, string]} */ [{ cell }]) =>
    digits.every(([other]) => other.cell !== cell);
  return { digits, notes: [...notes.values()].filter(isClear) };
}

/**
 * The squares, less the player's notes wherever a step draws its own.
 * @param {Highlight | undefined} highlight
 * @param {readonly Square[]} squares
 * @returns {readonly Square[]}
 */
export function clearedFor(highlight, squares) {
  if (!highlight) return squares;
  const { candidates = {}, placed = [], supposing = [] } = highlight;
  const names = [...Object.keys(candidates), ...[...placed, ...supposing].map(({ cell }) => cell)];
  const size = Math.sqrt(squares.length);
  const cleared = cellNumbers(names, size);
  const { notes } = writingFor(highlight);
  return squares.map((square, cell) => {
    if (cleared.includes(cell)) return { ...square, corner: 0, centre: 0 };
    const drawn = notes.filter(([note]) => cellNumber(note.cell, size) === cell);
    // Centre notes would lie under the marks, which keep the places of corner notes.
    const corner = (square.centre || square.corner) & ~maskOf(drawn.map(([{ digit }]) => digit));
    return drawn.length > 0 ? { ...square, corner, centre: 0 } : square;
  });
}

/**
 * @param {Board} board
 * @param {Highlight} [highlight] nothing clears the last
 */
export function showStep(board, highlight = {}) {
  const { houses = [], clues = [], cells = [], placed = [], premises = [], sum } = highlight;
  const { canvas, description, size } = board;
  /** @param {string[]} names */
  const distinct = (names) => cellNumbers([...new Set(names)], size);
  const region = distinct(houses.flatMap((house) => house.cells));
  const counted = distinct(clues.flatMap((clue) => description.clues[clue]?.cells ?? []));
  const focus = distinct([...cells, ...placed.map(({ cell }) => cell)]);
  const written = distinct(premises.flatMap((own) => (own.from === "board" ? [own.cell] : [])));
  canvas.wash("region", region);
  canvas.wash("counted", counted);
  canvas.wash("focus", focus);
  board.emphasise(clues);
  /** @param {[Placement, string]} writing */
  const isOpen = ([{ cell }]) => !board.cells[cellNumber(cell, size)].dataset.digit;
  const { digits, notes } = writingFor(highlight);
  // Digits inside a lit house or clue need no ring to be noticed.
  const apart = written.filter((cell) => !region.includes(cell) && !counted.includes(cell));
  const ringed = apart.length > MOST_RINGS && highlight.candidates ? [] : apart;
  canvas.annotate(
    ...ringed.map((cell) => ring(board, cell)),
    ...digits.filter(isOpen).map(([placement, kind]) => wholeDigit(board, placement, kind)),
    ...notes.filter(isOpen).map(([placement, kind]) => stepNote(board, placement, kind)),
  );
  const used = [...region, ...counted, ...focus, ...ringed];
  board.showBadge(sum ? sumBadge(board, sum, used) : undefined);
}

/**
 * @param {Board} board
 * @param {number} cell
 * @returns {SVGElement}
 */
function ring({ description, size }, cell) {
  const { row, column } = placeOf(cell, size);
  const [cx, cy, r] = [column + 0.5, row + frameOf(description).digitY, RING_RADIUS].map(units);
  return svg("circle", { class: "premise", cx, cy, r });
}

/**
 * @param {Board} board
 * @param {Placement} placement
 * @param {string} kind
 * @returns {SVGElement}
 */
function wholeDigit({ description, size }, { cell, digit }, kind) {
  const { row, column } = placeOf(cellNumber(cell, size), size);
  const { digitY, digitSize } = frameOf(description);
  const place = { x: column + 0.5, y: row + digitY, size: digitSize };
  return label(digitText(digit), place, { class: `digit ${kind}` });
}

/**
 * @param {Board} board
 * @param {Placement} placement
 * @param {string} kind
 * @returns {SVGElement}
 */
function stepNote({ description, size }, { cell, digit }, kind) {
  const { row, column } = placeOf(cellNumber(cell, size), size);
  const note = notePlace(digit, frameOf(description));
  const [x, y, reach] = [column + note.x, row + note.y, note.size * 0.38];
  const slash = [x - reach, y + reach, x + reach, y - reach].map(units);
  const [cx, cy, r] = [x, y, note.size * 0.6].map(units);
  return svg(
    "g",
    { class: kind },
    kind === "chosen" && svg("circle", { cx, cy, r }),
    label(digitText(digit), { x, y, size: note.size }, { class: "note" }),
    kind.includes("struck") && svg("path", { d: `M${slash.join(" ")}` }),
  );
}

/**
 * The step's arithmetic, in the nearest place where it hides none of the step's squares and,
 * if it can, no digit.
 * @param {Board} board
 * @param {string} text
 * @param {number[]} cells
 * @returns {{ text: string, x: number, y: number }}
 */
function sumBadge({ size, cells: squares }, text, cells) {
  const span = Math.min(size, Math.ceil(text.length * SUM_SIZE * 0.55));
  const used = cells.map((cell) => placeOf(cell, size));
  let best = { cost: Number.POSITIVE_INFINITY, x: size / 2, y: size / 2 };
  for (let row = 0; row < size; row += 1) {
    for (let column = 0; column + span <= size; column += 1) {
      const [x, y] = [column + span / 2, row + 0.5];
      const beneath = squares.slice(row * size + column, row * size + column + span);
      const digitsHidden = beneath.filter((square) => square.dataset.digit).length;
      const cost = used.reduce(
        (total, place) => {
          const [across, down] = [place.column + 0.5 - x, place.row + 0.5 - y];
          const hidden = down === 0 && Math.abs(across) < span / 2;
          return total + Math.hypot(across, down) + (hidden ? size ** 3 : 0);
        },
        digitsHidden * used.length * 2,
      );
      if (cost < best.cost) best = { cost, x, y };
    }
  }
  return { text, x: best.x, y: best.y + 0.1 };
}
