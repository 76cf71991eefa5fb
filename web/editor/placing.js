// Where a clue goes. A setter marks squares in order, and the rule's kind of input turns those
// marks into the clue's fields.

import { cellAt, cellName, cellNumbers, placeOf } from "../board/squares.js";

/** @import { Constraint, InputKind, Rule, Side } from "../engine/protocol.js" */
/** @typedef {{ x: number, y: number }} Point In squares from the grid's top left corner. */
/** @typedef {{ rows: number, columns: number }} Step */
/** @typedef {Pick<Constraint, "cells" | "circle" | "from" | "index">} Place */

/** A tap this near the side of a square means that edge. */
const EDGE_REACH = 0.3;

/** @type {Record<Side, Step>} */
const INWARDS = {
  left: { rows: 0, columns: 1 },
  right: { rows: 0, columns: -1 },
  top: { rows: 1, columns: 0 },
  bottom: { rows: -1, columns: 0 },
};
const DIAGONALS = [1, -1].flatMap((rows) => [1, -1].map((columns) => ({ rows, columns })));

/** @param {InputKind} input */
export function isPath(input) {
  return input === "line" || input === "circled-line";
}

/**
 * Whether the setter says when such a clue is finished. Two marks fix any other.
 * @param {InputKind} input
 */
export function isFreeform(input) {
  return input === "area" || input === "square" || isPath(input);
}

/** @param {InputKind} input */
export function isOutside(input) {
  return input === "side" || input === "diagonal";
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} size
 * @returns {Step}
 */
function stepBetween(from, to, size) {
  const [start, end] = [placeOf(from, size), placeOf(to, size)];
  return { rows: end.row - start.row, columns: end.column - start.column };
}

/**
 * Whether two squares are a king's move apart.
 * @param {number} one
 * @param {number} other
 * @param {number} size
 */
export function touches(one, other, size) {
  const { rows, columns } = stepBetween(one, other, size);
  return Math.max(Math.abs(rows), Math.abs(columns)) === 1;
}

/**
 * The squares met in stepping from a place, which may be in the margin, to the grid's edge.
 * @param {{ row: number, column: number }} start not itself included
 * @param {Step} step
 * @param {number} size
 * @returns {number[]}
 */
function squaresBeyond(start, step, size) {
  const [row, column] = [start.row + step.rows, start.column + step.columns];
  if (Math.min(row, column) < 0 || Math.max(row, column) >= size) return [];
  return [row * size + column, ...squaresBeyond({ row, column }, step, size)];
}

/**
 * The whole line through a square, from edge to edge.
 * @param {number} cell
 * @param {Step} step
 * @param {number} size
 */
function lineThrough(cell, step, size) {
  const place = placeOf(cell, size);
  const behind = squaresBeyond(place, { rows: -step.rows, columns: -step.columns }, size);
  return [...behind.reverse(), cell, ...squaresBeyond(place, step, size)];
}

/**
 * The diagonals that start beside a place in the margin.
 * @param {{ row: number, column: number }} place
 * @param {number} size
 * @returns {(Step & { cells: number[] })[]}
 */
export function diagonalsFrom(place, size) {
  const all = DIAGONALS.map((step) => ({ ...step, cells: squaresBeyond(place, step, size) }));
  return all.filter(({ cells }) => cells.length > 0);
}

/**
 * @param {number} row
 * @param {number} column
 * @param {number} size
 * @returns {number[]} the four squares of which this is the top left, moved into the grid
 */
function blockAt(row, column, size) {
  const [top, left] = [row, column].map((index) => Math.max(0, Math.min(size - 2, index)));
  return [0, 1, size, size + 1].map((offset) => top * size + left + offset);
}

/**
 * The marks after a drag enters a square. Going back along a path takes its last square off.
 * @param {InputKind} input
 * @param {readonly number[]} marks
 * @param {number} cell
 * @param {number} size
 * @returns {readonly number[]}
 */
export function draggedOver(input, marks, cell, size) {
  const last = marks.at(-1);
  if (last === undefined) return [cell];
  if (isPath(input)) {
    if (cell === marks.at(-2)) return marks.slice(0, -1);
    return touches(last, cell, size) ? [...marks, cell] : marks;
  }
  const full = !isFreeform(input) && marks.length >= 2;
  return full || marks.includes(cell) ? marks : [...marks, cell];
}

/**
 * The marks after a square is tapped, which takes it off if it was the last or is in an area.
 * Nothing if the square cannot join them, and so begins another clue.
 * @param {InputKind} input
 * @param {readonly number[]} marks
 * @param {number} cell
 * @param {number} size
 * @returns {readonly number[] | undefined}
 */
