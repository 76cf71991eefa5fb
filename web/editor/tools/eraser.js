// Takes givens and clues away, whatever their rule.

import { cellName, digitValue } from "../../board/squares.js";
import { withGivens, withoutClue } from "../edits.js";
import { Tool } from "./tool.js";

/** @import { Point } from "../placing.js" */

export class Eraser extends Tool {
  get advice() {
    return "Choose a square to take away its given, or else its smallest clue.";
  }

  /** @param {number} cell */
  async tap(cell) {
    const { description, puzzle, size } = this.draft;
    if (digitValue(description.givens[cell])) {
      await this.draft.edit({ puzzle: withGivens(puzzle, [cell], 0) });
      return;
    }
    const [smallest] = [...description.clues.entries()]
      .filter(([, { cells }]) => cells.includes(cellName(cell, size)))
      .reverse()
      .sort(([, one], [, other]) => one.cells.length - other.cells.length);
    await this.#removeClue(smallest?.[0]);
  }

  /** @param {Point} point */
  tapOutside({ x, y }) {
    const number = this.draft.description.drawing.shapes.findLast(
      (shape) => shape.kind === "label" && Math.hypot(shape.x - x, shape.y - y) < 0.6,
    );
    return this.#removeClue(number?.clue);
  }

  /** @param {number} cursor */
  remove(cursor) {
    return this.tap(cursor);
  }

  /** @param {number | undefined} clue */
  async #removeClue(clue) {
    if (clue !== undefined) await this.draft.edit({ puzzle: withoutClue(this.draft.puzzle, clue) });
  }
}
