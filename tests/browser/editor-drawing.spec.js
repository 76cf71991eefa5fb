import { clue, Editor } from "./support/editor.js";
import { askEngine, expect, expectAccessible, fortyfive, test } from "./support/test.js";

/** A drag that covers an area, stepping back over itself as a pen would. */
function tour(cells, at = cells[0], seen = new Set()) {
  seen.add(at);
  const place = (name) => name.slice(1).split("c").map(Number);
  const [row, column] = place(at);
  const beside = cells.filter((cell) => {
    return Math.abs(place(cell)[0] - row) + Math.abs(place(cell)[1] - column) === 1;
  });
  return [
    at,
    ...beside.flatMap((next) => (seen.has(next) ? [] : [...tour(cells, next, seen), at])),
  ];
}

function marginOf({ from, index }, size) {
  const far = size + 1;
  return {
    left: `r${index}c0`,
    right: `r${index}c${far}`,
    top: `r0c${index}`,
    bottom: `r${far}c${index}`,
  }[from];
}

async function drawExample(editor, { input, fields }, constraint, size) {
  const { circle = [], cells } = constraint;
  if (input === "side") await editor.drag(marginOf(constraint, size));
  else if (input === "corner") await editor.drag([cells[0], cells[3]]);
  else if (input === "area" || input === "square") {
    await editor.drag([cells[0]]);
    await editor.page.keyboard.down("Shift");
    for (const cell of cells.slice(1)) await editor.drag([cell]);
    await editor.page.keyboard.up("Shift");
  } else await editor.drag([...circle, ...cells]);
  for (const { name } of fields.filter(({ kind }) => kind !== "choice")) {
    await editor.type([constraint[name] ?? []].flat().join(""));
  }
  await editor.press("Enter");
}

test("every rule in the engine's catalog can be drawn and taken away", async ({ page }) => {
  test.slow();
  const editor = await Editor.open(page);
  const { rules } = await askEngine(page, "catalog");
  let size;
  for (const rule of rules) {
    if (size !== rule.example.size) {
      size = rule.example.size;
      await editor.begin(size);
    }
    const constraint = rule.example.constraints.find(({ type }) => type === rule.type);
    if (rule.input === "switch") {
      const options = rule.fields.flatMap(({ name }) => constraint[name] ?? []);
      const tile = editor.tile([rule.name, ...options].join(": "));
      await tile.click();
      await editor.expectClues([constraint]);
      await tile.click();
    } else {
      await editor.choose(rule.name);
      await drawExample(editor, rule, constraint, size);
      await editor.expectClues([constraint]);
      // After an area the cursor has moved on.
      if (rule.input === "area") await editor.square(constraint.cells[0]).click();
      await editor.press("Delete");
    }
    await editor.expectClues([]);
  }
});

test("a killer is copied by dragging each cage and typing its total", async ({ page }) => {
  const { constraints: cages } = fortyfive("generate", "--grade", "medium", "--seed", "3");
  const editor = await Editor.open(page);
  const copy = async ({ cells, sum }) => {
    await editor.drag(tour(cells));
    await editor.type(sum);
  };
  const [first, ...others] = cages;
  await copy(first);
  const uncovered = 81 - first.cells.length;
  await expect(editor.tally).toHaveText([
    `${uncovered} squares uncovered`,
    `Totals ${405 - first.sum} short of 405`,
  ]);
  for (const cage of others.slice(0, -1)) await copy(cage);

  const last = others.at(-1);
  await copy({ ...last, sum: last.sum + 1 });
  await expect(editor.tally).toHaveText(["All covered", "Totals 1 over 405"]);
  await expect(editor.verdict).toHaveText("No solution");
  await editor.press("Escape");
  await editor.square(last.cells[0]).click();
  await editor.type(last.sum);
  await expect(editor.tally).toHaveText(["All covered", "Totals make 405"]);
  await expect(editor.verdict).toHaveText("One solution · Medium");
});

