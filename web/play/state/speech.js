// Squares and cages in words, for screen readers and the line under the board.

import { digitsIn, placeOf, spell, textsIn, tintOf } from "../../board/squares.js";
import { counted } from "../../ui/wording.js";
import { tally } from "./layout.js";

/** @import { Square } from "../../board/squares.js" */
/** @import { Check } from "../../engine/protocol.js" */
/** @import { Layout, PlacedClue } from "./layout.js" */
/** @import { Position } from "./play.js" */

export const COLOUR_NAMES = "grey green purple orange red yellow blue teal brown".split(" ");

/** @type {{ name: string, speak: (note: string) => string }[]} the colours of single notes */
export const TINTS = [
  { name: "Blue notes", speak: (note) => `note ${note} is blue` },
  { name: "Orange notes", speak: (note) => `note ${note} is orange` },
  { name: "Green notes", speak: (note) => `note ${note} is green` },
  { name: "Pink notes", speak: (note) => `note ${note} is pink` },
];

/**
 * @param {PlacedClue} clue a cage
 * @param {Position} position
 * @returns {string} such as "7 left in 2 squares"
 */
export function remainder({ cage, cells }, position) {
  const { total, empty } = tally(position, cells);
  const left = (cage?.sum ?? 0) - total;
  if (left < 0) return `${-left} over`;
  if (empty > 0) return `${left} left in ${counted(empty, "square")}`;
  return left === 0 ? "full" : `${left} short`;
}

/**
 * @param {Square} square
 * @param {string} [characters]
 * @returns {string}
 */
export function contents({ digit, given, corner, centre, colours, tints }, characters) {
  const colourNames = digitsIn(colours).map((colour) => COLOUR_NAMES[colour - 1]);
  const [outer, inner] = [corner, centre].map((mask) => textsIn(mask, characters).join(" "));
  const parts = [
    digit ? `${given ? "given " : ""}${spell(digit, characters)}` : "empty",
    corner && `notes ${[outer, inner].join(" ").trim()}`,
    centre && (corner ? `of which ${inner} in the centre` : `centre notes ${inner}`),
    ...digitsIn(corner | centre).map((note) => {
      return TINTS[tintOf({ tints }, note) - 1]?.speak(spell(note, characters));
    }),
    colours && `coloured ${colourNames.join(" and ")}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * Everything that a sighted player can tell about a square.
 * @param {number} cell
 * @param {{ layout: Layout, position: Position, states: Check["clues"], remarks: string[] }} board
 * @returns {string}
 */
export function squareSpeech(cell, { layout, position, states, remarks }) {
  const { row, column } = placeOf(cell, layout.size);
  const clues = layout.cluesAt[cell].map((clue) => {
    const state = states[clue.index] ?? "open";
    const sum = clue.cage?.sum;
    const words =
      typeof sum === "number"
        ? `Cage of ${counted(clue.cells.length, "square")}, total ${sum}, ${remainder(clue, position)}`
        : `${clue.label}, square ${clue.cells.indexOf(cell) + 1} of ${clue.cells.length}`;
    return state === "open" ? words : `${words}, ${state}`;
  });
  const place = `Row ${row + 1}, column ${column + 1}, ${contents(position[cell], layout.characters)}`;
  const sight = layout.fogged.has(cell) ? ["In fog"] : layout.glimpsesAt[cell];
  return [place, ...clues, ...sight, ...remarks].join(". ");
}
