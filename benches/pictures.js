// Times the reading of pictures in the browser, on the static site's WebAssembly.
//
//   cargo build && npm run site && node benches/pictures.js

import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { FIRST_PORT, staticHost } from "../tests/browser/support/hosts.js";
import { drawn, photographed } from "../tests/browser/support/pictures.js";
import { fortyfive } from "../tests/browser/support/test.js";

const BOARDS = 5;
const FRAMES = {
  "a screen's 2.5 megapixels": [1080, 2340],
  "a camera's 12 megapixels": [3000, 4000],
};

/**
 * Runs in the page.
 * @param {string} file in base 64
 * @returns {Promise<{ time: number, cages: number }>} in milliseconds, from the file to its reading
 */
async function timeReading(file) {
  const { readPicture } = await import(new URL("engine/client.js", location.href).href);
  const picture = new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]);
  const asked = performance.now();
  const { grids } = await readPicture(picture);
  return { time: performance.now() - asked, cages: grids[0].cages.length };
}

const host = staticHost(FIRST_PORT);
await host.start();
const browser = await chromium.launch(config.use?.launchOptions);
try {
  for (const [name, frame] of Object.entries(FRAMES)) {
    const times = [];
    for (let seed = 1; seed <= BOARDS; seed += 1) {
      // A player reads one picture, so each is a page's first, with the module to load and compile.
      const page = await browser.newPage();
      await page.goto(`${host.url}how-to-play.html`);
      const killer = fortyfive("generate", "--seed", String(seed));
      const photo = await photographed(page, [drawn(killer)], frame);
      const { time, cages } = await page.evaluate(timeReading, photo.toString("base64"));
      if (cages !== killer.constraints.length) throw new Error(`board ${seed} was misread`);
      times.push(Math.round(time));
      await page.close();
    }
    times.sort((a, b) => a - b);
    console.log(`${name}: median ${times[(BOARDS - 1) / 2]} ms, at worst ${times.at(-1)} ms`);
  }
} finally {
  await browser.close();
  await host.stop();
}
