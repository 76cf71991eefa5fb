// Asks the engine whether a copy can be played. The reply holds nothing of the solution.

import { request } from "../engine/client.js";
import { messageOf } from "../ui/dom.js";
import { concernOf, gameOf } from "./copy.js";

/** @import { Proofreading } from "../engine/protocol.js" */
/** @import { Concern, Copy } from "./copy.js" */

/**
 * @typedef {object} Verdict
 * @property {Proofreading["status"] | "pending" | "failed"} status
 * @property {Concern[]} slips likeliest first
 * @property {string} [cause] why it failed
 */

export class Proofreader {
  /** @type {Verdict | undefined} */
  verdict;
  /** Settles once the verdict is in, or no longer wanted. */
  finished = Promise.resolve();
  #asking = new AbortController();
  #subject = "";
  #onVerdict;

  /** @param {() => void} onVerdict */
  constructor(onVerdict) {
    this.#onVerdict = onVerdict;
  }

  /** @param {Copy} copy its verdict stands for as long as its cages and givens do */
  read(copy) {
    const { puzzle } = gameOf(copy);
    const subject = JSON.stringify(puzzle);
    if (subject === this.#subject && this.verdict?.status !== "failed") return;
    this.stop();
    this.#subject = subject;
    this.verdict = { status: "pending", slips: [] };
    const { signal } = this.#asking;
    /** @param {Verdict} verdict */
    const give = (verdict) => {
      if (signal.aborted) return;
      this.verdict = verdict;
      this.#onVerdict();
    };
    this.finished = request("proofread", { puzzle }, { signal }).then(
      ({ status, slips }) =>
        give({ status, slips: slips.map((slip) => concernOf(slip, copy.size)) }),
      (error) => give({ status: "failed", slips: [], cause: messageOf(error) }),
    );
  }

  stop() {
    this.#asking.abort();
    this.#asking = new AbortController();
    this.#subject = "";
    this.verdict = undefined;
  }
}
