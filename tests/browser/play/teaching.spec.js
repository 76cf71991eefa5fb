import { askEngine, expect, LOOSE, nameOf, SMALL, SMALL_SOLUTION, test } from "./game.js";

test("a hint fills a square for 30 seconds that undo does not refund, and shows why", async ({
  game,
  page,
}) => {
  await game.freezeTime();
  const puzzle = await game.deal("hard");
  const hint = await askEngine(page, "hint", { puzzle, grid: await game.grid() });
  await game.press("h");
  await game.expectDigit(hint.cell, String(hint.digit));
  await expect(game.timer).toHaveText("0:30");
  for (const [index, step] of hint.steps.entries()) {
    if (index > 0) await game.button("Next step").click();
    await expect(game.coach).toContainText(step.text);
    expect(await game.washed("region")).toBe(
      new Set(step.houses.flatMap(({ cells }) => cells)).size,
    );
    expect((await game.washed("counted")) > 0).toBe(step.clues.length > 0);
    if (step.sum) await expect(page.locator(".badge")).toHaveText(step.sum);
  }
  await expect(game.dialog).toHaveCount(0);
  await game.press("u");
  await expect(game.written).toHaveCount(0);
  await expect(game.coach).toBeHidden();
  await expect(game.timer).toHaveText("0:30");
});

test("quick hints each fill a square, the wrong digit first, and stop at the win", async ({
  game,
}) => {
  await game.freezeTime();
  await game.open(SMALL);
  await game.write("r4c1", "1", "h");
  await game.expectDigit("r4c1", "4");
  await expect(game.written).toHaveCount(1);
  await game.press(..."h".repeat(11));
  await expect(game.dialog).toContainText("9 hints");
  await expect(game.timer).toHaveText("4:30");
});

test("a puzzle without one solution gives no hint, and charges nothing", async ({ game }) => {
  await game.freezeTime();
  await game.open(LOOSE);
  await game.button("Hint").click();
  await expect(game.notices).toContainText(/solution/);
  await expect(game.timer).toHaveText("0:00");
});

test("a nudge reveals in stages, writes nothing, and points out wrong notes", async ({ game }) => {
  await game.freezeTime();
  await game.deal("medium");
  await game.press("t");
  await expect(game.coach).toContainText("Where to look");
  await game.press("t");
  await expect(game.coach).toContainText("Technique:");
  await game.button("Nudge").click();
  await expect(game.coach).not.toContainText("Technique:");
  await expect(game.written).toHaveCount(0);
  await expect(game.timer).toHaveText("0:00");

  await game.press("Control+a", "Shift+Digit5");
  await game.reload();
  await game.press("t");
  await expect(game.coach).toContainText("have lost the true digit");
});

test("a far-off digit is reached by writing each nudge into the notes", async ({ game, page }) => {
  const puzzle = await game.deal("expert");
  let grid = await game.grid();
  let hint = await askEngine(page, "hint", { puzzle, grid });
  while (!hint.pause) {
    await game.write(hint.cell, String(hint.digit));
    await game.expectDigit(hint.cell, String(hint.digit));
    grid = await game.grid();
    hint = await askEngine(page, "hint", { puzzle, grid });
  }
  await game.press("t");
  await expect(game.coach).toContainText(hint.steps[0].look);
  for (const _ of [0, ...hint.steps.slice(0, hint.pause.steps)]) await game.press("t");
  await game.button("Write it in my notes").click();
  const [[cell, digits]] = Object.entries(hint.pause.notes);
  await expect(game.square(cell).locator(".note")).toHaveText([...digits]);
  const next = await askEngine(page, "hint", { puzzle, grid, notes: hint.pause.notes });
  expect(next.steps.length).toBeLessThan(hint.steps.length);
  await game.press("t");
  await expect(game.coach).toContainText(next.steps[0].look);
});