export function tappedOn(input, marks, cell, size) {
  const last = marks.at(-1);
  if (input === "area" || input === "square") return toggled(marks, cell);
  if (cell === last) return marks.slice(0, -1);
  const follows = last !== undefined && touches(last, cell, size);
  return follows && (isPath(input) || marks.length < 2) ? [...marks, cell] : undefined;
}

/**
 * @param {readonly number[]} marks
 * @param {number} cell
 */
export function toggled(marks, cell) {
  return marks.includes(cell) ? marks.filter((mark) => mark !== cell) : [...marks, cell];
}

/**
 * The marks of the whole clue that one tap at a point means, if it means one.
 * @param {InputKind} input
 * @param {Point} point
 * @param {number} size
 * @returns {number[] | undefined}
 */
export function marksAt(input, { x, y }, size) {
  const place = { row: Math.floor(y), column: Math.floor(x) };
  const [across, down] = [x - place.column - 0.5, y - place.row - 0.5];
  const cell = cellAt({ x, y }, size);
  if (cell === undefined) {
    /** @param {Step} step */
    const lean = ({ rows, columns }) => rows * down + columns * across;
    const diagonals = diagonalsFrom(place, size).sort((one, other) => lean(other) - lean(one));
    if (input === "diagonal") return diagonals[0]?.cells;
    const lines = Object.values(INWARDS).map((step) => squaresBeyond(place, step, size));
    return input === "side" ? lines.find((cells) => cells.length > 0) : undefined;
  }
  if (input === "square") return [cell];
  if (input === "corner") return blockAt(Math.round(y - 1.01), Math.round(x - 1.01), size);
  const lean = Math.max(Math.abs(across), Math.abs(down));
  if (input !== "edge" || lean < 0.5 - EDGE_REACH) return undefined;
  const step =
    lean === Math.abs(across)
      ? { rows: 0, columns: Math.sign(across) }
      : { rows: Math.sign(down), columns: 0 };
  const [neighbour] = squaresBeyond(place, step, size);
  return neighbour === undefined ? undefined : [cell, neighbour];
}

/**
 * The squares of the clue that some marks mean, or nothing if they do not yet mean one.
 * @param {Pick<Rule, "input" | "squares">} rule
 * @param {readonly number[]} marks
 * @param {number} size
 * @returns {readonly number[] | undefined}
 */
export function squaresMeant({ input, squares }, marks, size) {
  if (input === "switch") return [];
  const [first, second = first] = marks;
  if (first === undefined) return undefined;
  if (isFreeform(input)) return marks.length >= squares.min ? marks : undefined;
  const step = stepBetween(first, second, size);
  const distance = Math.abs(step.rows) + Math.abs(step.columns);
  if (input === "corner") {
    const { row, column } = placeOf(first, size);
    return blockAt(row + Math.min(0, step.rows), column + Math.min(0, step.columns), size);
  }
  if (input === "diagonal") {
    const isCorner = [0, size - 1, size * (size - 1), size * size - 1].includes(first);
    if (distance === 0 && isCorner) return [first];
    return distance === 2 && touches(first, second, size)
      ? lineThrough(first, step, size)
      : undefined;
  }
  if (distance !== 1) return undefined;
  return input === "edge" ? [first, second] : lineThrough(first, step, size);
}

/**
 * The fields that put a clue on its squares.
 * @param {InputKind} input
 * @param {readonly number[]} squares from `squaresMeant`
 * @param {number} circle how many of a circled line's squares are its circle
 * @param {number} size
 * @returns {Place}
 */
export function placeOn(input, squares, circle, size) {
  const cells = squares.map((cell) => cellName(cell, size));
  if (input === "switch") return {};
  if (input === "circled-line")
    return { circle: cells.slice(0, circle), cells: cells.slice(circle) };
  if (input !== "side") return { cells };
  const step = stepBetween(squares[0], squares[1], size);
  const { row, column } = placeOf(squares[0], size);
  if (step.rows === 0) return { from: step.columns > 0 ? "left" : "right", index: row + 1 };
  return { from: step.rows > 0 ? "top" : "bottom", index: column + 1 };
}

/**
 * The marks that would make a clue.
 * @param {Constraint} constraint
 * @param {number} size
 * @returns {number[]}
 */
export function marksOf({ circle = [], cells = [], from, index = 1 }, size) {
  if (!from) return cellNumbers([...circle, ...cells], size);
  const onMainDiagonal = (index - 1) * (size + 1);
  return lineThrough(onMainDiagonal, INWARDS[from], size);
}
