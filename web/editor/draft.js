// A puzzle being set, with its undo history. The engine accepts each version before it is kept.

import { solvesAlike } from "./edits.js";

/** @import { Description, Puzzle } from "../engine/protocol.js" */

/**
 * @typedef {object} Version
 * @property {Puzzle} puzzle
 * @property {string} [painting] a map of regions that the puzzle cannot take yet
 */

export class Draft {
  /** @type {Version[]} */
  #versions;
  #index = 0;
  /** @type {unknown} */
  #lastGroup;
  #describe;

  /**
   * @param {Version} version
   * @param {Description} description of that version
   * @param {(puzzle: Puzzle) => Promise<Description>} describe
   */
  constructor(version, description, describe) {
    this.#versions = [version];
    this.description = description;
    this.#describe = describe;
  }

  get version() {
    return this.#versions[this.#index];
  }

  get puzzle() {
    return this.version.puzzle;
  }

  get constraints() {
    return this.puzzle.constraints ?? [];
  }

  get size() {
    return this.description.size;
  }

  get canUndo() {
    return this.#index > 0;
  }

  get canRedo() {
    return this.#index < this.#versions.length - 1;
  }

  /**
   * Fails, and changes nothing, if the engine refuses the new version.
   * @param {Partial<Version>} changes
   * @param {unknown} [group] edits in a row that share a group are undone as one
   */
  async edit(changes, group) {
    const next = { ...this.version, ...changes };
    if (JSON.stringify(next) === JSON.stringify(this.version)) return;
    await this.#describeNext(next);
    if (group === undefined || group !== this.#lastGroup) this.#index += 1;
    this.#versions.splice(this.#index, Number.POSITIVE_INFINITY, next);
    this.#lastGroup = group;
  }

  async undo() {
    if (this.canUndo) await this.#moveTo(this.#index - 1);
  }

  async redo() {
    if (this.canRedo) await this.#moveTo(this.#index + 1);
  }

  /** @param {number} index */
  async #moveTo(index) {
    await this.#describeNext(this.#versions[index]);
    this.#index = index;
    this.#lastGroup = undefined;
  }

  /** @param {Version} next */
  async #describeNext({ puzzle }) {
    if (!solvesAlike(puzzle, this.puzzle)) this.description = await this.#describe(puzzle);
  }
}
