// What every tool answers to. Mouse, finger and keyboard all arrive as these few actions.

import { hitsAt } from "../hit-test.js";

/** @import { InputKind } from "../../engine/protocol.js" */
/** @import { Draft } from "../draft.js" */
/** @import { Aim } from "../hit-test.js" */
/** @import { Point } from "../placing.js" */
/** @typedef {Promise<void> | void} Done */

/**
 * What a tool is given to work with.
 * @typedef {object} Kit
 * @property {Draft} draft
 * @property {(tool: string) => InputKind} inputOf
 * @property {(text: string) => void} warn
 */

export class Tool {
  /** @type {readonly number[]} the squares that show as selected */
  marks = [];
  #inputOf;

  /**
   * @param {string} id
   * @param {Kit} kit
   */
  constructor(id, { draft, inputOf }) {
    this.id = id;
    this.draft = draft;
    this.#inputOf = inputOf;
  }

  /**
   * @param {Aim} aim
   * @param {string} [only] the tool whose clues to look for
   */
  hitsAt(aim, only) {
    return hitsAt(this.draft.description, this.#inputOf, aim, only);
  }

  /** @returns {string} what to do next */
  get advice() {
    return "";
  }

  /** @returns {string | undefined} why the work in hand is not in the puzzle */
  get problem() {
    return undefined;
  }

  /**
   * Whether typing this character means anything.
   * @param {string} _character
   */
  accepts(_character) {
    return false;
  }

  /**
   * @param {number} _cell
   * @param {boolean} _adding
   * @param {Point} [_point] absent from the keyboard
   * @returns {Done}
   */
  tap(_cell, _adding, _point) {}

  /**
   * @param {Point} _point in the margin
   * @returns {Done}
   */
  tapOutside(_point) {}

  /**
   * @param {number} _cell where the drag began
   * @param {boolean} _adding
   * @returns {Done}
   */
  beginDrag(_cell, _adding) {}

  /**
   * @param {number} _cell
   * @returns {Done}
   */
  drag(_cell) {}

  /** @returns {Done} */
  endDrag() {}

  /**
   * An arrow key moved the cursor.
   * @param {number} cursor
   */
  moveTo(cursor) {
    this.marks = [cursor];
  }

  /**
   * @param {string} _character one that the tool accepts
   * @param {number} _cursor
   * @returns {Done}
   */
  type(_character, _cursor) {}

  /**
   * @param {number} cursor
   * @returns {Done}
   */
  backspace(cursor) {
    return this.remove(cursor);
  }

  /**
   * @param {number} _cursor
   * @returns {Done}
   */
  remove(_cursor) {}

  /**
   * Finishes the work in hand.
   * @param {number} cursor
   * @returns {Promise<number>} where the cursor goes next
   */
  async finish(cursor) {
    this.letGo();
    return cursor;
  }

  /** Leaves the work in hand, to turn to something else. */
  letGo() {
    this.cancel();
  }

  /** Leaves the work in hand because the setter said so. */
  cancel() {
    this.marks = [];
  }
}
