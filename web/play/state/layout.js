// A puzzle's description with its squares as numbers, and what follows from it directly.

import { cellName, cellNumbers, dimensionsOf } from "../../board/squares.js";

/** @import { Clue, Description } from "../../engine/protocol.js" */
/** @import { Position } from "./play.js" */

/**
 * As fog lifts, a clue's `index` changes but its `key` does not.
 * @typedef {Omit<Clue, "cells"> & { index: number, key: number, cells: number[] }} PlacedClue
 */

/**
 * @typedef {object} Layout
 * @property {number} size
 * @property {number} rows
 * @property {string} characters
 * @property {number[][]} peers
 * @property {PlacedClue[]} clues
 * @property {PlacedClue[][]} cluesAt for each square, the clues on it that are wholly in sight
 * @property {Set<number>} fogged
 * @property {string[][]} glimpsesAt for each square, what is seen there of other clues
 * @property {{ kind: string, cells: number[] }[]} houses
 */

/**
 * @param {Description} description
 * @returns {Layout}
 */
export function layoutOf(description) {
  const { givens, peers, houses, clues, fogged = [], glimpses = [] } = description;
  const { size, rows, characters } = dimensionsOf(description);
  const cells = [...[...givens].keys()];
  const placed = clues.map((clue, index) => ({
    ...clue,
    index,
    key: clue.origin ?? index,
    cells: cellNumbers(clue.cells, size),
  }));
  const names = cells.map((cell) => cellName(cell, size));
  return {
    size,
    rows,
    characters,
    peers: cells.map((cell) => cellNumbers(peers[cell] ?? [], size)),
    clues: placed,
    cluesAt: cells.map((cell) => placed.filter((clue) => !clue.part && clue.cells.includes(cell))),
    fogged: new Set(cells.filter((cell) => fogged.includes(names[cell]))),
    glimpsesAt: names.map((name) => {
      return glimpses.filter((glimpse) => glimpse.cells.includes(name)).map(({ text }) => text);
    }),
    houses: houses.map(({ kind, cells }) => ({ kind, cells: cellNumbers(cells, size) })),
  };
}

/**
 * @param {Layout} layout
 * @param {readonly number[]} cells
 * @returns {PlacedClue[]} the cages with a total that hold all of the squares
 */
export function cagesAround({ cluesAt }, cells) {
  return (cluesAt[cells[0]] ?? []).filter((clue) => {
    return typeof clue.cage?.sum === "number" && cells.every((cell) => clue.cells.includes(cell));
  });
}

/**
 * @param {Position} position
 * @param {readonly number[]} cells
 * @returns {{ digits: number[], total: number, empty: number }} of what is written in the squares
 */
export function tally(position, cells) {
  const digits = cells.map((cell) => position[cell].digit).filter(Boolean);
  const total = digits.reduce((sum, digit) => sum + digit, 0);
  return { digits, total, empty: cells.length - digits.length };
}

/**
 * Gives each cage the first tint that no cage beside it has.
 * @param {Layout} layout
 * @returns {number[][]} the squares of each tint
 */
export function cageTints({ clues, size }) {
  /** @type {number[][]} */
  const tints = [];
  for (const { cells } of clues.filter(({ cage }) => cage)) {
    const beside = cells.flatMap((cell) => [
      cell - size,
      cell + size,
      cell % size > 0 ? cell - 1 : cell,
      cell % size < size - 1 ? cell + 1 : cell,
    ]);
    const free = tints.find((tint) => !beside.some((cell) => tint.includes(cell)));
    if (free) free.push(...cells);
    else tints.push([...cells]);
  }
  return tints;
}
