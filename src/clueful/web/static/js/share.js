// Sharing a game's squares.

import { button } from "./dom.js";
import { hasShareSheet } from "./host.js";
import { toast } from "./notices.js";
import { highContrast } from "./preferences.js";

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied, with no spoilers.");
  } catch {
    toast("The browser did not allow copying.");
  }
}

/** The player may close the sheet, or tap again while it is open. */
const offer = (text) =>
  navigator
    .share({ text })
    .catch(({ name }) => ["AbortError", "InvalidStateError"].includes(name) || copy(text));

export const share = (text) => (hasShareSheet ? offer : copy)(text);

export const shareButton = (texts, label = "Share", spec = "button") =>
  button(spec, "share", label, () => share(highContrast() ? texts.high_contrast : texts.plain));
