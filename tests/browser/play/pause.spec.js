// When the clock waits, and what a paused game keeps from view.

import { expect, Game, LOOSE, SMALL, SMALL_SOLUTION, test } from "./game.js";

test("the clock waits behind a dialog, where the board is blurred", async ({ game, page }) => {
  await game.freezeTime();
  await game.open(LOOSE);
  await page.clock.runFor(2000);
  await game.menu("Settings");
  await expect(page.locator(".board")).toHaveCSS("filter", /blur/);
  await page.clock.runFor(20_000);
  await game.press("Escape");
  await page.clock.runFor(1000);
  await expect(game.timer).toHaveText("0:03");
});

test("a pause outlasts a reload, and holds in every window", async ({ game, page, context }) => {
  await game.freezeTime();
  await game.open(LOOSE);
  const other = new Game(await context.newPage());
  await other.visit(page.url());
  await game.press("p");
  await expect(other.button("Carry on")).toBeVisible();
  await game.reload();
  await page.clock.runFor(20_000);
  await other.button("Carry on").click();
  await expect(game.square("r1c1")).toBeVisible();
  await page.clock.runFor(1000);
  for (const { timer } of [game, other]) await expect(timer).toHaveText("0:01");
});

test("the time ends at the last digit, though the server is away", { tag: "@server" }, async ({
  game,
  page,
  host,
}) => {
  await game.freezeTime();
  await game.open(SMALL);
  await page.clock.runFor(5000);
  await host.stop();
  await game.type(SMALL_SOLUTION);
  await expect(game.notices).toContainText("cannot be reached");
  await page.clock.runFor(20_000);
  await host.start();
  await expect(async () => {
    await page.clock.runFor(2000);
    await expect(game.dialog.locator(".final-time")).toHaveText("0:05", { timeout: 1000 });
  }).toPass();
});

test("a paused game can be neither seen nor changed", async ({ game, page }) => {
  await game.open(SMALL);
  await game.write("r1c1", "t");
  await expect(game.coach).toBeVisible();
  await game.press("p");
  await expect(page.locator(".panel")).toHaveText("The clock is stopped. ", { useInnerText: true });
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".board .drawing")).toBeHidden();
  await page.emulateMedia({ media: "screen" });

  await game.button("Menu").click();
  await expect(game.dialog.locator(":disabled")).toHaveText([
    "Am I still right?",
    "Start over",
    "Fill in notes",
    "Clear notes",
    "Zoom in",
    "Set a checkpoint",
    "Share",
    "Print",
    "Edit this puzzle",
  ]);
  await game.button("My games").click();
  await expect(game.dialog.locator(".thumbnail.paused")).toHaveCount(1);
  await game.press("Escape", "p");
  await expect(game.coach).toBeVisible();
});
