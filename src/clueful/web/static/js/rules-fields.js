// The fields that choose a game's list and mode.

import { field, h } from "./dom.js";

export const listSelect = (lists, chosen) =>
  h(
    "select",
    { name: "list" },
    Object.entries(lists).map(([name, { title }]) =>
      h("option", { value: name, selected: name === chosen }, title),
    ),
  );

export const hardSwitch = (checked) =>
  h(
    "label.switch",
    h("span", "Hard mode ", h("small", "Every revealed letter must be used")),
    h("input", { type: "checkbox", role: "switch", name: "hard", checked }),
  );

export const puzzleField = (placeholder, help) =>
  field("Puzzle number or date", h("input", { type: "text", name: "puzzle", placeholder }), help);