test("the keyboard alone draws, edits, deletes and undoes", async ({ page }) => {
  const editor = await Editor.open(page);
  await editor.press("Shift+ArrowRight Shift+ArrowDown 1 2 Enter");
  await expect(editor.square("r1c3")).toBeFocused();
  await editor.press("Shift+ArrowDown 9 9 Backspace Enter");
  const cages = [
    clue("cage", "r1c1 r1c2 r2c2", { sum: 12 }),
    clue("cage", "r1c3 r2c3", { sum: 9 }),
  ];
  await editor.expectClues(cages);

  await editor.tile("Killer cage").focus();
  await editor.press("Home Enter 7");
  await expect(editor.square("r1c4")).toHaveAccessibleName("Row 1, column 4, given 7");
  await editor.tile("Thermometer").press("Enter");
  await editor.press("ArrowDown Space ArrowDown ArrowRight Space Enter");
  await editor.expectClues([...cages, clue("thermo", "r2c4 r3c5")]);
  await editor.press("Delete");
  await editor.expectClues(cages);
  await editor.press("Control+z");
  await editor.expectClues([...cages, clue("thermo", "r2c4 r3c5")]);
  await editor.press("Control+y ]");
  await editor.expectClues(cages);
  await expect(editor.tile("Arrow")).toHaveAttribute("aria-pressed", "true");
});

test("regions are painted, and count once each is whole", async ({ page }) => {
  const editor = await Editor.open(page);
  await editor.begin(4);
  await editor.choose("Regions");
  await editor.drag("r1c2 r1c3");
  await expect(editor.advice).toHaveText(/region 1 has 5 squares, region 2 has 3 squares/);
  await editor.button("Share").click();
  await expect(page.locator(".notice")).toContainText("Regions need 4 squares each");

  await page.reload();
  await editor.choose("Regions");
  await editor.square("r2c2").click();
  await editor.type(2);
  await expect.poll(async () => (await editor.saved()).regions).toBe("1112122233443344");
  await editor.button("Boxes").click();
  await expect(editor.verdict).toHaveText("288 solutions");
});

test("a clue that the engine refuses says why, and changes nothing", async ({ page }) => {
  const editor = await Editor.open(page);
  await editor.choose("Thermometer");
  await editor.drag("r1c1 r1c2 r2c2 r2c1 r1c1");
  await expect(editor.advice).toHaveText(/r1c1.*twice/);
  await expect(editor.button("Undo")).toBeDisabled();
  await editor.square("r1c1").click();
  await editor.button("Done").click();
  await editor.expectClues([clue("thermo", "r1c1 r1c2 r2c2 r2c1")]);
  await editor.square("r2c2").click({ button: "right" });
  await editor.expectClues([]);
});

/** Clicks so many squares across and down from the grid's top left corner. */
async function clickAt(editor, x, y, options) {
  const box = await editor.square("r1c1").boundingBox();
  await editor.page.mouse.click(box.x + x * box.width, box.y + y * box.height, options);
}

test("every number in the margin is picked, changed and erased where it is drawn", async ({
  page,
}) => {
  const editor = await Editor.open(page);
  const clues = [
    clue("little-killer", "r1c3 r2c4 r3c5 r4c6", { sum: 11 }),
    clue("little-killer", "r3c1 r2c2 r1c3", { sum: 12 }),
    clue("little-killer", "r5c1 r6c2", { sum: 10 }),
    clue("little-killer", "r6c4 r5c3 r4c2 r3c1", { sum: 13 }),
    clue("little-killer", "r2c6 r3c5 r4c4 r5c3 r6c2", { sum: 14 }),
    { type: "sandwich", from: "top", index: 2, sum: 9 },
  ];
  await editor.openText(JSON.stringify({ size: 6, constraints: clues }));
  const clickNumber = async (number) => {
    const label = page.locator(".sheet .layer-mark").getByText(String(number), { exact: true });
    const { x, y, width, height } = await label.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  };
  for (const each of clues) {
    await editor.choose(each.from ? "Sandwich" : "Little killer");
    await clickNumber(each.sum);
    each.sum += 10;
    await editor.type(each.sum);
    await editor.expectClues(clues);
  }

  // The other diagonal of a place that is taken can still be chosen.
  await editor.choose("Little killer");
  await clickAt(editor, 1.22, -0.22);
  await editor.type(3);
  clues.push(clue("little-killer", "r1c1", { sum: 3 }));
  await editor.expectClues(clues);

  await editor.choose("Eraser");
  while (clues.length > 0) {
    await clickNumber(clues.shift().sum);
    await editor.expectClues(clues);
  }
});

