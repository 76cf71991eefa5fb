#!/usr/bin/env node
// Builds the static site into dist/, and fails if it is too large. See docs/hosting.md.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { assembleSite, writeFolder } from "./site.js";
import { TARGET, wasmEnvironment } from "./wasm-toolchain.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const LIMIT_BYTES = 900_000;

/** Builds the engine's module, and gives its path. */
function buildEngine() {
  const folder = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
  const words = ["build", "--locked", "-p", "fortyfive-wasm", "--profile", "site"];
  const { status } = spawnSync("cargo", [...words, "--target", TARGET, "--target-dir", folder], {
    cwd: ROOT,
    env: wasmEnvironment(),
    stdio: "inherit",
  });
  if (status !== 0) throw new Error("cargo could not build the engine");
  return join(folder, TARGET, "site", "fortyfive_wasm.wasm");
}

/**
 * What a host sends for these files, each gzipped alone.
 * @param {Buffer[]} contents
 */
function compressedSize(contents) {
  return contents.reduce((total, content) => total + gzipSync(content, { level: 9 }).length, 0);
}

/** @param {number} bytes */
function kilobytes(bytes) {
  return `${Math.ceil(bytes / 1000)} KB`;
}

async function buildSite() {
  const engine = readFileSync(process.env.FORTYFIVE_WASM ?? buildEngine());
  const site = await assembleSite(join(ROOT, "web"), engine);
  writeFolder(join(ROOT, "dist"), site);
  const size = compressedSize([...site.values()]);
  const engineShare = `the engine is ${kilobytes(compressedSize([engine]))}`;
  console.log(`dist/: ${site.size} files, ${kilobytes(size)} gzipped (${engineShare})`);
  if (size >= LIMIT_BYTES) throw new Error(`the site must stay under ${kilobytes(LIMIT_BYTES)}`);
}

try {
  await buildSite();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
