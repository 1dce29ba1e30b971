// Requests to the server, or to the files of an export that stand in for it.

/** The server said no, in words that are fit to show. */
export class Refusal extends Error {
  /** @param {{error?: string, fork?: boolean}} reply */
  constructor(reply) {
    super(reply.error ?? "The server could not do that.");
    this.fork = Boolean(reply.fork);
  }
}

/** @param {string} path @param {RequestInit} options @returns {Promise<any>} */
async function request(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Refusal({ error: "The server does not answer." });
  });
  if (!response.ok) throw new Refusal(await response.json().catch(() => ({})));
  return response.json();
}

/** @param {string} path */
export const get = (path) => request(path, { cache: "no-cache" });

/** @param {string} path @param {object} body */
export const post = (path, body = {}) =>
  request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
