// Today's board for each grade.

import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { counted } from "../../ui/wording.js";
import { formatTime } from "../state/clock.js";
import { dailyDeal, dayOf, streaks } from "../state/daily.js";
import { helpTaken } from "../state/wording.js";
import { entry } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Order } from "../state/address.js" */

/**
 * @param {App} app
 * @param {(order: Order) => void} start
 * @returns {HTMLElement}
 */
export function dailyList({ catalog, library }, start) {
  const now = new Date();
  const today = dayOf(now);
  const results = library.results();
  const begun = library.games().filter(({ daily, moves }) => daily === today && moves.length > 0);
  const entries = catalog.grades.map(({ id, name }, rank) => {
    const result = results.findLast(({ daily, grade }) => daily === today && grade === id);
    const progress = begun.some(({ deal }) => deal?.grade === id) ? "In progress" : "Not started";
    const detail = result
      ? `Solved in ${formatTime(result.time)}, ${helpTaken(result.help)}`
      : progress;
    const pips = catalog.grades.map((_, pip) => html("i", { class: pip <= rank && "lit" }));
    const before = html("span", { class: "pips" }, ...pips);
    const after = result && html("span", { class: "done" }, icon("check"));
    return entry({ name, detail, before, after }, () => {
      start(dailyDeal(dayOf(new Date()), id));
    });
  });
  const { current } = streaks(results, today);
  const date = now.toLocaleDateString(undefined, {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  const streak = current > 0 ? `Streak: ${counted(current, "day")}` : "Solve one to start a streak";
  return html(
    "div",
    { class: "stack" },
    html("div", { class: "dateline" }, html("h3", {}, date), html("p", { class: "muted" }, streak)),
    html("div", { class: "entries" }, ...entries),
  );
}