test("the eraser takes what is under it, and nothing from a blank square", async ({ page }) => {
  const editor = await Editor.open(page);
  const [left, right, corner, line, cage, ...outside] = [
    clue("white-dot", "r5c4 r5c5"),
    clue("black-dot", "r5c5 r5c6"),
    clue("quadruple", "r4c4 r4c5 r5c4 r5c5", { digits: [1] }),
    clue("thermo", "r2c1 r2c2 r2c3 r2c4"),
    clue("cage", "r2c2 r3c2"),
    { type: "sandwich", from: "left", index: 5, sum: 10 },
    clue("little-killer", "r1c9 r2c8 r3c7 r4c6 r5c5 r6c4 r7c3 r8c2 r9c1", { sum: 40 }),
  ];
  let constraints = [left, right, corner, line, cage, ...outside];
  const givens = `${".".repeat(10)}2`.padEnd(81, ".");
  await editor.openText(JSON.stringify({ givens, constraints }));
  await editor.choose("Eraser");
  await clickAt(editor, 4.5, 4.5);
  await clickAt(editor, 7.5, 4.5);
  await clickAt(editor, 1.5, 1.5);
  await expect(editor.square("r2c2")).toHaveAccessibleName(/empty/);
  await editor.expectClues(constraints);
  for (const [x, y, erased, button] of [
    [4.05, 4.5, left, "left"],
    [4.1, 4.1, corner, "right"],
    [1.5, 1.5, line, "left"],
    [4.9, 4.5, right, "right"],
    [1.5, 1.5, cage, "left"],
  ]) {
    await clickAt(editor, x, y, { button });
    constraints = constraints.filter((each) => each !== erased);
    await editor.expectClues(constraints);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the longest tally stays between the buttons and the board", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    const editor = await Editor.open(page);
    const constraints = [clue("cage", "r1c1 r1c2", { sum: 9 }), clue("cage", "r1c2 r1c3")];
    await editor.openText(JSON.stringify({ constraints }));
    await expect(editor.tally).toHaveText([
      "78 uncovered · 1 in two cages",
      "1 blank · totals 396 short of 405",
    ]);
    await expect(editor.verdict).toHaveText("1,000+ solutions");
    const isCut = (lines) => lines.some((line) => line.scrollWidth > line.clientWidth);
    expect(await editor.tally.evaluateAll(isCut)).toBe(false);
    const [buttons, tally, board] = await Promise.all(
      [".masthead", ".tally", ".sheet"].map((part) => page.locator(part).boundingBox()),
    );
    expect(tally.y).toBeGreaterThanOrEqual(buttons.y + buttons.height);
    expect(tally.y + tally.height).toBeLessThanOrEqual(board.y);
  });

  test("fingers draw, reshape and erase, with no scrolling", async ({ page }) => {
    const editor = await Editor.open(page);
    const tapKeys = async (...names) => {
      for (const name of names) await editor.button(name).tap();
    };
    for (const name of ["Done", "Play-test", "All tools"]) {
      await expect(editor.button(name)).toBeInViewport({ ratio: 1 });
    }
    await editor.swipe("r1c1 r1c2 r2c2");
    await tapKeys("1", "0");
    await editor.square("r5c5").tap();
    await editor.square("r5c6").tap();
    await tapKeys("9", "Change its squares");
    await editor.square("r6c6").tap();
    await tapKeys("Done");
    const cages = [
      clue("cage", "r1c1 r1c2 r2c2", { sum: 10 }),
      clue("cage", "r5c5 r5c6 r6c6", { sum: 9 }),
    ];
    await editor.expectClues(cages);

    await tapKeys("All tools");
    await editor.tile("Eraser").tap();
    await editor.square("r1c2").tap();
    await editor.expectClues(cages.slice(1));
    await tapKeys("Undo");
    await editor.expectClues(cages);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
});
