// The transport to `fortyfive play`.

const REQUESTS = { path: "../api", type: "application/json" };
const PICTURES = { path: "../api/picture", type: "application/octet-stream" };

/**
 * Sends a request's JSON, or a picture's file, and gives the reply's JSON.
 * @param {string} op
 * @param {string | ArrayBuffer} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function send(op, body, signal) {
  const { path, type } = op === "picture" ? PICTURES : REQUESTS;
  const options = { method: "POST", headers: { "content-type": type }, body, signal };
  const response = await fetch(new URL(path, import.meta.url), options);
  return response.text();
}
