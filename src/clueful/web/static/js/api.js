// Calls to the program. docs/window.md lists the routes.

import { exchange } from "./carrier.js";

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

async function call(method, path, body, signal) {
  const answered = await exchange(method, path, body && JSON.stringify(body), signal);
  signal?.throwIfAborted();
  if (!answered) throw new Unanswered();
  const { status, reply } = answered;
  if (status === 200) return reply;
  throw new Failure(reply.error ?? "That did not work. Try again.", status, reply);
}

export const get = (path, signal) => call("GET", path, null, signal);
export const post = (path, body, signal) => call("POST", path, body, signal);
export const put = (path, body, signal) => call("PUT", path, body, signal);
export const remove = (path, signal) => call("DELETE", path, null, signal);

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
