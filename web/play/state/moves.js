// What each action does to a position, as a move. Pure.

import {
  cellName,
  digitsUpTo,
  isSameSquare,
  maskOf,
  squaresOf,
  tintOf,
} from "../../board/squares.js";
import { candidateKind, maskOfText } from "./notes.js";

/** @import { Square } from "../../board/squares.js" */
/** @import { Notes } from "../../engine/protocol.js" */
/** @import { Change, Move, Position } from "./play.js" */

/** @typedef {"corner" | "centre" | "colours"} MarkKind */
/** @typedef {"digit" | MarkKind | "pen"} Mode What a digit key writes, or the pen. */
/** @typedef {readonly (readonly number[])[]} Peers For each square, those that cannot share its digit. */

const NO_NOTES = { corner: 0, centre: 0 };

/**
 * @param {Position} position
 * @param {(square: Square, cell: number) => Partial<Square> | false} edit
 * @returns {Move}
 */
export function moveOf(position, edit) {
  return position.flatMap((before, cell) => {
    const edited = { ...before, ...edit(before, cell) };
    const after = before.given ? { ...before, colours: edited.colours, pen: edited.pen } : edited;
    after.tints &&= tintsWith(after);
    /** @type {Change} */
    const change = [cell, after.digit, after.corner, after.centre, after.colours];
    if (after.pen || after.tints) change.push(after.pen);
    if (after.tints) change.push(after.tints);
    return isSameSquare(before, after) ? [] : [change];
  });
}

/**
 * @param {Square} square
 * @param {number} [digit] one whose note takes a new colour
 * @param {number} [tint]
 * @returns {string} its tints, less those of notes that have gone
 */
function tintsWith(square, digit = 0, tint = 0) {
  const tints = digitsUpTo(Math.max(digit, square.tints.length)).map((each) => {
    if (each === digit) return tint;
    return (square.corner | square.centre) & maskOf([each]) ? tintOf(square, each) : 0;
  });
  return tints.join("").replace(/0+$/, "");
}

/**
 * @param {Position} position
 * @param {readonly number[]} cells
 * @param {number} digit
 * @param {Peers} [peers] given to rub the digit out of their notes in the same move
 * @returns {Move}
 */
export function writeDigit(position, cells, digit, peers = []) {
  const written = cells.filter((cell) => !position[cell].given);
  const seen = new Set(written.flatMap((cell) => peers[cell] ?? []));
  const others = ~maskOf([digit]);
  return moveOf(position, ({ corner, centre }, cell) => {
    if (written.includes(cell)) return { digit, ...NO_NOTES };
    return seen.has(cell) && { corner: corner & others, centre: centre & others };
  });
}

/**
 * As `writeDigit`, but clears the squares if they all hold the digit already.
 * @param {Position} position
 * @param {readonly number[]} cells
 * @param {number} digit
 * @param {Peers} [peers]
 * @returns {Move}
 */
export function toggleDigit(position, cells, digit, peers) {
  const held = cells.every((cell) => position[cell].given || position[cell].digit === digit);
  return held ? writeDigit(position, cells, 0) : writeDigit(position, cells, digit, peers);
}

/**
 * Adds a note or colour to the squares, or removes it if they all have it.
 * @param {Position} position
 * @param {readonly number[]} cells
 * @param {MarkKind} kind
 * @param {number} digit
 * @returns {Move}
 */
export function toggleMark(position, cells, kind, digit) {
  const bit = maskOf([digit]);
  const marked = cells.filter((cell) => kind === "colours" || !position[cell].digit);
  const removing = marked.every((cell) => position[cell][kind] & bit);
  return moveOf(position, (square, cell) => {
    return marked.includes(cell) && { [kind]: removing ? square[kind] & ~bit : square[kind] | bit };
  });
}

/**
 * Writes a note in a colour, or makes it plain if all the squares have it in that colour.
 * @param {Position} position
 * @param {readonly number[]} cells
 * @param {"corner" | "centre"} kind
 * @param {number} digit
 * @param {number} tint
 * @returns {Move}
 */
export function toggleTint(position, cells, kind, digit, tint) {
  const bit = maskOf([digit]);
  const marked = cells.filter((cell) => !position[cell].digit);
  const removing = marked.every((cell) => tintOf(position[cell], digit) === tint);
  return moveOf(position, (square, cell) => {
    if (!marked.includes(cell)) return false;
    const tints = tintsWith(square, digit, removing ? 0 : tint);
    return (square.corner | square.centre) & bit
      ? { tints }
      : { tints, [kind]: square[kind] | bit };
  });
}

/**
 * @param {Position} position
 * @returns {Move}
 */
export function clearTints(position) {
  return moveOf(position, () => ({ tints: "" }));
}

/**
 * Clears digits and notes, or colours if there are none. While colouring, colours go first.
 * @param {Position} position
 * @param {readonly number[]} cells
 * @param {Mode} mode
 * @returns {Move}
 */
export function erase(position, cells, mode) {
  const writing = writeDigit(position, cells, 0);
  const colours = moveOf(position, (_, cell) => cells.includes(cell) && { colours: 0 });
  const [first, second] = mode === "colours" ? [colours, writing] : [writing, colours];
  return first.length > 0 ? first : second;
}

/**
 * Pencils in every allowed digit that no peer holds.
 * @param {Position} position
 * @param {Peers} peers
 * @param {readonly number[]} allowed a mask for each square
 * @returns {Move}
 */
export function fillNotes(position, peers, allowed) {
  return moveOf(position, ({ digit }, cell) => {
    const taken = maskOf(peers[cell].map((peer) => position[peer].digit));
    return !digit && { corner: allowed[cell] & ~taken };
  });
}

/**
 * @param {Position} position
 * @returns {Move}
 */
export function clearNotes(position) {
  return moveOf(position, () => NO_NOTES);
}

/**
 * @param {Position} position
 * @param {Position} wanted
 * @returns {Move}
 */
export function changeTo(position, wanted) {
  return moveOf(position, (_, cell) => wanted[cell]);
}

/**
 * Writes the engine's notes into some squares, and its digits if it gives any.
 * @param {Position} position
 * @param {{ grid?: string, notes: Notes }} source
 * @returns {Move}
 */
export function takeOver(position, { grid, notes }) {
  const [kind, size] = [candidateKind(position), Math.sqrt(position.length)];
  const squares = grid ? squaresOf(grid) : [];
  return moveOf(position, (_, cell) => {
    const [digit, noted] = [squares[cell]?.digit, notes[cellName(cell, size)]];
    return digit ? { digit, ...NO_NOTES } : !!noted && { [kind]: maskOfText(noted) };
  });
}
