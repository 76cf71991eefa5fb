// The strip between board and pad: a line about the selection, its sums, or the coach.

import { cellName } from "../../board/squares.js";
import { button, fill, html, setAttributes } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { capitalised, counted } from "../../ui/wording.js";
import { cagesAround, tally } from "../state/layout.js";
import { remainder } from "../state/speech.js";
import { openRulesDialog } from "./rules.js";

/** @import { Table } from "./table.js" */

export class Panel {
  #line = html("p", { class: "summary" });
  #sumsToggle;
  #rules;
  #result;
  #resting;
  #table;

  /**
   * @param {Table} table
   * @param {() => void} showResult
   */
  constructor(table, showResult) {
    this.#table = table;
    const toggleSums = () => table.act({ type: "sums" });
    const sumsTitle = "Combinations, totals and the rule of 45 (S)";
    this.#sumsToggle = button({ class: "pill", title: sumsTitle }, toggleSums, icon("sum"), "Sums");
    const showRules = () => openRulesDialog(table.session);
    this.#rules = button({ class: "pill show-rules" }, showRules, icon("info"), "Rules");
    this.#result = button({ class: "pill" }, showResult, icon("check"), "Result");
    const buttons = [this.#rules, table.sums.wideners, this.#sumsToggle, this.#result];
    this.#resting = html(
      "div",
      { class: "resting" },
      html("div", { class: "resting-head" }, this.#line, ...buttons),
      table.sums.element,
    );
    this.element = html("div", { class: "panel" }, this.#resting, table.coach.element);
  }

  /** @param {boolean} sumsOpen */
  show(sumsOpen) {
    const { coach, selection, session } = this.#table;
    const finished = !!session.game.finished;
    const [lead, rest] = this.#summary();
    const coaching = !!coach.page && !session.paused;
    coach.element.hidden = !coaching;
    this.#resting.hidden = coaching;
    fill(this.#line, html("strong", {}, lead), " ", rest);
    setAttributes(this.#sumsToggle, {
      "aria-pressed": String(sumsOpen),
      hidden: !session.playable,
    });
    this.#result.hidden = !finished;
    this.#rules.hidden = selection.cells.length > 0;
  }

  /** @returns {[lead: string, rest: string]} */
  #summary() {
    const { selection, session, shownCheck } = this.#table;
    const { cells } = selection;
    const { layout, play, check } = session;
    if (session.game.finished) return ["Solved.", ""];
    if (session.paused) return ["", "The clock is stopped."];
    const names = cells.map((cell) => cellName(cell, layout.size));
    const fault = shownCheck.conflicts.find((conflict) => conflict.cells.includes(names[0]));
    if (fault && cells.length === 1) return ["", capitalised(fault.text)];
    if (check.full && !check.solved) return ["Not quite.", "The grid is full, but breaks a rule."];
    if (cells.length === 0) return ["", "Select a square."];
    const [cage] = cagesAround(layout, cells);
    if (cage) {
      const begun = tally(play.position, cage.cells).total > 0;
      const state = begun ? remainder(cage, play.position) : counted(cage.cells.length, "square");
      return [`${cage.cage?.sum} cage`, state];
    }
    if (cells.length > 1) return [counted(cells.length, "square"), ""];
    const clues = new Set(layout.cluesAt[cells[0]].map(({ name }) => name));
    return [names[0], [...clues].join(" · ")];
  }
}
