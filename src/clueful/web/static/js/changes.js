// Undoing an import, an edit or a removal.

import { get, put } from "./api.js";
import { button, h, oneAtATime, shieldFromTaps } from "./dom.js";
import { toast } from "./notices.js";
import { refresh, remembered } from "./visits.js";

const WHEN = { dateStyle: "medium", timeStyle: "short" };

export const setUndone = (change, undone) => put(`changes/${change}`, { undone });

async function swap(change, undone) {
  toast((await setUndone(change, undone)).message);
  shieldFromTaps();
  refresh();
}

/** Say what was done, with the offer to undo it. */
export const announce = ({ message, change }) =>
  toast(message, change && { label: "Undo", action: () => swap(change, true) });

/** The list of recent changes, or null if there is none. */
export async function recentChanges(signal) {
  const changes = await get("changes", signal);
  const memory = remembered();
  const entry = ({ id, title, made, undone }) => {
    const when = new Date(made).toLocaleString("en-GB", WHEN);
    const again = oneAtATime(() => swap(id, !undone));
    return h(
      "li",
      h("span", undone ? h("s", title) : title, h("small", when, undone && " · undone")),
      button("button.small", null, undone ? "Redo" : "Undo", again),
    );
  };
  if (!changes.length) return null;
  return h(
    "details.card.changes",
    { open: memory.showsChanges, ontoggle: ({ target }) => (memory.showsChanges = target.open) },
    h("summary", h("h2", "Recent changes")),
    h("ul", changes.map(entry)),
  );
}
