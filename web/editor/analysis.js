// Asks the engine about the puzzle after each edit, and drops whatever an edit made stale.

import { EngineError } from "../engine/client.js";
import { messageOf } from "../ui/dom.js";
import { solvesAlike } from "./edits.js";

/** @import { Operations, Puzzle } from "../engine/protocol.js" */
/** @typedef {"solve" | "count" | "candidates" | "grade" | "explain" | "analyse"} Question */

/**
 * @template T
 * @typedef {{ state: "working" | "done" | "gave-up" | "failed", value?: T, message?: string }} Outcome
 */
/** @typedef {{ [Op in Question]?: Outcome<Operations[Op]["reply"]> }} Outcomes */

/** Long enough that the first digit of a total is not analysed before the second is typed. */
const PAUSE_MILLISECONDS = 200;
const COUNT_LIMIT = 1000;
/** A few seconds a question, to spare a phone's battery. The setter can ask for more. */
const USUAL_WORK = 4_000_000;

/**
 * What to ask once the solutions are known. The lists run side by side, each in order.
 * @type {Record<"unique" | "multiple" | "none" | "unknown", Question[][]>}
 */
const FOLLOW_UPS = {
  unique: [["grade", "explain"], ["analyse"]],
  multiple: [
    ["candidates", "explain"],
    ["count", "analyse"],
  ],
  none: [["analyse", "explain"]],
  unknown: [],
};

export class Analysis {
  /** @type {Outcomes} replaced, never changed; a question that does not apply is absent */
  outcomes = {};
  /** Whether the engine has all the time that it allows a request. */
  patient = false;
  /** @type {Puzzle} the one that the outcomes are about */
  #puzzle = {};
  #current = new AbortController();
  #request;
  #onChange;

  /**
   * @param {typeof import("../engine/client.js").request} request
   * @param {() => void} onChange
   */
  constructor(request, onChange) {
    this.#request = request;
    this.#onChange = onChange;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {{ patient?: boolean }} [options]
   */
  async start(puzzle, { patient = false } = {}) {
    this.#current.abort();
    this.#current = new AbortController();
    const { signal } = this.#current;
    this.#puzzle = puzzle;
    this.patient = patient;
    this.outcomes = {};
    this.#record("solve", { state: "working" });
    await new Promise((resume) => setTimeout(resume, PAUSE_MILLISECONDS));
    await this.#ask("solve", puzzle, signal);
    if (signal.aborted) return;
    const lanes = FOLLOW_UPS[this.outcomes.solve?.value?.status ?? "unknown"];
    for (const question of lanes.flat()) this.#record(question, { state: "working" });
    const asking = lanes.map(async (lane) => {
      for (const question of lane) await this.#ask(question, puzzle, signal);
    });
    await Promise.all(asking);
  }

  /**
   * The puzzle with its solution if that is known to be the only one, so that other programs can
   * check an answer.
   * @param {Puzzle} puzzle
   * @returns {Puzzle}
   */
  withSolution(puzzle) {
    const found = this.outcomes.solve?.value;
    const isKnown = found?.status === "unique" && solvesAlike(puzzle, this.#puzzle);
    return isKnown ? { ...puzzle, solution: found.solution } : puzzle;
  }

  /**
   * @param {Question} question
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   */
  async #ask(question, puzzle, signal) {
    if (signal.aborted) return;
    const fields = {
      puzzle,
      ...(question === "count" && { limit: COUNT_LIMIT }),
      ...(!this.patient && { work: USUAL_WORK }),
    };
    /** @type {Outcome<unknown>} */
    const outcome = await this.#request(question, fields, { signal }).then(
      (value) => ({ state: "done", value }),
      (error) => {
        const gaveUp = error instanceof EngineError && error.kind === "gave-up";
        return { state: gaveUp ? "gave-up" : "failed", message: messageOf(error) };
      },
    );
    if (!signal.aborted) this.#record(question, outcome);
  }

  /**
   * @param {Question} question
   * @param {Outcome<unknown>} outcome
   */
  #record(question, outcome) {
    this.outcomes = { ...this.outcomes, [question]: outcome };
    this.#onChange();
  }
}
