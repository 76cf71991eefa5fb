// Short, stable names for puzzles and deals. Saved games are filed under them, so they must not change.

/** @import { DealRequest, Puzzle } from "../../engine/protocol.js" */

export const STANDARD_SIZE = 9;
export const KILLER_RULES = ["cage"];

/**
 * FNV-1a, cut to the 53 bits that a seed may have.
 * @param {string} text
 * @returns {number}
 */
export function hashOf(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return Number(hash >> 11n);
}

/**
 * The same for a puzzle however it arrived, and whatever its title.
 * @param {Puzzle} puzzle
 * @returns {string}
 */
export function puzzleId({ size = STANDARD_SIZE, givens = "", regions = "", constraints = [] }) {
  const clues = constraints.map((clue) => JSON.stringify(clue, Object.keys(clue).sort())).sort();
  const digits = givens.replaceAll("0", ".").replace(/\.+$/, "");
  return hashOf(JSON.stringify([size, digits, regions, clues])).toString(36);
}

/**
 * The same for requests that deal the same board.
 * @param {Partial<DealRequest>} deal
 * @returns {string}
 */
export function dealKey({ seed, grade, rules = KILLER_RULES, size, symmetry, technique }) {
  return [seed, grade, rules, size ?? STANDARD_SIZE, symmetry ?? "none", technique].join("/");
}

/**
 * @param {Puzzle} puzzle
 * @returns {string[]} the types of its clues and switches, sorted
 */
export function ruleTypes({ constraints = [] }) {
  return [...new Set(constraints.map(({ type }) => type))].sort();
}
