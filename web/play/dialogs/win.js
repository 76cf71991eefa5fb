// The end of a game.

import { openDialog } from "../../ui/dialog.js";
import { button, html } from "../../ui/dom.js";
import { resultOf } from "../saves/records.js";
import { backupOffer } from "../saves/safekeeping.js";
import { formatTime } from "../state/clock.js";
import { dayOf, streaks } from "../state/daily.js";
import { bestTime } from "../state/times.js";
import { helpTaken, particulars } from "../state/wording.js";
import { openNewGameDialog } from "./new-game.js";
import { entry, figures } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Result } from "../saves/records.js" */
/** @import { Table } from "../table/table.js" */

const WINS_BETWEEN_BACKUPS = 10;

/**
 * @param {App} app
 * @param {Table} table
 */
export function openWinDialog(app, { session, helper }) {
  const { game } = session;
  if (!game.finished) return;
  const result = resultOf(game, game.finished);
  const results = app.library.results();
  const best = bestTime(results, result);
  const order = game.deal && { ...game.deal, seed: undefined };
  if (order) app.dealer.prepare(order);

  /** @param {() => void} action */
  const closeAnd = (action) => () => {
    dialog.close();
    action();
  };
  const another = closeAnd(() => (order ? app.deal(order) : openNewGameDialog(app)));
  const record = [
    html(
      "div",
      { class: "trophy" },
      html(
        "p",
        { class: "eyebrow" },
        [result.title || result.variant, ...particulars(result)].join(" · "),
      ),
      html("p", { class: "final-time" }, formatTime(result.time)),
      html("p", { class: "verdict" }, verdict(result, results)),
    ),
    figures({
      Hints: result.help.hints,
      "Best time": best === undefined ? "–" : formatTime(best),
      ...(result.daily && { "Day streak": streaks(results, dayOf(new Date())).current }),
    }),
    result.late && html("p", { class: "muted" }, "A daily solved late does not count in a streak."),
    entry(
      { name: "Watch the replay", detail: "See where the time went" },
      closeAnd(() => helper.watchReplay()),
    ),
    results.length % WINS_BETWEEN_BACKUPS === 1 && backupOffer(app.library.store),
  ];
  const wasPlayed = game.index > 0;
  const dialog = openDialog({
    title: "Solved",
    kind: "win",
    body: wasPlayed ? record : [html("p", {}, "This grid came complete, so no time is recorded.")],
    actions: [
      wasPlayed &&
        !session.description.why &&
        button(
          {},
          closeAnd(() => helper.walkThrough()),
          "Walk through it",
        ),
      button({ class: "button primary" }, another, order ? "Play another" : "Choose a game"),
    ],
  });
  dialog.closed.then(() => app.dealer.forget());
  session.signal.addEventListener("abort", dialog.close);
}

/**
 * @param {Result} result
 * @param {readonly Result[]} results
 * @returns {string}
 */
function verdict(result, results) {
  const earlier = results.filter(({ finished }) => finished < result.finished);
  const record = bestTime(earlier, result);
  const help = `with ${helpTaken(result.help)}`;
  if (!result.ranked) return `Solved ${help}. Practice, repeats and head starts set no records.`;
  return record !== undefined && result.time < record ? `A new best, ${help}.` : `Solved ${help}.`;
}
