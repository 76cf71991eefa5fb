import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { cellNumbers } from "../../web/board/squares.js";
import { Bench } from "../../web/editor/bench.js";
import { Draft } from "../../web/editor/draft.js";
import { Shelf } from "../../web/editor/shelf.js";
import { switchesOf } from "../../web/editor/switches.js";
import { EngineError } from "../../web/engine/client.js";
import { Store } from "../../web/ui/storage.js";

// Rules that no release has: the editor must manage with the catalog's word alone.
const rule = (type, input, ...fields) => ({ type, name: type, input, squares: { min: 2 }, fields });
const PRODUCT = { name: "product", label: "Product", kind: "number", required: true };
const RULES = [
  rule("product", "area", PRODUCT),
  rule("slope", "line"),
  rule("wedge", "edge"),
  rule("patch", "area"),
  rule("kite", "circled-line"),
  rule("ban", "switch", { name: "digits", label: "Digits", kind: "digits", required: true }),
];

async function describe({ constraints }) {
  await settle();
  if (constraints.some(({ product }) => product === 0)) {
    throw new EngineError("bad-puzzle", "constraints[0]: a product cannot be 0");
  }
  const clues = constraints.map(({ type, cells = [] }) => ({ type, cells, label: "clue" }));
  return { size: 4, givens: ".".repeat(16), clues, houses: [], drawing: { shapes: [] } };
}

async function benchWith(tool, puzzle = { size: 4, constraints: [] }) {
  const draft = new Draft({ puzzle }, await describe(puzzle), describe);
  const warnings = [];
  const onWarning = (text) => warnings.push(text);
  const bench = new Bench(RULES, draft, { onChange() {}, onError: assert.ifError, onWarning });
  bench.chooseTool(tool);
  return Object.assign(bench, { warnings });
}

/** Like a quick setter, these never wait for the engine. */
function draw(bench, names) {
  const [first, ...rest] = cellNumbers(names.split(" "), 4);
  bench.act(() => bench.press(first, false));
  for (const cell of rest) bench.act(() => bench.drag(cell));
  return bench.act(() => bench.release());
}

const type = (bench, text) => Promise.all([...text].map((character) => bench.type(character)));

test("drawing and typing ahead of the engine loses nothing, and each clue undoes as one", async () => {
  const bench = await benchWith("product");
  draw(bench, "r1c1 r1c2");
  type(bench, "12");
  draw(bench, "r2c1 r2c2");
  await type(bench, "2");
  const first = { type: "product", cells: ["r1c1", "r1c2"], product: 12 };
  const second = { type: "product", cells: ["r2c1", "r2c2"], product: 2 };
  assert.deepEqual(bench.draft.constraints, [first, second]);
  await bench.undo();
  assert.deepEqual(bench.draft.constraints, [first]);
  await bench.redo();
  assert.deepEqual(bench.draft.constraints, [first, second]);
});

test("a clue waits for a required field, and for a value that the engine takes", async () => {
  const bench = await benchWith("product");
  await draw(bench, "r1c1 r1c2");
  assert.equal(bench.tool.advice, "Now type its product.");
  await type(bench, "0");
  assert.equal(bench.tool.problem, "A product cannot be 0");
  assert.equal(bench.draft.canUndo, false);
  await type(bench, "6");
  assert.equal(bench.draft.constraints[0].product, 6);
});

test("choosing a clue and typing replaces its number; a drag from it makes it grow", async () => {
  const constraints = [{ type: "product", cells: ["r1c1", "r1c2"], product: 12 }];
  const bench = await benchWith("product", {
    size: 4,
    constraints,
    solution: "stale",
    grade: "easy",
  });
  draw(bench, "r1c2");
  type(bench, "24");
  await draw(bench, "r1c1 r2c1");
  const grown = { type: "product", cells: ["r1c1", "r1c2", "r2c1"], product: 24 };
  assert.deepEqual(bench.draft.puzzle, { size: 4, constraints: [grown] });
});

test("a line can be tapped out, and can branch from another", async () => {
  const bench = await benchWith("slope");
  for (const square of ["r1c1", "r2c2", "r2c3"]) draw(bench, square);
  bench.finish();
  await draw(bench, "r2c2 r3c2");
  const lines = bench.draft.constraints.map(({ cells }) => cells.join(" "));
  assert.deepEqual(lines, ["r1c1 r2c2 r2c3", "r2c2 r3c2"]);
});

const tapOut = (bench, names) => Promise.all(names.split(" ").map((name) => draw(bench, name)));
const drawn = (bench) => bench.draft.constraints.map(({ cells }) => cells.join(" "));

