// A game's progress: a starting position, a list of moves and an index into it. Pure.

/** @import { Square } from "../../board/squares.js" */

/** @typedef {readonly Square[]} Position */
/**
 * @typedef {[cell: number, digit: number, corner: number, centre: number, colours: number,
 *   pen?: string, tints?: string]} Change
 */
/** @typedef {readonly Change[]} Move What one action did to any number of squares: one undo. */

/**
 * @typedef {object} Play
 * @property {Position} start
 * @property {readonly Move[]} moves
 * @property {number} index how many of the moves are in force; the rest can be redone
 * @property {Position} position
 */

/**
 * @param {Position} position
 * @param {readonly Move[]} moves
 * @returns {Position}
 */
function applyMoves(position, moves) {
  const squares = [...position];
  for (const [cell, digit, corner, centre, colours, pen = "", tints = ""] of moves.flat()) {
    squares[cell] = squares[cell].given
      ? { ...squares[cell], colours, pen }
      : { digit, given: false, corner, centre, colours, pen, tints };
  }
  return squares;
}

/**
 * @param {Position} start
 * @param {readonly Move[]} [moves]
 * @param {number} [index]
 * @returns {Play}
 */
export function playOf(start, moves = [], index = moves.length) {
  return { start, moves, index, position: applyMoves(start, moves.slice(0, index)) };
}

/**
 * @param {Play} play
 * @returns {Move} one that does all that the moves in force have done
 */
export function movesAsOne({ moves, index }) {
  const changes = moves.slice(0, index).flat();
  return [...new Map(changes.map((change) => [change[0], change])).values()];
}

/**
 * A move that changes nothing is not recorded.
 * @param {Play} play
 * @param {Move} move
 * @returns {Play}
 */
export function makeMove(play, move) {
  if (move.length === 0) return play;
  const moves = [...play.moves.slice(0, play.index), move];
  return { ...play, moves, index: moves.length, position: applyMoves(play.position, [move]) };
}

/**
 * Undoes or redoes. An index outside the list of moves changes nothing.
 * @param {Play} play
 * @param {number} index
 * @returns {Play}
 */
export function seek(play, index) {
  if (index < 0 || index > play.moves.length || index === play.index) return play;
  return playOf(play.start, play.moves, index);
}

/**
 * @param {Position} position
 * @param {readonly number[]} solution
 * @returns {number[]} the squares whose digits differ from the solution
 */
export function wrongCells(position, solution) {
  return position.flatMap(({ digit }, cell) => {
    return digit && solution[cell] && digit !== solution[cell] ? [cell] : [];
  });
}

/**
 * The index just before the first mistake that was never put right.
 * @param {Play} play
 * @param {readonly number[]} solution
 * @returns {number}
 */
export function lastRightIndex({ start, moves, index }, solution) {
  let position = start;
  let lastRight = 0;
  for (const [number, move] of moves.slice(0, index).entries()) {
    position = applyMoves(position, [move]);
    if (wrongCells(position, solution).length === 0) lastRight = number + 1;
  }
  return lastRight;
}
