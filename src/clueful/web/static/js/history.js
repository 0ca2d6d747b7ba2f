// Past answers, and the button that fetches them.

import { get, latest, post } from "./api.js";
import { button, fill, h, icon } from "./dom.js";
import { whole } from "./format.js";
import { warning } from "./notices.js";

const POLL_MILLISECONDS = 300;

export async function createHistoryCard(signal) {
  const reach = h("p");
  const bar = h("progress", { "aria-label": "Past answers held" });
  const outcome = h("div.report", { role: "status" });
  const toggle = button("button", null, "", async () => {
    show(await post(running ? "history/stop" : "history/sync", null, nextSignal()));
  });
  const nextSignal = latest(signal);
  let running, timer;

  function show({ known, past, sync }) {
    if (running !== sync.running) {
      fill(toggle, icon(sync.running ? "close" : "sync"), sync.running ? "Stop" : "Sync history");
    }
    running = sync.running;
    Object.assign(bar, { max: past, value: known });
    reach.textContent = `${whole(known)} of ${whole(past)} days are synced.`;
    fill(
      outcome,
      sync.outcome && (sync.failed ? warning(sync.outcome) : h("p.hint", sync.outcome)),
    );
    clearTimeout(timer);
    if (running) timer = setTimeout(poll, POLL_MILLISECONDS);
  }

  async function poll() {
    show(await get("history", nextSignal()));
  }

  await poll();
  return h(
    "section.card",
    h("h2", "Past answers"),
    reach,
    bar,
    h(
      "p.quiet",
      "They sharpen the advice, and let you replay old puzzles. A sync asks The New York Times for",
      " them, never for today's, and is clueful's only use of the network.",
    ),
    h("div.actions", toggle),
    outcome,
  );
}
