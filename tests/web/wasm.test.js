// A reply ends a request. Only a rejection makes the page wait for the engine, and try again.

import assert from "node:assert/strict";
import { test } from "node:test";

const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
const PAGE = { location: { href: "http://127.0.0.1/" } };
let loads = 0;
// Node 20 has no navigator, and later ones let none be assigned.
if (!globalThis.navigator) globalThis.navigator = {};

/** A fresh transport, in a browser with these globals. */
async function transport(t, globals) {
  for (const [name, value] of Object.entries({ ...PAGE, ...globals })) {
    const before = globalThis[name];
    globalThis[name] = value;
    t.after(() => Object.assign(globalThis, { [name]: before }));
  }
  loads += 1;
  const { send } = await import(`../../web/engine/wasm.js?${loads}`);
  return async () => JSON.parse(await send("combos", "{}"));
}

const serving = (bytes) => async () => ({ ok: true, arrayBuffer: async () => bytes });
const workerThat = (act) =>
  class {
    postMessage = () => act(this);
    terminate() {}
  };

const HOPELESS = {
  "no WebAssembly": [{ WebAssembly: undefined, fetch: serving(EMPTY_MODULE) }, /needs WebAssembly/],
  "a module that will not compile": [{ fetch: serving(new Uint8Array(8)) }, /needs WebAssembly/],
  "a missing file": [{ fetch: async () => ({ status: 404 }) }, /lacks the files/],
  "a worker that may not start": [
    { fetch: serving(EMPTY_MODULE), Worker: workerThat((worker) => worker.onerror({})) },
    /not allowed to start/,
  ],
};

for (const [fault, [globals, cause]] of Object.entries(HOPELESS)) {
  test(`${fault} is named in a reply`, async (t) => {
    const ask = await transport(t, globals);
    assert.match((await ask()).error.message, cause);
  });
}

test("a download that fails is tried again", async (t) => {
  const ask = await transport(t, {
    fetch: () => Promise.reject(new TypeError("offline")),
    Worker: workerThat((worker) => worker.onmessage({ data: "45" })),
  });
  await assert.rejects(ask());
  globalThis.fetch = serving(EMPTY_MODULE);
  assert.equal(await ask(), 45);
});
