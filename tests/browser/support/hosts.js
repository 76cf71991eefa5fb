// The two ways to serve the page: the binary, and a plain file host with the site under a sub-path.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TARGET = process.env.CARGO_TARGET_DIR ?? "target";
export const BINARY = resolve(ROOT, process.env.FORTYFIVE ?? join(TARGET, "debug", "fortyfive"));
export const SITE = resolve(ROOT, process.env.FORTYFIVE_SITE ?? "dist");
export const FIRST_PORT = Number(process.env.FORTYFIVE_TEST_PORT ?? 4600);

const SUB_PATH = "/games/fortyfive/";
const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** `fortyfive play`, serving web/ from this checkout. */
export function binaryHost(port) {
  let child;
  return {
    url: `http://127.0.0.1:${port}/`,
    async start(...words) {
      if (child) return;
      const env = { ...process.env, FORTYFIVE_WEB_DIR: join(ROOT, "web") };
      child = spawn(BINARY, ["play", ...words, "--no-open", "--port", String(port)], { env });
      await new Promise((ready, fail) => {
        let output = "";
        const listen = (chunk) => {
          output += chunk;
          if (output.includes(`http://127.0.0.1:${port}`)) ready();
        };
        child.stdout.on("data", listen);
        child.stderr.on("data", listen);
        child.on("error", fail);
        child.on("exit", () => fail(new Error(`${BINARY} ended: ${output}`)));
      });
    },
    async stop() {
      if (child?.kill()) await once(child, "exit");
      child = undefined;
    },
  };
}

/** The built site. Setting `folder` publishes another build at the same address. */
export function staticHost(port) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const inSite = pathname.startsWith(SUB_PATH);
    const body = inSite && (await readFile(join(host.folder, name)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    const type = MEDIA_TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=600" }).end(body);
  });
  const host = {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    folder: SITE,
    async start() {
      if (!server.listening) await once(server.listen(port, "127.0.0.1"), "listening");
    },
    async stop() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
  return host;
}
