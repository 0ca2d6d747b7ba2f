// The theme, the palette and the kind of advice. The browser keeps them, and every tab follows.

import { h } from "./dom.js";

const root = document.documentElement;

export const highContrast = () => root.dataset.contrast === "true";

/** What the player has asked of advice, to send with a question. */
export const wishes = () => ({ familiar: JSON.parse(localStorage.familiar ?? "null") });

/** The switch for familiar words. `changed` is called once the wish is kept. */
export const familiarSwitch = (checked, changed) =>
  h(
    "label.switch",
    h("span", "Familiar words ", h("small", "Advice keeps to words that most people know")),
    h("input", {
      type: "checkbox",
      role: "switch",
      checked,
      onchange({ target }) {
        localStorage.familiar = target.checked;
        changed();
      },
    }),
  );

export function watchPreferences() {
  const { theme, contrast } = document.querySelector("#preferences form").elements;

  function apply() {
    theme.value = localStorage.theme ?? "system";
    contrast.checked =
      (localStorage.contrast ?? `${matchMedia("(prefers-contrast: more)").matches}`) === "true";
    Object.assign(root.dataset, { theme: theme.value, contrast: contrast.checked });
  }

  contrast.form.addEventListener("change", () => {
    Object.assign(localStorage, { theme: theme.value, contrast: contrast.checked });
    apply();
  });
  addEventListener("storage", apply);
  apply();
}
