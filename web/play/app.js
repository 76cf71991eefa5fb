// Decides which game is on the table.

import { request } from "../engine/client.js";
import { byId, fill, messageOf } from "../ui/dom.js";
import { notify, withdrawNotice } from "../ui/notices.js";
import { Dealer } from "./dealer.js";
import { openWinDialog } from "./dialogs/win.js";
import { newGame } from "./saves/records.js";
import { Session } from "./session.js";
import { readAddress } from "./state/address.js";
import { puzzleId, ruleTypes } from "./state/identity.js";
import { variantName } from "./state/wording.js";
import { Table } from "./table/table.js";
import { isCancelled, isUnreachable, report, untilEngineReturns } from "./trouble.js";

/** @import { Catalog, Puzzle } from "../engine/protocol.js" */
/** @import { Library } from "./saves/library.js" */
/** @import { Game, Origin } from "./saves/records.js" */
/** @import { Settings } from "./saves/settings.js" */
/** @import { Order } from "./state/address.js" */

/** @typedef {(signal: AbortSignal) => Promise<Game> | Game} Source Finds or makes a game. */

/** A deal quicker than this needs no notice. */
const PATIENCE_MILLISECONDS = 300;

/** The fragment of the puzzle that `fortyfive play FILE` was given. */
const OPENING =
  document.querySelector('meta[name="opening-puzzle"]')?.getAttribute("content") ?? "";

export class App {
  /** @type {Table | undefined} */
  table;
  dealer = new Dealer();
  #loading = new AbortController();

  /**
   * @param {Library} library
   * @param {Settings} settings
   * @param {Catalog} catalog
   */
  constructor(library, settings, catalog) {
    this.library = library;
    this.settings = settings;
    this.catalog = catalog;
  }

  /** Shows what the address asks for; failing that, the latest game; failing that, a new one. */
  async followAddress() {
    /** @type {Source[]} */
    const fallbacks = [
      (signal) => this.#latest() ?? this.#dealt(this.settings.values.order, signal),
      (signal) => this.#dealt({ grade: "easy" }, signal),
    ];
    if (await this.#load((signal) => this.#addressed(signal) ?? fallbacks[0](signal), true)) return;
    for (const source of fallbacks) {
      if (!this.table) await this.#load(source);
    }
  }

  /**
   * The game on the table stays playable while the next is dealt.
   * @param {Order} order
   * @param {string} [daily]
   */
  deal(order, daily) {
    this.#switchTo((signal) => this.#dealt(order, signal, daily));
  }

  /** @param {Puzzle} puzzle */
  open(puzzle) {
    this.#switchTo(() => this.#gameOf(puzzle, {}));
  }

  /** @param {Game} game */
  resume(game) {
    this.#switchTo(() => this.library.game(game.id) ?? game);
  }

  /** @param {Game} game a solved one, to start afresh */
  replay({ puzzle, variant, deal, daily }) {
    this.#switchTo(() => newGame(puzzle, variant, { deal, daily, repeat: true }));
  }

  /** @param {Source} source */
  #switchTo(source) {
    withdrawNotice("error");
    this.#load(source);
  }

