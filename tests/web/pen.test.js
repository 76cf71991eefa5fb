import assert from "node:assert/strict";
import { test } from "node:test";
import { dimensionsOf, squaresOf } from "../../web/board/squares.js";
import { centreOf, draw, lineBetween, strokesOf, toggle } from "../../web/pen/strokes.js";
import { TOOLS, tapped } from "../../web/pen/tools.js";
import { changeTo, writeDigit } from "../../web/play/state/moves.js";
import { makeMove, playOf } from "../../web/play/state/play.js";

const BOARD = dimensionsOf({ rows: 2, columns: 3, digits: "12" });
const START = playOf(squaresOf("1....."));
const centres = [0, 1, 2, 3, 4, 5].map((cell) => centreOf(cell, BOARD));
const SIDES = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
].map(([x, y]) => ({ x, y }));

/** The middles of the strokes that these slots draw. */
function middles(slots) {
  const { position } = makeMove(START, draw(START.position, slots, 1));
  return strokesOf(position, BOARD).map(({ at }) => at);
}

test("a line joins any two squares that touch, and is the same from either end", () => {
  for (const from of centres) {
    for (const to of centres) {
      const touching = Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) === 1;
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      assert.deepEqual(lineBetween(from, to, BOARD), lineBetween(to, from, BOARD));
      assert.deepEqual(middles(lineBetween(from, to, BOARD)), touching ? [middle] : []);
    }
  }
  assert.deepEqual(lineBetween(centres[2], { x: 3.5, y: 0.5 }, BOARD), []);
});

test("a tap near a side finds that edge, the grid's border too, and two squares share one", () => {
  const all = centres.flatMap((centre) =>
    SIDES.flatMap(({ x, y }) => {
      const point = { x: centre.x + 0.4 * x, y: centre.y + 0.4 * y };
      const slots = tapped(TOOLS.edges, centre, point, BOARD);
      assert.deepEqual(middles(slots), [{ x: centre.x + x / 2, y: centre.y + y / 2 }]);
      return slots;
    }),
  );
  assert.equal(middles(all).length, 17);
});

test("a stroke takes a new colour, goes at the same one, and outlives digits, also on a given", () => {
  const slots = [0, 1].map((cell) => ({ cell, name: "circle" }));
  const pens = ({ position }) => position.slice(0, 2).map(({ pen }) => pen);
  let play = makeMove(START, toggle(START.position, slots, 1));
  play = makeMove(play, toggle(play.position, slots, 2));
  play = makeMove(play, writeDigit(play.position, [0, 1], 2));
  assert.deepEqual(pens(play), ["circle:2", "circle:2"]);
  assert.deepEqual(pens(makeMove(play, toggle(play.position, slots, 2))), ["", ""]);
  assert.deepEqual(
    makeMove(play, changeTo(play.position, START.position)).position,
    START.position,
  );
});
