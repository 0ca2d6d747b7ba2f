// The panel beside the board, which shows one topic at a time.

import { latest } from "./api.js";
import { button, fill, h, iconButton, set, shieldFromTaps } from "./dom.js";
import { failed } from "./notices.js";

export function createPanel(signal) {
  const title = h("h2", { tabindex: -1 });
  const body = h("div");
  const element = h(
    "section.panel",
    { hidden: true, "aria-label": "Help with this game" },
    h("header", title, iconButton("close", "Close the panel", close)),
    body,
  );
  const nextSignal = latest(signal);
  let open;

  /** A button for a topic. `load(body, signal)` fills the panel. */
  function topic(symbol, label, load) {
    const opener = button("button", symbol, label, ({ detail: clicks }) => {
      if (open?.opener === opener) return close();
      if (open) set(open.opener, "aria-expanded", "false");
      open = { opener, load };
      set(opener, "aria-expanded", "true");
      title.textContent = label;
      element.hidden = false;
      fill(body);
      if (isInTheWay()) shieldFromTaps();
      if (!clicks) title.focus(); // opened from the keyboard
      refresh();
    });
    set(opener, "aria-expanded", "false");
    return opener;
  }

  async function refresh() {
    try {
      await open?.load(body, nextSignal());
    } catch (error) {
      fill(body, failed(error));
    }
  }

  function close() {
    if (!open) return;
    nextSignal();
    const hadFocus = element.contains(document.activeElement);
    if (isInTheWay()) shieldFromTaps();
    set(open.opener, "aria-expanded", "false");
    element.hidden = true;
    if (hadFocus) open.opener.focus();
    open = undefined;
  }

  /** On a small screen the panel takes the place of the tools and the keyboard. */
  const isInTheWay = () => open && !open.opener.offsetParent;

  function makeWay() {
    if (isInTheWay()) close();
  }

  addEventListener("keydown", (event) => event.key === "Escape" && close(), { signal });
  return { element, topic, refresh, close, makeWay };
}
