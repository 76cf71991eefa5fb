// The rules in force, in words.

import { openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { textOf } from "../state/wording.js";

/** @import { Session } from "../session.js" */

/**
 * @param {Session} session
 * @returns {HTMLElement}
 */
export function rulesList({ description, game }) {
  const setters = textOf(game.puzzle.rules);
  const rules = [
    ...description.rules,
    ...(setters ? [{ name: "From the setter", text: setters }] : []),
  ];
  const items = rules.map(({ name, text }) => html("li", {}, html("strong", {}, name), " ", text));
  return html("ul", { class: "rules-list" }, ...items);
}

/** @param {Session} session */
export function openRulesDialog(session) {
  const [title, author] = [session.game.puzzle.title, session.game.puzzle.author].map(textOf);
  const credit = [title, author && `by ${author}`].filter(Boolean).join(" ");
  openDialog({
    title: "Rules",
    body: [credit && html("p", { class: "muted" }, credit), rulesList(session)],
  });
}
