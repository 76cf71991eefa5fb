// Playwright's `test`, with the page served by the project's transport. Open pages by relative
// addresses ("./", "editor.html"), since the static site lies under a sub-path. Tag a test
// @server or @static to run it on one transport alone.

import { execFileSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { BINARY, binaryHost, FIRST_PORT, staticHost } from "./hosts.js";

export { expect };

export const test = base.extend({
  transport: ["server", { option: true, scope: "worker" }],

  /** `{ url, start(), stop() }`. A test may stop it; the next finds it running again. */
  host: [
    async ({ transport }, use, { parallelIndex }) => {
      const host = (transport === "server" ? binaryHost : staticHost)(FIRST_PORT + parallelIndex);
      await use(host);
      await host.stop();
    },
    { scope: "worker" },
  ],

  baseURL: async ({ host }, use) => {
    await host.start();
    await use(host.url);
  },

  /** An uncaught error in any page fails the test. */
  context: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (event) => errors.push(event.error().stack));
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** Runs the native binary with `--json` and gives its first line of output. */
export function fortyfive(...words) {
  const output = execFileSync(BINARY, [...words, "--json"], { encoding: "utf8" });
  return JSON.parse(output.split("\n")[0]);
}

/** Asks the engine something through the open page's own transport. */
export function askEngine(page, op, fields) {
  return page.evaluate(
    async ([op, fields]) => {
      const { request } = await import(new URL("engine/client.js", location.href));
      return request(op, fields);
    },
    [op, fields],
  );
}

/** Fails on any axe-core violation in the page as it now stands. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const ending = document.getAnimations().filter((animation) => {
      return Number.isFinite(animation.effect.getComputedTiming().endTime);
    });
    await Promise.allSettled(ending.map((animation) => animation.finished));
    return (await window.axe.run()).violations;
  });
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect(faults).toEqual([]);
}
