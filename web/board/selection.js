// Which squares are selected. Pure: each function returns a new selection.

import { placeOf } from "./squares.js";

/**
 * @typedef {object} Selection
 * @property {readonly number[]} cells in the order they were added
 * @property {number} cursor the square that arrow keys step from
 */

/** @type {Selection} */
export const NO_SELECTION = { cells: [], cursor: 0 };

/**
 * @param {number} cell
 * @returns {Selection}
 */
export function selectOnly(cell) {
  return { cells: [cell], cursor: cell };
}

/**
 * @param {Selection} selection
 * @param {number} cell
 * @returns {Selection}
 */
export function selectAlso({ cells }, cell) {
  return { cells: cells.includes(cell) ? cells : [...cells, cell], cursor: cell };
}

/**
 * @param {Selection} selection
 * @param {number} cell
 * @returns {Selection}
 */
export function toggleSelected(selection, cell) {
  if (!selection.cells.includes(cell)) return selectAlso(selection, cell);
  const cells = selection.cells.filter((other) => other !== cell);
  return { cells, cursor: cells.at(-1) ?? cell };
}

/**
 * The next square in a direction; stepping off one side comes back in on the other.
 * @param {number} cell
 * @param {{ rows: number, columns: number }} step
 * @param {number} size
 * @param {number} [height] the number of rows
 * @returns {number}
 */
export function stepFrom(cell, { rows, columns }, size, height = size) {
  const { row, column } = placeOf(cell, size);
  return ((row + rows + height) % height) * size + ((column + columns + size) % size);
}

/** @type {Partial<Record<string, { rows: number, columns: number }>>} */
export const ARROW_STEPS = {
  ArrowUp: { rows: -1, columns: 0 },
  ArrowDown: { rows: 1, columns: 0 },
  ArrowLeft: { rows: 0, columns: -1 },
  ArrowRight: { rows: 0, columns: 1 },
};
