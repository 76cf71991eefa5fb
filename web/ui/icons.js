// The icon set: strokes on a 24-unit square.

import { button, svg } from "./dom.js";

const PATHS = {
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  redo: "M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
  erase: "M9 5.5h10a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H9L3 12zM11.5 9.5l5 5m0-5-5 5",
  pencil: "m4 20 1-4.5L16 4.5a2.4 2.4 0 0 1 3.5 3.5l-11 11zM14 6.5l3.5 3.5",
  pen: "M5 17.5V12h7V6.5h7M5 17.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3zM19 6.5a1.5 1.5 0 1 0 3 0 1.5 1.5 0 0 0-3 0z",
  centre:
    "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM9 10.5v3m3-3v3m3-3v3",
  colour:
    "M12 3.5c3.5 4 6 7.2 6 10.8a6 6 0 0 1-12 0c0-3.6 2.5-6.8 6-10.8zM9.3 14.5a2.8 2.8 0 0 0 2.2 2.6",
  hint: "M9 17c0-3-3-3.8-3-7.5a6 6 0 0 1 12 0c0 3.7-3 4.5-3 7.5zM10 20.5h4",
  nudge: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM15.7 8.3l-2 5.4-5.4 2 2-5.4z",
  sum: "M17.5 7.5V5h-11l6 7-6 7h11v-2.5",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  pause: "M7.5 6h2.5v12H7.5zM14 6h2.5v12H14z",
  row: "M3.5 9h17v6h-17zM9.2 9v6m5.6-6v6",
  column: "M9 3.5v17h6v-17zM9 9.2h6m-6 5.6h6",
  box: "M4.5 4.5h15v15h-15zM9.5 4.5v15m5-15v15M4.5 9.5h15m-15 5h15",
  play: "M8 5.5v13l10.5-6.5z",
  back: "m14.5 6-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
  down: "m7 10 5 5 5-5",
  restart: "M4.5 4.5v5h5M4.8 9.5A7.7 7.7 0 1 1 4.5 14",
  settings:
    "M4 7.5h8m5 0h3M4 16.5h3m5 0h8M14.5 5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM9.5 14a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  chart: "M4 20h16M7 16.5v-5M12 16.5V4.5M17 16.5v-8",
  games: "M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM13.5 13.5h6v6h-6z",
  calendar:
    "M6 5.5h12a2 2 0 0 1 2 2V18a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7.5a2 2 0 0 1 2-2zM4 10.5h16M8.5 3.5v4m7-4v4",
  open: "M3.5 7a2 2 0 0 1 2-2h4l2 2.5h7a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2h-13a2 2 0 0 1-2-2z",
  share: "M12 15V3.5M8 7.5l4-4 4 4M5 12v6a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-6",
  download: "M12 4v11.5M8 11.5l4 4 4-4M5 20h14",
  copy: "M10.5 8.5H18a2 2 0 0 1 2 2V18a2 2 0 0 1-2 2h-7.5a2 2 0 0 1-2-2v-7.5a2 2 0 0 1 2-2zM15.5 5a2 2 0 0 0-1.5-1H6a2 2 0 0 0-2 2v8a2 2 0 0 0 1 1.5",
  print: "M7 8.5V4h10v4.5M7 17H4v-6.5a2 2 0 0 1 2-2h12a2 2 0 0 1 2 2V17h-3M7 13.5h10V20H7z",
  book: "M12 6.5C10 5 7 4.7 3.5 5v13c3.5-.3 6.5 0 8.5 1.5 2-1.5 5-1.8 8.5-1.5V5C17 4.7 14 5 12 6.5zm0 0v13",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5.5M12 7.6v.1",
  warning: "M12 4 2.8 19.5h18.4zM12 10v4.5M12 17v.1",
  keyboard:
    "M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM7 10h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14.5h8",
  camera:
    "M5 7.5h2.5L9 5h6l1.5 2.5H19a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V9.5a2 2 0 0 1 2-2zM12 9.7a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20M8 10.5h5M10.5 8v5",
  trash: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * @param {IconName} name
 * @returns {SVGSVGElement}
 */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}

/**
 * A button that shows only an icon.
 * @param {IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onClick
 * @returns {HTMLButtonElement}
 */
export function iconButton(name, label, onClick) {
  return button({ class: "icon-button", "aria-label": label, title: label }, onClick, icon(name));
}
