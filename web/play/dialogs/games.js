// The games in progress, and those lately solved.

import { picture } from "../../board/picture.js";
import { startOf } from "../../board/squares.js";
import { request } from "../../engine/client.js";
import { section } from "../../ui/controls.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { fill, html } from "../../ui/dom.js";
import { icon, iconButton } from "../../ui/icons.js";
import { gridUnderFog, headingOf } from "../saves/records.js";
import { backupOffer } from "../saves/safekeeping.js";
import { formatTime, withPenalties } from "../state/clock.js";
import { playOf } from "../state/play.js";
import { particulars, shortDate } from "../state/wording.js";
import { entry } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Game } from "../saves/records.js" */

/** @param {App} app */
export function openGamesDialog(app) {
  const { library } = app;
  /** @param {Game} game */
  const isOnTable = (game) => game.id === app.table?.session.game.id;

  /** @param {Game} game */
  function row(game) {
    const heading = headingOf(game);
    const name = [heading.title || heading.variant, ...particulars(heading)].join(" · ");
    const { elapsed, played } = library.clock(game);
    const time = formatTime(withPenalties(game.finished?.elapsed ?? elapsed, game.help));
    const isOpen = isOnTable(game);
    const paused = !game.finished && library.sitting(game).paused;
    const when = isOpen ? "open now" : shortDate(new Date(played));
    const detail = [time, paused && "paused", when].filter(Boolean).join(" · ");
    const before = paused
      ? html("span", { class: "thumbnail paused" }, icon("pause"))
      : thumbnail(game);
    const resume = () => {
      dialog.close();
      if (!isOpen) app.resume(game);
    };
    const remove = async () => {
      const text = `“${name}” and its moves will be gone for good. Recorded times are kept.`;
      if (!(await confirmDialog({ title: "Delete this game?", text, confirm: "Delete" }))) return;
      library.removeGame(game.id);
      element.remove();
    };
    const element = html(
      "div",
      { class: "game-row" },
      entry({ name, detail, before, after: false }, resume),
      !isOpen && iconButton("trash", `Delete ${name}`, remove),
    );
    return element;
  }

  /** @type {(title: string, games: Game[]) => HTMLElement | false} */
  const list = (title, games) => games.length > 0 && section(title, ...games.map(row));
  const games = library.games().filter((game) => isOnTable(game) || !library.isUntouched(game));
  const dialog = openDialog({
    title: "My games",
    body: [
      list(
        "In progress",
        games.filter(({ finished }) => !finished),
      ),
      list(
        "Solved lately",
        games.filter(({ finished }) => finished),
      ),
      html("p", { class: "muted" }, "Games are saved in this browser."),
      backupOffer(library.store),
    ],
  });
}

/**
 * @param {Game} game
 * @returns {HTMLElement}
 */
function thumbnail(game) {
  const { puzzle, moves, index } = game;
  const frame = html("span", { class: "thumbnail" });
  request("describe", { puzzle, grid: gridUnderFog(game) }).then(
    (description) => {
      const { position } = playOf(startOf(description), moves, index);
      const squares = position.map((square) => ({ ...square, corner: 0, centre: 0 }));
      fill(frame, picture(description, { squares }));
    },
    // The row serves without its picture, and opening it reports the cause.
    () => frame.remove(),
  );
  return frame;
}