test("Am I still right? and rewinding to the first mistake", async ({ game }) => {
  await game.open(SMALL);
  await game.write("r1c1", "1");
  await game.menu("Am I still right?");
  await expect(game.coach).toContainText("Still right");
  await game.write("r4c1", "3");
  await game.write("r1c2", "2");
  await game.menu("Am I still right?");
  await expect(game.coach).toContainText("1 digit is wrong");
  await expect(game.coach).not.toContainText("r4c1");
  await game.button("Show").click();
  await expect(game.coach).toContainText("r4c1");
  await game.button("Rewind to the first mistake").click();
  await expect(game.written).toHaveAttribute("data-cell", "r1c1");
  await game.type(SMALL_SOLUTION);
  await expect(game.dialog).toContainText("2 checks");
});

test("a cage's combinations narrow with its digits, and stay struck out", async ({
  game,
  page,
}) => {
  await game.open(LOOSE);
  await game.square("r5c1").click();
  await game.button("Sums").click();
  const combinations = page.locator(".combination");
  await expect(combinations).toHaveText(["19", "28", "37", "46"]);
  await game.button("Strike out 28").click();
  await game.reload();
  await game.square("r5c2").click();
  await expect(game.button("Strike out 28")).toHaveAttribute("aria-pressed", "true");
  await game.press("3");
  await expect(combinations).toHaveText(["37"]);
});

test("Sums totals a selection, and applies the rule of 45 to whole nonets", async ({
  game,
  page,
}) => {
  await game.open(LOOSE);
  const sums = page.getByRole("group", { name: "Sums of the selection" });
  await game.write("r5c1", "s", "Shift+ArrowRight");
  await game.square("r9c9").click({ modifiers: ["Control"] });
  await expect(sums).toContainText("19");
  await game.square("r1c1").click();
  await game.button("Select the whole row").click();
  await expect(game.selected).toHaveCount(9);
  await expect(sums).toContainText(/45.*38/);
  expect(await game.washed("focus")).toBe(6);
});

test("practice opens where its technique is the next step, and links it to the guide", async ({
  game,
  page,
}) => {
  await game.visit();
  const { deals, techniques } = await askEngine(page, "catalog", {});
  const { name } = techniques.find(
    ({ id, grade }) =>
      grade === "medium" && deals.practice.some(({ technique }) => technique === id),
  );
  await game.button("New game").click();
  await game.dialog.getByRole("radio", { name: "Practice" }).check();
  await game.dialog.getByText(name, { exact: true }).click();
  await expect(game.coach).toContainText(name);
  await expect(page.locator(".heading")).toContainText("Practice");
  await expect(page.locator(".note").first()).toBeVisible();
  await game.button("Nudge").click();
  await game.button("Nudge").click();
  await expect(game.coach).toContainText(`Technique: ${name}`);
  await page.goto(await game.coach.getByRole("link", { name }).evaluate(({ href }) => href));
  await expect(page.locator("dt.asked-for")).toHaveText(name);
  await expect(page.locator("dt.asked-for")).toBeInViewport();
});

test("a walk-through replays the solve after a win", async ({ game, page }) => {
  await game.open(SMALL);
  const { steps } = await askEngine(page, "explain", { puzzle: SMALL });
  await game.type(SMALL_SOLUTION);
  await game.button("Walk through it").click();
  await expect(game.coach).toContainText(steps[0].text);
  await expect(game.written).toHaveCount(0);
  await game.press(...steps.map(() => "ArrowRight"));
  await expect(game.coach).toContainText("The end");
  await game.expectDigit(nameOf(0, 4), SMALL_SOLUTION[0]);
});

test("a slow hint speaks of the grid as it is by then", { tag: "@server" }, async ({
  game,
  page,
}) => {
  await game.freezeTime();
  await game.open(SMALL);
  const hint = await askEngine(page, "hint", { puzzle: SMALL, grid: await game.grid() });
  const release = await game.holdBack("hint");
  const asked = page.waitForRequest((request) => request.postDataJSON()?.op === "hint");
  await game.write("r4c1", "1", "h");
  await asked;
  await game.press("u");
  release();
  await expect(game.coach).toContainText(hint.steps[0].text);
  await expect(game.written).toHaveCount(1);
  await expect(game.timer).toHaveText("0:30");
});
