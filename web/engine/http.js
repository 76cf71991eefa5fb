// The transport to `fortyfive play`.

const ENDPOINT = new URL("../api", import.meta.url);

/**
 * Sends a request's JSON and gives the reply's.
 * @param {string} _op
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function send(_op, body, signal) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(ENDPOINT, { method: "POST", headers, body, signal });
  return response.text();
}
