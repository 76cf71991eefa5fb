// The part of a zoomed board that is in sight. Pure. Lengths are shares of the board's side.

/** @typedef {{ scale: number, x: number, y: number }} View `x` and `y` are its top left corner. */
/** @typedef {{ x: number, y: number, spread: number }} Grip The middle of the fingers, on screen. */

/** @type {View} */
export const WHOLE = { scale: 1, x: 0, y: 0 };
const MOST_SCALE = 4;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/**
 * Keeps what was under the fingers under them, as far as the board's edges allow.
 * @param {View} view
 * @param {Grip} from
 * @param {Grip} to
 * @returns {View}
 */
export function gripped(view, from, to) {
  const scale = clamp((view.scale * to.spread) / from.spread, 1, MOST_SCALE);
  /** @param {"x" | "y"} axis */
  const corner = (axis) => {
    return clamp(view[axis] + from[axis] / view.scale - to[axis] / scale, 0, 1 - 1 / scale);
  };
  return { scale, x: corner("x"), y: corner("y") };
}

/**
 * Moves as little as will bring a point into sight.
 * @param {View} view
 * @param {{ x: number, y: number }} point on the board
 * @param {number} rim how much around it should show
 * @returns {View}
 */
export function revealing(view, point, rim) {
  const side = 1 / view.scale;
  const room = Math.min(rim, side / 2);
  /** @param {"x" | "y"} axis */
  const corner = (axis) => {
    return clamp(clamp(view[axis], point[axis] + room - side, point[axis] - room), 0, 1 - side);
  };
  return { ...view, x: corner("x"), y: corner("y") };
}
