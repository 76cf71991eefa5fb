// A game's checkpoints, to return to or delete.

import { picture } from "../board/picture.js";
import { entry } from "../play/dialogs/parts.js";
import { formatTime } from "../play/state/clock.js";
import { playOf } from "../play/state/play.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";

/** @import { Checkpoint } from "../play/saves/records.js" */
/** @import { Table } from "../play/table/table.js" */

/** @param {Table} table */
export function openCheckpoints(table) {
  const { session } = table;

  /** @param {Checkpoint} checkpoint */
  function row(checkpoint) {
    const { position } = playOf(session.play.start, [checkpoint.changes]);
    const filled = position.filter(({ digit }) => digit).length;
    const time = formatTime(checkpoint.time);
    const before = html(
      "span",
      { class: "thumbnail" },
      picture(session.description, { squares: position }),
    );
    const detail = `Squares filled: ${filled} of ${position.length}`;
    const goBack = () => {
      dialog.close();
      table.returnTo(checkpoint);
    };
    const remove = () => {
      session.dropCheckpoint(checkpoint);
      element.remove();
      if (session.checkpoints.length === 0) dialog.close();
      else dialog.element.querySelector("h2")?.focus();
    };
    const element = html(
      "div",
      { class: "game-row" },
      entry({ name: `Return to ${time}`, detail, before, after: false }, goBack),
      iconButton("trash", `Delete the checkpoint at ${time}`, remove),
    );
    return element;
  }

  const dialog = openDialog({
    title: "Checkpoints",
    kind: "checkpoints",
    body: [
      html("div", { class: "stack" }, ...session.checkpoints.toReversed().map(row)),
      html("p", { class: "muted" }, "Returning is one move, so Undo brings back what you tried."),
    ],
  });
}
