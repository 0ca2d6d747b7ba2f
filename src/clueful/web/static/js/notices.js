// Telling the player things: a passing toast, a line for screen readers, a warning, a wait.

import { Failure } from "./api.js";
import { button, fill, h, icon, shieldFromTaps } from "./dom.js";
import { inPalette } from "./format.js";
import { isCompiling } from "./host.js";

const SLOW_MILLISECONDS = 1000;
let toastTimer;

/**
 * `offer` is a button's `label` and its `action`, and keeps the toast up for longer. With no
 * message, the last one goes.
 */
export function toast(message, offer) {
  const place = document.getElementById("toast");
  if (!message) return fill(place);
  const take = () => {
    fill(place);
    shieldFromTaps();
    return offer.action();
  };
  fill(place, h("p", message, offer && [" ", button("link", null, offer.label, take)]));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(place), (offer ? 9000 : 1500) + 45 * message.length);
}

export function speak(message) {
  const log = document.getElementById("spoken");
  log.append(h("p", message));
  if (log.children.length > 5) log.firstChild.remove();
}

export const warning = (message) =>
  h("p.warning", icon("warning"), h("span", inPalette(message)));

/** A failed call as a warning. Any other error goes on its way. */
export function failed(error) {
  if (!(error instanceof Failure)) throw error;
  return warning(error.message);
}

/** A line to show during a search. On the very first run it says why the wait is long. */
export function waiting(message) {
  const line = h("p.waiting", message);
  setTimeout(async () => {
    if (line.isConnected && (await isCompiling())) {
      line.textContent = "Preparing the search for this computer. This happens only once.";
    }
  }, SLOW_MILLISECONDS);
  return line;
}

/** A whole page for a wait. */
export const pending = (title, message) =>
  h(
    "div.page.pending",
    h("h1.unseen", title),
    h(
      "div.tiles",
      { "aria-hidden": "true" },
      [..."bygbg"].map((tile, place) => h("span.tile", { "data-tile": tile, "--place": place })),
    ),
    waiting(message),
  );

/** Failures that no view shows in place become toasts, and abandoned calls are no failures. */
export function reportFailures() {
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof Failure) toast(event.reason.message);
    else if (event.reason?.name !== "AbortError") return;
    event.preventDefault();
  });
}
