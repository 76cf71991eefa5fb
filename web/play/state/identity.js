// Short, stable names for puzzles and deals. Saved games are filed under them, so they must not change.

import { sceneOf } from "../../engine/scene.js";

/** @import { DealRequest, Puzzle } from "../../engine/protocol.js" */

export const STANDARD_SIZE = 9;
export const KILLER_RULES = ["cage"];

const LABELS = ["format", "id", "title", "author", "source", "grade", "seed", "deal"];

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
 * The same for all puzzles with these givens, regions and clues, however they were written out.
 * @param {Puzzle} puzzle
 * @returns {string}
 */
export function puzzleId({ size = STANDARD_SIZE, givens = "", regions = "", constraints = [] }) {
  const clues = constraints.map(canonical).sort();
  const digits = givens.replaceAll("0", ".").replace(/\.+$/, "");
  return hashOf(JSON.stringify([size, digits, regions, clues])).toString(36);
}

/**
 * Whether a game of one is a game of the other. Setters' words and drawings can state rules that
 * the clues do not, so any field that is not known to be a label tells two puzzles apart.
 * @param {Puzzle} one
 * @param {Puzzle} other
 * @returns {boolean}
 */
export function isSamePuzzle(one, other) {
  if (puzzleId(one) !== puzzleId(other) || remainder(one) !== remainder(other)) return false;
  if (one.solution && other.solution) return one.solution === other.solution;
  // The words may speak of a drawing that was lost in reading, which leaves only the title.
  return !one.rules || one.title === other.title;
}

/**
 * @param {Puzzle} puzzle
 * @returns {string} all that it holds besides its labels and what `puzzleId` covers
 */
function remainder({ size, givens, regions, constraints, solution, rules = "", ...rest }) {
  const fields = Object.entries(rest).filter(([name]) => !LABELS.includes(name));
  return canonical({ ...Object.fromEntries(fields), rules: rules.trim().split(/\s+/) });
}

/**
 * @param {unknown} data
 * @returns {string} its JSON, with the keys of every object in order
 */
export function canonical(data) {
  return JSON.stringify(data, (_, value) => {
    if (value?.constructor !== Object) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/**
 * The same for requests that deal the same board.
 * @param {Partial<DealRequest>} deal
 * @returns {string}
 */
export function dealKey({ seed, grade, rules = KILLER_RULES, size, symmetry, technique }) {
  const kinds = String(rules).replace(/^killer$/, "cage");
  return [seed, grade, kinds, size ?? STANDARD_SIZE, symmetry ?? "none", technique].join("/");
}

/**
 * @param {Puzzle} puzzle
 * @returns {string[]} the types of its clues and switches, and what else sets it apart, sorted
 */
export function ruleTypes(puzzle) {
  const { constraints = [], regions } = puzzle;
  const traits = Object.entries({ jigsaw: regions, ...sceneOf(puzzle) }).filter(([, has]) => has);
  return [...new Set(constraints.map(({ type }) => type)), ...traits.map(([name]) => name)].sort();
}
