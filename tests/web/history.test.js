import assert from "node:assert/strict";
import { test } from "node:test";
import { gridOf, squaresOf } from "../../web/board/squares.js";
import { framesOf, landmarks, timeBySquare } from "../../web/extras/history.js";

const START = squaresOf("...4");
const write = (cell, digit) => [[cell, digit, 0, 0, 0]];
const SOLVED = { moves: [write(0, 1), write(1, 2), write(2, 3)], index: 3 };
const story = (frames) =>
  frames.map(({ action, position, time }) => [action, gridOf(position), time]);

test("a replay shows a mistake that was undone and written over, and where the time went", () => {
  const trail = [
    [10, 1, []],
    [15, 2, []],
    [20, 1],
    [21, 2],
    [22, 1],
    [30, 2, [write(1, 3)]],
    [90, 3, []],
  ];
  const frames = framesOf(START, { ...SOLVED, trail });
  assert.deepEqual(story(frames), [
    ["start", "...4", 0],
    ["move", "1..4", 10],
    ["move", "13.4", 15],
    ["undo", "1..4", 20],
    ["redo", "13.4", 21],
    ["undo", "1..4", 22],
    ["move", "12.4", 30],
    ["move", "1234", 90],
  ]);
  assert.deepEqual(landmarks(frames), { mistake: 2, longest: 7 });
  assert.deepEqual(timeBySquare(frames), [10, 20, 60, 0]);
});

test("moves that the trail does not cover are replayed without times", () => {
  const cases = [
    [undefined, []],
    [[[10, 1, []]], []],
    [
      [
        [10, 1, []],
        [90, 3, []],
      ],
      [90],
    ],
    [
      [
        [5, 9],
        [30, 2, []],
        [90, 3, []],
      ],
      [30, 90],
    ],
  ];
  for (const [trail, times] of cases) {
    const frames = framesOf(START, { ...SOLVED, trail });
    assert.deepEqual(
      frames.map(({ position }) => gridOf(position)),
      ["...4", "1..4", "12.4", "1234"],
    );
    assert.deepEqual(
      frames.flatMap(({ time }) => time ?? []),
      times,
    );
    assert.equal(landmarks(frames).longest, times.length > 1 ? 3 : -1);
  }
});
