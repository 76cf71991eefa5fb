import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { cellNumbers } from "../../web/board/squares.js";
import { Draft } from "../../web/editor/draft.js";
import { Editor } from "../../web/editor/editor.js";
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

async function editorWith(tool, puzzle = { size: 4, constraints: [] }) {
  const draft = new Draft({ puzzle }, await describe(puzzle), describe);
  const warnings = [];
  const onWarning = (text) => warnings.push(text);
  const editor = new Editor(RULES, draft, { onChange() {}, onError: assert.ifError, onWarning });
  editor.chooseTool(tool);
  return Object.assign(editor, { warnings });
}

/** Like a quick setter, these never wait for the engine. */
function draw(editor, names) {
  const [first, ...rest] = cellNumbers(names.split(" "), 4);
  editor.act(() => editor.press(first, false));
  for (const cell of rest) editor.act(() => editor.drag(cell));
  return editor.act(() => editor.release());
}

const type = (editor, text) => Promise.all([...text].map((character) => editor.type(character)));

test("drawing and typing ahead of the engine loses nothing, and each clue undoes as one", async () => {
  const editor = await editorWith("product");
  draw(editor, "r1c1 r1c2");
  type(editor, "12");
  draw(editor, "r2c1 r2c2");
  await type(editor, "2");
  const first = { type: "product", cells: ["r1c1", "r1c2"], product: 12 };
  const second = { type: "product", cells: ["r2c1", "r2c2"], product: 2 };
  assert.deepEqual(editor.draft.constraints, [first, second]);
  await editor.undo();
  assert.deepEqual(editor.draft.constraints, [first]);
  await editor.redo();
  assert.deepEqual(editor.draft.constraints, [first, second]);
});

test("a clue waits for a required field, and for a value that the engine takes", async () => {
  const editor = await editorWith("product");
  await draw(editor, "r1c1 r1c2");
  assert.equal(editor.tool.advice, "Now type its product.");
  await type(editor, "0");
  assert.equal(editor.tool.problem, "A product cannot be 0");
  assert.equal(editor.draft.canUndo, false);
  await type(editor, "6");
  assert.equal(editor.draft.constraints[0].product, 6);
});

test("choosing a clue and typing replaces its number; a drag from it makes it grow", async () => {
  const constraints = [{ type: "product", cells: ["r1c1", "r1c2"], product: 12 }];
  const editor = await editorWith("product", {
    size: 4,
    constraints,
    solution: "stale",
    grade: "easy",
  });
  draw(editor, "r1c2");
  type(editor, "24");
  await draw(editor, "r1c1 r2c1");
  const grown = { type: "product", cells: ["r1c1", "r1c2", "r2c1"], product: 24 };
  assert.deepEqual(editor.draft.puzzle, { size: 4, constraints: [grown] });
});

test("a line can be tapped out, and can branch from another", async () => {
  const editor = await editorWith("slope");
  for (const square of ["r1c1", "r2c2", "r2c3"]) draw(editor, square);
  editor.finish();
  await draw(editor, "r2c2 r3c2");
  const lines = editor.draft.constraints.map(({ cells }) => cells.join(" "));
  assert.deepEqual(lines, ["r1c1 r2c2 r2c3", "r2c2 r3c2"]);
});

const tapOut = (editor, names) => Promise.all(names.split(" ").map((name) => draw(editor, name)));
const drawn = (editor) => editor.draft.constraints.map(({ cells }) => cells.join(" "));

test("what was tapped out stays, whatever the setter does next", async () => {
  const nextSteps = [
    () => {},
    (editor) => editor.use(() => editor.chooseTool("givens")),
    (editor) => draw(editor, "r4c3 r4c4"),
    (editor) => editor.tapOutside({ x: -0.5, y: 0.5 }),
    (editor) => editor.edit((puzzle) => ({ ...puzzle, title: "Slopes" })),
    (editor) => editor.cancel(),
  ];
  for (const tool of ["slope", "patch"]) {
    for (const next of nextSteps) {
      const editor = await editorWith(tool);
      await tapOut(editor, "r1c1 r1c2 r2c2");
      await next(editor);
      assert.deepEqual([drawn(editor)[0], editor.warnings], ["r1c1 r1c2 r2c2", []]);
    }
  }
});

test("a tap away from a line starts another, and each undoes as one", async () => {
  const editor = await editorWith("slope");
  await tapOut(editor, "r1c1 r1c2 r1c3 r4c1 r4c2 r4c3");
  assert.deepEqual(drawn(editor), ["r1c1 r1c2 r1c3", "r4c1 r4c2 r4c3"]);
  await editor.undo();
  assert.deepEqual(drawn(editor), ["r1c1 r1c2 r1c3"]);
});

test("tapping a line back to one square takes it out again", async () => {
  const editor = await editorWith("slope");
  await tapOut(editor, "r1c1 r1c2 r1c2");
  assert.deepEqual(drawn(editor), []);
  await tapOut(editor, "r2c1");
  assert.deepEqual(drawn(editor), ["r1c1 r2c1"]);
});

test("squares that the puzzle cannot take are dropped with a word, unless by Esc", async () => {
  const editor = await editorWith("product");
  await tapOut(editor, "r1c1 r1c2");
  await editor.cancel();
  await tapOut(editor, "r1c1 r1c2");
  await editor.use(() => editor.chooseTool("slope"));
  assert.deepEqual(editor.warnings, ["That clue was not added. It had no product."]);
});

test("the circle's size goes to the next line, unless one was picked", async () => {
  const editor = await editorWith("kite");
  const circles = () => editor.draft.constraints.map(({ circle }) => circle.length);
  const setCircle = (squares) => editor.use((tool) => tool.setCircle(squares));
  draw(editor, "r1c1 r1c2 r1c3 r1c4");
  setCircle(2);
  await draw(editor, "r2c1 r2c2 r2c3 r2c4");
  assert.deepEqual(circles(), [1, 2]);
  draw(editor, "r1c3");
  setCircle(3);
  await draw(editor, "r4c1 r4c2 r4c3 r4c4");
  assert.deepEqual(circles(), [3, 2, 2]);
});

test("a region keeps the number that it was given", async () => {
  const editor = await editorWith("regions");
  await editor.use((tool) => tool.clear());
  await type(editor, "3");
  await draw(editor, "r1c1 r1c2 r1c3 r1c4");
  assert.equal(editor.draft.version.painting, undefined);
  assert.equal(editor.tool.map, "3333............");
});

test("drawing an edge the other way turns its clue round", async () => {
  const editor = await editorWith("wedge");
  draw(editor, "r1c1 r1c2");
  await draw(editor, "r1c2 r1c1");
  assert.deepEqual(editor.draft.constraints, [{ type: "wedge", cells: ["r1c2", "r1c1"] }]);
});

test("a rule of the whole grid that needs digits is typed like a clue", async () => {
  const editor = await editorWith("ban");
  await type(editor, "193");
  assert.deepEqual(editor.draft.constraints, [{ type: "ban", digits: [1, 3] }]);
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
  const editor = await editorWith("wedge");
  draw(editor, "r1c1 r1c2");
  await draw(editor, "r3c1 r3c2");
  const seen = editor.draft.puzzle;
  editor.remove({ clue: 0 }, seen);
  await editor.remove({ clue: 0 }, seen);
  assert.deepEqual(editor.draft.constraints, [{ type: "wedge", cells: ["r3c1", "r3c2"] }]);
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
