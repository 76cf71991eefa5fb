// Turns the engine's shapes, and sets of squares, into SVG.

import { setAttributes, svg } from "../ui/dom.js";
import { placeOf } from "./squares.js";

/** @import { Ink, Shape } from "../engine/protocol.js" */

/** SVG units to a square. Browsers set text badly at sizes below one unit. */
export const UNIT = 100;

/** A digit's height as a share of the font size, near enough for the system's sans-serif faces. */
const DIGIT_HEIGHT = 0.72;

/**
 * @param {number} length in squares
 * @returns {number}
 */
export function units(length) {
  return Math.round(length * UNIT * 100) / 100;
}

/**
 * Text placed by the middle of a digit's height. Lengths are in squares.
 * @param {string} text
 * @param {{ x: number, y: number, size: number }} place
 * @param {import("../ui/dom.js").Attributes} [attributes]
 * @returns {SVGTextElement}
 */
export function label(text, { x, y, size }, attributes = {}) {
  const baseline = y + (size * DIGIT_HEIGHT) / 2;
  return svg(
    "text",
    { x: units(x), y: units(baseline), "font-size": units(size), ...attributes },
    text,
  );
}

/**
 * @param {Shape} shape
 * @returns {SVGElement}
 */
export function drawShape(shape) {
  const element = outlineOf(shape);
  if (shape.fill) paint(element, "fill", shape.fill);
  if (shape.stroke) {
    const { ink, width, cap, dash, dash_offset: offset } = shape.stroke;
    paint(element, "stroke", ink);
    element.style.setProperty("--width", String(units(width)));
    setAttributes(element, {
      "stroke-width": units(width),
      "stroke-linecap": cap,
      "stroke-dasharray": dash.map(units).join(" ") || null,
      "stroke-dashoffset": offset ? units(offset) : null,
    });
  }
  return element;
}

/**
 * Our own inks follow the theme. A setter's colour is kept as it is.
 * @param {SVGElement} element
 * @param {"fill" | "stroke"} part
 * @param {Ink} ink
 */
function paint(element, part, ink) {
  if (ink.startsWith("#")) element.setAttribute(part, ink);
  else element.classList.add(`${part}-${ink}`);
}

/**
 * @param {Shape} shape
 * @returns {SVGElement}
 */
function outlineOf(shape) {
  switch (shape.kind) {
    case "path": {
      const contours = shape.contours.map(({ points, closed }) => {
        const corners = points.map((point) => point.map(units).join(" "));
        return `M${corners.join("L")}${closed ? "Z" : ""}`;
      });
      return svg("path", { d: contours.join("") });
    }
    case "circle":
      return svg("circle", { cx: units(shape.x), cy: units(shape.y), r: units(shape.radius) });
    case "rect":
      return svg("rect", {
        x: units(shape.x),
        y: units(shape.y),
        width: units(shape.width),
        height: units(shape.height),
        rx: units(shape.radius),
      });
    case "label":
      return label(shape.text, shape, {
        "text-anchor": shape.anchor,
        class: shape.bold && "bold",
        transform: !!shape.turn && `rotate(${shape.turn} ${units(shape.x)} ${units(shape.y)})`,
      });
  }
}

/**
 * Path data that covers the squares.
 * @param {Iterable<number>} cells
 * @param {number} size
 * @returns {string}
 */
export function areaPath(cells, size) {
  const squares = [...cells].map((cell) => {
    const { row, column } = placeOf(cell, size);
    return `M${column * UNIT} ${row * UNIT}h${UNIT}v${UNIT}h${-UNIT}z`;
  });
  return squares.join("");
}

/**
 * Path data for the border between the squares and the rest of the grid.
 * @param {Iterable<number>} cells
 * @param {number} size
 * @returns {string}
 */
export function borderPath(cells, size) {
  const inside = new Set(cells);
  const edges = [...inside].flatMap((cell) => {
    const { row, column } = placeOf(cell, size);
    const [x, y] = [column * UNIT, row * UNIT];
    return [
      inside.has(cell - size) ? "" : `M${x} ${y}h${UNIT}`,
      inside.has(cell + size) ? "" : `M${x} ${y + UNIT}h${UNIT}`,
      column > 0 && inside.has(cell - 1) ? "" : `M${x} ${y}v${UNIT}`,
      column < size - 1 && inside.has(cell + 1) ? "" : `M${x + UNIT} ${y}v${UNIT}`,
    ];
  });
  return edges.join("");
}
