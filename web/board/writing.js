// Lays out a square's digit and notes, clear of the corner that a cage total uses.

import { fill, svg } from "../ui/dom.js";
import { label } from "./shapes.js";
import { digitsIn, dimensionsOf, spell, textsIn } from "./squares.js";

/** @import { Square } from "./squares.js" */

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
 * @returns {SVGTextElement[]} placed within a square whose corner is at 0, 0
 */
export function writingOf({ digit, given, corner, centre }, frame) {
  if (digit) {
    const place = { x: 0.5, y: frame.digitY, size: frame.digitSize };
    return [
      label(spell(digit, frame.characters), place, { class: given ? "digit given" : "digit" }),
    ];
  }
  const marks = digitsIn(corner);
  const notes = marks.map((mark, index) => {
    const place = centre ? edgePlace(index, marks.length, frame) : notePlace(mark, frame);
    const text = spell(mark, frame.characters);
    return label(text, place, { class: "note", "data-note": text });
  });
  return centre ? [...notes, centreNote(centre, frame)] : notes;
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
 * @param {number} mask
 * @param {Frame} frame
 * @returns {SVGTextElement}
 */
function centreNote(mask, frame) {
  const text = textsIn(mask, frame.characters).join("");
  const size = Math.min(0.27, (frame.width * 1.65) / text.length);
  const note = label(
    "",
    { x: 0.5, y: frame.top + frame.height / 2, size },
    { class: "note centre" },
  );
  const digits = spaced([...text], () => svg("tspan", { "font-size": 0 }, " "));
  return fill(note, ...digits);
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
