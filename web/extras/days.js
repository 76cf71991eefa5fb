// The days of a calendar, written as 2025-01-31, and how each was played. Pure.

/** @typedef {"solved" | "late" | "begun"} Standing */

export const WEEK = 7;

/**
 * @param {string} day
 * @param {{ days?: number, months?: number }} by a month too short for the day gives its last
 * @returns {string}
 */
export function shifted(day, { days = 0, months = 0 }) {
  const [year, month, date] = day.split("-").map(Number);
  const length = new Date(Date.UTC(year, month + months, 0)).getUTCDate();
  const time = Date.UTC(year, month - 1 + months, Math.min(date, length) + days);
  return new Date(time).toISOString().slice(0, 10);
}

/**
 * The whole weeks that hold a day's month.
 * @param {string} day
 * @param {number} firstWeekday 1 for Monday to 7 for Sunday
 * @returns {string[][]}
 */
export function weeksAround(day, firstWeekday) {
  const first = `${day.slice(0, 8)}01`;
  const end = shifted(first, { months: 1 });
  const weeks = [];
  let start = shifted(first, {
    days: -((new Date(first).getUTCDay() - firstWeekday + WEEK) % WEEK),
  });
  for (; start < end; start = shifted(start, { days: WEEK })) {
    weeks.push(Array.from({ length: WEEK }, (_, days) => shifted(start, { days })));
  }
  return weeks;
}

/**
 * @param {readonly { daily?: string, late?: string }[]} results
 * @param {readonly { daily?: string, moves: readonly unknown[] }[]} games
 * @returns {Map<string | undefined, Standing>} the best that each day has reached
 */
export function standings(results, games) {
  /** @type {Map<string | undefined, Standing>} */
  const days = new Map();
  for (const { daily, moves } of games) if (moves.length > 0) days.set(daily, "begun");
  for (const { late } of results) days.set(late, "late");
  for (const { daily } of results) days.set(daily, "solved");
  return days;
}
