// A variant's example, close up.

import { picture } from "../../board/picture.js";
import { cellNumbers, placeOf } from "../../board/squares.js";
import { request } from "../../engine/client.js";
import { fill, html } from "../../ui/dom.js";
import { report } from "../trouble.js";

/** @import { Bounds, Description, Variant } from "../../engine/protocol.js" */

const FEWEST_SQUARES_ACROSS = 2.6;
/** How far a picture reaches beyond the middle of a clue's outermost square. */
const REACH = 0.7;
const NEAR = 3.3;

/** @type {Map<string, Description>} */
const examples = new Map();

/**
 * @param {Variant} variant
 * @returns {HTMLElement} empty until the engine has drawn it
 */
export function variantPicture(variant) {
  const frame = html("span", { class: "variant-picture" });
  exampleOf(variant).then(
    (example) => fill(frame, picture(example, { crop: closeUp(example) })),
    report,
  );
  return frame;
}

/**
 * @param {Variant} variant
 * @returns {Promise<Description>}
 */
async function exampleOf({ id, example }) {
  const description = examples.get(id) ?? (await request("describe", { puzzle: example }));
  examples.set(id, description);
  return description;
}

/**
 * The square round an example's first clue, with any number outside the grid; or the whole grid.
 * @param {Description} description
 * @returns {Bounds}
 */
function closeUp({ size, clues, drawing }) {
  const middles = cellNumbers(clues[0]?.cells ?? [], size).map((cell) => {
    const { row, column } = placeOf(cell, size);
    return { x: column + 0.5, y: row + 0.5 };
  });
  if (middles.length === 0) return drawing.bounds;
  const labels = drawing.shapes.flatMap((shape) => {
    return shape.kind === "label" && shape.clue === 0 && shape.layer !== "outline" ? [shape] : [];
  });
  // A clue outside the grid spans a whole line, of which the near end is enough.
  const [mark] = labels;
  const near = middles.filter(
    ({ x, y }) => !mark || Math.max(Math.abs(x - mark.x), Math.abs(y - mark.y)) < NEAR,
  );
  const [across, down] = /** @type {const} */ (["x", "y"]).map((axis) => {
    const places = [...near, ...labels].map((point) => point[axis]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    return { middle: (least + most) / 2, length: most - least + 2 * REACH };
  });
  const side = Math.max(FEWEST_SQUARES_ACROSS, across.length, down.length);
  return { x: across.middle - side / 2, y: down.middle - side / 2, width: side, height: side };
}
