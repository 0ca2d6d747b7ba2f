// The fields that choose a game's list and mode.

import { field, h, toggle } from "./dom.js";

export const USUAL_LIST = { list: "nyt", length: 5 };

export const listSelect = (lists, chosen) =>
  h(
    "select",
    { name: "list" },
    Object.entries(lists).map(([name, { title }]) =>
      h("option", { value: name, selected: name === chosen }, title),
    ),
  );

export const hardSwitch = (checked) =>
  toggle("Hard mode", "Every revealed letter must be used", { name: "hard", checked });

export const puzzleField = (placeholder, help) =>
  field("Puzzle number or date", h("input", { type: "text", name: "puzzle", placeholder }), help);
