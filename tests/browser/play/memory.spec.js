import { readFile } from "node:fs/promises";
import { dailyDeal } from "../../../web/play/state/daily.js";
import { askEngine, expect, Game, LOOSE, SMALL, SMALL_SOLUTION, test } from "./game.js";

const upload = (text) => ({
  name: "backup.json",
  mimeType: "application/json",
  buffer: Buffer.from(text),
});

test("a reload, the seeded address and the plain one all resume a game", async ({ game, page }) => {
  await game.freezeTime();
  await game.deal("medium");
  await game.write("r1c1", "5", "6", "ArrowRight", "n", "1", "2");
  await page.clock.runFor(42_000);
  for (const address of [page.url(), "./", "./?seed=7&grade=medium"]) {
    await game.visit(address);
    await game.expectDigit("r1c1", "6");
    await game.expectNotes("r1c2", ["1", "2"]);
    await expect(game.timer).toHaveText("0:42");
  }
  await game.reload();
  await game.press("u", "u", "u");
  await game.expectDigit("r1c1", "5");
});

test("a new game keeps the last, which is deleted only after asking", async ({ game, page }) => {
  await game.open(LOOSE);
  await game.write("r2c2", "5");
  await game.button("New game").click();
  await game.dialog.getByRole("radio", { name: "Medium" }).check();
  await game.button("Deal").click();
  await expect(page.locator(".heading")).toContainText("Medium");
  await game.write("r3c3", "7");
  await game.reload();
  await game.expectDigit("r3c3", "7");

  await game.menu("My games");
  await game.dialog.getByRole("button", { name: /^Loose/ }).click();
  await game.expectDigit("r2c2", "5");
  await game.menu("My games");
  const remove = game.dialog.getByRole("button", { name: /^Delete Killer/ });
  await remove.click();
  await game.button("Cancel").click();
  await remove.click();
  await game.button("Delete").click();
  await expect(page.locator(".game-row")).toHaveCount(1);
});

test("daily boards build a streak, with times and history", async ({ game, page }) => {
  test.slow();
  await game.freezeTime("2030-03-14T10:00:00");
  await game.visit();
  for (const [day, streak] of [
    ["2030-03-14", 1],
    ["2030-03-15", 2],
  ]) {
    await page.clock.setSystemTime(new Date(`${day}T12:00:00`));
    await game.button("Daily").click();
    await expect(game.dialog.locator(".entry")).toHaveCount(6);
    await game.dialog.getByRole("button", { name: /^Easy/ }).click();
    await expect(page.locator(".heading")).toContainText(new RegExp(`Daily.*${day.slice(-2)}`));
    await game.type((await askEngine(page, "deal", dailyDeal(day, "easy"))).puzzle.solution);
    await expect(game.dialog).toContainText(`Day streak${streak}`);
    await game.press("Escape");
  }
  await game.menu("Statistics");
  await expect(game.dialog.locator(".figures dd")).toHaveText(["2", "2", "2"]);
  await expect(game.dialog.getByRole("row", { name: /Daily.*no help/ })).toHaveCount(2);
});

test("today's daily counts when it comes by link, unless it was edited", async ({ game, page }) => {
  await game.freezeTime("2030-03-14T10:00:00");
  await game.visit();
  const { puzzle } = await askEngine(page, "deal", dailyDeal("2030-03-14", "easy"));
  await game.open({ ...puzzle, title: "Edited", givens: puzzle.solution[0].padEnd(81, ".") });
  await expect(page.locator(".heading")).not.toContainText("Daily");
  await game.visit((await askEngine(page, "convert", { puzzle, to: "link" })).text.trim());
  await expect(page.locator(".heading")).toContainText("Daily");
  await game.type(puzzle.solution);
  await expect(game.dialog).toContainText("Day streak1");
  await game.press("Escape");
  await game.button("Daily").click();
  await expect(game.dialog.getByRole("button", { name: /^Easy/ })).toContainText("Solved in");
});

test("a Daily list left open past midnight moves on to the new day", async ({ game, page }) => {
  await game.freezeTime("2030-03-14T23:59:58");
  await game.visit();
  await game.button("Daily").click();
  await page.clock.runFor(3000);
  await expect(game.dialog.locator(".dateline")).toContainText("15");
  await page.clock.setSystemTime(new Date("2030-03-16T08:00:00"));
  await game.dialog.getByRole("button", { name: /^Easy/ }).click();
  await expect(page.locator(".heading")).toContainText(/Daily.*16/);
});

test("puzzles that differ only in their words keep separate games", async ({ game }) => {
  const other = { ...LOOSE, title: "Other", rules: "Corners are odd." };
  await game.open(LOOSE);
  await game.write("r2c2", "5");
  await game.open(other);
  await expect(game.written).toHaveCount(0);
  await game.write("r2c2", "6");
  await game.open(LOOSE);
  await game.expectDigit("r2c2", "5");
});

