// Turns a mouse, pen or finger on the board into squares pressed and dragged over.

import { cellAt } from "./squares.js";

/** A drag enters a square only this near its middle, so that a diagonal misses the squares beside it. */
const DRAG_RADIUS = 0.45;
/** How finely a fast drag is traced, in squares. */
const TRACE_STEP = 0.25;

/**
 * @typedef {object} PointerHandlers
 * @property {(cell: number, adding: boolean, point?: { x: number, y: number }) => void} press
 *   `adding` while Shift, Ctrl or Cmd is held; `point` is in squares
 * @property {(cell: number) => void} drag
 * @property {(point: { x: number, y: number }) => void} [trace] each place that a drag passes
 * @property {(cancelled: boolean) => void} [release] `cancelled` if it became a pinch
 */

/**
 * @param {import("./board.js").Board} board
 * @param {PointerHandlers} handlers
 * @returns {() => void} cancels the press in hand, if there is one
 */
export function watchPointer(board, { press, drag, trace, release }) {
  const { element, size, rows } = board;
  /** @type {{ id: number, cell: number, x: number, y: number } | undefined} */
  let held;

  /** @param {boolean} cancelled */
  const finish = (cancelled) => {
    if (!held) return;
    held = undefined;
    release?.(cancelled);
  };

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) finish(true);
    const point = board.pointAt(event);
    const cell = cellAt(point, size, rows);
    if (cell === undefined || event.button !== 0 || !event.isPrimary) return;
    held = { id: event.pointerId, cell, ...point };
    element.setPointerCapture(event.pointerId);
    press(cell, event.shiftKey || event.ctrlKey || event.metaKey, point);
  });

  element.addEventListener("pointermove", (event) => {
    if (held?.id !== event.pointerId) return;
    const end = board.pointAt(event);
    const steps = Math.ceil(Math.hypot(end.x - held.x, end.y - held.y) / TRACE_STEP);
    for (let step = 1; step <= steps; step += 1) {
      const x = held.x + ((end.x - held.x) * step) / steps;
      const y = held.y + ((end.y - held.y) * step) / steps;
      trace?.({ x, y });
      const cell = cellAt({ x, y }, size, rows);
      if (cell === undefined || cell === held.cell) continue;
      if (Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) > DRAG_RADIUS) continue;
      held.cell = cell;
      drag(cell);
    }
    Object.assign(held, end);
  });

  /** @param {PointerEvent} event */
  const letGo = (event) => {
    if (held?.id === event.pointerId) finish(event.type === "pointercancel");
  };
  element.addEventListener("pointerup", letGo);
  element.addEventListener("pointercancel", letGo);

  // Chromium takes a quick drag for a fling, and swallows the next tap as the one that stops it.
  element.addEventListener("touchmove", (event) => {
    if (event.touches.length === 1 && event.cancelable) event.preventDefault();
  });

  // Assistive technology activates a square with a click that no pointer made.
  element.addEventListener("click", (event) => {
    const cell = event.target instanceof HTMLElement ? board.cells.indexOf(event.target) : -1;
    if (event.detail !== 0 || cell < 0) return;
    press(cell, false);
    release?.(false);
  });

  return () => finish(true);
}
