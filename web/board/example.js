// Close-ups of the examples in the engine's catalog of rules.

import { cellNumbers, placeOf } from "./squares.js";

/** @import { Bounds, Description, Rule } from "../engine/protocol.js" */

/**
 * The middles of the squares of an example's first clue, after that of its number if it has one
 * outside the grid.
 * @param {Description} description
 * @param {Pick<Rule, "type" | "input">} rule
 * @returns {{ x: number, y: number }[]} none for a rule of the whole grid
 */
export function cluePoints({ size, clues, drawing }, { type, input }) {
  const clue = clues.findIndex((each) => each.type === type);
  if (input === "switch" || clue < 0) return [];
  const places = cellNumbers(clues[clue].cells, size).map((cell) => placeOf(cell, size));
  const numbers = drawing.shapes.flatMap((shape) => {
    if (shape.clue !== clue || shape.kind !== "label") return [];
    return Math.min(shape.x, shape.y) < 0 || Math.max(shape.x, shape.y) > size ? [shape] : [];
  });
  return [...numbers, ...places.map(({ row, column }) => ({ x: column + 0.5, y: row + 0.5 }))];
}

/**
 * The smallest square that holds the points, with a rim.
 * @param {{ x: number, y: number }[]} points
 * @param {number} rim in squares
 * @returns {Bounds | undefined} nothing without points
 */
export function squareRound(points, rim) {
  if (points.length === 0) return undefined;
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [xs, ys].flatMap((all) => [
    Math.min(...all),
    Math.max(...all),
  ]);
  const width = Math.max(right - left, bottom - top) + 2 * rim;
  return { x: (left + right - width) / 2, y: (top + bottom - width) / 2, width, height: width };
}
