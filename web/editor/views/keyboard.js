// The editor's keys, and the dialog that lists them.

import { ARROW_STEPS } from "../../board/selection.js";
import { isDialogOpen, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { characterOf } from "../../ui/keys.js";

/** @import { Bench } from "../bench.js" */

const KEYS_EXPLAINED = [
  ["Arrows", "Move"],
  ["Shift + arrows", "Drag"],
  ["Space", "Choose the square, as a click does"],
  ["Digits", "Type a given, a region, or the clue’s number"],
  ["Enter", "Finish the clue; after a cage, go to the next free square"],
  ["Backspace", "Take back a digit"],
  ["Delete", "Delete the clue; so does a right click"],
  ["Esc", "Let go of the clue"],
  ["[ ] or Page Up, Page Down", "The tool before or after"],
  ["Ctrl + Z, Ctrl + Y", "Undo, redo"],
];

/** @type {Partial<Record<string, number>>} */
const TOOL_STEPS = { "[": -1, "]": 1, PageUp: -1, PageDown: 1 };

export function openKeysDialog() {
  const rows = KEYS_EXPLAINED.flatMap(([keys, effect]) => [
    html("dt", {}, html("kbd", {}, keys)),
    html("dd", {}, effect),
  ]);
  openDialog({ title: "Keys", body: [html("dl", { class: "key-list" }, ...rows)] });
}

/**
 * @param {KeyboardEvent} event
 * @param {Bench} bench
 */
function undoAction(event, bench) {
  const letter = characterOf(event).toUpperCase();
  if (letter === "Y" || (letter === "Z" && event.shiftKey)) return () => bench.redo();
  return letter === "Z" ? () => bench.undo() : undefined;
}

/**
 * Keys that a focused button would have a use for.
 * @param {KeyboardEvent} event
 * @param {Bench} bench
 */
function boardAction({ key, shiftKey }, bench) {
  const step = ARROW_STEPS[key];
  if (step) return () => bench.act(() => bench.step(step, shiftKey));
  if (key === " ") return () => bench.use((tool, cursor) => tool.tap(cursor, shiftKey));
  return key === "Enter" ? () => bench.finish() : undefined;
}

/**
 * @param {KeyboardEvent} event
 * @param {Bench} bench
 * @param {string[]} toolOrder
 */
function typingAction(event, bench, toolOrder) {
  const toolStep = TOOL_STEPS[event.key];
  if (toolStep) {
    /** @param {string} id */
    const beside = (id) => toolOrder.at((toolOrder.indexOf(id) + toolStep) % toolOrder.length);
    return () => bench.use(({ id }) => bench.chooseTool(beside(id) ?? id));
  }
  const character = characterOf(event).toUpperCase();
  if (/^[\dA-G]$/.test(character)) return () => bench.type(character);
  if (event.key === "Backspace") return () => bench.use((tool, cursor) => tool.backspace(cursor));
  if (event.key === "Delete") return () => bench.use((tool, cursor) => tool.remove(cursor));
  return event.key === "Escape" ? () => bench.cancel() : undefined;
}

/**
 * @param {Bench} bench
 * @param {{ toolOrder: string[], returnToBoard: () => void }} page
 */
export function watchKeyboard(bench, { toolOrder, returnToBoard }) {
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.defaultPrevented || isDialogOpen() || !(target instanceof Element)) return;
    if (target.matches("input[type=text], input[type=range], textarea, select")) return;
    if (event.altKey) return;
    const onBoard = target === document.body || target.closest(".board") !== null;
    const action =
      event.ctrlKey || event.metaKey
        ? undoAction(event, bench)
        : (onBoard && boardAction(event, bench)) || typingAction(event, bench, toolOrder);
    if (!action) return;
    event.preventDefault();
    action();
    if (target === document.body) returnToBoard();
  });
}
