// New game: any board that can be dealt, today's boards, or practice.

import { choices } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { button, fill, html } from "../../ui/dom.js";
import { dailyList } from "./daily.js";
import { OrderForm } from "./order-form.js";
import { practiceList } from "./practice.js";

/** @import { App } from "../app.js" */
/** @import { Order } from "../state/address.js" */

/** @typedef {"deal" | "daily" | "practice"} Tab */

/** @type {{ id: Tab, name: string }[]} */
const TABS = [
  { id: "deal", name: "Any board" },
  { id: "daily", name: "Daily" },
  { id: "practice", name: "Practice" },
];

/** How long a choice must stand before its board is dealt in advance. */
const SETTLE_MILLISECONDS = 400;

/**
 * @param {App} app
 * @param {Tab} [firstTab]
 */
export function openNewGameDialog(app, firstTab = "deal") {
  let settling = 0;
  /** @param {Order} order */
  const prepare = (order) => {
    clearTimeout(settling);
    settling = setTimeout(() => app.dealer.prepare(order), SETTLE_MILLISECONDS);
  };
  /** @type {(order: Order, daily?: string) => void} */
  const start = (order, daily) => {
    app.deal(order, daily);
    dialog.close();
  };
  const game = app.table?.session.game;
  const form = new OrderForm(app.catalog, game?.deal ?? app.settings.values.order, prepare);
  const dealChosen = () => {
    app.settings.change({ order: form.order });
    start(form.order);
  };
  const deal = button({ class: "button primary" }, dealChosen, "Deal");
  const content = html("div");

  /** @param {Tab} tab */
  function show(tab) {
    deal.hidden = tab !== "deal";
    if (tab === "deal") prepare(form.order);
    const lists = { daily: dailyList, practice: practiceList };
    fill(content, tab === "deal" ? form.element : lists[tab](app, start));
  }

  const tabs = choices("Kind of game", TABS, firstTab, show);
  tabs.classList.add("tabs");
  const inProgress = game && !game.finished && game.moves.length > 0;
  const promise = html("p", { class: "muted" }, "This game is kept in My games.");
  const dialog = openDialog({
    title: "New game",
    kind: "wide new-game",
    body: [tabs, content],
    actions: [inProgress && promise, deal],
  });
  show(firstTab);
  dialog.closed.then(() => {
    clearTimeout(settling);
    app.dealer.forget();
  });
}