test("a grid that comes complete records no time", async ({ game }) => {
  await game.open({ ...SMALL, givens: SMALL_SOLUTION });
  await expect(game.dialog).toContainText("no time is recorded");
  await game.press("Escape");
  await game.menu("Statistics");
  await expect(game.dialog).not.toContainText("0:00");
});

test("a wrong digit is one check, however often it is shown", async ({ game }) => {
  await game.open(SMALL);
  await game.turnOn("Wrong digits");
  await game.write("r1c1", "2");
  for (const again of [() => game.reload(), () => game.press("u", "r"), () => game.reload()]) {
    await expect(game.square("r1c1")).toHaveClass(/wrong/);
    await again();
  }
  await game.type(SMALL_SOLUTION);
  await expect(game.dialog).toContainText("with 1 check.");
});

for (const granted of [true, false]) {
  test(`a move asks for lasting storage, which is ${granted ? "granted" : "refused"}`, async ({
    game,
    page,
  }) => {
    await page.addInitScript((granted) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked && granted;
      navigator.storage.persisted = async () => window.asked > 0 && granted;
    }, granted);
    await game.open(SMALL);
    expect(await page.evaluate("asked")).toBe(0);
    await game.type(SMALL_SOLUTION);
    await expect(game.dialog).toContainText("Best time");
    expect(await page.evaluate("asked")).toBe(1);
    await expect(game.button("Save a backup")).toBeVisible({ visible: !granted });
  });
}

test("playing a board again sets no record", async ({ game, page }) => {
  await game.freezeTime();
  await game.open(SMALL);
  await page.clock.runFor(20_000);
  await game.type(SMALL_SOLUTION);
  await game.button("Close").click();
  await game.menu("Play it again");
  await expect(game.written).toHaveCount(0);
  await game.type(SMALL_SOLUTION);
  await expect(game.dialog.locator(".final-time")).toHaveText("0:00");
  await expect(game.dialog).toContainText("Best time0:20");
});

test("export and import carry games, times and settings", async ({ game, page }) => {
  await game.open(SMALL);
  await game.type(SMALL_SOLUTION);
  await game.button("Close").click();
  await game.open(LOOSE);
  await game.write("r2c2", "5");
  await game.menu("Settings");
  await game.dialog.getByLabel("Dark").check();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    game.button("Export").click(),
  ]);
  const backup = await readFile(await download.path(), "utf8");

  await page.evaluate(() => localStorage.clear());
  await game.visit();
  await game.menu("Settings");
  const file = game.dialog.locator('input[type="file"]');
  await file.setInputFiles(upload(backup.slice(0, -9)));
  await expect(game.dialog).toContainText("cut short");
  await file.setInputFiles(upload(backup));
  await expect(game.dialog).toContainText(/Added \d games and 1 time/);
  await expect(page.locator("html")).not.toHaveAttribute("data-theme", "dark");
  await game.button("Use the file’s settings").click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await game.press("Escape");
  await game.menu("My games");
  await game.dialog.getByRole("button", { name: /^Loose/ }).click();
  await game.expectDigit("r2c2", "5");
});

test("two tabs share one game, and keep different ones apart", async ({ game, page, context }) => {
  await game.open(LOOSE);
  const other = new Game(await context.newPage());
  await other.visit(page.url());
  await game.write("r2c2", "5");
  await other.expectDigit("r2c2", "5");
  await other.write("r4c7", "6");
  await game.expectDigit("r4c7", "6");

  await other.deal("easy");
  await other.write("r1c1", "1");
  await game.write("r6c6", "7");
  await Promise.all([game.reload(), other.reload()]);
  await expect(game.written).toHaveCount(3);
  await expect(other.written).toHaveCount(1);
});

test("a win shows in its tab when another tab sees it first", { tag: "@server" }, async ({
  game,
  page,
  context,
}) => {
  await game.open(SMALL);
  const other = new Game(await context.newPage());
  await other.visit(page.url());
  const release = await game.holdBack("check");
  await game.type(SMALL_SOLUTION);
  await expect(other.dialog).toContainText("Solved");
  await expect(game.button("Pause")).toBeHidden();
  release();
  await expect(game.dialog).toContainText("Solved");
});

test("unreadable saves are kept aside", async ({ game, page }) => {
  await game.deal("easy");
  await game.write("r1c1", "1");
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, "{damaged");
  });
  await game.reload();
  await expect(game.notices).toContainText("kept aside");
  await game.write("r1c1", "2");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("{damaged");
});

const BROKEN_STORAGE = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  disabled: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`${state} storage gets a notice, and play goes on to the win`, async ({ game, page }) => {
    await page.addInitScript(breakStorage);
    await game.open(SMALL);
    await expect(game.notices).toContainText("storage is full or turned off");
    await game.type(SMALL_SOLUTION);
    await expect(game.dialog).toContainText("Best time");
  });
}
