// The player's games and results. Each has a key of its own, so two tabs never rewrite one list.

import { dayCredit } from "../state/daily.js";
import { dealKey, isSamePuzzle, puzzleId } from "../state/identity.js";
import { readClock, readGame, readResult, readSitting, VERSION, versioned } from "./records.js";

/** @import { DealRequest, Puzzle } from "../../engine/protocol.js" */
/** @import { Store } from "../../ui/storage.js" */
/** @import { ClockRecord, Game, Result, Sitting } from "./records.js" */

/** How many solved boards are kept, and how many untouched. Results are kept for good. */
const SPARE_BOARDS_KEPT = 20;
const GLANCE_MILLISECONDS = 120_000;

export class Library {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /**
   * @param {string} id
   * @returns {Game | undefined}
   */
  game(id) {
    return this.store.read(`game.${id}`, readGame);
  }

  /**
   * @param {string} id
   * @returns {string | null} differs whenever the saved game does
   */
  stamp(id) {
    return this.store.text(`game.${id}`);
  }

  /** @returns {Game[]} the most recently played first */
  games() {
    const games = this.#all("game.", readGame);
    const played = new Map(games.map((game) => [game, this.clock(game).played]));
    return games.sort((a, b) => (played.get(b) ?? 0) - (played.get(a) ?? 0));
  }

  /**
   * @param {DealRequest} deal
   * @returns {Game | undefined}
   */
  gameDealtBy(deal) {
    return this.games().find((game) => game.deal && dealKey(game.deal) === dealKey(deal));
  }

  /**
   * @param {Puzzle} puzzle
   * @returns {Game[]} the most recently played first; an import can leave more than one
   */
  gamesOf(puzzle) {
    const id = puzzleId(puzzle);
    return this.games().filter(
      (game) => game.id.startsWith(id) && isSamePuzzle(game.puzzle, puzzle),
    );
  }

  /**
   * @param {Puzzle} puzzle
   * @returns {string} an id for a game of it, which no saved game has
   */
  freeId(puzzle) {
    const first = puzzleId(puzzle);
    let id = first;
    for (let copy = 2; this.stamp(id) !== null; copy += 1) id = `${first}-${copy}`;
    return id;
  }

  /** @param {Game} game */
  saveGame(game) {
    this.store.write(`game.${game.id}`, versioned(game));
  }

  /** @param {string} id */
  removeGame(id) {
    for (const record of ["game", "clock", "sitting"]) this.store.remove(`${record}.${id}`);
  }

  /**
   * @param {Game} game
   * @returns {ClockRecord}
   */
  clock({ id, started }) {
    const clock = this.store.read(`clock.${id}`, readClock);
    if (clock?.started === started) return clock;
    return { version: VERSION, started, elapsed: 0, played: started };
  }

  /**
   * @param {Game} game
   * @param {number} elapsed
   * @param {number} [played]
   */
  saveClock({ id, started }, elapsed, played = Date.now()) {
    this.store.write(`clock.${id}`, { version: VERSION, started, elapsed, played });
  }

  /**
   * @param {Game} game
   * @returns {Sitting}
   */
  sitting({ id, started }) {
    const sitting = this.store.read(`sitting.${id}`, readSitting);
    if (sitting?.started === started) return sitting;
    return { version: VERSION, started, paused: false, caught: [] };
  }

  /**
   * @param {Game} game
   * @param {Partial<Sitting>} changes
   */
  saveSitting(game, changes) {
    this.store.write(`sitting.${game.id}`, { ...this.sitting(game), ...changes });
  }

  /** @returns {Result[]} the latest first */
  results() {
    return this.#all("result.", readResult).sort((a, b) => b.finished - a.finished);
  }

  /** @param {Result} result */
  saveResult(result) {
    const key = `result.${result.id}.${result.started}`;
    // One game may have been carried to another browser, and finished in both.
    const finished = this.store.read(key, readResult)?.finished ?? result.finished;
    this.store.write(finished === result.finished ? key : `${key}.${result.finished}`, result);
  }

  /**
   * Gives a solved game's time to its day, if it was only later found to be that day's board.
   * @param {Game} game
   */
  creditDaily({ started, finished, daily }) {
    const result = this.results().find((each) => {
      return each.started === started && each.finished === finished?.at;
    });
    if (!daily || !result || result.daily || result.late) return;
    this.saveResult({ ...result, ...dayCredit({ daily, started }, result.finished) });
  }

  /**
   * @param {Game} game
   * @returns {boolean} whether it is a dealt board that was only glanced at
   */
  isUntouched(game) {
    return !!game.deal && game.moves.length === 0 && this.clock(game).elapsed < GLANCE_MILLISECONDS;
  }

  /** @returns {boolean} whether no move has been made in this browser */
  isUnplayed() {
    return this.store.keys("result.").length === 0 && this.games().every(({ moves }) => !moves[0]);
  }

  /** Frees the room taken by the oldest solved boards, and by old ones that were never begun. */
  prune() {
    const games = this.games();
    const solved = games.filter(({ finished }) => finished);
    const untouched = games.filter((game) => this.isUntouched(game));
    for (const spare of [solved, untouched]) {
      for (const { id } of spare.slice(SPARE_BOARDS_KEPT)) this.removeGame(id);
    }
  }

  /**
   * @template T
   * @param {string} start
   * @param {(data: unknown) => T} read
   * @returns {T[]}
   */
  #all(start, read) {
    return this.store.keys(start).flatMap((key) => this.store.read(key, read) ?? []);
  }
}
