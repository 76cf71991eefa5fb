// What the pen has drawn, and the moves that change it. Pure.
//
// A square keeps its strokes as text, such as "circle:1 line-e:3 A:2": each is a name and a colour.
// Saved games hold that text, so its names must not change. What lies between two squares belongs to
// one of them: a line to the square that comes first, and an edge to the one that comes second.

import { cellAt, placeOf } from "../board/squares.js";
import { moveOf } from "../play/state/moves.js";

/** @import { Dimensions } from "../board/squares.js" */
/** @import { Move, Position } from "../play/state/play.js" */

/** @typedef {{ x: number, y: number }} Point In squares from the grid's top left corner. */
/** @typedef {{ cell: number, name: string }} Slot Where one stroke may be. */
/** @typedef {"line" | "edge" | "circle" | "cross" | "letter"} Kind */
/** @typedef {Slot & { kind: Kind, colour: number, at: Point, way: Point }} Stroke `at` is its middle. */

/** @type {Record<string, Point>} */
const WAYS = {
  n: { x: 0, y: -1 },
  w: { x: -1, y: 0 },
  e: { x: 1, y: 0 },
  s: { x: 0, y: 1 },
  se: { x: 1, y: 1 },
  sw: { x: -1, y: 1 },
};
const STROKE =
  /^(?<name>(?<kind>line|edge|circle|cross)(?:-(?<way>[nwes]|se|sw))?|[A-Z]):(?<colour>\d)$/;

/**
 * @param {number} cell
 * @param {Dimensions} board
 * @returns {Point}
 */
export function centreOf(cell, { size }) {
  const { row, column } = placeOf(cell, size);
  return { x: column + 0.5, y: row + 0.5 };
}

/**
 * @param {Point} from
 * @param {Point} way
 * @param {number} [share]
 * @returns {Point}
 */
export function towards(from, way, share = 1) {
  return { x: from.x + way.x * share, y: from.y + way.y * share };
}

/**
 * The place for a stroke whose middle is at a square's centre, side or corner.
 * @param {Exclude<Kind, "letter">} kind
 * @param {Point} at
 * @param {Dimensions} board
 * @returns {Slot[]} none outside the grid
 */
export function slotAt(kind, at, board) {
  const { size, rows } = board;
  if (Math.min(at.x, at.y) < 0 || at.x > size || at.y > rows) return [];
  const cell = Math.min(Math.floor(at.y), rows - 1) * size + Math.min(Math.floor(at.x), size - 1);
  const centre = centreOf(cell, board);
  const way = nameOfWay({ x: 2 * (at.x - centre.x), y: 2 * (at.y - centre.y) });
  return [{ cell, name: way ? `${kind}-${way}` : kind }];
}

/**
 * The place for a line between two squares' centres.
 * @param {Point} from
 * @param {Point} to
 * @param {Dimensions} board
 * @returns {Slot[]} none unless they are squares that touch
 */
export function lineBetween(from, to, board) {
  const [one, other] = [from, to].map((point) => cellAt(point, board.size, board.rows));
  if (one === undefined || other === undefined) return [];
  if (one > other) return lineBetween(to, from, board);
  const way = nameOfWay({ x: to.x - from.x, y: to.y - from.y });
  return way ? [{ cell: one, name: `line-${way}` }] : [];
}

/** @param {Point} way */
function nameOfWay({ x, y }) {
  return Object.keys(WAYS).find((name) => WAYS[name].x === x && WAYS[name].y === y);
}

/**
 * @param {Position} position
 * @param {Dimensions} board
 * @returns {Stroke[]}
 */
export function strokesOf(position, board) {
  return position.flatMap(({ pen }, cell) =>
    pen.split(" ").flatMap((text) => {
      const parts = STROKE.exec(text)?.groups;
      if (!parts) return [];
      const way = WAYS[parts.way] ?? { x: 0, y: 0 };
      const kind = /** @type {Kind} */ (parts.kind ?? "letter");
      const at = towards(centreOf(cell, board), way, 0.5);
      return { cell, name: parts.name, kind, colour: Number(parts.colour), at, way };
    }),
  );
}

/**
 * @param {Stroke} stroke
 * @param {Point} centre a square's
 * @returns {boolean} whether the stroke is in that square, or on one of its sides
 */
export function touches({ kind, at, way }, centre) {
  const ends = kind === "line" ? [-0.5, 0.5].map((share) => towards(at, way, share)) : [at];
  return ends.some(({ x, y }) => Math.hypot(x - centre.x, y - centre.y) <= 0.5);
}

/**
 * @param {Position} position
 * @param {Slot} slot
 * @param {number} colour
 * @returns {boolean}
 */
export function holds(position, { cell, name }, colour) {
  return position[cell].pen.split(" ").includes(`${name}:${colour}`);
}

/**
 * @param {Position} position
 * @param {readonly Slot[]} slots
 * @param {number} colour 0 to rub them out
 * @returns {Move}
 */
export function draw(position, slots, colour) {
  return moveOf(position, ({ pen }, cell) => {
    const names = new Set(slots.filter((slot) => slot.cell === cell).map(({ name }) => name));
    const kept = pen.split(" ").filter((text) => text && !names.has(text.split(":")[0]));
    const drawn = colour ? [...names].map((name) => `${name}:${colour}`) : [];
    return names.size > 0 && { pen: [...kept, ...drawn].sort().join(" ") };
  });
}

/**
 * Draws the strokes, or rubs them out if they are all there already in this colour.
 * @param {Position} position
 * @param {readonly Slot[]} slots
 * @param {number} colour
 * @returns {Move}
 */
export function toggle(position, slots, colour) {
  return draw(position, slots, slots.every((slot) => holds(position, slot, colour)) ? 0 : colour);
}
