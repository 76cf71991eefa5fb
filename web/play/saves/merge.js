// Adds another browser's records to this one's, and loses nothing of either.

import { newDraftId } from "../../editor/shelf.js";
import { canonical } from "../state/identity.js";
import { ownDigits } from "./records.js";

/** @import { SavedDraft, Shelf } from "../../editor/shelf.js" */
/** @import { Library } from "./library.js" */
/** @import { ClockRecord, Game, Result, Sitting } from "./records.js" */

/** @typedef {"known" | "added" | "copied"} Outcome `copied` is added beside a different copy. */

/**
 * @param {Library} library
 * @param {{ game: Game, clock: ClockRecord, sitting?: Sitting }} theirs
 * @returns {Outcome}
 */
export function mergeGame(library, { game, clock, sitting }) {
  const ours = library.gamesOf(game.puzzle);
  if (ours.some((our) => holdsAllOf(our, game))) return "known";
  const outgrown = ours.find((our) => holdsAllOf(game, our));
  const isBeside = ours.length > 0 && !outgrown;
  const filed = { ...game, id: outgrown?.id ?? library.freeId(game.puzzle) };
  const here = library.clock(filed);
  // The puzzle's link goes on opening the copy that was played here.
  const played = isBeside
    ? Math.min(clock.played, library.clock(ours[0]).played - 1)
    : clock.played;
  library.saveGame(filed);
  library.saveClock(filed, Math.max(here.elapsed, clock.elapsed), Math.max(0, played));
  if (sitting) library.saveSitting(filed, sitting);
  return isBeside ? "copied" : "added";
}

/**
 * Whether one game of a puzzle is another, or went on from it and undid none of its work.
 * @param {Game} later
 * @param {Game} earlier
 * @returns {boolean}
 */
function holdsAllOf(later, earlier) {
  const { moves, struck, finished, checkpoints = [] } = earlier;
  const digits = ownDigits(later);
  return (
    (moves.length === 0 || later.started === earlier.started) &&
    (!finished || !!later.finished) &&
    canonical(later.moves.slice(0, moves.length)) === canonical(moves) &&
    ownDigits(earlier).every((digit, cell) => digit === 0 || digit === digits[cell]) &&
    checkpoints.every((one) => later.checkpoints?.map(canonical).includes(canonical(one))) &&
    Object.entries(struck).every(([clue, combinations]) => {
      return combinations.every((combination) => later.struck[clue]?.includes(combination));
    })
  );
}

/**
 * @param {Library} library
 * @param {Result[]} theirs
 * @returns {number} how many were new
 */
export function mergeResults(library, theirs) {
  /** @param {Result} result */
  const nameOf = ({ id, started, finished }) => `${id} ${started} ${finished}`;
  const known = new Set(library.results().map(nameOf));
  const added = theirs.filter((result) => !known.has(nameOf(result)));
  for (const result of added) library.saveResult(result);
  return added.length;
}

/**
 * @param {Shelf} shelf
 * @param {SavedDraft} theirs
 * @returns {Outcome}
 */
export function mergeDraft(shelf, { id, saved, version }) {
  if (shelf.all().some((our) => canonical(our.version) === canonical(version))) return "known";
  const isTaken = !!shelf.find(id);
  shelf.save(isTaken ? newDraftId() : id, version, saved);
  return isTaken ? "copied" : "added";
}
