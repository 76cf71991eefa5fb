import assert from "node:assert/strict";
import { test } from "node:test";
import { reachWarning } from "../../web/ui/reach.js";

test("a link says how far it reaches, unless that is everywhere", () => {
  const hosts = {
    computer: ["127.0.0.1", "localhost", "app.localhost", "[::1]", "0.0.0.0"],
    network: ["192.168.1.4", "10.0.0.2", "172.20.0.1", "[fd00::1]", "laptop", "laptop.local"],
    anywhere: [
      "example.org",
      "localhost.example.org",
      "172.32.0.1",
      "10.example.org",
      "[2001:db8::1]",
    ],
  };
  for (const [reach, names] of Object.entries(hosts)) {
    for (const name of names) {
      assert.equal(reachWarning(name)?.match(/only on this (\w+)/)[1] ?? "anywhere", reach, name);
    }
  }
});
