// Makes a row of buttons one tab stop, with the arrow keys to move along it.

/** @type {Partial<Record<string, number>>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {HTMLElement[]} buttons
 * @param {HTMLElement | undefined} chosen the one that Tab reaches
 */
export function setTabStop(buttons, chosen) {
  for (const button of buttons) button.tabIndex = button === chosen ? 0 : -1;
}

/** @param {HTMLElement} row its buttons may come and go */
export function roveWithin(row) {
  row.addEventListener("keydown", (event) => {
    const buttons = [...row.querySelectorAll("button")];
    const index = buttons.findIndex((button) => button.contains(document.activeElement));
    const step = STEPS[event.key] ?? { Home: -index, End: -index - 1 }[event.key];
    if (step === undefined || index < 0) return;
    event.preventDefault();
    const next = buttons.at((index + step) % buttons.length);
    setTabStop(buttons, next);
    next?.focus();
  });
}
