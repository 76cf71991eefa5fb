// Form controls shared by the dialogs.

import { html } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

let groupsMade = 0;

/**
 * A row of radio buttons that look like chips.
 * @template {string | number} Id
 * @param {string} legend
 * @param {{ id: Id, name: string, disabled?: boolean }[]} options
 * @param {Id} chosen
 * @param {(id: Id) => unknown} onChoose
 * @returns {HTMLFieldSetElement}
 */
export function choices(legend, options, chosen, onChoose) {
  groupsMade += 1;
  const chips = options.map(({ id, name, disabled }) => {
    const input = html("input", {
      type: "radio",
      name: `choices-${groupsMade}`,
      value: id,
      checked: id === chosen,
      disabled,
    });
    input.addEventListener("change", () => onChoose(id));
    return html("label", { class: "chip" }, input, html("span", {}, name));
  });
  return html(
    "fieldset",
    { class: "choices" },
    html("legend", {}, legend),
    html("div", { class: "chips" }, ...chips),
  );
}

/**
 * A labelled switch.
 * @param {{ name: string, text?: string, disabled?: boolean }} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @returns {HTMLLabelElement}
 */
export function toggle({ name, text, disabled }, checked, onChange) {
  const input = html("input", {
    type: "checkbox",
    role: "switch",
    class: "switch",
    checked,
    disabled,
  });
  input.addEventListener("change", () => onChange(input.checked));
  const words = html("span", {}, name, text && html("small", {}, text));
  return html("label", { class: "toggle" }, words, input);
}

/**
 * A boxed warning or error.
 * @param {"warning" | "error"} kind
 * @param {string} text
 * @returns {HTMLElement}
 */
export function callout(kind, text) {
  return html("p", { class: `callout ${kind}` }, icon("warning"), html("span", {}, text));
}

/**
 * A titled part of a dialog.
 * @param {string} title
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export function section(title, ...children) {
  return html("div", { class: "section" }, html("h3", {}, title), ...children);
}
