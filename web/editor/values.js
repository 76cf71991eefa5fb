// A clue's totals, digits and choices, held as the text that the setter typed.

import { digitText, digitValue } from "../board/squares.js";

/** @import { Constraint, RuleField } from "../engine/protocol.js" */
/** @import { ToolRule as Rule } from "./own/definitions.js" */
/** @typedef {Record<string, string>} Values By field name; empty when a field is not set. */

const LONGEST_NUMBER = 6;

/**
 * @param {Rule} rule
 * @param {Partial<Constraint>} [constraint] without one, the values of a new clue
 * @returns {Values}
 */
export function valuesOf(rule, constraint = {}) {
  /** @param {RuleField} field */
  const textOf = ({ name, required, options }) => {
    const value = constraint[name] ?? (required ? options?.[0] : undefined) ?? "";
    return Array.isArray(value) ? value.map(digitText).join("") : String(value);
  };
  return Object.fromEntries(rule.fields.map((field) => [field.name, textOf(field)]));
}

/**
 * @param {Rule} rule
 * @param {Values} values
 * @returns {Record<string, unknown>} the fields that are set, as the native format has them
 */
export function fieldsOf(rule, values) {
  /** @param {RuleField} field */
  const parse = ({ name, kind }) => {
    if (kind === "number") return Number(values[name]);
    return kind === "digits" ? [...values[name]].map(digitValue) : values[name];
  };
  const set = rule.fields.filter(({ name }) => values[name]);
  return Object.fromEntries(set.map((field) => [field.name, parse(field)]));
}

/**
 * @param {Rule} rule
 * @param {Values} values
 */
export function missingField(rule, values) {
  return rule.fields.find(({ name, required }) => required && !values[name]);
}

/**
 * The field that typing on the board goes to.
 * @param {Rule} rule
 */
export function typedField(rule) {
  return rule.fields.find(({ kind }) => kind !== "choice");
}

/**
 * Text with everything taken out that a field cannot hold.
 * @param {RuleField} field
 * @param {string} text
 * @param {number} size
 */
export function tidied({ kind }, text, size) {
  if (kind === "choice") return text;
  if (kind === "number") return text.replace(/\D/g, "").slice(0, LONGEST_NUMBER);
  const digits = [...text].map(digitValue).filter((digit) => digit <= size);
  return digits.map(digitText).join("");
}
