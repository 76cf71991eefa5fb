import { cellNumber } from "../../web/board/squares.js";
import { DIAGRAMS } from "../../web/guide/diagrams.js";
import { askEngine, expect, expectAccessible, test } from "./support/test.js";

async function openGuide(page) {
  await page.goto("how-to-play.html");
  await expect(page.locator("#rule-list figure").first()).toBeVisible();
}

test("the guide's diagrams and sums are true", async ({ page }) => {
  await openGuide(page);
  for (const [name, { puzzle, deduced, written }] of Object.entries(DIAGRAMS)) {
    const figure = page.locator(`[data-diagram="${name}"]`);
    await expect(figure.getByRole("img")).toBeVisible();
    if (deduced) {
      const { candidates } = await askEngine(page, "candidates", { puzzle });
      const found = Object.keys(deduced).map((square) => [
        square,
        candidates[cellNumber(square, 9)],
      ]);
      expect(Object.fromEntries(found), name).toEqual(deduced);
    } else {
      const grid = Array(81).fill(".");
      for (const [square, digit] of Object.entries(written)) grid[cellNumber(square, 9)] = digit;
      const { status } = await askEngine(page, "solve", {
        puzzle: { ...puzzle, givens: grid.join("") },
      });
      expect(status, name).toBe(["repeat", "colours"].includes(name) ? "none" : "multiple");
    }
    const shown = [
      45,
      ...puzzle.constraints.map(({ sum }) => sum),
      ...Object.values(written ?? {}).map(Number),
    ];
    for (const sum of await figure.locator(".sum").allTextContents()) {
      const [left, right] = sum
        .replace(/− /g, "-")
        .split("=")
        .map((side) => side.match(/-?\d+/g).map(Number));
      expect(
        left.reduce((total, term) => total + term),
        sum,
      ).toBe(right[0]);
      expect(shown, sum).toEqual(expect.arrayContaining(left.map(Math.abs)));
      shown.push(right[0]);
    }
  }
});

test("each cage in the guide's table has that one combination", async ({ page }) => {
  await openGuide(page);
  const entries = await page.locator("#sure-cages td").allTextContents();
  expect(entries).toHaveLength(12);
  for (const [total, digits] of entries.map((entry) => entry.replaceAll("+", "").split(" "))) {
    const reply = await askEngine(page, "combos", { total: Number(total), size: digits.length });
    expect(reply.combinations).toEqual([digits]);
  }
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`the guide covers every grade and rule, and passes axe: ${colorScheme}, ${width} px`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 640 });
    await openGuide(page);
    const { grades, rules } = await askEngine(page, "catalog");
    await expect(page.locator("summary b")).toHaveText(grades.map(({ name }) => name));
    await expect(page.locator("#rule-list h3")).toHaveText(rules.map(({ name }) => name));
    await page.locator("#rule-list figure").first().scrollIntoViewIfNeeded();
    await expect(page.locator("#rule-list .picture")).toHaveCount(rules.length);
    await page.locator("summary").first().click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(page);
  });
}
