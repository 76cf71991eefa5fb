// Puts the static site together from web/ and the engine's WebAssembly module.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, extname, join, sep } from "node:path";
import { transformSync } from "esbuild";

/** @typedef {Map<string, Buffer>} Files Contents by path, with `/` between folders. */

const SERVICE_WORKER = "service-worker.js";
const BLANK_RELEASE = 'const RELEASE = { name: "", files: {} };';
const TRANSPORT = 'import "../offline.js";\n\nexport { send } from "./wasm.js";\n';
/** Starts the largest download at once, not after the modules that will ask for it. */
const PRELOAD = '<link rel="preload" href="engine/engine.wasm" as="fetch" crossorigin>';

/**
 * @param {string} folder
 * @returns {Files}
 */
export function readFolder(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  // Hosts do not serve hidden files, and one file missing would fail the offline copy.
  const shown = names.filter((name) => !name.split(sep).some((part) => part.startsWith(".")));
  const files = shown.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(
    files.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name))]),
  );
}

/**
 * Replaces a folder with these files.
 * @param {string} folder
 * @param {Files} files
 */
export function writeFolder(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** @param {Buffer | string} content */
function sha256(content) {
  return createHash("sha256").update(content).digest("base64");
}

/**
 * A file as it is published. Modules stay apart, as in web/, but lose their comments and spaces.
 * @param {string} path
 * @param {Buffer} content
 */
function published(path, content) {
  const loader = extname(path).slice(1);
  if (loader === "html")
    return Buffer.from(String(content).replace("</head>", `${PRELOAD}</head>`));
  if (path === SERVICE_WORKER || (loader !== "js" && loader !== "css")) return content;
  return Buffer.from(transformSync(content, { loader, minify: true, charset: "utf8" }).code);
}

/**
 * @param {Files} page The files of web/.
 * @param {Buffer} engine The WebAssembly module.
 * @returns {Files}
 */
export function assembleSite(page, engine) {
  const site = new Map([...page].map(([path, content]) => [path, published(path, content)]));
  site.delete("engine/http.js");
  site.set("engine/transport.js", Buffer.from(TRANSPORT));
  site.set("engine/engine.wasm", engine);

  const hashes = [...site].map(([path, content]) => [path, `sha256-${sha256(content)}`]);
  const release = {
    name: sha256(hashes.join()).slice(0, 12),
    files: Object.fromEntries(hashes.filter(([path]) => path !== SERVICE_WORKER)),
  };
  const script = String(site.get(SERVICE_WORKER));
  if (!script.includes(BLANK_RELEASE)) throw new Error(`${SERVICE_WORKER} lacks ${BLANK_RELEASE}`);
  const filled = script.replace(BLANK_RELEASE, () => `const RELEASE = ${JSON.stringify(release)};`);
  return site.set(SERVICE_WORKER, Buffer.from(filled));
}
