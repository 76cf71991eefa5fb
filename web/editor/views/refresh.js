// Lets a view redraw only what an action changed, so that focus and scrolling stay put.

/**
 * @template {unknown[]} Inputs
 * @template Result
 * @param {(...inputs: Inputs) => Result} draw
 * @returns {(...inputs: Inputs) => Result} runs `draw` only when an input is not the last one
 */
export function whenChanged(draw) {
  /** @type {{ inputs: Inputs, result: Result } | undefined} */
  let last;
  return (...inputs) => {
    if (!last || inputs.some((input, index) => input !== last?.inputs[index])) {
      last = { inputs, result: draw(...inputs) };
    }
    return last.result;
  };
}

/**
 * Sets text only if it differs, since a live region speaks at every change.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
