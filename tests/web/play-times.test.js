import assert from "node:assert/strict";
import { test } from "node:test";
import { Clock, formatTime, withPenalties } from "../../web/play/state/clock.js";
import { dailyDeal, dayOf, isDaily, streaks } from "../../web/play/state/daily.js";
import { bestTime, timesByClass } from "../../web/play/state/times.js";

test("the clock counts only while it runs", () => {
  let now = 0;
  const clock = new Clock(500, () => now);
  clock.running = true;
  now += 2000;
  clock.running = false;
  now += 9000;
  clock.running = true;
  now += 1000;
  assert.equal(clock.elapsed, 3500);
  assert.equal(formatTime(withPenalties(clock.elapsed, { hints: 2 })), "1:03");
});

test("times stay in minutes past the hour", () => {
  assert.deepEqual([0, 59_999, 4_503_000].map(formatTime), ["0:00", "0:59", "1:15:03"]);
});

test("the day is the player's own", () => {
  assert.equal(dayOf(new Date(2024, 1, 29, 23, 59)), "2024-02-29");
  assert.equal(dayOf(new Date(2024, 2, 1, 0, 1)), "2024-03-01");
});

test("each day and grade has its own seed, which the engine can take", () => {
  const seeds = ["2024-02-29", "2024-03-01"].flatMap((day) =>
    ["easy", "hard"].map((grade) => dailyDeal(day, grade).seed),
  );
  assert.equal(new Set(seeds).size, 4);
  assert.ok(seeds.every((seed) => Number.isSafeInteger(seed) && seed >= 0));
});

test("a daily is symmetric, and the plain board of its seed counts too", () => {
  const day = "2024-02-29";
  const { symmetry, ...plain } = dailyDeal(day, "hard");
  const counts = (symmetry) => isDaily({ ...plain, symmetry }, day);
  assert.notEqual(symmetry ?? "none", "none");
  assert.deepEqual([symmetry, undefined, "flip"].map(counts), [true, true, false]);
});

test("a streak crosses months, waits for today's board and ends after a day missed", () => {
  const days = ["2023-12-30", "2023-12-31", "2024-01-01", "2024-02-29", "2024-03-01", "2024-03-01"];
  const results = [...days.map((daily) => ({ daily })), {}];
  assert.deepEqual(streaks(results, "2024-03-01"), { current: 2, longest: 3 });
  assert.equal(streaks(results, "2024-03-02").current, 2);
  assert.equal(streaks(results, "2024-03-03").current, 0);
  assert.deepEqual(streaks([], "2024-03-03"), { current: 0, longest: 0 });
});

test("best and median times compare like with like, and leave out replays and grids that came full", () => {
  const hard = { rules: ["cage"], size: 9, grade: "hard", ranked: true };
  const results = [
    { ...hard, time: 400_000 },
    { ...hard, time: 600_000 },
    { ...hard, time: 30 },
    { ...hard, time: 100_000, ranked: false },
    { ...hard, time: 200_000, grade: "easy" },
    { ...hard, time: 300_000, rules: ["thermo"] },
  ];
  assert.equal(bestTime(results, hard), 400_000);
  assert.equal(bestTime(results, { ...hard, size: 6 }), undefined);
  const [{ solved, best, median }, ...others] = timesByClass(results);
  assert.deepEqual([solved, best, median, others.length], [2, 400_000, 500_000, 2]);
});
