// Pieces that several of the game's dialogs are made of.

import { button, html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import { Child } from "../../ui/dom.js" */

/**
 * A wide button with a name, a line of detail and something at either end.
 * @param {{ name: string, detail: string, before?: Child, after?: Child }} content
 * @param {() => unknown} onClick
 * @returns {HTMLButtonElement}
 */
export function entry({ name, detail, before, after }, onClick) {
  const words = html(
    "span",
    { class: "entry-words" },
    html("strong", {}, name),
    html("small", {}, detail),
  );
  return button({ class: "entry" }, onClick, before, words, after ?? icon("forward"));
}

/**
 * A row of large figures.
 * @param {Record<string, string | number>} values by name
 * @returns {HTMLElement}
 */
export function figures(values) {
  const tiles = Object.entries(values).map(([name, value]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, String(value))),
  );
  return html("dl", { class: "figures" }, ...tiles);
}

/**
 * @param {string[]} headings
 * @param {Child[][]} rows each starts with its own heading
 * @returns {HTMLElement}
 */
export function dataTable(headings, rows) {
  const head = html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text)));
  const body = rows.map(([first, ...rest]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, first),
      ...rest.map((cell) => html("td", {}, cell)),
    ),
  );
  return html("table", { class: "data" }, html("thead", {}, head), html("tbody", {}, ...body));
}
