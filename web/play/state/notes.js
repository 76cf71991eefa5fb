// The player's notes as the engine reads and writes them. Pure.

import { cellName, digitValues, maskOf, textsIn } from "../../board/squares.js";

/** @import { Notes } from "../../engine/protocol.js" */
/** @import { Position } from "./play.js" */

/**
 * The kind of note in which the player lists what a square can be. Someone who uses centre notes
 * keeps corner notes for where a digit can go, and those rule nothing out.
 * @param {Position} position
 * @returns {"corner" | "centre"}
 */
export function candidateKind(position) {
  return position.some(({ digit, centre }) => !digit && centre) ? "centre" : "corner";
}

/**
 * @param {Position} position
 * @returns {Notes}
 */
export function notesOf(position) {
  const [kind, size] = [candidateKind(position), Math.sqrt(position.length)];
  const noted = position.flatMap((square, cell) => {
    const digits = textsIn(square[kind]).join("");
    return digits && !square.digit ? [[cellName(cell, size), digits]] : [];
  });
  return Object.fromEntries(noted);
}

/**
 * @param {string} digits such as "139"
 * @returns {number}
 */
export function maskOfText(digits) {
  return maskOf(digitValues(digits));
}
