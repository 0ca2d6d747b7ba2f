// Rows of tiles that are only looked at.

import { h } from "./dom.js";
import { colourOf, spokenRow } from "./format.js";

export const tileRow = (clue) =>
  h(
    "span.tiles",
    { role: "img", "aria-label": spokenRow(clue) },
    [...clue.guess].map((letter, place) =>
      h("span.tile", { "data-tile": clue.tiles[place] }, letter),
    ),
  );

export const squares = (tiles) =>
  h(
    "span.squares",
    { role: "img", "aria-label": [...tiles].map(colourOf).join(", ") },
    [...tiles].map((tile) => h("i", { "data-tile": tile })),
  );
