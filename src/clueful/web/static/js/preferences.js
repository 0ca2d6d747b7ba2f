// The theme and the palette. The browser keeps them, and every tab follows.

const root = document.documentElement;

export const highContrast = () => root.dataset.contrast === "true";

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
