// The daily boards and streaks. A day is the player's own calendar day, written as 2025-01-31.

import { dealKey, hashOf } from "./identity.js";

/** @import { DealRequest, Puzzle } from "../../engine/protocol.js" */

const DAY_MILLISECONDS = 86_400_000;
/** A board begun on its day may be finished this long after midnight. */
const GRACE_MILLISECONDS = 3 * 3_600_000;
/** A daily's seed picks one. The half turn is the setters' favourite. */
const SYMMETRIES = ["rotational", "mirror", "rotational", "quarter-turn", "rotational", "diagonal"];

/**
 * @param {Date} date
 * @returns {string}
 */
export function dayOf(date) {
  const midnight = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}

/**
 * Everyone gets the same board for a day and grade.
 * @param {string} day
 * @param {string} grade
 * @returns {DealRequest}
 */
export function dailyDeal(day, grade) {
  const seed = hashOf(`${day} ${grade}`);
  return { grade, seed, symmetry: SYMMETRIES[seed % SYMMETRIES.length] };
}

/**
 * Earlier releases dealt a day's seed with no symmetry, and their boards still count.
 * @param {string} day
 * @param {string} grade
 * @returns {DealRequest[]}
 */
function dailyDeals(day, grade) {
  const deal = dailyDeal(day, grade);
  return [deal, { grade, seed: deal.seed }];
}

/**
 * @param {Puzzle} puzzle
 * @param {string} day
 * @returns {DealRequest[]} the deals of that day's board, if the puzzle is labelled as it
 */
export function claimedDailies({ seed, grade = "" }, day) {
  return dailyDeals(day, grade).filter((deal) => deal.seed === seed);
}

/**
 * @param {Partial<DealRequest>} order
 * @param {string} day
 * @returns {boolean} whether it deals one of that day's boards
 */
export function isDaily(order, day) {
  return dailyDeals(day, order.grade ?? "").some((deal) => dealKey(deal) === dealKey(order));
}

/**
 * Where a solve is filed: under `daily`, which streaks count, or under `late`.
 * @param {{ daily?: string, started: number }} game
 * @param {number} [finished]
 * @returns {{ daily?: string, late?: string }}
 */
export function dayCredit({ daily, started }, finished = started) {
  if (!daily) return {};
  const last = dayOf(new Date(Math.max(started, finished - GRACE_MILLISECONDS)));
  return last > daily ? { late: daily } : { daily };
}

/**
 * A streak lasts until a whole day goes by without a daily board solved.
 * @param {readonly { daily?: string }[]} results
 * @param {string} today
 * @returns {{ current: number, longest: number }}
 */
export function streaks(results, today) {
  /** @param {string} day */
  const dayNumber = (day) => Date.parse(day) / DAY_MILLISECONDS;
  const days = new Set(results.flatMap(({ daily }) => (daily ? [dayNumber(daily)] : [])));
  /** @param {number} last */
  const runEndingOn = (last) => {
    let length = 0;
    while (days.has(last - length)) length += 1;
    return length;
  };
  const lastDays = [...days].filter((day) => !days.has(day + 1));
  return {
    current: runEndingOn(dayNumber(today)) || runEndingOn(dayNumber(today) - 1),
    longest: Math.max(0, ...lastDays.map(runEndingOn)),
  };
}
