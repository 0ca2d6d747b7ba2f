// The keyboard on the screen, and the real one.

import { h, icon, set } from "./dom.js";
import { spokenTile } from "./format.js";

const ROWS = [[..."qwertyuiop"], [..."asdfghjkl"], ["Enter", ..."zxcvbnm", "Backspace"]];

export const isLetter = (key) => /^[\p{L}\p{M}]$/u.test(key);

/** The place, from 0, of the tile that a number key stands for. */
export const placeOf = (key) => (Number(key) || 10) - 1;

/** `alphabet` is the letters of the game's words, and `press` gets each key. */
export function createKeyboard(alphabet, press) {
  const others = [...alphabet].filter((letter) => !ROWS.flat().includes(letter));
  const key = (name) =>
    h(
      isLetter(name) ? "button.key" : "button.key.wide",
      { "data-key": name, "aria-label": name, tabindex: -1, onclick: () => press(name) },
      name === "Backspace" ? icon("back") : name,
    );
  const element = h(
    "div.keyboard",
    { role: "group", "aria-label": "Keyboard" },
    [...ROWS, others].map((row) => row.length > 0 && h("div", row.map(key))),
  );

  /** `earned` maps letters to their tiles. */
  function colour(earned) {
    for (const each of element.querySelectorAll(".key:not(.wide)")) {
      const letter = each.dataset.key;
      set(each, "data-tile", earned[letter]);
      set(each, "aria-label", spokenTile(letter, earned[letter]));
    }
  }

  return { element, colour };
}

/** Give `press` the keys that no field, dialog or control has a claim to. */
export function listenToKeys(press, signal) {
  function onKey(event) {
    const { key, target } = event;
    const shortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (shortcut || target.closest("input, select, textarea, dialog")) return;
    if (key === "Enter" && target.closest("a, button:not(.tile)")) return;
    if (!isLetter(key) && !/^(Enter|Backspace|\d)$/.test(key)) return;
    event.preventDefault();
    press(isLetter(key) ? [...key.toLowerCase()][0] : key);
  }
  addEventListener("keydown", onKey, { signal });
}
