// Drives the game page as a player does, and the puzzles that these tests share.

import { execFileSync } from "node:child_process";
import { BINARY } from "../support/hosts.js";
import { askEngine, test as base, expect } from "../support/test.js";

export { askEngine, expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const cage = (sum, ...cells) => ({ type: "cage", cells, sum });

/** Far from unique: for tests of writing and of cage colours. */
export const LOOSE = {
  title: "Loose",
  givens: `${".".repeat(80)}9`,
  constraints: [
    cage(7, "r1c1", "r1c2", "r1c3"),
    cage(12, "r3c3", "r3c4", "r4c4"),
    cage(10, "r5c1", "r5c2"),
    { type: "thermo", cells: ["r7c1", "r7c2", "r7c3"] },
  ],
};

export const SMALL_SOLUTION = "1234341221434321";

/** One solution, and quick to finish. */
export const SMALL = {
  title: "Small",
  grade: "easy",
  size: 4,
  givens: "..3..4.22.4..3.1",
  constraints: [cage(3, "r1c1", "r1c2"), cage(5, "r2c1", "r3c1")],
};

export const nameOf = (cell, size = 9) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts a finger on the first place or element, slides it over the rest, and lifts it after `whileDown`. */
export async function touch(page, places, whileDown) {
  const device = await page.context().newCDPSession(page);
  for (const [index, place] of places.entries()) {
    const type = index === 0 ? "touchStart" : "touchMove";
    const point = "x" in place ? place : await middleOf(place);
    await device.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
  }
  await whileDown?.();
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export class Game {
  constructor(page) {
    this.page = page;
    this.dialog = page.getByRole("dialog");
    this.timer = page.getByRole("timer");
    this.coach = page.getByRole("group", { name: "Explanation" });
    this.selected = page.locator('[role="gridcell"][aria-selected="true"]');
    this.written = page.locator('[role="gridcell"]:not([data-digit=""]):not([aria-readonly])');
    this.notices = page.locator(".notices");
  }

  async visit(address = "./") {
    await this.page.goto(address);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return expect(this.square("r1c1")).toBeAttached();
  }

  /** Opens a seeded address, and gives the board that it deals. */
  async deal(grade, seed = 7) {
    await this.visit(`./?grade=${grade}&seed=${seed}`);
    return (await askEngine(this.page, "deal", { grade, seed })).puzzle;
  }

  /** Opens a puzzle by its link. */
  async open(puzzle) {
    const link = execFileSync(BINARY, ["convert", "-", "--to", "link"], {
      input: JSON.stringify(puzzle),
      encoding: "utf8",
    });
    await this.visit(`./${link.slice(link.indexOf("#")).trim()}`);
    await expect(this.page.getByRole("heading", { level: 1 })).toHaveText(puzzle.title);
  }

  square(name) {
    return this.page.locator(`[role="gridcell"][data-cell="${name}"]`);
  }

  cage(name) {
    return this.page.locator(`[data-cage="${name}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async write(name, ...keys) {
    await this.square(name).click();
    await this.press(...keys);
  }

  async tapIn(name, digit) {
    await this.square(name).tap();
    await this.button(digit).tap();
  }

  /** Types a grid from r1c1. Givens ignore their digits, and a dot is passed over. */
  async type(grid) {
    const size = Math.sqrt(grid.length);
    await this.square("r1c1").click();
    for (const [cell, digit] of [...grid].entries()) {
      if (digit !== ".") await this.press(digit);
      if (cell === grid.length - 1) break;
      await this.press("ArrowRight", ...(cell % size === size - 1 ? ["ArrowDown"] : []));
    }
  }

  async menu(item) {
    await this.button("Menu").click();
    await this.dialog.getByText(item, { exact: true }).click();
  }

  async turnOn(...settings) {
    await this.menu("Settings");
    for (const name of settings) await this.dialog.getByLabel(name).check();
    await this.press("Escape");
  }

  grid() {
    return this.page
      .locator('[role="gridcell"]')
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.digit || ".").join(""));
  }

  async seconds() {
    const [minutes, seconds] = (await this.timer.textContent()).split(":").map(Number);
    return minutes * 60 + seconds;
  }

  /** How many squares a wash covers. */
  async washed(wash) {
    const path = await this.page.locator(`.board .wash.${wash}`).getAttribute("d");
    return (path ?? "").split("M").length - 1;
  }

  expectDigit(name, digit) {
    return expect(this.square(name)).toHaveAttribute("data-digit", digit);
  }

  expectSpeech(name, words) {
    return expect(this.square(name)).toHaveAttribute("aria-label", words);
  }

  expectNotes(name, notes) {
    return expect(this.square(name).locator(".note")).toHaveText(notes);
  }

  expectCage(name, state) {
    return expect(this.cage(name)).toHaveAttribute("data-state", state);
  }

  /** Keeps one kind of request from the server, until the function that this gives is called. */
  async holdBack(op) {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await this.page.route("**/api", async (route) => {
      if (route.request().postDataJSON().op === op) await released;
      await route.continue();
    });
    return release;
  }

  /** Stops the page's time until a test moves it on. Call before the page opens. */
  async freezeTime(when = "2030-03-14T10:00:00") {
    const time = new Date(when);
    await this.page.clock.install({ time: new Date(time.getTime() - 600_000) });
    await this.page.clock.pauseAt(time);
  }
}

export const test = base.extend({
  game: ({ page }, use) => use(new Game(page)),
});
