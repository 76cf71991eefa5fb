import assert from "node:assert/strict";
import { test } from "node:test";
import { shifted, standings, weeksAround } from "../../web/extras/days.js";
import { dayCredit } from "../../web/play/state/daily.js";

test("days cross years, and a short month gives its last day", () => {
  assert.equal(shifted("2024-01-01", { days: -1 }), "2023-12-31");
  assert.equal(shifted("2024-03-31", { months: -1 }), "2024-02-29");
});

test("a month is laid out in whole weeks from the local first day", () => {
  const span = (weeks) => [weeks.length, weeks[0][0], weeks.at(-1).at(-1)];
  assert.deepEqual(span(weeksAround("2026-02-10", 7)), [4, "2026-02-01", "2026-02-28"]);
  assert.deepEqual(span(weeksAround("2026-02-10", 1)), [5, "2026-01-26", "2026-03-01"]);
});

test("a day shows the best that it has reached", () => {
  const games = ["a", "b", "c"].map((daily) => ({ daily, moves: [[]] }));
  const results = [{ daily: "a" }, { late: "a" }, { late: "b" }];
  const days = standings(results, [...games, { daily: "d", moves: [] }]);
  assert.deepEqual(
    [..."abcd"].map((day) => days.get(day)),
    ["solved", "late", "begun", undefined],
  );
});

test("a daily counts only if begun on its day and solved that night", () => {
  const daily = "2030-03-14";
  const credit = (started, finished) =>
    dayCredit(
      { daily, started: Date.parse(`2030-03-${started}`) },
      Date.parse(`2030-03-${finished}`),
    );
  assert.deepEqual(credit("14T23:50", "15T00:20"), { daily });
  assert.deepEqual(credit("15T00:05", "15T00:20"), { late: daily });
  assert.deepEqual(credit("14T08:00", "15T08:00"), { late: daily });
});
