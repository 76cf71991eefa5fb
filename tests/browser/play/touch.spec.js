import { expect, LOOSE, nameOf, PHONE, SMALL, SMALL_SOLUTION, test, touch } from "./game.js";

test.use(PHONE);

test("every key of the pad", async ({ game }) => {
  await game.open(LOOSE);
  await game.square("r2c2").tap();
  await expect(game.selected).toHaveAttribute("data-cell", "r2c2");
  for (const digit of "123456789") {
    await game.button(digit).tap();
    await game.expectDigit("r2c2", digit);
  }
  await game.button("9").tap();
  await game.expectDigit("r2c2", "");
  await game.button("Undo").tap();
  await game.expectDigit("r2c2", "9");
  await game.button("Erase").tap();
  await game.expectDigit("r2c2", "");
  for (const name of ["Notes", "4", "6", "4"]) await game.button(name).tap();
  await game.expectNotes("r2c2", ["6"]);
  await game.button("Undo").tap();
  await game.expectNotes("r2c2", ["4", "6"]);
  await game.button("Redo").tap();
  await game.expectNotes("r2c2", ["6"]);
});

test("a nudge, a hint and taps finish a game", async ({ game }) => {
  await game.open(SMALL);
  await game.button("Nudge").tap();
  await expect(game.coach).toContainText("Where to look");
  await game.button("Hint").tap();
  await expect(game.written).toHaveCount(1);
  expect(await game.seconds()).toBeGreaterThanOrEqual(30);
  for (const [cell, digit] of [...(await game.grid())].entries()) {
    if (digit !== ".") continue;
    await game.square(nameOf(cell, 4)).tap();
    await game.button(SMALL_SOLUTION[cell]).tap();
  }
  await expect(game.dialog).toContainText("1 hint, 1 nudge");
});

test("a drag selects, and a long press writes a note", async ({ game, page }) => {
  await game.open(LOOSE);
  const squares = ["r2c1", "r2c3", "r3c3"].map((name) => game.square(name));
  await touch(page, squares, () => expect(game.selected).toHaveCount(4));
  await touch(page, [game.button("5")], () => game.expectNotes("r2c2", ["5"]));
  await game.button("Notes").tap();
  await game.button("6").tap();
  await game.expectNotes("r3c3", ["5", "6"]);
  await expect(game.written).toHaveCount(0);
});

test("centre notes and colours come out from behind a setting", async ({ game }) => {
  await game.open(LOOSE);
  await expect(game.button("Colour")).toHaveCount(0);
  await game.turnOn("Centre notes and colours");
  await game.square("r2c2").tap();
  for (const name of ["Centre", "3", "1", "Colour", "2"]) await game.button(name).tap();
  await expect(game.square("r2c2")).toHaveAccessibleName(/centre notes 1 3, coloured green/);
});

const SCREENS = [
  { width: 360, height: 640, side: "below" },
  { width: 768, height: 1024, side: "below" },
  { width: 640, height: 360, side: "beside" },
  { width: 1280, height: 720, side: "beside" },
];

test("on every screen all fits, the keys are large, and a hint moves nothing", async ({
  game,
  page,
}) => {
  await game.deal("easy");
  for (const { width, height, side } of SCREENS) {
    await page.setViewportSize({ width, height });
    const boxes = () =>
      Promise.all([page.getByRole("grid"), page.locator(".pad")].map((part) => part.boundingBox()));
    const [grid, pad] = await boxes();
    if (side === "below") expect(pad.y).toBeGreaterThan(grid.y + grid.height);
    else expect(pad.x).toBeGreaterThan(grid.x + grid.width);
    expect(grid.width).toBeGreaterThan(340);
    expect(grid.width).toBeCloseTo(grid.height, 0);
    const { scrollWidth, scrollHeight } = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { scrollWidth, scrollHeight };
    });
    expect([scrollWidth, scrollHeight]).toEqual([width, height]);
    for (const name of ["1", "9", "Erase", "Undo", "Notes", "Hint"]) {
      const key = await game.button(name).boundingBox();
      expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(44);
    }
    await game.press("h");
    await expect(game.coach).toBeVisible();
    expect(await boxes()).toEqual([grid, pad]);
    await game.press("Escape");
  }
});

test("the left-handed pad changes sides", async ({ game, page }) => {
  await game.open(LOOSE);
  await game.turnOn("Left-handed");
  const leftOf = async (locator) => (await locator.boundingBox()).x;
  expect(await leftOf(game.button("Hint"))).toBeLessThan(await leftOf(game.button("Undo")));
  await page.setViewportSize({ width: 640, height: 360 });
  expect(await leftOf(game.button("9"))).toBeLessThan(await leftOf(game.square("r1c1")));
});
