// Printing. styles/print.css lays the page out as one sheet.

import { openDialog } from "../../ui/dialog.js";
import { button, html } from "../../ui/dom.js";

/** @import { Session } from "../session.js" */

/**
 * Prints at once if the board is untouched, and otherwise asks whether to leave the writing on it.
 * @param {Session} session
 */
export function printPuzzle({ play, description }) {
  if (play.index === 0) {
    print();
    return;
  }
  /** @param {boolean} blank */
  const printAs = (blank) => {
    dialog.close();
    const { classList } = document.body;
    classList.toggle("print-blank", blank);
    addEventListener("afterprint", () => classList.remove("print-blank"), { once: true });
    print();
  };
  const dialog = openDialog({
    title: "Print",
    body: [
      html("p", {}, "The puzzle and its rules go on one sheet."),
      description.fogged &&
        html("p", {}, "Even a blank sheet shows all that you have lifted from the fog."),
    ],
    actions: [
      button({}, () => printAs(false), "With my digits"),
      button({ class: "button primary" }, () => printAs(true), "Blank"),
    ],
  });
}
