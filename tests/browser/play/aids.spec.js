import { expect, LOOSE, test } from "./game.js";

test("filling, tidying and clearing notes are each undone in one step", async ({ game, page }) => {
  await game.open(LOOSE);
  await game.turnOn("Tidy notes");
  await game.menu("Fill in notes");
  await game.expectNotes("r1c1", ["1", "2", "4"]);
  await game.expectNotes("r9c5", [..."12345678"]);
  await game.write("r1c9", "2");
  await game.expectNotes("r1c1", ["1", "4"]);
  await game.menu("Clear notes");
  await expect(page.locator(".board .note")).toHaveCount(0);
  await game.press("u");
  await game.expectNotes("r1c1", ["1", "4"]);
  await game.press("u");
  await game.expectNotes("r1c1", ["1", "2", "4"]);
  await game.press("u");
  await expect(page.locator(".board .note")).toHaveCount(0);
});

test("starting over can be undone", async ({ game }) => {
  await game.open(LOOSE);
  await game.write("r2c2", "5");
  await game.menu("Start over");
  await expect(game.written).toHaveCount(0);
  await game.press("u");
  await game.expectDigit("r2c2", "5");
});

test("peers, equal digits, cage tints and the digits remaining", async ({ game, page }) => {
  await game.open(LOOSE);
  await game.write("r2c5", "9");
  expect([await game.washed("peer"), await game.washed("equal")]).toEqual([0, 1]);
  await expect(page.locator(".tints")).toBeHidden();
  await game.turnOn("Highlight peers", "Count the digits remaining", "Tint cages");
  expect(await game.washed("peer")).toBe(20);
  await expect(game.button("9")).toHaveAccessibleDescription("7 left");
  await expect(page.locator(".tints")).toBeVisible();
});

test("a digit is on the board before its key event is over", async ({ game }) => {
  await game.open(LOOSE);
  await game.square("r2c2").click();
  const shown = await game.square("r2c2").evaluate((square) => {
    square.dispatchEvent(new KeyboardEvent("keydown", { key: "5", code: "Digit5", bubbles: true }));
    return square.textContent;
  });
  expect(shown).toBe("5");
});

test("play goes on while a board is dealt, and the deal can be cancelled", {
  tag: "@server",
}, async ({ game, page }) => {
  await game.open(LOOSE);
  await page.route(
    "**/api",
    (route) => route.request().postDataJSON().op === "deal" || route.continue(),
  );
  await game.button("New game").click();
  await game.button("Deal").click();
  await expect(game.notices).toContainText("Dealing");
  await game.write("r1c1", "3");
  await game.expectCage("r1c1", "impossible");
  await game.button("Cancel").click();
  await expect(game.notices).toBeEmpty();
  await game.expectDigit("r1c1", "3");
});

test("when the server goes away the page says so, and loses nothing", { tag: "@server" }, async ({
  game,
  host,
}) => {
  await game.open(LOOSE);
  await host.stop();
  await game.write("r1c1", "3");
  await expect(game.notices).toContainText("cannot be reached");
  await game.write("r2c2", "5");
  await host.start();
  await game.expectCage("r1c1", "impossible");
  await expect(game.notices).toBeEmpty();
  await game.reload();
  await expect(game.written).toHaveCount(2);
});
