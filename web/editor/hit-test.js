// What lies under the pointer or the cursor, by the engine's own drawing. Every tool asks here.

import { cellAt, cellName, digitValue, placeOf } from "../board/squares.js";
import { toolIdOf } from "./own/definitions.js";
import { isFreeform, isOutside } from "./placing.js";

/** @import { Description, InputKind, Shape } from "../engine/protocol.js" */
/** @import { Point } from "./placing.js" */

/**
 * A square by the keyboard, or a point by the pointer, which may be in the margin.
 * @typedef {number | Point} Aim
 */
/**
 * A given or a clue. `gap` is how far the aim is from its ink, in squares.
 * @typedef {{ given?: number, clue?: number, gap: number }} Hit
 */

/** A finger may miss a clue's ink by this much. */
const REACH = 0.2;
const GIVEN_RADIUS = 0.25;
/** Half the width and height of a digit, for each unit of the font's size. */
const HALF_DIGIT = { x: 0.29, y: 0.36 };

/**
 * @param {Point} point
 * @param {Point} centre
 * @param {Point} half the box's reach from its centre
 */
function gapToBox(point, centre, half) {
  const [across, down] = [Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)];
  return Math.hypot(Math.max(0, across - half.x), Math.max(0, down - half.y));
}

/**
 * @param {Point} point
 * @param {[number, number]} start
 * @param {[number, number]} end
 */
function gapToSegment({ x, y }, [startX, startY], [endX, endY]) {
  const [across, down] = [endX - startX, endY - startY];
  const along = ((x - startX) * across + (y - startY) * down) / (across ** 2 + down ** 2 || 1);
  const share = Math.max(0, Math.min(1, along));
  return Math.hypot(x - startX - share * across, y - startY - share * down);
}

/**
 * @param {Point} point
 * @param {Shape} shape
 * @returns {number} zero or less on the shape
 */
function gapToShape(point, shape) {
  switch (shape.kind) {
    case "circle":
      return Math.hypot(point.x - shape.x, point.y - shape.y) - shape.radius;
    case "rect": {
      const half = { x: shape.width / 2, y: shape.height / 2 };
      return gapToBox(point, { x: shape.x + half.x, y: shape.y + half.y }, half);
    }
    case "label": {
      const { text, size, anchor, x, y } = shape;
      const half = { x: text.length * size * HALF_DIGIT.x, y: size * HALF_DIGIT.y };
      return gapToBox(point, { x: anchor === "start" ? x + half.x : x, y }, half);
    }
    case "path": {
      const gaps = shape.contours.flatMap(({ points, closed }) =>
        points.map((end, index) => {
          return gapToSegment(
            point,
            index > 0 || closed ? (points.at(index - 1) ?? end) : end,
            end,
          );
        }),
      );
      return Math.min(...gaps) - (shape.stroke?.width ?? 0) / 2;
    }
  }
}

/**
 * How far a point is from each clue's ink. An area is aimed at by its squares, not by its border.
 * @param {Description} description
 * @param {Point} point
 */
function gapsToClues({ clues, drawing }, point) {
  const gaps = clues.map(() => Number.POSITIVE_INFINITY);
  for (const shape of drawing.shapes) {
    const isBorder = shape.kind === "path" && ["outline", "shade"].includes(shape.layer);
    if (shape.clue === undefined || isBorder) continue;
    gaps[shape.clue] = Math.min(gaps[shape.clue], Math.max(0, gapToShape(point, shape)));
  }
  return gaps;
}

/**
 * Everything at an aim, the likeliest first: the ink within reach, nearest first; then the
 * square's given; then the clues that run through the square, smallest first.
 *
 * A clue on an edge, on a corner or in the margin is in no square, so a pointer must aim at it.
 * The keyboard cannot, so it finds one from a square that it bears on: in the margin, only if that
 * is the tool asked for.
 * @param {Description} description
 * @param {(tool: string) => InputKind} inputOf
 * @param {Aim} aim
 * @param {string} [only] the one tool whose clues to look for
 * @returns {Hit[]}
 */
export function hitsAt(description, inputOf, aim, only) {
  const { size, clues, givens } = description;
  const byKeyboard = typeof aim === "number";
  const cell = byKeyboard ? aim : cellAt(aim, size);
  const name = cell === undefined ? "" : cellName(cell, size);
  const gaps = byKeyboard ? [] : gapsToClues(description, aim);

  /** @type {(Hit & { rank: number })[]} */
  const hits = clues.flatMap((described, clue) => {
    const [tool, { cells }] = [toolIdOf(described), described];
    if (only && tool !== only) return [];
    const [input, gap = Number.POSITIVE_INFINITY] = [inputOf(tool), gaps[clue]];
    const isInSquare = cells.includes(name);
    if (input === "switch") return gap <= REACH ? [{ clue, gap, rank: Number.MAX_VALUE }] : [];
    if (isFreeform(input)) {
      return isInSquare ? [{ clue, gap, rank: gap <= REACH ? gap : 1 + cells.length }] : [];
    }
    if (!byKeyboard) return gap <= REACH ? [{ clue, gap, rank: gap }] : [];
    return isInSquare && (only || !isOutside(input)) ? [{ clue, gap, rank: 2 + size * size }] : [];
  });
  if (!only && cell !== undefined && digitValue(givens[cell])) {
    const { row, column } = placeOf(cell, size);
    const distance = byKeyboard ? 0 : Math.hypot(aim.x - column - 0.5, aim.y - row - 0.5);
    const gap = Math.max(0, distance - GIVEN_RADIUS);
    hits.push({ given: cell, gap, rank: gap <= REACH ? gap : 1 });
  }
  // Among equals, what was added last lies on top.
  return hits.reverse().sort((one, other) => one.rank - other.rank);
}
