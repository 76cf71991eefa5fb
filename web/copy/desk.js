// The state of the copying screen, and all that the player can do to it. It touches no element.

import { messageOf } from "../ui/dom.js";
import { isBlank, tallyOf } from "./copy.js";
import {
  areaAt,
  areBeside,
  cageAt,
  drawCage,
  setDigit,
  setTotal,
  settle,
  strokedCage,
  toggleEdge,
  totalsFor,
  uncage,
} from "./edits.js";
import { Proofreader } from "./proofreader.js";

/** @import { Concern, Copy } from "./copy.js" */
/** @import { Draft } from "./draft.js" */

/** @typedef {"cage" | "edge" | "given" | "own"} Tool */

/** Fires `change` when anything has changed. */
export class Desk extends EventTarget {
  /** @type {Tool} */
  tool = "cage";
  cursor = 0;
  /** Whether the cursor's square is selected. Until it is, the pad offers ways to begin. */
  isWorking = false;
  /** @type {number[]} the squares under a drag that has not ended */
  stroke = [];
  /** The first figures of a total. */
  typed = "";
  /** Why the last action failed. */
  trouble = "";
  isReading = false;
  showsPicture = true;
  /** Whether Play has been pressed since the last edit. */
  isEager = false;
  proofreader = new Proofreader(() => this.#changed());
  #slipsPassed = 0;

  /** @param {Draft} draft */
  constructor(draft) {
    super();
    this.draft = draft;
    this.#review();
    this.#turnTo(this.copy.doubts[0]);
  }

  get copy() {
    return this.draft.copy;
  }

  /** @returns {readonly number[]} */
  get selected() {
    const { copy, stroke, cursor } = this;
    if (stroke.length > 0) return strokedCage(copy, stroke).cells;
    if (!this.isWorking) return [];
    return this.tool === "cage" ? areaAt(copy, cursor) : [cursor];
  }

  /** @returns {boolean} whether the picture's doubts come before the engine's verdict */
  get isDoubting() {
    const { doubts } = this.copy;
    return doubts.length > 0 && (!this.isEager || doubts.some(({ kind }) => kind === "owner"));
  }

  /** @returns {Concern | undefined} what the player is being asked to look at */
  get concern() {
    const { doubts } = this.copy;
    if (this.isDoubting) {
      const asked = this.isEager ? doubts.filter(({ kind }) => kind === "owner") : doubts;
      const here = asked.filter(({ cells }) => cells.includes(this.cursor));
      return (
        here.find((doubt) => this.#toolFor(doubt, this.cursor) === this.tool) ?? here[0] ?? asked[0]
      );
    }
    const slips = this.proofreader.verdict?.slips ?? [];
    // No slip need be sought in a copy that is not finished.
    if (this.copy.cages.length > 0 && !tallyOf(this.copy).isComplete) return undefined;
    return slips[this.#slipsPassed % slips.length];
  }

  /** @returns {number[]} the totals or digits that the selection can take */
  get choices() {
    const { copy, tool, cursor } = this;
    return totalsFor(tool === "cage" ? areaAt(copy, cursor).length : 1, copy.size);
  }

  /** @param {Partial<Pick<Desk, "tool" | "cursor" | "isWorking" | "stroke" | "typed" | "trouble" | "isReading" | "showsPicture">>} changes */
  set(changes) {
    Object.assign(this, { typed: "", trouble: "" }, changes);
    this.#changed();
  }

  /** @param {number} cursor */
  select(cursor) {
    this.set({ cursor, isWorking: true });
  }

  /** @param {Copy} copy takes the place of the one in hand, which Undo brings back */
  begin(copy) {
    this.#edit(() => copy);
    const tool = copy.cages.length === 0 && !isBlank(copy) ? "given" : "cage";
    this.set({ tool, cursor: 0, isWorking: false, showsPicture: true });
    this.#turnTo(copy.doubts[0]);
  }

  /**
   * Selects a square, or turns to what is marked there. Taps also build a cage that has no total yet.
   * @param {number} cell
   */
  tap(cell) {
    const { copy, selected, cursor } = this;
    const marked = [this.concern, ...copy.doubts].find((each) => each?.cells.includes(cell));
    const isBuilding = this.isWorking && cageAt(copy, cursor)?.sum === null;
    if (marked && !(this.isWorking && marked.cells.includes(cursor))) {
      this.#turnTo(marked, cell);
    } else if (this.tool !== "cage") {
      this.select(cell);
    } else if (isBuilding && selected.includes(cell)) {
      this.#edit(() => uncage(copy, [cell]));
      this.select(selected.find((other) => other !== cell) ?? cell);
    } else {
      const isNext = selected.some((other) => areBeside(cell, other, copy.size));
      this.draw(isBuilding && isNext && !cageAt(copy, cell) ? [cursor, cell] : [cell]);
    }
  }

  /** @param {readonly number[]} stroke */
  draw(stroke) {
    const { cells } = strokedCage(this.copy, stroke);
    this.select(stroke.findLast((cell) => cells.includes(cell)) ?? stroke[0]);
    this.#edit((copy) => drawCage(copy, stroke));
  }

  /** @param {number} neighbour of the cursor's square */
  toggleEdge(neighbour) {
    this.#edit((copy) => toggleEdge(copy, this.cursor, neighbour));
  }

  /**
   * Gives the selection a total or a digit, and goes on to the next doubt if that settles one.
   * @param {number} value
   * @param {boolean} [moveOn] whether to go on to the next square to be copied
   */
  enter(value, moveOn = false) {
    const { copy, tool, cursor } = this;
    const isCage = tool === "cage";
    const isNew = isCage ? !cageAt(copy, cursor)?.sum : !copy.squares[cursor].digit;
    this.isWorking = true;
    this.#edit(() => {
      return isCage
        ? setTotal(copy, cursor, value)
        : setDigit(copy, cursor, value, tool === "given");
    });
    if (this.copy.doubts.length < copy.doubts.length) this.#turnTo(this.copy.doubts[0]);
    else if (moveOn && isNew && !copy.picture) this.moveOn();
  }

  /** Goes to the next square, or to the first that lacks a total. */
  moveOn() {
    const { copy, tool, cursor } = this;
    const bare = copy.squares.findIndex((_, cell) => !cageAt(copy, cell)?.sum);
    const next = tool === "cage" ? bare : cursor + 1;
    if (next in copy.squares) this.select(next);
  }

  /** Rubs out the selected cage or digit. */
  erase() {
    const { tool, cursor, selected } = this;
    if (!this.isWorking || tool === "edge") return;
    this.#edit((copy) =>
      tool === "cage" ? uncage(copy, selected) : setDigit(copy, cursor, 0, false),
    );
  }

