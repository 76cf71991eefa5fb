import assert from "node:assert/strict";
import { test } from "node:test";
import { gridOf, squaresOf } from "../../web/board/squares.js";
import { hintPages, nudgePages, walkThroughPages } from "../../web/play/state/lessons.js";

const CATALOG = {
  grades: [{ id: "easy" }, { id: "hard" }],
  techniques: [{ id: "hard-one", text: "How it works." }],
};
const ROW = { name: "row 1", cells: ["r1c1", "r1c2", "r1c3", "r1c4"] };

function step(grade, fields) {
  const names = { technique: `${grade}-one`, name: `The ${grade} one`, grade };
  const words = { look: `Look ${grade}.`, text: `Because ${grade}.` };
  return {
    ...names,
    ...words,
    placed: [],
    removed: [],
    cells: [],
    houses: [],
    clues: [],
    ...fields,
  };
}

const STEPS = [
  step("hard", { houses: [ROW], cells: ["r1c2"], chain: [step("easy")] }),
  step("easy", { placed: [{ cell: "r1c2", digit: 3 }] }),
];
const HINT = { kind: "deduction", cell: "r1c2", digit: 3, text: "So r1c2 is 3.", steps: STEPS };

test("a hint has a page for each step and for each link of a chain", () => {
  assert.deepEqual(
    hintPages(HINT).map(({ title }) => title),
    ["r1c2 is 3 · The hard one", "r1c2 is 3 · If so: The easy one", "r1c2 is 3 · The easy one"],
  );
});

test("a nudge starts at the hardest step, and shows no square or digit until the reasoning", () => {
  const [where, technique, reasoning] = nudgePages(HINT, CATALOG, { houses: [ROW] });
  assert.deepEqual(
    [where.text, technique.text, reasoning.text],
    ["Look hard.", "How it works.", "Because hard."],
  );
  assert.deepEqual([where.highlight, technique.highlight], [{ houses: [ROW] }, { houses: [ROW] }]);
});

test("a nudge towards a mistake names its house before its square", () => {
  const [where, which] = nudgePages({ ...HINT, kind: "correction", steps: [] }, CATALOG, {
    houses: [ROW],
  });
  assert.equal(where.text, "One of your digits in row 1 is wrong.");
  assert.deepEqual(which.highlight, { cells: ["r1c2"] });
});

test("a walk-through shows each step on the board before it, and owns up to a stall", () => {
  const pages = walkThroughPages(squaresOf("1..............."), { solved: false, steps: STEPS });
  assert.deepEqual(
    pages.map(({ position }) => gridOf(position).slice(0, 2)),
    ["1.", "1.", "1.", "13"],
  );
  assert.match(pages.at(-1).text, /no further/);
});
