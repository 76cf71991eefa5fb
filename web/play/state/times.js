// Best and typical times. Only a first attempt at a whole board counts towards them.

/** @import { Result } from "../saves/records.js" */

/** Earlier releases recorded a time for a grid that was opened already full. */
const LEAST_MILLISECONDS = 1000;

/**
 * @param {Result} result
 * @returns {boolean}
 */
function counts({ ranked, time }) {
  return ranked && time >= LEAST_MILLISECONDS;
}

/**
 * @param {Result} result
 * @returns {string} the same for results whose times can be compared
 */
function classOf({ rules, size, grade }) {
  return [rules, size, grade].join("/");
}

/**
 * @param {readonly Result[]} results
 * @param {Result} like
 * @returns {number | undefined} the best time for the same rules, size and grade
 */
export function bestTime(results, like) {
  const rivals = results.filter((result) => counts(result) && classOf(result) === classOf(like));
  return rivals.length > 0 ? Math.min(...rivals.map(({ time }) => time)) : undefined;
}

/**
 * @param {readonly Result[]} results
 * @returns {{ example: Result, solved: number, best: number, median: number }[]} most played first
 */
export function timesByClass(results) {
  /** @type {Map<string, Result[]>} */
  const classes = new Map();
  for (const result of results.filter(counts)) {
    classes.set(classOf(result), [...(classes.get(classOf(result)) ?? []), result]);
  }
  const rows = [...classes.values()].map((members) => {
    const times = members.map(({ time }) => time).sort((a, b) => a - b);
    const middle = (times.length - 1) / 2;
    const median = (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2;
    return { example: members[0], solved: times.length, best: times[0], median };
  });
  return rows.sort((a, b) => b.solved - a.solved);
}
