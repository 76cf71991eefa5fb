// A cage's combinations, asked of the engine once each.

import { digitValues } from "../../board/squares.js";
import { request } from "../../engine/client.js";
import { tally } from "../state/layout.js";

/** @import { PlacedClue } from "../state/layout.js" */
/** @import { Position } from "../state/play.js" */

/** @type {Map<string, string[]>} */
const known = new Map();

/**
 * @param {PlacedClue} clue a cage with a total
 * @param {Position} position
 * @param {number} size
 * @returns {Promise<string[]>} those that hold every digit written in the cage
 */
export async function combinationsOf({ cage, cells }, position, size) {
  const fields = { total: cage?.sum ?? 0, size: cells.length, digits: size };
  const key = JSON.stringify(fields);
  const all = known.get(key) ?? (await request("combos", fields)).combinations;
  known.set(key, all);
  const { digits } = tally(position, cells);
  return all.filter((combination) => {
    const held = digitValues(combination);
    return digits.every((digit) => held.includes(digit));
  });
}
