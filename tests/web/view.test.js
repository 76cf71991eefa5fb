import assert from "node:assert/strict";
import { test } from "node:test";
import { gripped, revealing, WHOLE } from "../../web/extras/view.js";

const grip = (x, y, spread = 1) => ({ x, y, spread });

test("a pinch keeps its point under the fingers, and the board in its place", () => {
  const view = gripped(WHOLE, grip(0.5, 1), grip(0.5, 1, 2));
  assert.deepEqual(view, { scale: 2, x: 0.25, y: 0.5 });
  assert.deepEqual(gripped(view, grip(0, 1), grip(1, 0)), { scale: 2, x: 0, y: 0.5 });
  assert.deepEqual(gripped(view, grip(0, 0), grip(1, 1, 0)), WHOLE);
  assert.equal(gripped(view, grip(0, 0), grip(0, 0, 99)).scale, 4);
});

test("the view moves only as far as it must to show a square", () => {
  const view = { scale: 2, x: 0.25, y: 0.25 };
  assert.deepEqual(revealing(view, { x: 0.5, y: 0.75 }, 0.125), { ...view, y: 0.375 });
  assert.deepEqual(revealing(view, { x: 0, y: 1 }, 0.125), { scale: 2, x: 0, y: 0.5 });
});
