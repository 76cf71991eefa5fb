// The drawing of a puzzle, with room for washes under its grid lines and marks over them.

import { fill, setAttributes, svg } from "../ui/dom.js";
import { areaPath, borderPath, drawShape, UNIT, units } from "./shapes.js";

/** @import { Description } from "../engine/protocol.js" */
/** @import { Shape } from "../engine/protocol.js" */

/** Ways to tint squares, lowest first. */
export const WASHES = /** @type {const} */ ([
  "peer",
  "complete",
  "equal",
  "region",
  "counted",
  "focus",
  "selected",
  "impossible",
]);

/** Washes that also have a border, so that they do not rely on colour. */
const BORDERED = /** @type {const} */ (["region", "focus", "selected"]);

/** @typedef {typeof WASHES[number]} Wash */

export class Canvas {
  /** @type {{ shape: Shape, element: SVGElement }[]} */
  drawn;
  /** Under the clues: for colouring squares. */
  underlay = svg("g");
  /** Over the clues: for anything else. Lengths are in `UNIT`s. */
  overlay = svg("g");
  /** @type {SVGSVGElement} */
  element;
  #washes = new Map(WASHES.map((wash) => [wash, svg("path", { class: `wash ${wash}` })]));
  /** @type {Map<Wash, SVGPathElement>} */
  #borders = new Map(BORDERED.map((wash) => [wash, svg("path", { class: `border ${wash}` })]));
  #size;

  /** @param {Description} description */
  constructor({ size, drawing, clues }) {
    this.#size = size;
    this.drawn = drawing.shapes.map((shape) => {
      const element = drawShape(shape);
      setAttributes(element, { "data-rule": clues[shape.clue ?? -1]?.type });
      return { shape, element };
    });
    /** @param {string} name */
    const layer = (name) => {
      const members = this.drawn.filter(({ shape }) => shape.layer === name);
      return svg("g", { class: `layer-${name}` }, ...members.map(({ element }) => element));
    };
    this.element = svg(
      "svg",
      { class: "drawing", viewBox: viewBoxOf(drawing.bounds) },
      svg("rect", { class: "fill-paper", width: size * UNIT, height: size * UNIT }),
      layer("shade"),
      this.underlay,
      layer("line"),
      ...this.#washes.values(),
      layer("grid"),
      ...this.#borders.values(),
      layer("outline"),
      layer("mark"),
      this.overlay,
    );
  }

  /**
   * @param {Wash} wash
   * @param {readonly number[]} cells
   */
  wash(wash, cells) {
    this.#washes.get(wash)?.setAttribute("d", areaPath(cells, this.#size));
    this.#borders.get(wash)?.setAttribute("d", borderPath(cells, this.#size));
  }

  /** @param {...SVGElement} elements */
  annotate(...elements) {
    fill(this.overlay, ...elements);
  }
}

/**
 * @param {{ x: number, y: number, width: number, height: number }} bounds in squares
 * @returns {string}
 */
export function viewBoxOf({ x, y, width, height }) {
  return [x, y, width, height].map(units).join(" ");
}
