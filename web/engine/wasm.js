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

/** @param {string} name */
async function download(name) {
  const response = await fetch(`engine/${name}`);
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

// Both files are fetched once and kept, so that an open page never meets a newer release's.
async function load() {
  const [module, script] = await Promise.all([
    download("engine.wasm").then((bytes) => WebAssembly.compile(bytes)),
    download("worker.js"),
  ]);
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
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  const { module, light, heavy } = await loading;
  // A light request ends sooner than a new worker would start, so it is never cut short.
  return LIGHT_OPS.has(op) ? light.run({ module, body }) : heavy.run({ module, body }, signal);
}
