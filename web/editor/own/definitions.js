// The rules that a puzzle defines for itself: their tools, and changes to them. Pure.

import { revised } from "../edits.js";

/** @import { Constraint, Definition, Puzzle, Rule } from "../../engine/protocol.js" */
/** @typedef {Omit<Rule, "example"> & { rule?: string }} ToolRule `rule` names a definition. */

const CUSTOM = "custom";
const FORMAT_WITH_DEFINITIONS = 2;

/**
 * The tool that a rule, a constraint or a described clue belongs to. All of a setter's own rules
 * share one type, so their names tell them apart.
 * @param {{ type: string, rule?: unknown, name?: unknown }} thing
 */
export function toolIdOf({ type, rule, name }) {
  return type === CUSTOM ? `${type}:${rule ?? name}` : type;
}

/**
 * The fields that say which rule a clue is of.
 * @param {ToolRule} toolRule
 * @returns {Constraint}
 */
export function bareClue({ type, rule }) {
  return rule === undefined ? { type } : { type, rule };
}

/**
 * A definition as the catalog would list it.
 * @param {Definition} definition
 * @returns {ToolRule}
 */
export function ruleOf({ name, text, placement, squares = {}, label }) {
  const { max = null, min = placement === "square" || max === 1 ? 1 : 2 } = squares;
  return {
    type: CUSTOM,
    rule: name,
    name,
    text,
    input: placement,
    squares: { min, max },
    fields: label ? [{ name: "label", label, kind: "number", required: true }] : [],
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {string | undefined} name
 */
export function definitionOf({ definitions = [] }, name) {
  return definitions.find((definition) => definition.name === name);
}

/**
 * @param {Constraint} constraint
 * @returns {Constraint[][]} those of an either-or clue
 */
function optionsOf({ type, options }) {
  return type === "either" && Array.isArray(options) ? options : [];
}

/**
 * @param {Constraint} constraint
 * @param {string} name
 * @returns {boolean}
 */
function uses(constraint, name) {
  const inner = optionsOf(constraint).flat();
  const isOwn = constraint.type === CUSTOM && constraint.rule === name;
  return isOwn || inner.some((clue) => uses(clue, name));
}

/**
 * @param {Puzzle} puzzle
 * @param {string} name
 */
export function cluesOf({ constraints = [] }, name) {
  return constraints.filter((constraint) => uses(constraint, name));
}

/**
 * Whether a rule's clues can follow a change to it. They cannot move, or make up a number.
 * @param {Definition} old
 * @param {Definition} next
 */
export function keepsClues(old, next) {
  return old.placement === next.placement && (!next.label || !!old.label);
}

/**
 * @param {Constraint} constraint
 * @param {Definition} old
 * @param {Definition} next
 * @returns {Constraint}
 */
function following(constraint, old, next) {
  if (!uses(constraint, old.name)) return constraint;
  if (constraint.type !== CUSTOM) {
    const options = optionsOf(constraint).map((clues) => {
      return clues.map((clue) => following(clue, old, next));
    });
    return { ...constraint, options };
  }
  const { label, ...unlabelled } = constraint;
  return { ...(next.label ? constraint : unlabelled), rule: next.name };
}

/**
 * Adds a rule, or changes one and its clues. A new rule of the whole grid is switched on.
 * @param {Puzzle} puzzle
 * @param {Definition} next
 * @param {string} [replaced] the name that it had
 */
export function withDefinition(puzzle, next, replaced) {
  const { definitions = [], constraints = [] } = puzzle;
  const old = definitionOf(puzzle, replaced);
  const switchedOn = next.placement === "switch" ? [bareClue(ruleOf(next))] : [];
  const followed = old && keepsClues(old, next) ? old : undefined;
  /** @param {Constraint} clue */
  const follow = (clue) => (followed ? following(clue, followed, next) : clue);
  const drawing = puzzle.drawing?.map((mark) => ({ ...mark, means: mark.means?.map(follow) }));
  return revised(puzzle, {
    ...(drawing && { drawing }),
    format: Math.max(puzzle.format ?? 1, FORMAT_WITH_DEFINITIONS),
    definitions: old ? definitions.with(definitions.indexOf(old), next) : [...definitions, next],
    constraints: followed
      ? constraints.map(follow)
      : [...constraints.filter((clue) => !old || !uses(clue, old.name)), ...switchedOn],
  });
}

/**
 * Removes a rule and its clues.
 * @param {Puzzle} puzzle
 * @param {string} name
 */
export function withoutDefinition(puzzle, name) {
  const definitions = puzzle.definitions?.filter((definition) => definition.name !== name);
  return revised(puzzle, {
    definitions: definitions?.length ? definitions : undefined,
    constraints: puzzle.constraints?.filter((clue) => !uses(clue, name)),
  });
}
