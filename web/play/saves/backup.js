// Everything that the game remembers, as one file.

import { checked, isObject, readClock, readGame, readResult, VERSION } from "./records.js";
import { readPreferences } from "./settings.js";

/** @import { Library } from "./library.js" */
/** @import { Game } from "./records.js" */
/** @import { Settings } from "./settings.js" */

const KIND = "fortyfive-backup";

/**
 * @param {Library} library
 * @param {Settings} settings
 * @returns {string}
 */
export function exportBackup(library, settings) {
  return JSON.stringify({
    kind: KIND,
    version: VERSION,
    settings: { version: VERSION, ...settings.values },
    games: library.games().map((game) => ({ game, clock: library.clock(game) })),
    results: library.results(),
    unreadable: library.store.unreadable(),
  });
}

/**
 * Adds a backup to what is here. A damaged one is refused whole, and a game that is in both places
 * keeps whichever copy has got further.
 * @param {string} text
 * @param {Library} library
 * @param {Settings} settings
 * @returns {{ games: number, results: number }} how many were new, or further on
 */
export function importBackup(text, library, settings) {
  const backup = readBackup(text);
  const games = backup.games.filter(({ game }) => reach(game) > reach(library.game(game.id)));
  for (const { game, clock } of games) {
    library.saveGame(game);
    library.saveClock(game, clock.elapsed, clock.played);
  }
  const known = library.results().length;
  for (const result of backup.results) library.saveResult(result);
  settings.change(backup.preferences);
  return { games: games.length, results: library.results().length - known };
}

/** @param {string} text */
function readBackup(text) {
  const data = parseOrNothing(text);
  if (!isObject(data) || data.kind !== KIND) {
    throw new Error("This file is not a fortyfive backup, or it was cut short.");
  }
  checked("The backup", data, { games: Array.isArray, results: Array.isArray });
  const games = /** @type {({ game?: unknown, clock?: unknown } | null)[]} */ (data.games);
  return {
    preferences: readPreferences(data.settings),
    games: games.map((entry) => ({ game: readGame(entry?.game), clock: readClock(entry?.clock) })),
    results: /** @type {unknown[]} */ (data.results).map(readResult),
  };
}

/**
 * @param {string} text
 * @returns {unknown}
 */
function parseOrNothing(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * @param {Game | undefined} game
 * @returns {number} larger for a game that has got further
 */
function reach(game) {
  if (!game) return -1;
  return game.finished || game.repeat ? Number.MAX_SAFE_INTEGER : game.moves.length;
}
