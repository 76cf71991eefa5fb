// What a puzzle has besides its clues, as far as the page must know before it asks the engine.

/** @import { Puzzle } from "./protocol.js" */

/**
 * Format 1 gives these fields no meaning.
 * @param {Puzzle} puzzle
 * @returns {Pick<Puzzle, "canvas" | "fog" | "unread">}
 */
export function sceneOf({ format = 1, canvas, fog, unread }) {
  return format > 1 ? { canvas, fog, unread } : {};
}

/**
 * @param {Puzzle} puzzle
 * @returns {boolean} whether the engine knows all of its rules
 */
export function isUnderstood(puzzle) {
  const { canvas, unread } = sceneOf(puzzle);
  return !canvas && !unread;
}

/**
 * @param {Puzzle} puzzle
 * @returns {boolean} whether it is judged, or its fog is lifted, by the setter's answer
 */
export function needsAnswer(puzzle) {
  return !isUnderstood(puzzle) || !!sceneOf(puzzle).fog;
}
