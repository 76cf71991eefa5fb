// The way into web/extras, which is loaded only when some of it is wanted.

import { loadPart } from "../ui/on-demand.js";

/** @param {boolean} [unasked] */
export function loadExtras(unasked) {
  return loadPart(import("../extras/extras.js"), "extras/extras.css", unasked);
}
