// Drives the copying screen as a player does.

import { cellNumber } from "../../../web/board/squares.js";
import { test as base, expect, Game } from "../play/game.js";
import { fortyfive } from "../support/test.js";

export { expect };

export const dealKiller = () => fortyfive("generate", "--grade", "medium", "--seed", "7");
export const dealClassic = () =>
  fortyfive("generate", "--rules", "classic", "--symmetry", "rotational", "--seed", "7");

/** The same for the same cages, in any order. */
export const cagesOf = ({ constraints = [] }) =>
  constraints.map(({ cells, sum }) => `${cells.toSorted()}=${sum}`).sort();

/** A cage's squares as a finger visits them, going back over some to reach a branch. */
function routeThrough(cells) {
  const route = [];
  const left = new Set(cells);
  const visit = (name) => {
    left.delete(name);
    route.push(name);
    for (const next of left) {
      if (![1, 10].includes(Math.abs(cellNumber(next, 10) - cellNumber(name, 10)))) continue;
      visit(next);
      if (left.size > 0) route.push(name);
    }
  };
  visit(cells[0]);
  return route;
}

class Desk extends Game {
  /** How many times a finger has come down on the board or the pad. */
  touches = 0;

  constructor(page) {
    super(page);
    this.element = page.getByRole("dialog", { name: "Copy from paper" });
    this.message = this.element.getByRole("status");
    this.tally = this.element.locator(".copy-tally");
  }

  square(name) {
    return this.element.locator(`[data-cell="${name}"]`);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  /** Opens the screen from the game's menu, on a draft of this puzzle if one is given. */
  async begin({ size = 9, constraints, givens, ...rest } = {}) {
    const game = new Game(this.page);
    await game.visit("./?size=4&grade=easy&seed=1");
    if (constraints || givens) {
      const blank = ".".repeat(size * size);
      const cages = (constraints ?? []).map(({ cells, sum }) => ({ cells, sum }));
      const { entered = blank, doubts = [], picture } = rest;
      const draft = { size, cages, givens: givens ?? blank, entered, doubts, picture };
      const text = JSON.stringify({ version: 1, ...draft });
      await this.page.evaluate((text) => localStorage.setItem("fortyfive.copy", text), text);
    }
    await game.menu("Copy from paper");
    await this.ready();
    await expect(this.page.locator(".tap-shield")).toHaveCount(0);
  }

  async tap(...names) {
    for (const name of names) {
      await (/^r\d+c\d+$/.test(name) ? this.square(name) : this.button(String(name))).tap();
      this.touches += 1;
    }
  }

  /** Taps a square just inside one of its sides. */
  async tapSide(name, { x = 0.5, y = 0.5 }) {
    const { width, height } = await this.square(name).boundingBox();
    await this.square(name).tap({ position: { x: x * width, y: y * height } });
  }

  async drag(cells) {
    const device = await this.page.context().newCDPSession(this.page);
    for (const [index, name] of routeThrough(cells).entries()) {
      const { x, y, width, height } = await this.square(name).boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      const type = index === 0 ? "touchStart" : "touchMove";
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    this.touches += 1;
  }

  /** Waits for the screen to give way to a game, and gives that game's puzzle. */
  async started() {
    await expect(this.element).toHaveCount(0);
    await expect(this.page).not.toHaveURL(/seed/);
    return this.page.evaluate(
      () => JSON.parse(localStorage.getItem(`fortyfive.game.${history.state.game}`)).puzzle,
    );
  }
}

export const test = base.extend({
  desk: ({ page }, use) => use(new Desk(page)),
});
