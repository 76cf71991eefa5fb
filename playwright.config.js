import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The browser named by CHROMIUM, or the first on PATH. Without one, Playwright's own is used. */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
}

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: Number(process.env.FORTYFIVE_TEST_WORKERS ?? 1),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-gpu", "--disable-quic", "--disable-sync"],
    },
  },
  projects: [
    { name: "server", use: { transport: "server" }, grepInvert: /@static/ },
    { name: "static", use: { transport: "static" }, grepInvert: /@server/ },
  ],
});
