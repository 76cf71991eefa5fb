// What brings a player in and back: the tutorial, replays and past dailies.

import { dailyDeal } from "../../../web/play/state/daily.js";
import { expectAccessible } from "../support/test.js";
import { askEngine, expect, test } from "./game.js";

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
