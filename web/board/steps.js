// Draws a step of reasoning on the board: its region, the clues it counts, its sum and its effects.

import { svg } from "../ui/dom.js";
import { label, units } from "./shapes.js";
import { cellNumber, cellNumbers, digitText, placeOf } from "./squares.js";
import { frameOf, notePlace } from "./writing.js";

/** @import { Placement, Step } from "../engine/protocol.js" */
/** @import { Board } from "./board.js" */

/** @typedef {Partial<Step>} Highlight Any part of a step. */

const SUM_SIZE = 0.36;

/**
 * @param {Board} board
 * @param {Highlight} [highlight] nothing clears the last
 */
export function showStep(board, highlight = {}) {
  const { houses = [], clues = [], cells = [], placed = [], removed = [], sum } = highlight;
  const { canvas, description, size } = board;
  /** @param {string[]} names */
  const distinct = (names) => cellNumbers([...new Set(names)], size);
  const region = distinct(houses.flatMap((house) => house.cells));
  const counted = distinct(clues.flatMap((clue) => description.clues[clue]?.cells ?? []));
  const focus = distinct([...cells, ...placed.map(({ cell }) => cell)]);
  canvas.wash("region", region);
  canvas.wash("counted", counted);
  canvas.wash("focus", focus);
  board.emphasise(clues);
  /** @param {Placement} placement */
  const isOpen = ({ cell }) => !board.cells[cellNumber(cell, size)].dataset.digit;
  /** @param {Placement} removal */
  const isUndecided = ({ cell }) => !placed.some((placement) => placement.cell === cell);
  canvas.annotate(
    ...placed.filter(isOpen).map((placement) => placedDigit(board, placement)),
    ...removed
      .filter(isOpen)
      .filter(isUndecided)
      .map((removal) => struckNote(board, removal)),
  );
  board.showBadge(sum ? sumBadge(board, sum, [...region, ...counted, ...focus]) : undefined);
}

/**
 * @param {Board} board
 * @param {Placement} placement
 * @returns {SVGElement}
 */
function placedDigit({ description, size }, { cell, digit }) {
  const { row, column } = placeOf(cellNumber(cell, size), size);
  const { digitY, digitSize } = frameOf(description);
  const place = { x: column + 0.5, y: row + digitY, size: digitSize };
  return label(digitText(digit), place, { class: "digit deduced" });
}

/**
 * @param {Board} board
 * @param {Placement} removal
 * @returns {SVGElement}
 */
function struckNote({ description, size }, { cell, digit }) {
  const { row, column } = placeOf(cellNumber(cell, size), size);
  const note = notePlace(digit, frameOf(description));
  const [x, y, reach] = [column + note.x, row + note.y, note.size * 0.38];
  const slash = [x - reach, y + reach, x + reach, y - reach].map(units);
  return svg(
    "g",
    { class: "struck" },
    label(digitText(digit), { x, y, size: note.size }, { class: "note" }),
    svg("path", { d: `M${slash.join(" ")}` }),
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
