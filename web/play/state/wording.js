// How the page names games, dates and help taken.

import { isUnderstood, sceneOf } from "../../engine/scene.js";
import { capitalised, counted } from "../../ui/wording.js";
import { STANDARD_SIZE } from "./identity.js";

/** @import { Catalog, Puzzle } from "../../engine/protocol.js" */
/** @import { Imported } from "../saves/backup.js" */
/** @import { Help } from "../saves/records.js" */

/**
 * @param {Puzzle} puzzle
 * @returns {string[]} the types of its clues, with the name of each rule that it defines itself
 */
export function ruleNames({ constraints = [], regions }) {
  const names = constraints.map(({ type, rule }) => (type === "custom" ? String(rule) : type));
  return [...names, ...(regions ? ["jigsaw"] : [])].sort();
}

/**
 * @param {Puzzle} puzzle
 * @returns {string | undefined} a name for its kind, where its clues would be a false or telling one
 */
export function sceneName(puzzle) {
  if (sceneOf(puzzle).fog) return "Fog of war";
  return isUnderstood(puzzle) ? undefined : "Setter’s rules";
}

/**
 * @param {Catalog} catalog
 * @param {readonly string[]} types of the rules in force
 * @returns {string} such as "Killer" or "Thermo + Arrow"
 */
export function variantName({ deals, rules }, types) {
  const wanted = types.length > 0 ? types : ["classic"];
  const names = wanted.map((type) => {
    const variant = deals.variants.find(({ id, rules }) => id === type || rules.includes(type));
    return (variant ?? rules.find((rule) => rule.type === type))?.name ?? capitalised(type);
  });
  const distinct = [...new Set(names)];
  return distinct.length > 2 ? "Mixed rules" : distinct.join(" + ");
}

/**
 * @param {{ grade?: string, size?: number, daily?: string, late?: string }} facts
 * @returns {string[]} such as "Hard", "6×6" and "Daily, 3 May"
 */
export function particulars({ grade, size = STANDARD_SIZE, late, daily = late }) {
  return [
    grade ? capitalised(grade) : "",
    size === STANDARD_SIZE ? "" : `${size}×${size}`,
    daily ? `Daily, ${shortDate(new Date(`${daily}T12:00`))}` : "",
  ].filter(Boolean);
}

/**
 * @param {Date} date
 * @returns {string}
 */
export function shortDate(date) {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}

/**
 * @param {Help} help
 * @returns {string} such as "2 hints, 1 check"
 */
export function helpTaken({ hints, nudges, checks }) {
  const kinds = Object.entries({ hint: hints, nudge: nudges, check: checks });
  const taken = kinds.filter(([, count]) => count > 0);
  return taken.map(([noun, count]) => counted(count, noun)).join(", ") || "no help";
}

/**
 * @param {Imported} imported
 * @returns {string}
 */
export function importSummary({ games, results, drafts, rules, copies }) {
  const kinds = Object.entries({ game: games, time: results, draft: drafts, rule: rules });
  const added = kinds.filter(([, count]) => count > 0).map(([noun, count]) => counted(count, noun));
  if (added.length === 0) return "Everything in the file is already here.";
  const summary = `Added ${new Intl.ListFormat("en-GB").format(added)}.`;
  if (copies === 0) return summary;
  return `${summary} Both copies are kept of ${copies} that differed from yours.`;
}

/**
 * A descriptive field of a puzzle, which other programs may have filled with anything.
 * @param {unknown} field
 * @returns {string}
 */
export function textOf(field) {
  return typeof field === "string" ? field.trim() : "";
}
