// A stopwatch, and how its time is written.

export const HINT_MILLISECONDS = 30_000;

export class Clock {
  #banked;
  /** @type {number | undefined} */
  #runningSince;
  #now;

  /**
   * @param {number} elapsed milliseconds already played
   * @param {() => number} [now]
   */
  constructor(elapsed, now = () => performance.now()) {
    this.#banked = elapsed;
    this.#now = now;
  }

  /** @returns {number} whole milliseconds */
  get elapsed() {
    const running = this.#runningSince === undefined ? 0 : this.#now() - this.#runningSince;
    return Math.round(this.#banked + running);
  }

  /** @param {number} elapsed */
  set elapsed(elapsed) {
    this.#banked = elapsed;
    if (this.running) this.#runningSince = this.#now();
  }

  /** @returns {boolean} */
  get running() {
    return this.#runningSince !== undefined;
  }

  /** @param {boolean} running */
  set running(running) {
    if (running === this.running) return;
    this.#banked = this.elapsed;
    this.#runningSince = running ? this.#now() : undefined;
  }
}

/**
 * The time that is shown and recorded.
 * @param {number} elapsed
 * @param {{ hints: number }} help
 * @returns {number}
 */
export function withPenalties(elapsed, { hints }) {
  return elapsed + hints * HINT_MILLISECONDS;
}

/**
 * @param {number} milliseconds
 * @returns {string} `m:ss`, or `h:mm:ss` from an hour
 */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
