// The theme, the palette and the kind of advice. The browser keeps them, and every tab follows.

import { toggle } from "./dom.js";
import { kept } from "./kept.js";

const root = document.documentElement;

export const highContrast = () => root.dataset.contrast === "true";

/** What the player has asked of advice, to send with a question. */
export const wishes = () => ({ familiar: kept.read("familiar") });

/** The switch for familiar words. `changed` is called once the wish is kept. */
export const familiarSwitch = (checked, changed) =>
  toggle("Familiar words", "Advice keeps to words that most people know", {
    checked,
    onchange({ target }) {
      kept.write("familiar", target.checked);
      changed();
    },
  });

/** `repainted` is called once the tiles have other colours, whose names must follow. */
export function watchPreferences(repainted) {
  const dialog = document.getElementById("preferences");
  const { theme, contrast } = dialog.querySelector("form").elements;
  let named;

  function apply() {
    theme.value = kept.get("theme") ?? "system";
    contrast.checked = kept.read("contrast") ?? matchMedia("(prefers-contrast: more)").matches;
    Object.assign(root.dataset, { theme: theme.value, contrast: contrast.checked });
    named ??= contrast.checked;
    if (named === contrast.checked || dialog.open) return;
    named = contrast.checked;
    repainted();
  }

  contrast.form.addEventListener("change", () => {
    kept.set("theme", theme.value);
    kept.write("contrast", contrast.checked);
    apply();
  });
  dialog.addEventListener("close", apply);
  addEventListener("storage", apply);
  apply();
}
