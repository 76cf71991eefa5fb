// Streaks, times and the history of solved games.

import { section } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { button, fill, html } from "../../ui/dom.js";
import { formatTime } from "../state/clock.js";
import { dayOf, streaks } from "../state/daily.js";
import { timesByClass } from "../state/times.js";
import { helpTaken, particulars, shortDate } from "../state/wording.js";
import { dataTable, figures } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Result } from "../saves/records.js" */

const FIRST_RESULTS_SHOWN = 30;

/** @param {App} app */
export function openStatisticsDialog({ library }) {
  const results = library.results();
  const { current, longest } = streaks(results, dayOf(new Date()));
  const times = timesByClass(results).map(({ example, solved, best, median }) => [
    [example.variant, ...particulars({ grade: example.grade, size: example.size })].join(" · "),
    String(solved),
    formatTime(best),
    formatTime(median),
  ]);
  const history = html(
    "div",
    { class: "stack" },
    historyTable(results.slice(0, FIRST_RESULTS_SHOWN)),
  );
  if (results.length > FIRST_RESULTS_SHOWN) {
    history.append(button({}, () => fill(history, historyTable(results)), "Show all"));
  }
  openDialog({
    title: "Statistics",
    body: [
      figures({ Solved: results.length, "Day streak": current, "Longest streak": longest }),
      times.length > 0 && section("Times", dataTable(["Board", "Solved", "Best", "Median"], times)),
      results.length > 0
        ? section("History", history)
        : html("p", { class: "muted" }, "Your times will appear here once you solve a board."),
    ],
  });
}

/**
 * @param {Result[]} results
 * @returns {HTMLElement}
 */
function historyTable(results) {
  const rows = results.map((result) => [
    html(
      "span",
      {},
      [result.title || result.variant, ...particulars(result)].join(" · "),
      html("small", {}, helpTaken(result.help)),
    ),
    shortDate(new Date(result.finished)),
    formatTime(result.time),
  ]);
  return dataTable(["Game", "Date", "Time"], rows);
}
