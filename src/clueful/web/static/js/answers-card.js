// The card in Stats that shows how many past answers are held.

import { h } from "./dom.js";
import { whole } from "./format.js";

/** `source` says where they come from. `outcome` is the place for how a sync went. */
export function createAnswersCard(source, ...controls) {
  const reach = h("p");
  const bar = h("progress", { "aria-label": "Past answers held" });
  const outcome = h("div.report", { role: "status" });
  const about = h("p.quiet", "They sharpen the advice, and let you replay old puzzles. ", source);
  const element = h("section.card", h("h2", "Past answers"), reach, bar, about, controls, outcome);

  function show({ known, past }) {
    Object.assign(bar, { max: past, value: known });
    reach.textContent = `${whole(known)} of ${whole(past)} days are synced.`;
  }

  return { element, outcome, show };
}
