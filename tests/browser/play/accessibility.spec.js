import { expectAccessible } from "../support/test.js";
import { expect, LOOSE, PHONE, SMALL, SMALL_SOLUTION, test } from "./game.js";

const SCREENS = { light: {}, dark: PHONE };

for (const [colorScheme, screen] of Object.entries(SCREENS)) {
  test.describe(`the ${colorScheme} theme`, () => {
    test.use({ ...screen, colorScheme, reducedMotion: "reduce" });

    test("has no axe-core violation in play", async ({ game, page }) => {
      await game.open(SMALL);
      await game.write("r4c1", "n", "1", "4", "c", "2", "3", "z");
      await game.write("r1c1", "s", "2", "n");
      await expect(page.locator(".combination")).toBeVisible();
      await expectAccessible(page);
      await game.press("h", "v");
      await expect(game.coach).toBeVisible();
      await expectAccessible(page);
      await game.press("z", "p");
      await expectAccessible(page);
      await game.press("p");
      await game.type(SMALL_SOLUTION);
      await expect(game.dialog).toBeVisible();
      await expectAccessible(page);
      await game.press("Escape");
      await game.menu("Statistics");
      await expectAccessible(page);
    });

    test("has no axe-core violation in a dialog", async ({ game, page }) => {
      test.slow();
      await game.open(LOOSE);
      for (const item of ["Settings", "My games", "Share", "Open a puzzle", "Keys", "Rules"]) {
        await game.menu(item);
        await expectAccessible(page);
        await game.press("Escape");
      }
      await game.button("Menu").click();
      await expectAccessible(page);
      await game.press("Escape");
      await game.button("New game").click();
      for (const name of ["Any board", "Daily", "Practice"]) {
        await game.dialog.getByRole("radio", { name }).check();
        await expectAccessible(page);
      }
    });

    // axe-core cannot judge text in a drawing.
    test("has AA contrast for writing on every colour of the board", async ({ game, page }) => {
      await game.visit();
      const inks = ["--ink-ink", "--ink-cage", "--accent", "--note", "--good", "--bad"];
      const lines = ["silver", "purple", "green", "blue", "orange", "teal", "yellow", "pink"];
      const washes = ["selected", "equal", "complete", "impossible", "region", "focus"];
      const pairs = [
        ...inks.flatMap((ink) => washes.map((wash) => [ink, `--wash-${wash}`])),
        ...["--ink-ink", "--accent", "--note"].flatMap((ink) => [
          ...lines.map((line) => [ink, `--ink-${line}`]),
          ...[..."123456789"].map((colour) => [ink, `--colour-${colour}`]),
        ]),
      ];
      const ratios = await page.evaluate(contrastsOnPaper, pairs);
      expect(
        pairs.flatMap((pair, index) => (ratios[index] < 4.5 ? [`${pair} ${ratios[index]}`] : [])),
      ).toEqual([]);
    });
  });
}

function contrastsOnPaper(pairs) {
  const style = getComputedStyle(document.documentElement);
  const canvas = document.createElement("canvas").getContext("2d");
  const luminance = (token) => {
    for (const layer of ["--ink-paper", token]) {
      canvas.fillStyle = style.getPropertyValue(layer);
      canvas.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) => {
      const level = byte / 255;
      return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  return pairs.map((pair) => Math.max(...pair.map(luminance)) / Math.min(...pair.map(luminance)));
}

test("a screen reader hears the square, its cage's total and remainder, and its other clues", async ({
  game,
  page,
}) => {
  await game.open(LOOSE);
  await game.write("r1c1", "4");
  await expect(page.locator("[aria-live]")).toHaveText("4");
  await expect(game.square("r1c2")).toHaveAccessibleName(
    "Row 1, column 2, empty. Cage of 3 squares, total 7, 3 left in 2 squares",
  );
  await expect(game.square("r7c2")).toHaveAccessibleName(/thermo.*square 2 of 3/i);
  await expect(game.square("r9c9")).toHaveAccessibleName("Row 9, column 9, given 9");
  await game.press("3");
  await expect(game.square("r1c2")).toHaveAccessibleName(/impossible/);
});

test("with reduced motion nothing moves, even at the win", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open(SMALL);
  await page.evaluate(() => {
    window.motions = 0;
    for (const type of ["animationstart", "transitionrun"])
      addEventListener(type, () => window.motions++);
  });
  await game.press("h");
  await game.type(SMALL_SOLUTION);
  await game.button("Close").click();
  expect(await page.evaluate(() => window.motions)).toBe(0);
});
