// The fields that choose a game's list and mode.

import { field, h } from "./dom.js";

const LISTS = {
  nyt: "Today's Wordle words",
  "nyt-2023": "Likely answers of 2023",
  classic: "Classic answers of 2021",
  "nyt-all": "Every accepted word",
  "classic-all": "Every accepted word of 2021",
  english: "English, any length",
  "english-common": "Common English, any length",
};

export const listSelect = (lists, chosen) =>
  h(
    "select",
    { name: "list" },
    Object.keys(lists).map((name) =>
      h("option", { value: name, selected: name === chosen }, LISTS[name] ?? name),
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
