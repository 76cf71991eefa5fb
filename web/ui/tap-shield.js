// When a tap opens or closes a dialog, the second half of a double tap must not press whatever has
// just come under the finger.

import { html } from "./dom.js";

const DOUBLE_TAP_MILLISECONDS = 500;

/** @type {MouseEvent | undefined} */
let recentTap;
let forgetting = 0;
/** @type {HTMLElement | undefined} */
let shield;

addEventListener("click", remember, { capture: true });

/** @param {MouseEvent} click */
function remember(click) {
  // A key's click has no place.
  recentTap = click.detail > 0 ? click : undefined;
  // A timer waits for the click's own handlers, however slow the device.
  clearTimeout(forgetting);
  forgetting = setTimeout(() => {
    recentTap = undefined;
  }, DOUBLE_TAP_MILLISECONDS);
}

/**
 * Covers the place of a tap just made, for a moment. The rest of the page answers at once.
 * @param {Element} host the top dialog, outside which nothing can be touched, or else the body
 */
export function shieldLastTap(host) {
  shield?.remove();
  if (!recentTap) return;
  const cover = html("div", { class: "tap-shield", popover: "manual" });
  cover.style.translate = `${recentTap.clientX}px ${recentTap.clientY}px`;
  // It must not take the focus either.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  host.append(cover);
  // As a popover it reaches past the dialog's edge, over the backdrop.
  cover.showPopover?.();
  cover.animate([], DOUBLE_TAP_MILLISECONDS).onfinish = () => cover.remove();
  shield = cover;
}
