// What a key means, on any keyboard layout.

import { ARROW_STEPS } from "../../board/selection.js";
import { digitValues } from "../../board/squares.js";
import { characterOf } from "../../ui/keys.js";

/** @import { Mode } from "./moves.js" */

/**
 * @typedef {"apply" | "undo" | "redo" | "hint" | "nudge" | "sums" | "pause" | "escape"
 *   | "select-all" | "next-mode" | "pen" | "letters" | "checkpoint" | "return"
 *   | "next-tint"} Command
 */
/**
 * @typedef {{ type: "digit", digit: number, mode?: Mode, toggle?: boolean }
 *   | { type: "erase", toggle?: boolean }
 *   | { type: "step", rows: number, columns: number, adding: boolean }
 *   | { type: "zoom", factor: number }
 *   | { type: "mode", mode: Mode }
 *   | { type: Command }} Intent
 */
/**
 * @typedef {Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey"
 *   | "getModifierState">} Keystroke
 */

/** @type {Partial<Record<string, Intent>>} */
const PLAIN_KEYS = {
  backspace: { type: "erase" },
  delete: { type: "erase" },
  0: { type: "erase" },
  enter: { type: "apply" },
  escape: { type: "escape" },
  " ": { type: "next-mode" },
  "+": { type: "zoom", factor: 1.5 },
  "=": { type: "zoom", factor: 1.5 },
  "-": { type: "zoom", factor: 1 / 1.5 },
  u: { type: "undo" },
  r: { type: "redo" },
  h: { type: "hint" },
  t: { type: "nudge" },
  s: { type: "sums" },
  p: { type: "pause" },
  m: { type: "checkpoint" },
  j: { type: "return" },
  k: { type: "next-tint" },
  l: { type: "pen" },
  w: { type: "letters" },
  n: { type: "mode", mode: "corner" },
  z: { type: "mode", mode: "digit" },
  x: { type: "mode", mode: "corner" },
  c: { type: "mode", mode: "centre" },
  v: { type: "mode", mode: "colours" },
};

/** @type {Partial<Record<string, Intent>>} */
const CONTROL_KEYS = { z: { type: "undo" }, y: { type: "redo" }, a: { type: "select-all" } };

/**
 * @param {Keystroke} stroke
 * @param {string} characters the board's digits, which come before any shortcut
 * @returns {Intent | undefined}
 */
export function intentOf(stroke, characters) {
  if (stroke.altKey) return undefined;
  const character = characterOf(stroke);
  const control = stroke.ctrlKey || stroke.metaKey;
  const step = ARROW_STEPS[character];
  if (step) return { type: "step", ...step, adding: stroke.shiftKey || control };
  const name = character.toLowerCase();
  if (control && name === "z" && stroke.shiftKey) return { type: "redo" };
  if (control && !/^\d$/.test(name)) return CONTROL_KEYS[name];
  const [digit] = character.length === 1 ? digitValues(character, characters) : [0];
  if (digit === 0) return PLAIN_KEYS[name];
  // Cmd and a digit is left to the browser, which changes tab.
  if (stroke.metaKey) return undefined;
  if (control) return { type: "digit", digit, mode: "centre" };
  return isShifted(stroke) ? { type: "digit", digit, mode: "corner" } : { type: "digit", digit };
}

/**
 * @param {Keystroke} stroke
 * @returns {boolean} whether Shift is held for more than reaching the digit, as AZERTY needs
 */
function isShifted(stroke) {
  const typesDigit = /^\d$/.test(stroke.key);
  if (!stroke.code.startsWith("Numpad")) return stroke.shiftKey && !typesDigit;
  // Windows hides Shift on the number pad, and sends the key's other meaning instead.
  return stroke.shiftKey || (!typesDigit && stroke.getModifierState("NumLock"));
}
