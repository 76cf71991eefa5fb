import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tests/browser/support/browsers.js";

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
      // Without one, Playwright's own is used.
      executablePath:
        process.env.CHROMIUM ?? findBrowser("chromium", "chromium-browser", "google-chrome"),
      args: ["--disable-gpu", "--disable-quic", "--disable-sync"],
    },
  },
  projects: [
    { name: "server", use: { transport: "server" }, grepInvert: /@static/ },
    { name: "static", use: { transport: "static" }, grepInvert: /@server/ },
  ],
});
