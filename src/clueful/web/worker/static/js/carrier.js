// How a call reaches the program on the site: Python runs in a worker, one call at a time.
//
// Any new call goes before the searches, and stops one that is under way, which later starts
// again. Of the searches the shortest goes first.

const PUT_OFF = 202;

const waiting = [];
let running, worker;

/** Gives the `status` and the `reply`, or null once `signal` aborts. `body` is JSON. */
export function exchange(method, path, body, signal) {
  return new Promise((resolve) => {
    const call = { request: { method, path, body: body ?? "" }, seconds: 0, signal, settle };

    function settle(answered) {
      signal?.removeEventListener("abort", abandon);
      resolve(answered);
    }

    function abandon() {
      settle(null);
      if (running === call) stopSearch();
    }

    if (signal?.aborted) return resolve(null);
    signal?.addEventListener("abort", abandon);
    waiting.push(call);
    stopSearch();
    next();
  });
}

/** A busy worker hears no message. It asks the service worker instead, between slices. */
function stopSearch() {
  if (running?.ticket) serviceWorker()?.postMessage({ stop: running.ticket });
}

/** A browser that stores nothing may refuse even to say. */
function serviceWorker() {
  try {
    return navigator.serviceWorker.controller;
  } catch {
    return null;
  }
}

function next() {
  if (running) return;
  waiting.sort((one, other) => one.seconds - other.seconds);
  do running = waiting.shift();
  while (running?.signal?.aborted);
  if (!running) return;
  running.ticket = running.seconds ? `${Math.random()}` : null;
  const { request, ticket } = running;
  worker ??= startWorker();
  worker.postMessage({ ...request, ticket, canBeStopped: Boolean(serviceWorker()) });
}

function finish({ text, hasSaved }) {
  const [call, answered] = [running, JSON.parse(text)];
  running = null;
  if (answered.status !== PUT_OFF) call.settle(answered);
  else waiting.unshift(Object.assign(call, { seconds: answered.reply }));
  if (hasSaved) dispatchEvent(new Event("saved"));
  setTimeout(next); // after any call that this reply leads to
}

function startWorker() {
  const started = new Worker(new URL("../worker/worker.js", import.meta.url), { type: "module" });
  let hasReplied = false;
  started.onmessage = ({ data }) => {
    hasReplied = true;
    finish(data);
  };
  started.onerror = () => {
    started.terminate();
    worker = null; // the next call starts another
    const error = hasReplied
      ? "That did not work. Your games are safe: try again."
      : "clueful could not start. Reload it with the network on, in an up-to-date browser.";
    if (running) finish({ text: JSON.stringify({ status: 500, reply: { error } }) });
  };
  return started;
}