  /**
   * @param {Concern} doubt
   * @param {boolean} [given] the answer, if the doubt is whose its digits are
   */
  settle(doubt, given) {
    this.#edit((copy) => settle(copy, doubt, given));
    this.#turnTo(this.copy.doubts[0]);
  }

  nextSlip() {
    this.#slipsPassed += 1;
    this.#turnTo(this.concern);
  }

  /** @param {number} steps to redo, or to undo if negative */
  travel(steps) {
    this.draft.travel(steps);
    this.#review();
  }

  /** @returns {Promise<boolean>} whether the copy is fit to play; if not, it turns to the reason */
  async approve() {
    const { copy, proofreader } = this;
    this.isEager = true;
    proofreader.read(copy);
    this.set({});
    await proofreader.finished;
    if (copy !== this.copy) return false;
    this.#turnTo(this.concern);
    return proofreader.verdict?.status === "unique" && !this.isDoubting;
  }

  /** @param {(copy: Copy) => Copy} change */
  #edit(change) {
    const before = this.copy;
    try {
      this.draft.keep(change(before));
    } catch (error) {
      this.set({ trouble: messageOf(error) });
      return;
    }
    if (this.copy === before) this.set({});
    else this.#review();
  }

  /** A copy is proofread as soon as it can be finished. Only Play can say that a classic is. */
  #review() {
    const { copy, proofreader } = this;
    const isClassic = copy.cages.length === 0;
    const wasRead = Boolean(copy.picture || proofreader.verdict);
    if (!isBlank(copy) && (isClassic ? wasRead : tallyOf(copy).isComplete)) proofreader.read(copy);
    else proofreader.stop();
    this.isEager = false;
    this.#slipsPassed = 0;
    this.set({ cursor: this.cursor in copy.squares ? this.cursor : 0 });
  }

  /**
   * @param {Concern | undefined} concern
   * @param {number} [cell]
   */
  #turnTo(concern, cell) {
    if (!concern) return;
    const cursor = cell ?? concern.cells[0];
    this.set({ tool: this.#toolFor(concern, cursor), cursor, isWorking: true });
  }

  /**
   * @param {Concern} concern
   * @param {number} cell
   * @returns {Tool}
   */
  #toolFor({ kind }, cell) {
    const { cages, squares } = this.copy;
    if (kind === "edge") return "edge";
    if (kind !== "digit" && kind !== "owner" && cages.length > 0) return "cage";
    return squares[cell].digit && !squares[cell].given ? "own" : "given";
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
