// The drawing of a puzzle, with room for washes under its grid lines and marks over them.

import { fill, setAttributes, svg } from "../ui/dom.js";
import { areaPath, borderPath, drawShape, UNIT, units } from "./shapes.js";
import { dimensionsOf } from "./squares.js";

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

let fogsMade = 0;

export class Canvas {
  /** @type {{ shape: Shape, element: SVGElement }[]} */
  drawn;
  /** Under the clues: for colouring squares. */
  underlay = svg("g");
  /** Over the clues: for anything else. Lengths are in `UNIT`s. */
  overlay = svg("g");
  /** @type {SVGSVGElement} */
  element;
  /** @type {SVGElement | undefined} */
  fog;
  #washes = new Map(WASHES.map((wash) => [wash, svg("path", { class: `wash ${wash}` })]));
  /** @type {Map<Wash, SVGPathElement>} */
  #borders = new Map(BORDERED.map((wash) => [wash, svg("path", { class: `border ${wash}` })]));
  #size;

  /** @param {Description} description */
  constructor(description) {
    const { drawing, clues } = description;
    const { size, rows } = dimensionsOf(description);
    this.#size = size;
    this.drawn = drawing.shapes.map((shape) => {
      const element = drawShape(shape);
      setAttributes(element, { "data-rule": clues[shape.clue ?? -1]?.type });
      return { shape, element };
    });
    // The fog covers the shapes before it. Colours and washes go over it, so those shapes are cut.
    const fogAt = drawing.shapes.findIndex(({ fill }) => fill === "fog");
    this.fog = this.drawn[fogAt]?.element;
    const clip = this.fog && clipOutside(this.fog);
    /** @param {string} name */
    const layer = (name) => {
      /** @param {Canvas["drawn"]} drawn */
      const members = (drawn) =>
        drawn.flatMap(({ shape, element }) => (shape.layer === name ? [element] : []));
      const cut =
        clip &&
        svg("g", { "clip-path": `url(#${clip.id})` }, ...members(this.drawn.slice(0, fogAt)));
      return svg("g", { class: `layer-${name}` }, cut, ...members(this.drawn.slice(fogAt + 1)));
    };
    this.element = svg(
      "svg",
      { class: "drawing", viewBox: viewBoxOf(drawing.bounds) },
      svg("rect", { class: "fill-paper", width: size * UNIT, height: rows * UNIT }),
      layer("shade"),
      clip,
      this.fog,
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
 * @param {SVGElement} fog
 * @returns {SVGClipPathElement}
 */
function clipOutside(fog) {
  fogsMade += 1;
  const d = `M-1e4-1e4h2e4v2e4h-2e4z${fog.getAttribute("d")}`;
  return svg("clipPath", { id: `fog-${fogsMade}` }, svg("path", { d, "clip-rule": "evenodd" }));
}

/**
 * @param {{ x: number, y: number, width: number, height: number }} bounds in squares
 * @returns {string}
 */
export function viewBoxOf({ x, y, width, height }) {
  return [x, y, width, height].map(units).join(" ");
}
