// A finished solve as it happened, with the moves that were undone. Pure.

import { isSameSquare } from "../board/squares.js";
import { playOf, wrongCells } from "../play/state/play.js";

/** @import { Game } from "../play/saves/records.js" */
/** @import { Move, Position } from "../play/state/play.js" */

/** @typedef {Pick<Game, "moves" | "index" | "trail">} Progress */
/** @typedef {"start" | "move" | "undo" | "redo"} Action */

/**
 * @typedef {object} Frame
 * @property {Action} action
 * @property {Position} position after it
 * @property {number[]} changed the squares that it touched
 * @property {number[]} wrong those whose digits differ from the finished grid
 * @property {number} [time] on the clock; unknown for a move made in an earlier release
 * @property {number} spent since the frame before, or 0 if that is unknown
 */

/**
 * Follows the trail back from the end. Moves before it begins, or before it stops fitting them
 * because an earlier release played on, are taken in their order, without times.
 * @param {Progress} game
 * @returns {{ moves: readonly Move[], index: number, isMove: boolean, time?: number }[]}
 */
function statesOf({ moves, index, trail = [] }) {
  const timed = [];
  let untimed = index;
  for (const [time, at, dropped] of trail.at(-1)?.[1] === index ? trail.toReversed() : []) {
    if (dropped ? at !== moves.length || at === 0 : at > moves.length) break;
    timed.unshift({ moves, index: at, isMove: !!dropped, time });
    untimed = dropped ? at - 1 : at;
    if (dropped) moves = [...moves.slice(0, untimed), ...dropped];
  }
  const earlier = moves.slice(0, untimed).map((_, at) => ({ moves, index: at + 1, isMove: true }));
  return [...earlier, ...timed];
}

/**
 * @param {Position} start
 * @param {Progress} game
 * @returns {Frame[]} the start, and then one for each action that changed the board
 */
export function framesOf(start, game) {
  const answer = playOf(start, game.moves, game.index).position.map(({ digit }) => digit);
  const states = statesOf(game);
  const time = states[0]?.time === undefined ? undefined : 0;
  /** @type {Frame[]} */
  const frames = [{ action: "start", position: start, changed: [], wrong: [], time, spent: 0 }];
  for (const [number, { moves, index, isMove, time }] of states.entries()) {
    const last = frames[frames.length - 1];
    const { position } = isMove
      ? playOf(last.position, [moves[index - 1]])
      : playOf(start, moves, index);
    const changed = [...position.keys()].filter((cell) => {
      return !isSameSquare(position[cell], last.position[cell]);
    });
    if (changed.length === 0) continue;
    const travel = index < states[number - 1]?.index ? "undo" : "redo";
    const spent = time === undefined ? 0 : Math.max(0, time - (last.time ?? time));
    const wrong = wrongCells(position, answer);
    frames.push({ action: isMove ? "move" : travel, position, changed, wrong, time, spent });
  }
  return frames;
}

/**
 * @param {readonly Frame[]} frames
 * @returns {number[]} for each square, its share of the time before the actions that touched it
 */
export function timeBySquare(frames) {
  const times = frames[0].position.map(() => 0);
  for (const { changed, spent } of frames) {
    for (const cell of changed) times[cell] += spent / changed.length;
  }
  return times;
}

/**
 * @param {readonly Frame[]} frames
 * @returns {{ mistake: number, longest: number }} the frames of the first wrong digit and of the
 *   longest wait, or -1
 */
export function landmarks(frames) {
  const most = frames.reduce((longest, { spent }) => Math.max(longest, spent), 0);
  return {
    mistake: frames.findIndex(({ wrong }) => wrong.length > 0),
    longest: most > 0 ? frames.findIndex(({ spent }) => spent === most) : -1,
  };
}
