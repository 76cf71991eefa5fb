// What brings a player in and back: the tutorial, replays and past dailies.

import { PUZZLE, SOLUTION } from "../../../web/extras/course.js";
import { dailyDeal } from "../../../web/play/state/daily.js";
import { expectAccessible } from "../support/test.js";
import { askEngine, expect, SMALL, SMALL_SOLUTION, test } from "./game.js";

test("a past daily is played from the calendar, and mends no streak", async ({ game, page }) => {
  await page.clock.setFixedTime(new Date("2030-03-02T10:00:00"));
  await game.visit();
  const showDays = async () => {
    await game.button("Daily").click();
    await game.button("Past days").click();
    await expect(page.locator(".day:focus")).toHaveText("1");
  };
  await showDays();
  await expect(game.dialog.getByRole("button", { name: /March 3,/ })).toBeDisabled();
  await game.press("ArrowLeft");
  await expect(game.dialog.locator(".dateline")).toContainText("February 28");
  await game.press("ArrowRight");
  await game.dialog.getByRole("button", { name: /^Easy/ }).click();
  await expect(page.locator(".heading")).toContainText("Daily, Mar 1");
  await game.type((await askEngine(page, "deal", dailyDeal("2030-03-01", "easy"))).puzzle.solution);
  await expect(game.dialog).toContainText("does not count in a streak");
  await game.press("Escape");
  await showDays();
  await expect(page.locator(".day:focus")).toHaveAccessibleDescription("Solved late");
  await expectAccessible(page);
  await game.press("Escape");
  await game.menu("Statistics");
  await expect(game.dialog.locator(".figures dd")).toHaveText(["1", "0", "0"]);
});

test("a replay finds the longest think, and a mistake that was undone", async ({ game, page }) => {
  await page.clock.install();
  await game.open(SMALL);
  await game.write("r1c1", "1");
  await page.clock.fastForward(600_000);
  await game.write("r1c2", "2");
  await game.write("r2c1", "1", "u");
  await game.reload();
  await game.type(SMALL_SOLUTION);
  await game.dialog.getByRole("button", { name: /^Watch the replay/ }).click();
  await game.button("Longest think").click();
  await expect(game.coach).toContainText(/r1c2 became 2. At 10:\d\d, this was your longest think/);
  await game.button("First mistake").click();
  await game.expectSpeech("r2c1", /^Row 2, column 1, 1\..*Wrong$/);
  await expectAccessible(page);
  await page.getByRole("slider").press("ArrowRight");
  await expect(game.written).toHaveText(["1", "2"]);
  await game.press("Home");
  await expect(game.written).toHaveCount(0);
  await game.button("Play the replay").click();
  await expect(game.written).not.toHaveCount(0);
  await game.press("Escape");
  await expect(game.button("Undo")).toBeVisible();
  expect(await game.grid()).toBe(SMALL_SOLUTION);
});

test("the tutorial is offered, skipped, found again and played out", async ({ game, page }) => {
  await game.visit();
  const solved = await askEngine(page, "solve", { puzzle: PUZZLE });
  expect(solved).toMatchObject({ status: "unique", solution: SOLUTION });
  const invitation = page.getByRole("button", { name: /^New to Killer/ });
  await invitation.click();
  await game.button("Skip the tutorial").click();
  await expect(invitation).toHaveCount(0);

  await game.menu("Tutorial");
  await game.button("Next").click();
  await game.dialog.getByRole("button", { name: "3" }).click();
  await expect(game.dialog).toContainText("Not quite. 2 and this digit must make 6.");
  await expectAccessible(page);
  await game.press(..."41231");
  await expect(game.dialog.locator(".lesson h3")).toHaveText("The rule of 45");
  await game.press(..."24");
  const squares = game.dialog.getByRole("gridcell");
  for (const cell of [2, 3, 4, 5, 6, 10, 14, 15]) {
    await squares.nth(cell).click();
    await game.press(SOLUTION[cell]);
  }
  await expect(game.dialog.locator('[data-state="complete"]')).toHaveCount(7);
  await game.button("Start playing").click();
  await expect(game.written).toHaveCount(0);
  await game.write("r1c1", "1");
  await game.reload();
  await expect(invitation).toHaveCount(0);
});

test("a daily begun without symmetry is still the day's, and one switch deals a pattern", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(new Date("2030-03-02T10:00:00"));
  await game.visit(`./?grade=easy&seed=${dailyDeal("2030-03-02", "easy").seed}`);
  await game.write("r1c1", "1");
  await game.button("New game").click();
  await game.dialog.getByLabel("Symmetric").check();
  await game.button("Deal").click();
  await expect(game.written).toHaveCount(0);
  const cageSizes = await page.getByRole("gridcell").evaluateAll((cells) => {
    return cells.map((cell) => /Cage of (\d)/.exec(cell.ariaLabel)[1]);
  });
  expect(cageSizes).toEqual(cageSizes.toReversed());
  await game.button("Daily").click();
  await game.dialog.getByRole("button", { name: /^Easy In progress/ }).click();
  await game.expectDigit("r1c1", "1");
});