  /**
   * @param {Source} source
   * @param {boolean} [keepAddress] whether the address is what led to the game
   * @returns {Promise<boolean>} false if it failed, and the player has been told why
   */
  async #load(source, keepAddress = false) {
    this.#loading.abort();
    const loading = new AbortController();
    const { signal } = loading;
    this.#loading = loading;
    const cancel = { name: "Cancel", run: () => loading.abort() };
    const sayDealing = () =>
      notify("Dealing a board…", { topic: "deal", lasting: true, action: cancel });
    const patience = this.table && setTimeout(sayDealing, PATIENCE_MILLISECONDS);
    try {
      const found = await source(signal);
      const description = await request("describe", { puzzle: found.puzzle }, { signal });
      const game = this.#file(found);
      this.#seat(new Session(game, description, this.library));
      const place = { game: game.id, opening: OPENING };
      history.replaceState(place, "", keepAddress ? location.href : location.pathname);
      return true;
    } catch (error) {
      if (isUnreachable(error) && !this.table) {
        await untilEngineReturns();
        return await this.#load(source, keepAddress);
      }
      report(error);
      return isCancelled(error);
    } finally {
      clearTimeout(patience);
      withdrawNotice("deal");
    }
  }

  /**
   * Saves a game, keeping any moves made in it since it was read.
   * @param {Game} game
   * @returns {Game}
   */
  #file(game) {
    const saved = this.library.game(game.id);
    const { puzzle, deal, daily } = game;
    const filed = saved?.started === game.started ? { ...saved, puzzle, deal, daily } : game;
    if (JSON.stringify(filed) !== JSON.stringify(saved)) this.library.saveGame(filed);
    return filed;
  }

  /** @param {Session} session */
  #seat(session) {
    this.table?.session.close();
    const showResult = () => openWinDialog(this, table);
    const table = new Table(session, {
      settings: this.settings,
      catalog: this.catalog,
      showResult,
    });
    this.table = table;
    fill(byId("table"), ...table.elements);
    session.addEventListener("won", showResult);
    if (session.game.finished) showResult();
    this.library.prune();
  }

  /** @returns {Game | undefined} the game last on screen or, if that is solved, one in progress */
  #latest() {
    return this.library.games().find((game, rank) => {
      return !game.finished && (rank === 0 || !this.library.isUntouched(game));
    });
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Game> | Game | undefined}
   */
  #addressed(signal) {
    // Each tab's history entry remembers its own game across a reload.
    const place = history.state;
    const reloaded = place?.opening === OPENING && this.library.game(place.game);
    if (reloaded) return reloaded;
    const address = new URL(location.href);
    const wish = readAddress(address) ?? readAddress(new URL(OPENING, address));
    if (!wish) return undefined;
    return "link" in wish ? this.#linked(wish.link, signal) : this.#dealt(wish.order, signal);
  }

  /**
   * @param {string} text
   * @param {AbortSignal} signal
   * @returns {Promise<Game>}
   */
  async #linked(text, signal) {
    const { puzzles, errors } = await request("read", { text }, { signal });
    if (puzzles.length === 0) throw new Error(`The link cannot be opened. ${messageOf(errors[0])}`);
    const [{ puzzle, warnings }] = puzzles;
    if (warnings.length > 0)
      notify(warnings.map(messageOf).join(" "), { topic: "link", lasting: true });
    return this.#gameOf(puzzle, {});
  }

  /**
   * @param {Order} order
   * @param {AbortSignal} signal
   * @param {string} [daily]
   * @returns {Promise<Game>}
   */
  async #dealt(order, signal, daily) {
    const { seed } = order;
    const saved = seed === undefined ? undefined : this.library.gameDealtBy({ ...order, seed });
    if (saved) return { ...saved, ...(daily && { daily }) };
    const { puzzle, deal } = await this.dealer.deal(order, signal);
    return this.#gameOf(puzzle, { deal, ...(daily && { daily }) });
  }

  /**
   * The saved game of this puzzle, or a new one.
   * @param {Puzzle} puzzle
   * @param {Origin} origin
   * @returns {Game}
   */
  #gameOf(puzzle, origin) {
    const id = puzzleId(puzzle);
    const saved = this.library.game(id);
    // A dealt puzzle keeps its proven solution; an opened one takes its latest title and text.
    if (saved) return { ...saved, ...origin, puzzle: saved.deal ? saved.puzzle : puzzle };
    const repeat = this.library.results().some((result) => result.id === id);
    const variant = variantName(this.catalog, ruleTypes(puzzle));
    return newGame(puzzle, variant, { ...origin, ...(repeat && { repeat }) });
  }
}
