// The theme, the palette and the kind of advice. The browser keeps them, and every tab follows.

import { toggle } from "./dom.js";

const root = document.documentElement;

export const highContrast = () => root.dataset.contrast === "true";

/** What the player has asked of advice, to send with a question. */
export const wishes = () => ({ familiar: JSON.parse(localStorage.familiar ?? "null") });

/** The switch for familiar words. `changed` is called once the wish is kept. */
export const familiarSwitch = (checked, changed) =>
  toggle("Familiar words", "Advice keeps to words that most people know", {
    checked,
    onchange({ target }) {
      localStorage.familiar = target.checked;
      changed();
    },
  });

/** `repainted` is called once the tiles have other colours, whose names must follow. */
export function watchPreferences(repainted) {
  const dialog = document.getElementById("preferences");
  const { theme, contrast } = dialog.querySelector("form").elements;
  let named;

  function apply() {
    theme.value = localStorage.theme ?? "system";
    contrast.checked =
      (localStorage.contrast ?? `${matchMedia("(prefers-contrast: more)").matches}`) === "true";
    Object.assign(root.dataset, { theme: theme.value, contrast: contrast.checked });
    named ??= contrast.checked;
    if (named === contrast.checked || dialog.open) return;
    named = contrast.checked;
    repainted();
  }

  contrast.form.addEventListener("change", () => {
    Object.assign(localStorage, { theme: theme.value, contrast: contrast.checked });
    apply();
  });
  dialog.addEventListener("close", apply);
  addEventListener("storage", apply);
  apply();
}
