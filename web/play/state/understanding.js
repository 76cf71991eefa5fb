// What the page says of a puzzle that it does not wholly understand, and of fog. Pure.

import { counted } from "../../ui/wording.js";

/** @import { Description, Puzzle } from "../../engine/protocol.js" */

/** @param {string[]} items */
const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/**
 * @param {Description} description
 * @param {boolean} [brief] to fit a line or two
 * @returns {[lead: string, rest: string]}
 */
export function understanding({ why, rules, unread = {}, fogged, answered }, brief = false) {
  const judge = answered
    ? "Your grid is checked against the setter’s answer."
    : "It came without its answer, so a full grid cannot be confirmed.";
  if (why) return ["No hints", `This is no sudoku, since ${why}. ${judge}`];
  const { sentences = [], marks = [], rules: others = [] } = unread;
  // To name or count the marks would say what the fog hides.
  const drawn =
    marks.length > 0 && (fogged || (brief && marks.length > 1)) ? ["some marks"] : marks;
  const words =
    sentences.length > 0 ? [counted(sentences.length, brief ? "sentence" : "marked sentence")] : [];
  const known = listed(rules.map(({ name }) => name));
  const line = `Hints use ${known}. Not read: ${listed([...words, ...drawn, ...others])}.`;
  return ["Partly understood", brief ? line : `${line} ${judge}`];
}

/**
 * @param {Puzzle} puzzle
 * @returns {string}
 */
export function fogRule({ fog, solution }) {
  const cause = solution ? "A right digit" : "Any digit";
  return fog && "triggers" in fog
    ? `Fog hides some clues. ${cause} may lift some of it.`
    : `Fog hides some clues. ${cause} lifts it from its own square and the eight round it.`;
}
