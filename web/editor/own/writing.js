// From what a setter has typed in the form to a definition. Pure.

/** @import { Definition, InputKind, Look } from "../../engine/protocol.js" */

/**
 * Whether the setter decides how many squares such a clue has.
 * @param {InputKind} placement
 */
export function hasLength(placement) {
  return ["area", "line", "circled-line", "diagonal"].includes(placement);
}

/**
 * Whether a rule may limit that number. One clue in squares can mark several.
 * @param {InputKind} placement
 */
export function hasBounds(placement) {
  return hasLength(placement) || placement === "square";
}

/**
 * The parts of a look that show in the drawing.
 * @param {Pick<Definition, "placement" | "look">} definition
 * @returns {(keyof Look)[]}
 */
export function partsOfLook({ placement, look: { marked = "none" } = {} }) {
  if (placement === "switch") return [];
  if (!hasLength(placement)) return ["colour", "shape"];
  if (placement === "circled-line") return ["colour", "pattern", "shape"];
  return marked === "none"
    ? ["colour", "pattern", "marked"]
    : ["colour", "pattern", "marked", "shape"];
}

/** @param {string} [text] */
function oneLine(text = "") {
  return text.replace(/\s+/g, " ").trim();
}

/**
 * Leaves out what is blank, and what the placement has no use for. The form holds on to both, in
 * case the setter goes back.
 * @param {Definition} written
 * @returns {Definition}
 */
export function tidied(written) {
  const { name, text, hint, placement, squares = {}, label, look = {}, logic } = written;
  const isBounded = (squares.min ?? squares.max) !== undefined;
  const shown = partsOfLook(written).flatMap((part) => (look[part] ? [[part, look[part]]] : []));
  const definition = {
    name: oneLine(name),
    text: oneLine(text),
    hint: oneLine(hint) || undefined,
    placement,
    squares: isBounded && hasBounds(placement) ? squares : undefined,
    label: (placement !== "switch" && oneLine(label)) || undefined,
    look: shown.length > 0 ? Object.fromEntries(shown) : undefined,
    logic,
  };
  return JSON.parse(JSON.stringify(definition));
}

/**
 * An expression in three parts, of which the second is the word or sign at a fault.
 * @param {string} expression
 * @param {number} at a character, from 0
 * @returns {[string, string, string]} the second is empty if the fault is at the end
 */
export function splitAtFault(expression, at) {
  const before = [...expression].slice(0, at).join("");
  const rest = expression.slice(before.length);
  const [culprit = ""] = /^(\w+|[=!<>&|]+|.)/su.exec(rest) ?? [];
  return [before, culprit, rest.slice(culprit.length)];
}