test("what was tapped out stays, whatever the setter does next", async () => {
  const nextSteps = [
    () => {},
    (bench) => bench.use(() => bench.chooseTool("givens")),
    (bench) => draw(bench, "r4c3 r4c4"),
    (bench) => bench.tapOutside({ x: -0.5, y: 0.5 }),
    (bench) => bench.edit((puzzle) => ({ ...puzzle, title: "Slopes" })),
    (bench) => bench.cancel(),
  ];
  for (const tool of ["slope", "patch"]) {
    for (const next of nextSteps) {
      const bench = await benchWith(tool);
      await tapOut(bench, "r1c1 r1c2 r2c2");
      await next(bench);
      assert.deepEqual([drawn(bench)[0], bench.warnings], ["r1c1 r1c2 r2c2", []]);
    }
  }
});

test("a tap away from a line starts another, and each undoes as one", async () => {
  const bench = await benchWith("slope");
  await tapOut(bench, "r1c1 r1c2 r1c3 r4c1 r4c2 r4c3");
  assert.deepEqual(drawn(bench), ["r1c1 r1c2 r1c3", "r4c1 r4c2 r4c3"]);
  await bench.undo();
  assert.deepEqual(drawn(bench), ["r1c1 r1c2 r1c3"]);
});

test("tapping a line back to one square takes it out again", async () => {
  const bench = await benchWith("slope");
  await tapOut(bench, "r1c1 r1c2 r1c2");
  assert.deepEqual(drawn(bench), []);
  await tapOut(bench, "r2c1");
  assert.deepEqual(drawn(bench), ["r1c1 r2c1"]);
});

test("squares that the puzzle cannot take are dropped with a word, unless by Esc", async () => {
  const bench = await benchWith("product");
  await tapOut(bench, "r1c1 r1c2");
  await bench.cancel();
  await tapOut(bench, "r1c1 r1c2");
  await bench.use(() => bench.chooseTool("slope"));
  assert.deepEqual(bench.warnings, ["That clue was not added. It had no product."]);
});

test("the circle's size goes to the next line, unless one was picked", async () => {
  const bench = await benchWith("kite");
  const circles = () => bench.draft.constraints.map(({ circle }) => circle.length);
  const setCircle = (squares) => bench.use((tool) => tool.setCircle(squares));
  draw(bench, "r1c1 r1c2 r1c3 r1c4");
  setCircle(2);
  await draw(bench, "r2c1 r2c2 r2c3 r2c4");
  assert.deepEqual(circles(), [1, 2]);
  draw(bench, "r1c3");
  setCircle(3);
  await draw(bench, "r4c1 r4c2 r4c3 r4c4");
  assert.deepEqual(circles(), [3, 2, 2]);
});

test("a region keeps the number that it was given", async () => {
  const bench = await benchWith("regions");
  await bench.use((tool) => tool.clear());
  await type(bench, "3");
  await draw(bench, "r1c1 r1c2 r1c3 r1c4");
  assert.equal(bench.draft.version.painting, undefined);
  assert.equal(bench.tool.map, "3333............");
});

test("drawing an edge the other way turns its clue round", async () => {
  const bench = await benchWith("wedge");
  draw(bench, "r1c1 r1c2");
  await draw(bench, "r1c2 r1c1");
  assert.deepEqual(bench.draft.constraints, [{ type: "wedge", cells: ["r1c2", "r1c1"] }]);
});

test("a rule of the whole grid that needs digits is typed like a clue", async () => {
  const bench = await benchWith("ban");
  await type(bench, "193");
  assert.deepEqual(bench.draft.constraints, [{ type: "ban", digits: [1, 3] }]);
});

test("each choice of a whole-grid rule is a switch of its own", () => {
  const names = (required) => {
    const field = { name: "way", kind: "choice", required, options: ["up", "down"] };
    return switchesOf(rule("tilt", "switch", field)).map(({ name }) => name);
  };
  assert.deepEqual(names(true), ["tilt: up", "tilt: down"]);
  assert.deepEqual(names(false), ["tilt", "tilt: up", "tilt: down"]);
});

test("a second click on a stale Remove takes no other clue", async () => {
  const bench = await benchWith("wedge");
  draw(bench, "r1c1 r1c2");
  await draw(bench, "r3c1 r3c2");
  const seen = bench.draft.puzzle;
  bench.remove({ clue: 0 }, seen);
  await bench.remove({ clue: 0 }, seen);
  assert.deepEqual(bench.draft.constraints, [{ type: "wedge", cells: ["r3c1", "r3c2"] }]);
});

test("a draft saved in format 1 is read, and one from the future is kept aside", () => {
  const text = readFileSync(new URL("fixtures/draft-1.json", import.meta.url), "utf8");
  const items = new Map([
    ["fortyfive.draft.old", text],
    ["fortyfive.draft.future", '{"format":2}'],
  ]);
  const store = new Store(
    () => {},
    () => ({
      length: items.size,
      key: (index) => [...items.keys()][index],
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    }),
  );
  const { saved, puzzle, painting } = JSON.parse(text);
  assert.deepEqual(new Shelf(store).all(), [{ id: "old", saved, version: { puzzle, painting } }]);
  assert.deepEqual(Object.values(store.unreadable()), ['{"format":2}']);
});
