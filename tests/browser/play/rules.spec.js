import { askEngine, expect, LOOSE, SMALL, SMALL_SOLUTION, test } from "./game.js";

const looks = (locator) =>
  locator.evaluate((element) => {
    const { stroke, strokeWidth, strokeDasharray } = getComputedStyle(element);
    const [red, green] = stroke.match(/[\d.]+/g).map(Number);
    return {
      red,
      green,
      width: Number.parseFloat(strokeWidth.replace("calc(", "")),
      dashed: strokeDasharray !== "none",
    };
  });

test("a cage turns teal and solid, or red and heavy", async ({ game }) => {
  await game.open(LOOSE);
  await game.expectCage("r1c1", "open");
  const open = await looks(game.cage("r1c1"));
  expect(open.dashed).toBe(true);

  await game.write("r1c1", "3");
  await game.expectCage("r1c1", "impossible");
  const impossible = await looks(game.cage("r1c1"));
  expect(impossible.red).toBeGreaterThan(impossible.green + 80);
  expect(impossible.width).toBeGreaterThan(open.width);

  await game.press("4", "ArrowRight", "2", "ArrowRight", "1");
  await game.expectCage("r1c1", "complete");
  const complete = await looks(game.cage("r1c1"));
  expect(complete.green).toBeGreaterThan(complete.red + 80);
  expect(complete.dashed).toBe(false);

  await game.press("u");
  await game.expectCage("r1c1", "open");
});

test("a repeat in a cage, a row, a column or a box is marked and named", async ({ game, page }) => {
  await game.open(LOOSE);
  await game.write("r3c3", "2");
  for (const other of ["r3c8", "r6c3", "r2c2", "r4c4"]) {
    await game.write(other, "2");
    await expect(game.square(other)).toHaveClass(/clash/);
    await expect(game.square("r3c3")).toHaveClass(/clash/);
    await expect(page.locator(".summary")).toContainText("2");
    if (other !== "r4c4") await game.press("Delete");
  }
  await game.expectCage("r3c3", "impossible");
});

test("any other clue turns red too, and the rules in force are listed", async ({ game, page }) => {
  await game.open(LOOSE);
  await expect(page.getByRole("region", { name: "Rules" })).toContainText(/thermo/i);
  const red = page.locator('.board [data-clue-state="impossible"]');
  await expect(red).toHaveCount(0);
  await game.write("r7c1", "8");
  await expect(red.first()).toBeAttached();
});

test("marking can be off, or go by the solution", async ({ game }) => {
  await game.open(SMALL);
  await game.write("r1c1", "2");
  await game.turnOn("Wrong digits");
  await expect(game.square("r1c1")).toHaveClass(/wrong/);
  await game.turnOn("Never");
  await expect(game.square("r1c1")).not.toHaveClass(/wrong|clash/);
  await game.expectCage("r2c1", "open");
});

test("a full grid that breaks a rule is not a win, and a right one stops the clock", async ({
  game,
  page,
}) => {
  await game.freezeTime();
  await game.open(SMALL);
  await page.clock.runFor(65_000);
  await game.type(`2${SMALL_SOLUTION.slice(1)}`);
  await expect(game.square("r1c1")).toHaveClass(/clash/);
  await expect(game.dialog).toHaveCount(0);
  await game.write("r1c1", "1");
  await expect(game.dialog).toContainText("1:05");
  await page.clock.runFor(10_000);
  await game.press("Escape", "u");
  await expect(game.timer).toHaveText("1:05");
  expect(await game.grid()).toBe(SMALL_SOLUTION);
  await game.reload();
  await expect(game.dialog).toContainText("1:05");
});

