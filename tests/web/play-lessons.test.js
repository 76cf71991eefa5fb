import assert from "node:assert/strict";
import { test } from "node:test";
import { gridOf, squaresOf } from "../../web/board/squares.js";
import { hintPages, nudgePages, walkThroughPages } from "../../web/play/state/lessons.js";
import { takeOver } from "../../web/play/state/moves.js";
import { notesOf } from "../../web/play/state/notes.js";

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

const SUPPOSED = { cell: "r1c2", digit: 4 };
const STEPS = [
  step("hard", { houses: [ROW], cells: ["r1c2"], supposed: SUPPOSED, chain: [step("easy")] }),
  step("easy", { placed: [{ cell: "r1c2", digit: 3 }] }),
];
const HINT = { kind: "deduction", cell: "r1c2", digit: 3, text: "So r1c2 is 3.", steps: STEPS };

test("a hint has a page for each step and for each link of a chain", () => {
  assert.deepEqual(
    hintPages(HINT).map(({ title }) => title),
    ["r1c2 is 3 · The hard one", "r1c2 is 3 · If so: The easy one", "r1c2 is 3 · The easy one"],
  );
});

test("a nudge starts at the first step, and shows no square or digit until the reasoning", () => {
  const [where, technique, reasoning] = nudgePages(HINT, CATALOG, { houses: [ROW] });
  assert.deepEqual(
    [where.text, technique.text, reasoning.text],
    ["Look hard.", "How it works.", "Because hard."],
  );
  for (const page of [where, technique])
    assert.deepEqual(page.highlight, { houses: [ROW], clues: [] });
});

test("a chain's pages carry the digits that hold only within it", () => {
  const placed = [{ cell: "r2c2", digit: 1 }];
  const chain = [step("easy", { placed }), step("easy")];
  const pages = hintPages({ ...HINT, steps: [step("hard", { supposed: SUPPOSED, chain })] });
  assert.deepEqual(
    pages.map(({ highlight }) => highlight.supposing),
    [[], [SUPPOSED], [SUPPOSED, ...placed]],
  );
});

test("a nudge points at what comes first, not at what is hardest, and stops at the pause", () => {
  const hint = { ...HINT, steps: [step("easy"), ...STEPS], pause: { steps: 1, notes: {} } };
  assert.deepEqual(
    nudgePages(hint, CATALOG, { houses: [] }).map(({ text }) => text),
    ["Look easy.", "", "Because easy."],
  );
});

test("a nudge points out notes that have lost their digit, without giving it", () => {
  const hint = { ...HINT, caution: "Look again.", lost: [{ cell: "r2c2", digit: 1 }] };
  const [first] = nudgePages(hint, CATALOG, { houses: [] });
  assert.deepEqual([first.text, first.highlight], ["Look again.", { cells: ["r2c2"] }]);
});

test("centre notes are the candidates of a player who uses them, and take a hint's notes", () => {
  const corners = squaresOf("1...............").map((square) => ({ ...square, corner: 0b0110 }));
  assert.equal(notesOf(corners).r1c2, "23");
  assert.equal(notesOf(corners).r1c1, undefined);
  const mixed = corners.with(2, { ...corners[2], centre: 0b1100 });
  assert.deepEqual(notesOf(mixed), { r1c3: "34" });
  assert.deepEqual(takeOver(mixed, { notes: { r1c2: "24" } }), [[1, 0, 0b0110, 0b1010, 0]]);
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
