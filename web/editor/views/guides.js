// What is drawn over the board to help a setter aim: never part of the puzzle.

import { borderPath, units } from "../../board/shapes.js";
import { digitsUpTo, digitText, placeOf } from "../../board/squares.js";
import { svg } from "../../ui/dom.js";
import { diagonalsFrom, isOutside, isPath } from "../placing.js";
import { ClueTool } from "../tools/clue-tool.js";
import { RegionTool } from "../tools/region-tool.js";

/** @import { Description, InputKind } from "../../engine/protocol.js" */
/** @import { Tool } from "../tools/tool.js" */

/**
 * @param {ClueTool} tool
 * @returns {SVGElement[]} a line through the marks, with a ring on each that begins it
 */
function pathGuide({ marks, circle, draft: { size } }) {
  const points = marks.map((cell) => {
    const { row, column } = placeOf(cell, size);
    return [units(column + 0.5), units(row + 0.5)];
  });
  const rings = points.slice(0, circle).map(([cx, cy]) => svg("circle", { cx, cy, r: units(0.2) }));
  return [
    svg("g", { class: "guide-path" }, svg("polyline", { points: points.join(" ") }), ...rings),
  ];
}

/**
 * @param {InputKind} input
 * @param {Description} description
 * @returns {SVGElement} a target at each place in the margin where a clue can go
 */
function marginGuide(input, { size, drawing }) {
  const inked = drawing.shapes.flatMap((shape) => {
    const isCentred = shape.kind === "label" || shape.kind === "circle";
    return isCentred ? [`${Math.floor(shape.y)} ${Math.floor(shape.x)}`] : [];
  });
  const lines = [-1, ...digitsUpTo(size + 1).map((number) => number - 1)];
  const inMargin = (/** @type {number} */ line) => line < 0 || line === size;
  const places = lines.flatMap((row) => lines.map((column) => ({ row, column })));
  const targets = places.flatMap((place) => {
    const { row, column } = place;
    const middle = `M${units(column + 0.5)} ${units(row + 0.5)}`;
    if (input === "side") {
      const isFree = inMargin(row) !== inMargin(column) && !inked.includes(`${row} ${column}`);
      return isFree ? [`${middle}m-9 0h18m-9-9v18`] : [];
    }
    if (!inMargin(row) && !inMargin(column)) return [];
    return diagonalsFrom(place, size).map(({ rows: y, columns: x }) => {
      return `${middle}m${14 * x} ${14 * y}l${20 * x} ${20 * y}m${-12 * x} 0h${12 * x}v${-12 * y}`;
    });
  });
  return svg("path", { class: "guide-targets", d: targets.join("") });
}

/**
 * @param {RegionTool} tool
 * @returns {SVGElement}
 */
function regionGuide({ map, draft: { size } }) {
  const cells = [...Array.from(map).keys()];
  const regions = digitsUpTo(size).map((region) =>
    cells.filter((cell) => map[cell] === digitText(region)),
  );
  const borders = [cells, ...regions].map((region) => borderPath(region, size));
  return svg("path", { class: "guide-regions", d: borders.join("") });
}

/**
 * @param {Tool} tool
 * @returns {SVGElement[]}
 */
export function guidesFor(tool) {
  if (tool instanceof RegionTool) return [regionGuide(tool)];
  if (!(tool instanceof ClueTool)) return [];
  const { input } = tool.rule;
  if (isOutside(input)) return [marginGuide(input, tool.draft.description)];
  return isPath(input) && tool.sketch?.open ? pathGuide(tool) : [];
}
