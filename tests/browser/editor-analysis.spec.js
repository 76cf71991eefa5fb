import { clue, Editor } from "./support/editor.js";
import { expect, expectAccessible, fortyfive, test } from "./support/test.js";

async function openPuzzle(page, puzzle) {
  const editor = await Editor.open(page);
  await editor.openText(JSON.stringify(puzzle));
  return editor;
}

const digitsOn = (page) =>
  page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.digit || ".").join(""));

test("a mixed puzzle is set until it is unique, shared, and played to the win", async ({
  page,
  context,
}) => {
  const editor = await Editor.open(page);
  await editor.begin(6);
  await editor.drag("r1c1 r1c2 r2c1");
  await editor.type(7);
  await editor.choose("Thermometer");
  await editor.drag("r6c1 r5c2 r4c3 r4c4");
  await editor.choose("Arrow");
  await editor.drag("r1c6 r2c5 r3c5");
  await editor.choose("X-sum");
  await editor.drag("r6c7");
  await editor.type(10);
  await editor.choose("Given");
  await editor.drag("r3c1");
  await editor.type(6);
  await editor.showTab("Details");
  await page.getByLabel("Title").fill("<b>Odds & ends</b>");
  await editor.showTab("Analysis");

  const firstOffer = editor.panel.getByRole("button", { name: /^Add / }).first();
  const settled = editor.verdict.filter({ hasText: "One solution" });
  await expect(firstOffer).toBeVisible();
  while (!(await settled.isVisible())) {
    const offer = await firstOffer.elementHandle();
    await offer.click();
    await offer.waitForElementState("hidden");
    await expect(firstOffer.or(settled)).toBeVisible();
  }
  const solution = await digitsOn(page);
  expect(solution).toMatch(/^[1-6]{36}$/);

  await editor.button("Share").click();
  const field = page.getByLabel("Text to share");
  await expect(field).toHaveValue(/#p1=/);
  const game = await context.newPage();
  await game.goto(await field.inputValue());
  await expect(game.getByRole("heading", { name: "<b>Odds & ends</b>" })).toBeVisible();
  const givens = await digitsOn(game);
  for (const [cell, digit] of [...solution].entries()) {
    if (givens[cell] !== ".") continue;
    await expect(game.getByRole("dialog")).toBeHidden();
    await game.getByRole("gridcell").nth(cell).click();
    await game.keyboard.press(digit);
  }
  await expect(game.getByRole("dialog")).toContainText(/solved/i);
});

test("with no solution, only the clues that clash are marked", async ({ page }) => {
  const constraints = [
    clue("cage", "r1c1 r1c2", { sum: 3 }),
    clue("cage", "r5c1 r5c2", { sum: 10 }),
    clue("cage", "r1c8 r1c9", { sum: 4 }),
  ];
  const editor = await openPuzzle(page, { constraints });
  await expect(editor.verdict).toHaveText("No solution");
  await expect(editor.panel.getByRole("listitem")).toHaveText(["3 cage at r1c1", "4 cage at r1c8"]);
  await expect(page.locator('[data-cage="r1c8"]')).toHaveAttribute("data-state", "impossible");
  await expect(page.locator('[data-cage="r5c1"]')).toHaveAttribute("data-state", "open");
  await expectAccessible(page);

  await editor.button("Remove 4 cage at r1c8").click();
  await expect(editor.verdict).toHaveText("1,000+ solutions");
  await expect(editor.square("r1c1")).toHaveAccessibleName(/can be 1 2, 3 cage/);
  await expect(editor.square("r1c9")).toHaveAccessibleName(/can be 3 4 5 6 7 8 9$/);
});

test("with several, two are shown with their differences, and a clue settles it", async ({
  page,
}) => {
  const editor = await openPuzzle(page, { size: 4, givens: "..343412..434321" });
  await expect(editor.verdict).toHaveText("2 solutions");
  await expect(editor.panel).toContainText("They differ in 4 squares.");
  for (const solution of ["1234341221434321", "2134341212434321"]) {
    await expect(editor.panel.getByRole("img", { name: solution })).toBeVisible();
  }
  await page.getByRole("radio", { name: "Solutions" }).check();
  await expect(editor.square("r3c2")).toHaveAccessibleName(/can be 1 2$/);
  const offer = editor.panel.getByRole("listitem").filter({ hasText: "settles it" }).first();
  await expect(offer).toBeVisible();
  await expectAccessible(page);
  await offer.getByRole("button").click();
  await expect(editor.verdict).toHaveText("One solution · Easy");
});

test("with one, it is graded, its spare clues are listed, and its path can be walked", async ({
  page,
}) => {
  const { solution, constraints } = fortyfive("generate", "--grade", "hard", "--seed", "5");
  const givens = solution[0].padEnd(81, ".");
  const { grade } = fortyfive("grade", JSON.stringify({ givens, constraints }));
  const editor = await openPuzzle(page, { givens, constraints });
  await expect(editor.verdict).toHaveText(new RegExp(`One solution · ${grade}`, "i"));
  await expect(editor.panel.getByRole("button", { name: /^Remove .*given.*r1c1/ })).toBeVisible();
  expect(await digitsOn(page)).toBe(solution);
  await page.getByRole("radio", { name: "Clues only" }).check();
  expect(await digitsOn(page)).toBe(givens);
  await expectAccessible(page);

  const { steps } = fortyfive("explain", JSON.stringify({ givens, constraints }));
  await editor.showTab("Path");
  await expect(editor.panel).toContainText(`· 1 of ${steps.length}`);
  await editor.button("Next step").click();
  await expect(editor.panel).toContainText(steps[1].text);
  await expectAccessible(page);
  await page.getByRole("slider").press("End");
  await expect(editor.panel).toContainText("Logic fills the grid");
  expect(await digitsOn(page)).toBe(solution);
});

test("an edit goes through at once, and cancels the analysis in hand", { tag: "@server" }, async ({
  page,
}) => {
  const editor = await Editor.open(page);
  const isSolve = (request) => request.postDataJSON()?.op === "solve";
  await page.route("**/api", (route) => isSolve(route.request()) || route.continue());
  const asked = page.waitForRequest(isSolve);
  await editor.drag("r1c1 r1c2");
  await asked;
  await expect(editor.verdict).toHaveText("Still working…");
  const cancelled = page.waitForEvent("requestfailed", isSolve);
  await editor.type(5);
  await editor.expectClues([clue("cage", "r1c1 r1c2", { sum: 5 })]);
  await cancelled;
});
