// A puzzle as a still picture: for diagrams, thumbnails and paper.

import { setAttributes, svg } from "../ui/dom.js";
import { Canvas, viewBoxOf, WASHES } from "./canvas.js";
import { UNIT } from "./shapes.js";
import { cellNumbers, dimensionsOf, placeOf, squaresOf } from "./squares.js";
import { frameOf, writingOf } from "./writing.js";

/**
 * @typedef {object} PictureOptions
 * @property {string} [label] what a screen reader says; without one the picture is decoration
 * @property {string} [grid] digits to write in, besides the givens
 * @property {readonly import("./squares.js").Square[]} [squares] digits and notes, in place of `grid`
 * @property {Partial<Record<import("./canvas.js").Wash, string[]>>} [washes] squares to tint, by name
 * @property {readonly string[]} [states] each clue's state, from a `check`
 * @property {{ x: number, y: number, width: number, height: number }} [crop] in squares
 */

/**
 * @param {import("../engine/protocol.js").Description} description
 * @param {PictureOptions} [options]
 * @returns {SVGSVGElement}
 */
export function picture(description, { label, grid, squares, washes = {}, states, crop } = {}) {
  const { size, characters } = dimensionsOf(description);
  const canvas = new Canvas(description);
  const frame = frameOf(description);
  for (const wash of WASHES) canvas.wash(wash, cellNumbers(washes[wash] ?? [], size));
  for (const { shape, element } of canvas.drawn) {
    setAttributes(element, { "data-clue-state": states?.[shape.clue ?? -1] });
  }
  const writing = (squares ?? squaresOf(description.givens, grid, characters)).flatMap(
    (square, cell) => {
      const { row, column } = placeOf(cell, size);
      const texts = writingOf(square, frame);
      const transform = `translate(${column * UNIT} ${row * UNIT})`;
      return texts.length > 0 ? [svg("g", { transform }, ...texts)] : [];
    },
  );
  canvas.annotate(...writing);
  setAttributes(canvas.element, {
    class: description.drawn ? "drawing picture own-paper" : "drawing picture",
    viewBox: viewBoxOf(crop ?? description.drawing.bounds),
    ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" }),
  });
  return canvas.element;
}
