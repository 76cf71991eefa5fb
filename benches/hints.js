// Times hints in the browser: every hint of some whole games, on the static site's WebAssembly.
//
//   npm run site && node benches/hints.js

import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { FIRST_PORT, staticHost } from "../tests/browser/support/hosts.js";

const BOARDS = 10;

/**
 * Runs in the page. Plays each board by hints alone.
 * @param {{ grade: string, boards: number }} order
 * @returns {Promise<number[]>} the milliseconds from each request to its reply
 */
async function timeHints({ grade, boards }) {
  const { request } = await import(new URL("engine/client.js", location.href).href);
  const times = [];
  for (let skip = 0; skip < boards; skip += 1) {
    const { puzzle } = await request("deal", { grade, seed: 1, skip });
    const grid = Array(81).fill(".");
    while (grid.includes(".")) {
      const asked = performance.now();
      const { cell, digit } = await request("hint", { puzzle, grid: grid.join("") });
      times.push(performance.now() - asked);
      grid[(Number(cell[1]) - 1) * 9 + Number(cell[3]) - 1] = digit;
    }
  }
  return times;
}

const host = staticHost(FIRST_PORT);
await host.start();
const browser = await chromium.launch(config.use?.launchOptions);
try {
  const page = await browser.newPage();
  await page.goto(`${host.url}how-to-play.html`);
  for (const grade of ["easy", "medium", "hard", "expert"]) {
    const times = await page.evaluate(timeHints, { grade, boards: BOARDS });
    times.sort((a, b) => a - b);
    const [median, high, worst] = [0.5, 0.99, 1].map((share) =>
      times[Math.ceil(share * times.length) - 1].toFixed(1),
    );
    console.log(`${grade}: median ${median} ms, 99 in 100 within ${high} ms, at worst ${worst} ms`);
  }
} finally {
  await browser.close();
  await host.stop();
}
