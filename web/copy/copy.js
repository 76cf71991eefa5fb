// A puzzle being copied, as a picture's reading gives it, as it is stored and as it is played. Pure.

import { cellName, cellNumbers, EMPTY_SQUARE, gridOf, squaresOf } from "../board/squares.js";

/** @import { Square } from "../board/squares.js" */
/** @import { Doubt, PicturedGrid, Slip } from "../engine/protocol.js" */
/** @import { Copied } from "../ui/copying.js" */

/** @typedef {{ cells: readonly number[], sum: number | null }} Cage Its squares are in order. */
/**
 * A doubt of the picture's reader, or a slip that the engine suspects.
 * @typedef {{ kind: Doubt["kind"] | Slip["kind"], cells: readonly number[], text: string }} Concern
 */

/**
 * @typedef {object} Copy
 * @property {number} size
 * @property {readonly Cage[]} cages no two share a square
 * @property {readonly Square[]} squares the givens, and the player's own digits
 * @property {readonly Concern[]} doubts those not yet settled
 * @property {readonly (readonly number[])[]} cuts edges drawn in a cage that do not yet part it
 * @property {string} [picture] the straightened grid, as a data address
 */

export const USUAL_SIZE = 9;

/**
 * @param {number} size
 * @returns {Copy}
 */
export function blankCopy(size) {
  const squares = new Array(size * size).fill(EMPTY_SQUARE);
  return { size, cages: [], squares, doubts: [], cuts: [] };
}

/** @param {Copy} copy */
export function isBlank({ cages, squares }) {
  return cages.length === 0 && squares.every(({ digit }) => !digit);
}

/**
 * @param {Doubt | Slip} named
 * @param {number} size
 * @returns {Concern}
 */
export function concernOf({ kind, cells, text }, size) {
  return { kind, cells: cellNumbers(cells, size), text };
}

/**
 * @param {PicturedGrid} grid
 * @returns {Copy}
 */
export function copyOf({ size, cages, givens, entered, doubts, picture }) {
  return {
    size,
    cages: cages.map(({ cells, sum }) => ({ cells: inOrder(cellNumbers(cells, size)), sum })),
    squares: squaresOf(givens, entered),
    doubts: doubts.map((doubt) => concernOf(doubt, size)),
    cuts: [],
    picture,
  };
}

/**
 * What `copyOf` reads.
 * @param {Copy} copy
 */
export function recordOf({ size, cages, squares, doubts, picture }) {
  /** @type {<T extends { cells: readonly number[] }>(part: T) => Omit<T, "cells"> & { cells: string[] }} */
  const named = (part) => ({ ...part, cells: part.cells.map((cell) => cellName(cell, size)) });
  /** @param {boolean} given */
  const digits = (given) =>
    gridOf(squares.map((each) => (each.given === given ? each : EMPTY_SQUARE)));
  return {
    size,
    cages: cages.map(named),
    givens: digits(true),
    entered: digits(false),
    doubts: doubts.map(named),
    picture,
  };
}

/**
 * @param {Copy} copy
 * @returns {Copied}
 */
export function gameOf(copy) {
  const { size, cages, givens, entered } = recordOf(copy);
  const constraints = cages.map(({ cells, sum }) => {
    return { type: "cage", cells, ...(sum !== null && { sum }) };
  });
  const puzzle = { size, ...(/[^.]/.test(givens) && { givens }), constraints };
  return { puzzle, entered };
}

/**
 * How near the cages are to covering the grid.
 * @param {Copy} copy
 */
export function tallyOf({ size, cages }) {
  const untotalled = cages.filter(({ sum }) => sum === null).length;
  const uncovered = size * size - cages.flatMap(({ cells }) => cells).length;
  return {
    total: cages.reduce((total, { sum }) => total + (sum ?? 0), 0),
    target: (size * size * (size + 1)) / 2,
    uncovered,
    untotalled,
    isComplete: uncovered + untotalled === 0,
  };
}

/** @param {Iterable<number>} cells */
export function inOrder(cells) {
  return [...new Set(cells)].sort((one, other) => one - other);
}
