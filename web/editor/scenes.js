// What the board shows of the engine's findings. Pure.

import {
  cellName,
  cellNumber,
  cellNumbers,
  digitsUpTo,
  digitValue,
  maskOf,
  squaresOf,
} from "../board/squares.js";

/** @import { Square } from "../board/squares.js" */
/** @import { Description, Placement, Solutions, Step } from "../engine/protocol.js" */

/**
 * The digits that each square can truly take. A square that can take any is left blank.
 * @param {string} givens
 * @param {readonly string[]} candidates
 * @param {number} size
 * @returns {Square[]}
 */
export function possibleSquares(givens, candidates, size) {
  const anyDigit = maskOf(digitsUpTo(size));
  return squaresOf(givens).map((square, cell) => {
    const digits = [...candidates[cell]].map(digitValue);
    if (digits.length === 1) return { ...square, digit: digits[0] };
    return maskOf(digits) === anyDigit ? square : { ...square, corner: maskOf(digits) };
  });
}

/**
 * The solution, or two at once: where they differ, a square shows both digits.
 * @param {string} givens
 * @param {Solutions} solutions
 * @returns {Square[]}
 */
export function solvedSquares(givens, { solution, second = solution }) {
  return squaresOf(givens, solution).map((square, cell) => {
    const other = digitValue(second?.[cell] ?? "");
    if (square.given || other === square.digit) return square;
    return { ...square, digit: 0, corner: maskOf([square.digit, other]) };
  });
}

/**
 * The position before a step of the logical path. To keep it clear, only squares that the path has
 * worked on show their digits, until its end shows what is left in all.
 * @param {Pick<Description, "size" | "givens" | "peers">} description
 * @param {readonly Step[]} steps
 * @param {number} index one past the last step for the end
 * @returns {Square[]}
 */
export function squaresBefore({ size, givens, peers }, steps, index) {
  const anyDigit = maskOf(digitsUpTo(size));
  const squares = squaresOf(givens).map((square) => ({ ...square, corner: anyDigit }));
  for (const { placed, removed } of steps.slice(0, index)) {
    for (const { cell, digit } of removed) {
      squares[cellNumber(cell, size)].corner &= ~maskOf([digit]);
    }
    for (const { cell, digit } of placed) squares[cellNumber(cell, size)].digit = digit;
  }
  const next = steps.at(index);
  return squares.map((square, cell) => {
    const name = cellName(cell, size);
    /** @param {Placement} placement */
    const isHere = (placement) => placement.cell === name;
    const seen = maskOf(cellNumbers(peers[cell], size).map((peer) => squares[peer].digit));
    const struck = maskOf(next?.removed.filter(isHere).map(({ digit }) => digit) ?? []);
    const corner = square.corner & ~seen & ~struck;
    const involved = next
      ? next.cells.includes(name) || next.removed.some(isHere)
      : corner !== anyDigit;
    const filled = square.digit > 0 || next?.placed.some(isHere);
    return { ...square, corner: !filled && (involved || square.corner !== anyDigit) ? corner : 0 };
  });
}

/**
 * A map of regions, each square numbered and coloured.
 * @param {string} map
 * @returns {Square[]}
 */
export function regionSquares(map) {
  const colours = 9;
  return squaresOf(".".repeat(map.length), map).map((square) => {
    return { ...square, colours: square.digit && maskOf([((square.digit - 1) % colours) + 1]) };
  });
}
