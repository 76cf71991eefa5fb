import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { blankCopy, gameOf, tallyOf } from "../../web/copy/copy.js";
import { Draft } from "../../web/copy/draft.js";
import * as edits from "../../web/copy/edits.js";
import { Store } from "../../web/ui/storage.js";

const KEY = "fortyfive.copy";
// What version 1 wrote. Every later release must still open it: never rewrite it.
const STORED = readFileSync(new URL("fixtures/copy-1.json", import.meta.url), "utf8");

function draftOf(text) {
  const items = new Map(text ? [[KEY, text]] : []);
  const troubles = [];
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  const store = new Store(
    (trouble) => troubles.push(trouble),
    () => storage,
  );
  return { draft: new Draft(store), items, troubles };
}

const caged = (...cages) => ({
  ...blankCopy(4),
  cages: cages.map(([sum, ...cells]) => ({ cells, sum })),
});
const listed = ({ cages }) => cages.map(({ sum, cells }) => [sum, ...cells]);

test("a draft of version 1 opens whole, and is written as it was", () => {
  const { draft, items } = draftOf(STORED);
  assert.deepEqual(gameOf(draft.copy), {
    puzzle: {
      size: 4,
      givens: ".....4.........1",
      constraints: [
        { type: "cage", cells: ["r1c1", "r1c2"], sum: 3 },
        { type: "cage", cells: ["r1c3", "r1c4", "r2c4"], sum: 9 },
        { type: "cage", cells: ["r2c1", "r3c1"] },
      ],
    },
    entered: "..3.............",
  });
  draft.keep(blankCopy(9));
  assert.equal(items.size, 0);
  draft.travel(-1);
  assert.deepEqual(JSON.parse(items.get(KEY)), JSON.parse(STORED));
});

test("a damaged draft, or a later release's, is kept aside", () => {
  const faults = [
    { version: 2 },
    { size: 5 },
    { cages: [{ cells: ["r9c9"], sum: 3 }] },
    { cages: [{ cells: ["r1c1"], sum: "3" }] },
    { doubts: null },
    { picture: "photo.png" },
  ];
  for (const fault of faults) {
    const text = JSON.stringify({ ...JSON.parse(STORED), ...fault });
    const { draft, items, troubles } = draftOf(text);
    assert.deepEqual([draft.copy, troubles], [blankCopy(9), ["unreadable"]]);
    assert.deepEqual([...items.values()], [text]);
  }
});

test("the totals on offer are those that some digits make", () => {
  for (const size of [4, 6, 9]) {
    const made = Array.from({ length: size + 1 }, () => new Set());
    for (let set = 1; set < 2 ** size; set += 1) {
      const digits = [...Array(size).keys()].filter((bit) => set & (1 << bit));
      made[digits.length].add(digits.reduce((total, bit) => total + bit + 1, 0));
    }
    for (let count = 1; count <= size; count += 1) {
      assert.deepEqual(new Set(edits.totalsFor(count, size)), made[count]);
    }
  }
});

test("a new cage spares the finished ones, and a finished one takes what it is dragged over", () => {
  const copy = caged([3, 0, 1], [7, 2, 3]);
  assert.deepEqual(listed(edits.drawCage(copy, [4, 5, 1])), [...listed(copy), [null, 4, 5]]);
  assert.deepEqual(listed(edits.drawCage(copy, [1, 2])), [
    [3, 0, 1, 2],
    [7, 3],
  ]);
  assert.throws(() => edits.drawCage(copy, [0, 4, 5, 6]), /at most 4 squares/);
});

test("edges part a cage only once they cross it, and its total goes where it fits", () => {
  const notched = edits.toggleEdge(caged([7, 0, 1, 4, 5]), 0, 1);
  assert.deepEqual(listed(notched), [[7, 0, 1, 4, 5]]);
  assert.ok(edits.hasEdge(notched, 1, 0));
  const parted = edits.toggleEdge(notched, 0, 4);
  assert.deepEqual(listed(parted), [
    [null, 0],
    [7, 1, 4, 5],
  ]);
  assert.deepEqual(edits.toggleEdge(parted, 0, 1), caged([7, 0, 1, 4, 5]));
});

test("whatever is done, each square is in one cage at most, and the tally counts the rest", () => {
  let seed = 45;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  let copy = blankCopy(6);
  for (let turn = 0; turn < 2000; turn += 1) {
    const cell = below(30);
    const next = cell % 6 < 5 && below(2) ? cell + 1 : cell + 6;
    const actions = [
      () => edits.drawCage(copy, [cell, next]),
      () => edits.toggleEdge(copy, cell, next),
      () => edits.setTotal(copy, cell, 1 + below(20)),
      () => edits.uncage(copy, [cell]),
    ];
    try {
      copy = actions[below(4)]();
    } catch (error) {
      assert.match(error.message, /at most 6 squares/);
    }
    const cells = copy.cages.flatMap((cage) => cage.cells);
    assert.equal(new Set(cells).size, cells.length);
    assert.equal(tallyOf(copy).uncovered, 36 - cells.length);
    for (const [one, other] of copy.cuts) assert.ok(edits.areaAt(copy, one).includes(other));
  }
});
