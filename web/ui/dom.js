// Builds elements without parsing markup, so that a puzzle's text can only ever be text.

import { capitalised } from "./wording.js";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Sets attributes that differ; `false`, `null` and `undefined` remove one, `true` sets it empty.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) {
      element.removeAttribute(name);
    } else {
      const text = value === true ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
}

/**
 * Replaces an element's children, leaving out those that are absent.
 * @template {Element} T
 * @param {T} element
 * @param {...Child} children
 * @returns {T}
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  return fill(element, ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  return fill(element, ...children);
}

/**
 * @param {Attributes} attributes its class is `button` unless one is given
 * @param {(event: MouseEvent) => unknown} onClick
 * @param {...Child} children
 * @returns {HTMLButtonElement}
 */
export function button(attributes, onClick, ...children) {
  const element = html("button", { type: "button", class: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * An element that the page's HTML is known to hold.
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element "${id}".`);
  return element;
}

/**
 * What to tell the player about something thrown.
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  return capitalised(error instanceof Error ? error.message : String(error));
}
