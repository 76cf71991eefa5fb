import assert from "node:assert/strict";
import { test } from "node:test";
import { cellNumbers } from "../../web/board/squares.js";
import { draggedOver, marksAt, marksOf, placeOn, squaresMeant } from "../../web/editor/placing.js";

const SIZE = 4;
const squares = (names) => cellNumbers(names.split(" "), SIZE);
const cells = (names) => ({ cells: names.split(" ") });

function place(input, marks, circle = 1) {
  const meant = marks && squaresMeant({ input, squares: { min: 2 } }, marks, SIZE);
  return meant && placeOn(input, meant, circle, SIZE);
}

test("two marks fix an edge, a corner, a diagonal or a side", () => {
  assert.deepEqual(place("edge", squares("r2c2 r1c2")), cells("r2c2 r1c2"));
  assert.deepEqual(place("corner", squares("r3c3 r2c4")), cells("r2c3 r2c4 r3c3 r3c4"));
  assert.deepEqual(place("diagonal", squares("r2c2 r1c3")), cells("r3c1 r2c2 r1c3"));
  assert.deepEqual(place("diagonal", squares("r4c1")), cells("r4c1"));
  assert.deepEqual(place("side", squares("r3c3 r3c2")), { from: "right", index: 3 });
  assert.deepEqual(place("side", squares("r1c2 r2c2")), { from: "top", index: 2 });
});

test("marks that mean no clue give none", () => {
  assert.equal(place("edge", squares("r1c1 r2c2")), undefined);
  assert.equal(place("edge", squares("r1c4 r2c1")), undefined);
  assert.equal(place("diagonal", squares("r1c1 r1c3")), undefined);
  assert.equal(place("diagonal", squares("r1c2")), undefined);
  assert.equal(place("line", squares("r1c1")), undefined);
});

test("a circled line starts with its circle", () => {
  const expected = { circle: ["r1c1", "r1c2"], cells: ["r2c2"] };
  assert.deepEqual(place("circled-line", squares("r1c1 r1c2 r2c2"), 2), expected);
});

test("one tap means the nearest edge, corner or place in the margin", () => {
  const tap = (input, x, y) => place(input, marksAt(input, { x, y }, SIZE));
  assert.deepEqual(tap("edge", 1.9, 0.5), cells("r1c2 r1c3"));
  assert.equal(tap("edge", 1.5, 0.5), undefined);
  assert.equal(tap("edge", 3.95, 0.5), undefined);
  assert.deepEqual(tap("corner", 1.9, 1.1), cells("r1c2 r1c3 r2c2 r2c3"));
  assert.deepEqual(tap("corner", 4 - 0.1, 4 - 0.1), cells("r3c3 r3c4 r4c3 r4c4"));
  assert.deepEqual(tap("side", 2.5, 4.5), { from: "bottom", index: 3 });
  assert.equal(tap("side", -0.5, -0.5), undefined);
  assert.deepEqual(tap("diagonal", 1.8, -0.3), cells("r1c3 r2c4"));
  assert.deepEqual(tap("diagonal", 1.2, -0.3), cells("r1c1"));
  assert.deepEqual(tap("diagonal", 4.5, 4.5), cells("r4c4 r3c3 r2c2 r1c1"));
});

test("every outside clue's marks make that clue again", () => {
  for (const from of ["left", "right", "top", "bottom"]) {
    for (const index of [1, 2, 3, 4]) {
      assert.deepEqual(place("side", marksOf({ from, index }, SIZE)), { from, index });
    }
  }
});

test("a drag may go back over an area, but going back shortens a line", () => {
  const trace = (input, names) =>
    squares(names).reduce((marks, cell) => draggedOver(input, marks, cell, SIZE), []);
  assert.deepEqual(trace("area", "r1c1 r1c2 r1c3 r1c2 r2c2"), squares("r1c1 r1c2 r1c3 r2c2"));
  assert.deepEqual(trace("line", "r1c1 r1c2 r1c3 r1c2 r2c2"), squares("r1c1 r1c2 r2c2"));
  assert.deepEqual(trace("line", "r1c1 r1c2 r2c2 r1c1"), squares("r1c1 r1c2 r2c2 r1c1"));
  assert.deepEqual(trace("line", "r1c4 r1c1"), squares("r1c4"));
});
