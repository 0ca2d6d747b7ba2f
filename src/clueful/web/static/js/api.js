// Calls to the program. docs/window.md lists the routes.

/** A call that the program refused or never received. Its message is fit to show. */
export class Failure extends Error {
  constructor(message, status, reply = {}) {
    super(message);
    Object.assign(this, { status, reply });
  }
}

async function call(method, path, body, signal) {
  let response;
  try {
    response = await fetch(`api/${path}`, {
      method,
      signal,
      ...(body && { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }),
    });
  } catch {
    signal?.throwIfAborted();
    throw new Failure("clueful is not running. Start it again with “clueful serve”.");
  }
  const reply = await response.json().catch(() => ({}));
  signal?.throwIfAborted();
  if (response.ok) return reply;
  const message = reply.error ?? `The request failed: ${response.statusText}.`;
  throw new Failure(message, response.status, reply);
}

export const get = (path, signal) => call("GET", path, null, signal);
export const post = (path, body, signal) => call("POST", path, body, signal);
export const put = (path, body, signal) => call("PUT", path, body, signal);

/** A source of signals in which each new one aborts the last, as `parent` aborts them all. */
export function latest(parent) {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return AbortSignal.any([parent, controller.signal]);
  };
}
