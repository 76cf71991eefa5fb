// The keyboard, at a glance.

import { openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { dataTable } from "./parts.js";

const KEYS = [
  ["Write a digit", "1–9", "A–G"],
  ["With Digit first, write the chosen digit", "Enter"],
  ["Move", "Arrows"],
  ["Select more", "Shift+arrows", "Ctrl+A"],
  ["Erase", "Delete", "Backspace"],
  ["Notes on or off", "N"],
  ["One note", "Shift+digit"],
  ["One centre note", "Ctrl+digit"],
  ["Digits, notes, centre, colour", "Z", "X", "C", "V"],
  ["The next of those four", "Space"],
  ["The next colour for notes", "K"],
  ["Pen: lines, edges, circles, crosses", "L"],
  ["Draw with the pen", "Shift+arrows", "Enter"],
  ["Letters, until Esc", "W"],
  ["Undo", "U", "Ctrl+Z"],
  ["Redo", "R", "Ctrl+Y"],
  ["Set a checkpoint", "M"],
  ["Return to the checkpoint", "J"],
  ["Hint, for 30 seconds", "H"],
  ["Nudge", "T"],
  ["Sums", "S"],
  ["Zoom in, zoom out", "+", "−"],
  ["Pause", "P"],
  ["Close or deselect", "Esc"],
];

export function openKeysDialog() {
  const rows = KEYS.map(([action, ...keys]) => [
    action,
    html("span", { class: "keys" }, ...keys.map((key) => html("kbd", {}, key))),
  ]);
  openDialog({ title: "Keys", body: [dataTable(["To", "Press"], rows)] });
}
