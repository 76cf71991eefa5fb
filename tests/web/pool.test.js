import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { WorkerPool } from "../../web/engine/pool.js";

function poolOf(limit) {
  const workers = [];
  const spawn = () => {
    const worker = {
      jobs: [],
      terminated: false,
      postMessage: (job) => worker.jobs.push(job),
      terminate: () => Object.assign(worker, { terminated: true }),
      answer: (data) => worker.onmessage({ data }),
    };
    workers.push(worker);
    return worker;
  };
  return { pool: new WorkerPool(spawn, limit), workers };
}

test("jobs past the limit wait, in order, and reuse a worker", async () => {
  const { pool, workers } = poolOf(2);
  const [first] = ["a", "b", "c", "d"].map((job) => pool.run(job));
  await settle();
  workers[0].answer("A");
  assert.equal(await first, "A");
  await settle();
  assert.deepEqual(
    workers.map((worker) => worker.jobs),
    [["a", "c"], ["b"]],
  );
});

test("aborting ends the busy worker, and skips a job that was waiting", async () => {
  const { pool, workers } = poolOf(1);
  const controller = new AbortController();
  const stale = ["busy", "waiting"].map((job) => pool.run(job, controller.signal));
  pool.run("fresh");
  await settle();
  controller.abort();
  await Promise.all(stale.map((job) => assert.rejects(job, { name: "AbortError" })));
  await settle();
  const states = workers.map(({ jobs, terminated }) => [...jobs, terminated]);
  assert.deepEqual(states, [
    ["busy", true],
    ["fresh", false],
  ]);
});

test("aborting a finished job leaves its worker alone", async () => {
  const { pool, workers } = poolOf(1);
  const controller = new AbortController();
  const job = pool.run("a", controller.signal);
  await settle();
  workers[0].answer("A");
  await job;
  controller.abort();
  assert.equal(workers[0].terminated, false);
});

test("a worker that fails is replaced", async () => {
  const { pool, workers } = poolOf(1);
  const job = pool.run("a");
  await settle();
  workers[0].onerror({ message: "out of memory" });
  await assert.rejects(job, /out of memory/);
  pool.run("b");
  await settle();
  assert.deepEqual(workers[1].jobs, ["b"]);
});
