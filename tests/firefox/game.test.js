// A short pass in a stock Firefox, which Playwright cannot drive. Puppeteer does, over WebDriver BiDi.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { getDocumentProxy } from "unpdf";
import { findBrowser } from "../browser/support/browsers.js";
import { BINARY, binaryHost, FIRST_PORT, staticHost } from "../browser/support/hosts.js";

const hosts = { server: binaryHost(FIRST_PORT), static: staticHost(FIRST_PORT + 1) };
let firefox;

before(async () => {
  const executablePath = process.env.FIREFOX ?? findBrowser("firefox-esr", "firefox");
  firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  for (const host of Object.values(hosts)) await host.start();
});

after(async () => {
  await firefox?.close();
  for (const host of Object.values(hosts)) await host.stop();
});

/** Opens an address with empty storage. An uncaught error fails the test. */
async function visit(t, address) {
  const context = await firefox.createBrowserContext();
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(address);
  await page.waitForSelector(square("r1c1"));
  return page;
}

const square = (name) => `[role="gridcell"][data-cell="${name}"]`;
const press = (page, name) => page.locator(`button[aria-label="${name}"]`).click();

function dealt(...words) {
  return JSON.parse(execFileSync(BINARY, ["generate", "--seed", "7", "--json", ...words]));
}

/** Each sheet's pieces of text that lie on the paper. */
async function printed(page, paper) {
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf(paper)));
  const sheets = Array.from({ length: pdf.numPages }, async (_, index) => {
    const { items } = await (await pdf.getPage(index + 1)).getTextContent();
    return items.flatMap(({ str }) => str.split(" "));
  });
  return Promise.all(sheets);
}

for (const [transport, host] of Object.entries(hosts)) {
  test(`${transport}: a killer is dealt, hinted, paused, reloaded and won`, async (t) => {
    const { solution } = dealt("--grade", "easy", "--size", "4");
    const page = await visit(t, `${host.url}?grade=easy&size=4&seed=7`);
    await page.keyboard.press("h");
    await page.waitForSelector(".square.hinted");
    await press(page, "Pause");
    await page.reload();
    await page.locator(".cover .button").click();
    for (const [cell, digit] of [...solution].entries()) {
      if (await page.$("dialog")) break;
      await page.click(square(`r${Math.floor(cell / 4) + 1}c${(cell % 4) + 1}`));
      await page.keyboard.press(digit);
    }
    const verdict = await page.waitForSelector("dialog .verdict");
    assert.equal(await verdict.evaluate((line) => line.textContent), "Solved with 1 hint.");
  });
}

test("server: a puzzle prints whole on one sheet, either way up", async (t) => {
  const totals = dealt("--grade", "hard").constraints.map(({ sum }) => String(sum));
  const page = await visit(t, `${hosts.server.url}?grade=hard&seed=7`);
  for (const paper of [{ format: "A4" }, { format: "Letter", landscape: true }]) {
    const [words, ...further] = await printed(page, paper);
    assert.deepEqual(further, []);
    // The rules speak of the digits 1 to 9.
    const numbers = words.filter((word) => /^\d+$/.test(word));
    assert.deepEqual(numbers.sort(), [...totals, "1", "9"].sort());
    assert.ok(words.includes("corner"), "the rules are printed");
  }
});

test("server: the editor and the guide draw their boards", async (t) => {
  const page = await visit(t, `${hosts.server.url}editor.html`);
  assert.equal((await page.$$('[role="gridcell"]')).length, 81);
  await page.goto(`${hosts.server.url}how-to-play.html`);
  await page.waitForSelector("svg.drawing", { visible: true });
});
