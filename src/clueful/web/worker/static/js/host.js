// What is particular to the site: Python takes a moment to start, and the browser has the games.

import { fill, h } from "./dom.js";
import { keepAnswersFresh } from "./history.js";
import { keepOffline } from "./offline.js";
import { rememberBoards, standIn } from "./stand-in.js";

export const hasShareSheet = "share" in navigator;

const line = h("p.waiting", "Starting");
const bar = h("progress", { max: 100, hidden: true, "aria-label": "Download" });
const status = h("div.starting", line, bar);
let starting;

function showDownload(percent) {
  line.textContent = percent < 100 ? `Downloading clueful, only once: ${percent}%` : "Starting";
  Object.assign(bar, { value: percent, hidden: percent === 100 });
}

/** Some browsers ask the player, so it waits until they have done something. */
function askToKeepGames() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  removeEventListener("saved", askToKeepGames);
  navigator.storage?.persist?.().catch(() => {});
}

export async function start() {
  addEventListener("saved", askToKeepGames);
  rememberBoards();
  starting = keepOffline(showDownload)
    .then(keepAnswersFresh)
    .finally(() => (starting = null));
}

/** Show something for `view` until Python is there. */
export async function whileStarting(main, view, subject, signal) {
  if (!starting) return;
  const page = () => h("div.page.pending", h("h1.unseen", "clueful"), status);
  fill(main, ["play", "assist"].includes(view) ? standIn(view, subject, status, signal) : page());
  main.querySelector(".board")?.focus();
  await starting;
  signal.throwIfAborted();
}

export const isCompiling = async () => false;

export async function whereGamesAre() {
  const isSafe = await navigator.storage?.persisted?.().catch(() => false);
  const risk = isSafe
    ? "Clearing its data removes them."
    : "It may clear them if you stay away, unless clueful is on the home screen.";
  return `Your games are in this browser, and nowhere else. ${risk}`;
}
