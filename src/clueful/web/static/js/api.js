// Calls to the program. docs/window.md lists the routes.

const RETRY_MILLISECONDS = 700;

/** A call that the program refused or never answered. Its message is fit to show. */
export class Failure extends Error {
  constructor(message, status, reply = {}) {
    super(message);
    Object.assign(this, { status, reply });
  }
}

/** No reply came, so the program may or may not have acted. */
export class Unanswered extends Failure {
  constructor() {
    super("clueful is not running. Start it again, and this page will carry on.");
  }
}

async function call(method, path, body, signal, key = localStorage.secret) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${key}` };
  let response, text;
  try {
    response = await fetch(`api/${path}`, {
      method,
      signal,
      headers,
      body: body && JSON.stringify(body),
    });
    text = await response.text();
  } catch {
    signal?.throwIfAborted();
    throw new Unanswered();
  }
  signal?.throwIfAborted();
  const reply = response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : {};
  if (response.ok) return reply;
  throw new Failure(reply.error ?? "That did not work. Try again.", response.status, reply);
}

export const get = (path, signal) => call("GET", path, null, signal);
export const post = (path, body, signal) => call("POST", path, body, signal);
export const put = (path, body, signal) => call("PUT", path, body, signal);
export const remove = (path, signal) => call("DELETE", path, null, signal);

/** Move the owner's secret from the address to the browser. A wrong one replaces nothing. */
export async function admit() {
  const key = new URLSearchParams(location.search).get("key");
  if (location.search) history.replaceState(null, "", location.pathname + location.hash);
  if (!key) return;
  await call("GET", "search", null, null, key).then(
    () => (localStorage.secret = key),
    () => {},
  );
}

/** Resolves once the program answers again. */
export async function whenBack(signal) {
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  while ((await get("search", signal).catch((error) => error)) instanceof Unanswered);
  signal.throwIfAborted();
}

/** A source of signals in which each new one aborts the last, as `parent` aborts them all. */
export function latest(parent) {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return AbortSignal.any([parent, controller.signal]);
  };
}
