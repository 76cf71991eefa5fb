// Changes to a puzzle. Pure: each returns a new puzzle.

import { digitText } from "../board/squares.js";
import { needsAnswer } from "../engine/scene.js";
import { drawingInForce } from "./drawing.js";

/** @import { Constraint, Puzzle } from "../engine/protocol.js" */

export const USUAL_SIZE = 9;

/** @param {number} size */
export function blankPuzzle(size) {
  return /** @type {Puzzle} */ ({ format: 1, size, constraints: [] });
}

/** @param {Puzzle} puzzle */
export function sizeOf(puzzle) {
  return puzzle.size ?? USUAL_SIZE;
}

/**
 * Whether two versions of a draft differ only in their words.
 * @param {Puzzle} one
 * @param {Puzzle} other
 */
export function solvesAlike(one, other) {
  const solved = ["size", "givens", "regions", "constraints", "definitions"];
  return [...solved, "drawing", "fog", "unread"].every((name) => one[name] === other[name]);
}

/**
 * Changes what must be solved, and drops the fields that spoke of the puzzle as it was. An
 * answer stays if the puzzle cannot be played without it.
 * @param {Puzzle} puzzle
 * @param {Puzzle} changes
 * @returns {Puzzle}
 */
export function revised(puzzle, changes) {
  const { solution, grade, seed, id, ...lasting } = puzzle;
  const next = { ...lasting, ...(needsAnswer(puzzle) && { solution }), ...changes };
  return next.drawing ? { ...next, drawing: drawingInForce(next) } : next;
}

/**
 * @param {Puzzle} puzzle
 * @param {Constraint} constraint
 * @param {number} [clue] the clue that it replaces
 */
export function withClue(puzzle, constraint, clue) {
  const constraints = puzzle.constraints ?? [];
  return revised(puzzle, {
    constraints: constraints.toSpliced(clue ?? constraints.length, 1, constraint),
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {number} clue
 */
export function withoutClue(puzzle, clue) {
  return revised(puzzle, { constraints: puzzle.constraints?.toSpliced(clue, 1) });
}

/**
 * @param {string} grid
 * @param {readonly number[]} cells
 * @param {number} digit 0 for a blank
 */
export function gridWith(grid, cells, digit) {
  const character = digitText(digit) || ".";
  return [...grid].map((old, cell) => (cells.includes(cell) ? character : old)).join("");
}

/**
 * @param {Puzzle} puzzle
 * @param {readonly number[]} cells
 * @param {number} digit 0 to clear them
 */
export function withGivens(puzzle, cells, digit) {
  const givens = gridWith(puzzle.givens ?? ".".repeat(sizeOf(puzzle) ** 2), cells, digit);
  return revised(puzzle, { givens: /[^.]/.test(givens) ? givens : undefined });
}
