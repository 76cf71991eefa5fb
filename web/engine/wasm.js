// The transport of the static site: the engine as WebAssembly, in workers.

import { WorkerPool } from "./pool.js";

const LIGHT_OPS = new Set([
  "catalog",
  "read",
  "describe",
  "check",
  "combos",
  "forty-five",
  "convert",
]);
const HEAVY_WORKERS = 4;

const UNSUPPORTED =
  "This browser cannot run fortyfive, which needs WebAssembly with SIMD. Turn WebAssembly on, or use a current browser.";

/** The site's host gave no answer. Nothing else that fails here is cured by trying again. */
class DownloadError extends Error {}

/** @param {string} name */
async function download(name) {
  try {
    const response = await fetch(`engine/${name}`);
    if (response.ok) return await response.arrayBuffer();
    if (response.status === 404) return undefined;
  } catch (cause) {
    throw new DownloadError(name, { cause });
  }
  throw new DownloadError(name);
}

// Both files are fetched once and kept, so that an open page never meets a newer release's.
async function load() {
  if (typeof WebAssembly === "undefined") throw new Error(UNSUPPORTED);
  const [bytes, script] = await Promise.all([download("engine.wasm"), download("worker.js")]);
  if (!bytes || !script) throw new Error("This site lacks the files of its engine.");
  const module = await WebAssembly.compile(bytes).catch((cause) => {
    throw new Error(UNSUPPORTED, { cause });
  });
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const spawn = () => new Worker(address);
  return { module, light: new WorkerPool(spawn, 1), heavy: new WorkerPool(spawn, HEAVY_WORKERS) };
}

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/**
 * Sends a request's JSON and gives the reply's.
 * @param {string} op
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function send(op, body, signal) {
  try {
    loading ??= load();
    const { module, light, heavy } = await loading;
    // A light request ends sooner than a new worker would start, so it is never cut short.
    const job = { module, body };
    return await (LIGHT_OPS.has(op) ? light.run(job) : heavy.run(job, signal));
  } catch (error) {
    if (error instanceof DownloadError) {
      loading = undefined;
      throw error;
    }
    const message = error instanceof Error ? error.message : String(error);
    return JSON.stringify({ error: { kind: "internal", message } });
  }
}
