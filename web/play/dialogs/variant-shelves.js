// The kinds of puzzle that can be dealt, sorted onto shelves so that only a few show at a time.

/** @import { InputKind, Variant } from "../../engine/protocol.js" */

/** @typedef {{ id: string, name: string, variants: Variant[] }} Shelf */

/** The catalog lists the commonest first. */
const POPULAR = 6;

/** @type {Record<InputKind, string>} */
const SHELF_OF = {
  line: "Lines",
  "circled-line": "Lines",
  area: "Areas",
  square: "Marks",
  edge: "Marks",
  corner: "Marks",
  diagonal: "Outside",
  side: "Outside",
  switch: "Grid",
};

/**
 * @param {readonly Variant[]} variants
 * @returns {Shelf[]} the popular ones, then all by where their clues go
 */
export function shelvesOf(variants) {
  const byPlace = [...new Set(Object.values(SHELF_OF))].map((name) => {
    return { id: name, name, variants: variants.filter(({ input }) => SHELF_OF[input] === name) };
  });
  return [{ id: "Popular", name: "Popular", variants: variants.slice(0, POPULAR) }, ...byPlace];
}
