import { expect, LOOSE, test } from "./game.js";

test("a first visit shows a board to play, with nothing in the way", async ({ game, page }) => {
  await game.visit();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await expect(page.locator('[role="dialog"]')).toHaveCount(0);
  await expect(game.timer).toHaveText(/^\d+:\d\d$/);
  await game.write("r5c5", "4");
  await game.expectDigit("r5c5", "4");
});

test("digits, erasing, notes, undo and redo", async ({ game }) => {
  await game.open(LOOSE);
  await game.write("r2c2", "5", "5");
  await game.expectDigit("r2c2", "5");
  await game.press("Backspace");
  await game.expectDigit("r2c2", "");
  await game.press("6", "Delete");
  await game.expectDigit("r2c2", "");

  await game.press("n", "1", "9", "3", "9");
  await expect(game.button("Notes")).toHaveAttribute("aria-pressed", "true");
  await game.expectNotes("r2c2", ["1", "3"]);
  await game.expectDigit("r2c2", "");
  await game.press("N", "7");
  await game.expectDigit("r2c2", "7");

  await game.press("u");
  await game.expectNotes("r2c2", ["1", "3"]);
  await game.press("Control+z");
  await game.expectNotes("r2c2", ["1", "3", "9"]);
  await game.press("r", "Control+y");
  await game.expectDigit("r2c2", "7");
});

test("arrows step, and wrap at every side", async ({ game }) => {
  await game.open(LOOSE);
  await game.square("r1c1").click();
  const walk = { ArrowLeft: "r1c9", ArrowUp: "r9c9", ArrowRight: "r9c1", ArrowDown: "r1c1" };
  for (const [key, square] of Object.entries(walk)) {
    await game.press(key);
    await expect(game.selected).toHaveAttribute("data-cell", square);
    await expect(game.square(square)).toBeFocused();
  }
});

test("givens cannot be edited", async ({ game }) => {
  await game.open(LOOSE);
  await game.write("r9c9", "3", "Delete");
  await game.expectDigit("r9c9", "9");
});

test("the whole page works without a pointer", async ({ game, page }) => {
  await game.visit();
  await game.press("Tab", "Tab", "Tab");
  await expect(game.button("Menu")).toBeFocused();
  await game.press("Enter", "5");
  await expect(game.dialog).toBeVisible();
  await game.press("Escape");
  await expect(page.locator('[role="dialog"]')).toHaveCount(0);
  await expect(game.button("Menu")).toBeFocused();
  await game.press("Tab", "Tab", "8");
  await expect(game.written).toHaveAttribute("data-cell", "r1c1");
  await game.button("Undo").focus();
  await game.press("Space");
  await expect(game.written).toHaveCount(0);
});

test("many squares by dragging, Shift-clicking and Shift and arrows", async ({ game, page }) => {
  await game.open(LOOSE);
  await game.square("r2c2").hover();
  await page.mouse.down();
  await game.square("r5c5").hover();
  await page.mouse.up();
  await expect(game.selected).toHaveCount(4);
  await game.square("r8c8").click({ modifiers: ["Shift"] });
  await game.press("Shift+ArrowLeft", "Shift+Digit2");
  await expect(page.locator(".board .note")).toHaveCount(6);
  await game.press("u");
  await expect(page.locator(".board .note")).toHaveCount(0);
  await game.press("Control+a");
  await expect(game.selected).toHaveCount(81);
  await game.press("Escape");
  await expect(game.selected).toHaveCount(0);
});

test("centre notes and colours", async ({ game, page }) => {
  await game.open(LOOSE);
  await game.write("r2c2", "c", "4", "2", "x", "9", "v", "1", "7", "z");
  await game.expectNotes("r2c2", ["9", "2 4"]);
  await expect(page.locator('.board rect[class^="colour-"]')).toHaveCount(2);
  await expect(game.square("r2c2")).toHaveAccessibleName(
    /notes 9 2 4, of which 2 4 in the centre, coloured grey and blue/,
  );
});

test("the number pad, AZERTY and Cyrillic", async ({ game }) => {
  await game.open(LOOSE);
  const strike = (key, code) => game.square("r2c2").dispatchEvent("keydown", { key, code });
  await game.write("r2c2", "Numpad8");
  await game.expectDigit("r2c2", "8");
  await strike("é", "Digit2");
  await game.expectDigit("r2c2", "2");
  await strike("г", "KeyU");
  await game.expectDigit("r2c2", "8");
});

test("a 16x16 grid takes letters", async ({ game, page }) => {
  await game.open({ title: "Large", size: 16 });
  await expect(page.getByRole("gridcell")).toHaveCount(256);
  await game.write("r16c16", "g");
  await game.expectDigit("r16c16", "G");
  await game.button("C").click();
  await game.expectDigit("r16c16", "C");
});
