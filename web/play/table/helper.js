// Every kind of help that a player can ask for.

import { cellName, cellNumber, digitsUpTo, digitValue, maskOf } from "../../board/squares.js";
import { request } from "../../engine/client.js";
import { counted } from "../../ui/wording.js";
import { afterSteps, hintPages, nudgePages, walkThroughPages } from "../state/lessons.js";
import { copyDigits, fillNotes, writeDigit } from "../state/moves.js";
import { lastRightIndex, wrongCells } from "../state/play.js";
import { report } from "../trouble.js";
import { combinationsOf } from "./combinations.js";

/** @import { Catalog, Hint } from "../../engine/protocol.js" */
/** @import { Page } from "../state/lessons.js" */
/** @import { Table } from "./table.js" */

export class Helper {
  /** Requests wait their turn, so that two quick hints fill two squares. */
  #queue = Promise.resolve();
  /** @type {{ grid: string, pages: Page[] } | undefined} */
  #nudge;
  #table;
  #session;
  #coach;
  #catalog;

  /**
   * @param {Table} table
   * @param {Catalog} catalog
   */
  constructor(table, catalog) {
    this.#table = table;
    this.#session = table.session;
    this.#coach = table.coach;
    this.#catalog = catalog;
  }

  /** Fills one square for 30 seconds, and shows why. */
  hint() {
    this.#whilePlaying(async () => {
      const session = this.#session;
      const { grid } = session;
      const hint = await this.#askForHint();
      // Its reasoning may rest on digits that have gone since.
      if (session.grid !== grid) return this.hint();
      const cell = cellNumber(hint.cell, session.layout.size);
      const peers = this.#table.peersToTidy;
      if (!session.move((position) => writeDigit(position, [cell], hint.digit, peers))) return;
      session.recordHelp("hints");

      this.#coach.open(hintPages(hint));
    });
  }

  /** Reveals a little more each time it is asked, and writes nothing. */
  nudge() {
    this.#whilePlaying(async () => {
      const { grid, description } = this.#session;
      if (this.#nudge?.grid !== grid) {
        const pages = nudgePages(await this.#askForHint(), this.#catalog, description);
        if (this.#session.grid !== grid) return;
        this.#nudge = { grid, pages };
        this.#session.recordHelp("nudges");
      }
      if (this.#coach.isShowing(this.#nudge.pages)) this.#coach.turn(1);
      else this.#coach.open(this.#nudge.pages);
    });
  }

  /** Says whether the digits are right, and only on request which are not. */
  checkDigits() {
    this.#whilePlaying(async () => {
      const session = this.#session;
      const solution = await session.solution();
      const wrong = wrongCells(session.play.position, solution);
      session.recordHelp("checks");
      if (wrong.length === 0) {
        this.#coach.open([{ title: "Still right", text: "Every digit so far is correct." }]);
        return;
      }
      const title = `${counted(wrong.length, "digit")} ${wrong.length > 1 ? "are" : "is"} wrong`;
      const cells = wrong.map((cell) => cellName(cell, session.layout.size));
      const rewind = { name: "Rewind to the first mistake", run: () => this.#rewind(solution) };
      const shown = { title, text: cells.join(", "), highlight: { cells }, actions: [rewind] };
      const show = { name: "Show", run: () => this.#coach.open([shown]) };
      this.#coach.open([{ title, text: "", actions: [rewind, show] }]);
    });
  }

  /** Pencils in what the peers' digits and the cages' combinations allow, as one move. */
  fillNotes() {
    this.#whilePlaying(async () => {
      const { layout, play } = this.#session;
      const allowed = play.position.map(() => maskOf(digitsUpTo(layout.size)));
      const cages = layout.clues.filter(({ cage }) => typeof cage?.sum === "number");
      const lists = cages.map((cage) => combinationsOf(cage, play.position, layout.size));
      for (const [index, combinations] of (await Promise.all(lists)).entries()) {
        const struck = this.#session.game.struck[cages[index].index] ?? [];
        const left = combinations.filter((combination) => !struck.includes(combination));
        const digits = maskOf([...left.join("")].map(digitValue));
        for (const cell of cages[index].cells) allowed[cell] &= digits;
      }
      this.#session.move((position) => fillNotes(position, layout.peers, allowed));
    });
  }

  walkThrough() {
    this.#inTurn(async () => {
      this.#coach.open(walkThroughPages(this.#session.play.start, await this.#explain()));
      this.#coach.focus();
    });
  }

  /** On a new practice board, says what to look out for, and offers to go straight there. */
  introducePractice() {
    const { deal, moves } = this.#session.game;
    const technique = this.#catalog.techniques.find(({ id }) => id === deal?.technique);
    if (!technique || moves.length > 0) return;
    const skip = { name: "Skip to where it is needed", run: () => this.#skipTo(technique.id) };
    this.#coach.open([{ title: technique.name, text: technique.text, actions: [skip] }]);
  }

  /** @param {string} technique */
  #skipTo(technique) {
    this.#whilePlaying(async () => {
      const { steps } = await this.#explain();
      const first = steps.findIndex((step) => step.technique === technique);
      const before = afterSteps(this.#session.play.start, steps.slice(0, Math.max(0, first)));
      this.#session.move((position) => copyDigits(position, before));
      const text = "No more digits follow without it. Nudge shows where to look.";
      this.#coach.open([{ title: "Over to you", text }]);
    });
  }

  /** @param {number[]} solution */
  #rewind(solution) {
    const { play } = this.#session;
    const moves = play.index - lastRightIndex(play, solution);
    this.#session.travel(-moves);
    const text = `Went back ${counted(moves, "move")}, to just before the first mistake. Redo brings them back.`;
    this.#coach.open([{ title: "Right again", text }]);
  }

  /** @returns {Promise<Hint>} */
  #askForHint() {
    const { game, grid, signal } = this.#session;
    return request("hint", { puzzle: game.puzzle, grid }, { signal });
  }

  #explain() {
    const { game, signal } = this.#session;
    return request("explain", { puzzle: game.puzzle }, { signal });
  }

  /** @param {() => Promise<void>} job dropped if the game is won or paused before its turn */
  #whilePlaying(job) {
    this.#inTurn(async () => {
      await this.#session.checking;
      if (this.#session.playable) await job();
    });
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    const { element } = this.#table.pad;
    this.#queue = this.#queue
      .then(() => {
        element.classList.add("thinking");
        return job();
      })
      .catch(report)
      .finally(() => element.classList.remove("thinking"));
  }
}
