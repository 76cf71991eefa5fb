// A setter's hands on the editor.

import { expect } from "./test.js";

const namesIn = (squares) => (Array.isArray(squares) ? squares : squares.split(" "));

export class Editor {
  constructor(page) {
    this.page = page;
    this.verdict = page.locator(".verdict");
    this.tally = page.locator(".tally p");
    this.advice = page.locator(".advice");
    this.panel = page.getByRole("tabpanel");
  }

  static async open(page, address = "editor.html") {
    await page.goto(address);
    const editor = new Editor(page);
    await expect(editor.verdict).toHaveAttribute("data-tone", /none|multiple|unique/);
    return editor;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  square(name) {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  tile(name) {
    return this.page.getByRole("toolbar").getByRole("button", { name, exact: true });
  }

  async choose(name) {
    await this.tile(name).click();
    await expect(this.tile(name)).toHaveAttribute("aria-pressed", "true");
  }

  showTab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  async begin(size) {
    await this.button("Drafts").click();
    await this.button("New puzzle").click();
    await this.page.getByRole("radio", { name: `${size}×${size}`, exact: true }).check();
    await this.button("Start").click();
    await expect(this.page.getByRole("gridcell")).toHaveCount(size * size);
  }

  async openText(text) {
    await this.button("Drafts").click();
    await this.button("Open a puzzle").click();
    await this.page.getByRole("dialog").getByRole("textbox").fill(text);
    const before = this.page.url();
    await this.page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
    await expect(this.page).not.toHaveURL(before);
  }

  /** The screen's points at the middles of squares, which may be in the margin: "r0c3". */
  async middles(squares) {
    const { x, y, width, height } = await this.square("r1c1").boundingBox();
    return namesIn(squares).map((name) => {
      const [row, column] = name.slice(1).split("c").map(Number);
      return { x: x + (column - 0.5) * width, y: y + (row - 0.5) * height };
    });
  }

  async drag(squares) {
    const [first, ...rest] = await this.middles(squares);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  async swipe(squares) {
    const screen = await this.page.context().newCDPSession(this.page);
    // The touches are a frame apart however slow the machine is, so the finger is always quick.
    let timestamp = Date.now() / 1000;
    const touch = (type, touchPoints) => {
      timestamp += 0.016;
      return screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    };
    for (const [index, point] of (await this.middles(squares)).entries()) {
      await touch(index === 0 ? "touchStart" : "touchMove", [point]);
    }
    await touch("touchEnd", []);
  }

  type(text) {
    return this.page.keyboard.type(String(text));
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** The draft as it is stored. */
  saved() {
    return this.page.evaluate(() => {
      const id = new URLSearchParams(location.search).get("draft");
      return JSON.parse(localStorage.getItem(`fortyfive.draft.${id}`))?.puzzle;
    });
  }

  expectClues(constraints) {
    return expect.poll(async () => (await this.saved())?.constraints).toEqual(constraints);
  }
}

export const clue = (type, squares, fields) => ({ type, cells: namesIn(squares), ...fields });
