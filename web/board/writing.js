// Lays out a square's digit and notes, clear of the corner that a cage total uses.

import { fill, svg } from "../ui/dom.js";
import { label, units } from "./shapes.js";
import { digitsIn, dimensionsOf, spell, tintOf } from "./squares.js";

/** @import { Square } from "./squares.js" */

/** Both as shares of a note's size. */
const CENTRE_PITCH = 0.64;
const BACKING_HEIGHT = 0.96;

/**
 * Where writing may go, as shares of a square. One frame serves a whole board, so that a note is in
 * the same place in every square.
 * @typedef {{ characters: string, left: number, width: number, top: number, height: number, digitY: number, digitSize: number }} Frame
 */

/**
 * @param {import("../engine/protocol.js").Description} description
 * @returns {Frame}
 */
export function frameOf(description) {
  const { characters } = dimensionsOf(description);
  return description.drawing.totals.length > 0
    ? {
        characters,
        left: 0.14,
        width: 0.72,
        top: 0.305,
        height: 0.585,
        digitY: 0.555,
        digitSize: 0.55,
      }
    : {
        characters,
        left: 0.08,
        width: 0.84,
        top: 0.08,
        height: 0.84,
        digitY: 0.5,
        digitSize: 0.64,
      };
}

/**
 * The fixed place of a digit's pencil mark.
 * @param {number} digit
 * @param {Frame} frame
 * @returns {{ x: number, y: number, size: number }}
 */
export function notePlace(digit, frame) {
  const columns = Math.ceil(Math.sqrt(frame.characters.length));
  const rows = Math.ceil(frame.characters.length / columns);
  return {
    x: frame.left + (frame.width * (((digit - 1) % columns) + 0.5)) / columns,
    y: frame.top + (frame.height * (Math.floor((digit - 1) / columns) + 0.5)) / rows,
    size: Math.min(0.27, (frame.height / rows) * 1.19),
  };
}

/**
 * @param {Square} square
 * @param {Frame} frame
 * @param {number} [lit] the digit whose notes stand out
 * @returns {SVGElement[]} placed within a square whose corner is at 0, 0
 */
export function writingOf({ digit, given, corner, centre, tints }, frame, lit) {
  if (digit) {
    const place = { x: 0.5, y: frame.digitY, size: frame.digitSize };
    return [
      label(spell(digit, frame.characters), place, { class: given ? "digit given" : "digit" }),
    ];
  }
  /** @type {SVGElement[]} */
  const backings = [];
  /** @type {(mark: number, place: { x: number, y: number, size: number }, width: number) => string} */
  const back = (mark, place, width) => {
    const tint = tintOf({ tints }, mark);
    const look = [tint && `tinted tint-${tint}`, mark === lit && "lit"].filter(Boolean).join(" ");
    if (look) backings.push(backing(place, width, look));
    return look;
  };
  const notes = digitsIn(corner).map((mark, index, { length }) => {
    const place = centre ? edgePlace(index, length, frame) : notePlace(mark, frame);
    const text = spell(mark, frame.characters);
    const look = back(mark, place, BACKING_HEIGHT);
    return label(text, place, { class: `note ${look}`.trim(), "data-note": text });
  });
  const inner = digitsIn(centre).map((mark, index, { length }) => {
    const place = centrePlace(index, length, frame);
    const attributes = { x: units(place.x), class: back(mark, place, CENTRE_PITCH) || null };
    return svg("tspan", attributes, spell(mark, frame.characters));
  });
  if (centre) {
    const line = label("", centrePlace(0, inner.length, frame), { class: "note centre" });
    notes.push(fill(line, ...spaced(inner, () => svg("tspan", { "font-size": 0 }, " "))));
  }
  return [...backings, ...notes];
}

/**
 * The patch behind a note that stands out.
 * @param {{ x: number, y: number, size: number }} place
 * @param {number} width as a share of the note's size
 * @param {string} look
 * @returns {SVGElement}
 */
function backing({ x, y, size }, width, look) {
  return svg("rect", {
    class: `backing ${look}`,
    x: units(x - (size * width) / 2),
    y: units(y - (size * BACKING_HEIGHT) / 2),
    width: units(size * width),
    height: units(size * BACKING_HEIGHT),
    rx: units(size * width * 0.3),
  });
}

/**
 * Pencil marks keep to the top and bottom of a square that has centre notes too.
 * @param {number} index
 * @param {number} count
 * @param {Frame} frame
 * @returns {{ x: number, y: number, size: number }}
 */
function edgePlace(index, count, frame) {
  const perRow = Math.max(2, Math.ceil(count / 2));
  const margin = 0.12;
  return {
    x: frame.left + margin + ((frame.width - 2 * margin) * (index % perRow)) / (perRow - 1),
    y: frame.top + frame.height * (index < perRow ? 1 / 6 : 5 / 6),
    size: Math.min(0.21, 0.95 / perRow),
  };
}

/**
 * @param {number} index
 * @param {number} count
 * @param {Frame} frame
 * @returns {{ x: number, y: number, size: number }}
 */
function centrePlace(index, count, frame) {
  const size = Math.min(0.27, frame.width / CENTRE_PITCH / count);
  const x = 0.5 + (index - (count - 1) / 2) * size * CENTRE_PITCH;
  return { x, y: frame.top + frame.height / 2, size };
}

/**
 * Keeps notes apart as text, so that voice control reads "1 2" as a square's label does.
 * @param {(Node | string)[]} notes
 * @param {() => Node | string} [space]
 * @returns {(Node | string)[]}
 */
export function spaced(notes, space = () => " ") {
  return notes.flatMap((note, index) => (index > 0 ? [space(), note] : [note]));
}