test("a dealt Hard board is played to the win", async ({ game, page }) => {
  test.slow();
  const { solution, constraints } = await game.deal("hard");
  await expect(page.locator("[data-cage]")).toHaveCount(constraints.length);
  await game.press("h");
  await expect(game.written).toHaveCount(1);
  await game.type(solution);
  await expect(game.dialog).toContainText("Hard");
  await expect(page.locator('[data-cage][data-state="complete"]')).toHaveCount(constraints.length);
  const time = await game.timer.textContent();
  await expect(game.dialog.locator(".final-time")).toHaveText(time);
  await expect(game.dialog.locator(".figures div")).toHaveText(["Hints1", `Best time${time}`]);
  await game.button("Play another").click();
  await expect(game.written).toHaveCount(0);
  await expect(page.locator(".heading")).toContainText("Hard");
});

test("the clock waits while the tab is hidden or the game is paused", async ({ game, page }) => {
  await game.freezeTime();
  await game.open(LOOSE);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.clock.runFor(5000);
  await hide(true);
  await page.clock.runFor(60_000);
  await hide(false);
  await page.clock.runFor(2000);
  await game.write("r2c2", "p", "5");
  await expect(game.square("r2c2")).toBeHidden();
  await page.clock.runFor(60_000);
  await game.button("Carry on").click();
  await page.clock.runFor(1000);
  await expect(game.timer).toHaveText("0:08");
  await game.expectDigit("r2c2", "");
});

test("New game pictures every variant, and deals the one chosen", async ({ game, page }) => {
  await game.visit();
  const { variants } = (await askEngine(page, "catalog", {})).deals;
  const thermo = variants.find(({ rules }) => rules.join() === "thermo");
  await game.button("New game").click();
  const pictured = new Set();
  for (const shelf of ["Lines", "Areas", "Marks", "Outside", "Grid", "Popular"]) {
    await game.dialog.getByRole("radio", { name: shelf, exact: true }).check();
    const cards = await game.dialog.locator(".variant input").all();
    await expect(game.dialog.locator(".variant svg")).toHaveCount(cards.length);
    for (const card of cards) pictured.add(await card.inputValue());
  }
  expect(pictured).toEqual(new Set(variants.map(({ id }) => id)));
  await game.dialog.getByRole("radio", { name: thermo.name, exact: true }).check();
  await game.dialog.getByRole("radio", { name: "6×6" }).check();
  await game.dialog.getByLabel("Mix several rules").check();
  await game.dialog.getByRole("checkbox", { name: "Killer", exact: true }).check();
  await game.button("Deal").click();
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Killer + ${thermo.name}`);
});

test("a mix is chosen from two shelves, and named for its rules", async ({ game, page }) => {
  await game.visit();
  await game.button("New game").click();
  await game.dialog.getByLabel("Mix several rules").check();
  await game.dialog.getByRole("radio", { name: "Grid", exact: true }).check();
  await game.dialog.getByRole("checkbox", { name: "Windoku", exact: true }).check();
  await expect(game.dialog.getByRole("group", { name: "Rules: Killer + Windoku" })).toBeVisible();
  await game.button("Deal").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Killer + Windoku");
});

test("an address that cannot be met says why, and still gives a board", async ({ game }) => {
  const causes = {
    "./?grade=fiendish": /fiendish/,
    "./?seed=x": /whole number/,
    "./#p1=N4Ig": /link cannot be opened/,
  };
  for (const [address, cause] of Object.entries(causes)) {
    await game.visit(address);
    await expect(game.notices).toContainText(cause);
  }
});

test("in the dark theme a white dot is still white, and a black dot black", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const constraints = [
    { type: "white-dot", cells: ["r1c1", "r1c2"] },
    { type: "black-dot", cells: ["r2c1", "r2c2"] },
  ];
  await game.open({ title: "Dots", constraints });
  await expect(page.locator('circle[data-rule="white-dot"]')).toHaveCSS("fill", /^rgb\(25\d, /);
  await expect(page.locator('circle[data-rule="black-dot"]')).toHaveCSS("fill", /^rgb\(1\d, /);
});
