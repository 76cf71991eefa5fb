// Deals boards, starting early when it can guess what will be asked for.

import { request } from "../engine/client.js";
import { dealKey } from "./state/identity.js";

/** @import { DealRequest, Puzzle } from "../engine/protocol.js" */
/** @import { Order } from "./state/address.js" */

/** @typedef {{ puzzle: Puzzle, deal: DealRequest }} Dealt */

export class Dealer {
  /** @type {{ key: string, stop: AbortController, board: Promise<Dealt> } | undefined} */
  #prepared;

  /**
   * Starts on a board that may be wanted. A failure here is met again, and reported, by `deal`.
   * @param {Order} order
   */
  prepare(order) {
    if (this.#prepared?.key === dealKey(order)) return;
    this.forget();
    const stop = new AbortController();
    const prepared = { key: dealKey(order), stop, board: dealNow(order, stop.signal) };
    prepared.board.catch(() => {
      if (this.#prepared === prepared) this.#prepared = undefined;
    });
    this.#prepared = prepared;
  }

  /** Stops work on a board that was not wanted after all. */
  forget() {
    this.#prepared?.stop.abort();
    this.#prepared = undefined;
  }

  /**
   * @param {Order} order
   * @param {AbortSignal} signal
   * @returns {Promise<Dealt>}
   */
  deal(order, signal) {
    const prepared = this.#prepared;
    if (prepared?.key !== dealKey(order)) {
      this.forget();
      return dealNow(order, signal);
    }
    this.#prepared = undefined;
    signal.addEventListener("abort", () => prepared.stop.abort());
    return prepared.board;
  }
}

/**
 * @param {Order} order
 * @param {AbortSignal} signal
 * @returns {Promise<Dealt>}
 */
async function dealNow(order, signal) {
  const [anySeed] = crypto.getRandomValues(new Uint32Array(1));
  const deal = { ...order, seed: order.seed ?? anySeed };
  const { puzzle } = await request("deal", deal, { signal });
  return { puzzle, deal };
}
