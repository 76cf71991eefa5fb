import assert from "node:assert/strict";
import { test } from "node:test";
import { selectOnly, stepFrom, toggleSelected } from "../../web/board/selection.js";
import { cellName, cellNumber, digitsIn, gridOf, squaresOf } from "../../web/board/squares.js";
import { frameOf, notePlace } from "../../web/board/writing.js";
import {
  changeTo,
  clearNotes,
  erase,
  fillNotes,
  toggleDigit,
  toggleMark,
  toggleTint,
  writeDigit,
} from "../../web/play/state/moves.js";
import { lastRightIndex, makeMove, playOf, seek, wrongCells } from "../../web/play/state/play.js";

const START = squaresOf("1...............");
const SOLUTION = [..."1234341221434321"].map(Number);
const ROW_PEERS = START.map((_, cell) =>
  [0, 1, 2, 3].map((column) => cell - (cell % 4) + column).filter((peer) => peer !== cell),
);

/** Plays each `[moveMaker, ...arguments]` in turn. */
function after(actions, play = playOf(START)) {
  return actions.reduce((now, [make, ...rest]) => makeMove(now, make(now.position, ...rest)), play);
}

test("a given takes a colour and nothing else", () => {
  const play = after([
    [writeDigit, [0], 3],
    [toggleMark, [0], "corner", 2],
    [erase, [0], "digit"],
  ]);
  assert.equal(play.moves.length, 0);
  const coloured = after([[toggleMark, [0], "colours", 2]]);
  assert.deepEqual(coloured.position[0], { ...START[0], colours: 2 });
});

test("a saved move cannot change a given either", () => {
  assert.equal(playOf(START, [[[0, 4, 0, 0, 0]]]).position[0].digit, 1);
});

test("typing a digit again keeps it, and tapping it again clears it", () => {
  const written = after([[writeDigit, [1], 2]]);
  assert.equal(after([[writeDigit, [1], 2]], written), written);
  assert.equal(after([[toggleDigit, [1], 2]], written).position[1].digit, 0);
  assert.equal(after([[toggleDigit, [1], 3]], written).position[1].digit, 3);
});

test("a note goes into every selected square unless they all have it", () => {
  const play = after([
    [toggleMark, [1], "corner", 4],
    [toggleMark, [1, 2], "corner", 4],
  ]);
  assert.deepEqual(
    [1, 2].map((cell) => digitsIn(play.position[cell].corner)),
    [[4], [4]],
  );
  assert.deepEqual(after([[toggleMark, [1, 2], "corner", 4]], play).position, START);
});

test("a digit and the notes that it tidies away are one move", () => {
  const noted = after([
    [toggleMark, [1, 2, 4], "corner", 2],
    [toggleMark, [3], "centre", 2],
  ]);
  const play = after([[writeDigit, [1], 2, ROW_PEERS]], noted);
  assert.deepEqual(
    [play.position[2].corner, play.position[3].centre, play.position[4].corner],
    [0, 0, 2],
  );
  assert.deepEqual(seek(play, play.index - 1).position, noted.position);
});

test("erasing takes writing before colour, except while colouring", () => {
  const play = after([
    [writeDigit, [1], 2],
    [toggleMark, [1], "colours", 1],
  ]);
  const left = (...modes) => {
    const { digit, colours } = after(
      modes.map((mode) => [erase, [1], mode]),
      play,
    ).position[1];
    return [digit, colours];
  };
  assert.deepEqual(
    [left("digit"), left("colours"), left("digit", "digit")],
    [
      [0, 1],
      [2, 0],
      [0, 0],
    ],
  );
});

test("filled notes leave out the peers' digits and what is not allowed", () => {
  const play = after([[fillNotes, ROW_PEERS, START.map(() => 0b0111)]]);
  assert.deepEqual(
    [0, 1, 4].map((cell) => digitsIn(play.position[cell].corner)),
    [[], [2, 3], [1, 2, 3]],
  );
  assert.deepEqual(after([[clearNotes]], play).position, START);
});

test("undo, redo and a new move after undo", () => {
  const play = after([
    [writeDigit, [1], 2],
    [writeDigit, [2], 3],
    [changeTo, START],
  ]);
  assert.deepEqual(play.position, START);
  assert.equal(gridOf(seek(play, 2).position).slice(0, 4), "123.");
  assert.equal(seek(play, 4), play);
  assert.equal(seek(play, -1), play);
  const branched = after([[writeDigit, [3], 4]], seek(play, 1));
  assert.equal(branched.moves.length, 2);
  assert.equal(gridOf(branched.position).slice(0, 4), "12.4");
});

test("rewinding passes over a mistake that was put right", () => {
  const digits = [
    [1, 4],
    [1, 2],
    [2, 3],
    [3, 1],
    [4, 3],
    [5, 1],
  ];
  const play = after(digits.map(([cell, digit]) => [writeDigit, [cell], digit]));
  assert.deepEqual(wrongCells(play.position, SOLUTION), [3, 5]);
  assert.equal(lastRightIndex(play, SOLUTION), 3);
});

test("stepping off each side comes back in on the other", () => {
  const step = (name, rows, columns) =>
    cellName(stepFrom(cellNumber(name, 9), { rows, columns }, 9), 9);
  assert.deepEqual(
    [step("r1c3", -1, 0), step("r9c3", 1, 0), step("r4c1", 0, -1), step("r4c9", 0, 1)],
    ["r9c3", "r1c3", "r4c9", "r4c1"],
  );
});

test("taking a square out of the selection moves the cursor to one still in it", () => {
  assert.deepEqual(toggleSelected(toggleSelected(selectOnly(3), 5), 5), selectOnly(3));
});

test("at every size, each note has its own place below the cage total", () => {
  for (let size = 4; size <= 16; size += 1) {
    const frame = frameOf({ size, drawing: { totals: ["r1c1"] } });
    const places = Array.from({ length: size }, (_, index) => notePlace(index + 1, frame));
    assert.equal(new Set(places.map(({ x, y }) => `${x} ${y}`)).size, size);
    for (const { y, size: font } of places)
      assert.ok(y - font * 0.36 >= 0.3 && y + font * 0.36 < 0.93);
  }
});

test("a note's colour toggles, and goes when the note does", () => {
  const play = after([
    [toggleTint, [0, 1, 2], "corner", 3, 2],
    [toggleTint, [1], "corner", 2, 4],
  ]);
  const tints = (...actions) =>
    after(actions, play)
      .position.slice(0, 3)
      .map(({ tints }) => tints);
  assert.deepEqual(tints(), ["", "042", "002"]);
  assert.deepEqual(tints([toggleTint, [1, 2], "corner", 3, 2]), ["", "04", ""]);
  assert.deepEqual(tints([toggleMark, [1], "corner", 2], [toggleMark, [1], "corner", 2]), [
    "",
    "002",
    "002",
  ]);
  assert.deepEqual(tints([writeDigit, [2], 3, ROW_PEERS]), ["", "04", ""]);
});
