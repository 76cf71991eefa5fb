// One clue of a setter's rule, drawn by the engine with digits that satisfy it.

import { cellNumbers } from "../../board/squares.js";
import { request } from "../../engine/client.js";
import { blankPuzzle, gridWith } from "../edits.js";
import { isFreeform, placeOn } from "../placing.js";

/** @import { Definition, Examples } from "../../engine/protocol.js" */

/**
 * Squares that step down from r2c2. As in a row, each shares an edge only with the next.
 * @param {number} length
 * @param {number} size
 * @returns {number[] | undefined} nothing if the grid is too small
 */
function staircase(length, size) {
  if (1 + Math.floor(length / 2) >= size) return undefined;
  return Array.from({ length }, (_, step) => {
    return (1 + Math.floor(step / 2)) * size + 1 + Math.ceil(step / 2);
  });
}

/**
 * @param {Definition} definition
 * @param {Examples} examples
 * @param {number} size
 * @param {{ signal?: AbortSignal }} [options]
 */
export async function sampleOf(definition, { clue, cells, passes }, size, options) {
  const { placement } = definition;
  const moved = (isFreeform(placement) || placement === "edge") && staircase(cells.length, size);
  const constraints = [moved ? { ...clue, ...placeOn(placement, moved, 1, size) } : clue];
  const puzzle = { ...blankPuzzle(size), format: 2, definitions: [definition], constraints };
  const description = await request("describe", { puzzle }, options);
  const grid = (moved || cellNumbers(cells, size)).reduce(
    (digits, cell, place) => gridWith(digits, [cell], passes[0]?.[place] ?? 0),
    description.givens,
  );
  return { description, grid };
}
