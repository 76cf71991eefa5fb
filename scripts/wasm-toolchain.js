// Finds a Rust toolchain that can build for WebAssembly, and installs one if there is none.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const TARGET = "wasm32-unknown-unknown";

const LOCAL_TOOLCHAIN = fileURLToPath(new URL("../.tools/rust", import.meta.url));
const CONDA_PACKAGES = ["rust=1.96.0", `rust-std-${TARGET}=1.96.0`];

/**
 * The environment in which `cargo` and `rustc` are those in a folder's `bin`.
 * @param {string} folder
 * @returns {NodeJS.ProcessEnv}
 */
function using(folder) {
  return { ...process.env, PATH: join(resolve(folder), "bin") + delimiter + process.env.PATH };
}

/** @param {NodeJS.ProcessEnv} env */
function hasTarget(env) {
  const question = ["--print", "target-libdir", "--target", TARGET];
  const { status, stdout } = spawnSync("rustc", question, { env, encoding: "utf8" });
  return status === 0 && existsSync(stdout.trim());
}

/**
 * @param {string} command
 * @param {string[]} words
 */
function succeeds(command, ...words) {
  console.log(`Installing the WebAssembly toolchain: ${command} ${words.join(" ")}`);
  return spawnSync(command, words, { stdio: "inherit" }).status === 0;
}

/**
 * The environment in which `cargo` builds for WebAssembly.
 * @returns {NodeJS.ProcessEnv}
 */
export function wasmEnvironment() {
  const chosen = process.env.FORTYFIVE_WASM_TOOLCHAIN;
  if (chosen) {
    if (hasTarget(using(chosen))) return using(chosen);
    throw new Error(`FORTYFIVE_WASM_TOOLCHAIN: ${chosen} holds no Rust for ${TARGET}`);
  }
  const local = using(LOCAL_TOOLCHAIN);
  const ready = [process.env, local].find(hasTarget);
  if (ready) return ready;
  if (succeeds("rustup", "target", "add", TARGET) && hasTarget(process.env)) return process.env;
  const create = ["create", "--yes", "--quiet", "--prefix", LOCAL_TOOLCHAIN, "-c", "conda-forge"];
  if (succeeds("micromamba", ...create, ...CONDA_PACKAGES) && hasTarget(local)) return local;
  throw new Error(`no Rust for ${TARGET}, and neither rustup nor micromamba could install one`);
}
