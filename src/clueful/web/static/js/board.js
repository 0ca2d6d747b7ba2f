// The board. It shows rows, each `{guess, tiles, left}`, and knows nothing of what they mean.

import { animate, fill, h, iconButton, set } from "./dom.js";
import { spokenRow, spokenTile, whole } from "./format.js";

const MOST_ROWS_THAT_FIT = 10;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const range = (count) => [...Array(count).keys()];

/** With `editor`, tiles are buttons: `editor.tap(row, place)`, and `editor.retype(row)`. */
export function createBoard({ length, turns }, editor) {
  const lines = range(turns).map((row) => {
    const tiles = range(length).map((place) =>
      editor
        ? h("button.tile", { onclick: () => editor.tap(row, place) })
        : h("span.tile", { "--place": place }),
    );
    const pencil = editor && iconButton("edit", `Retype row ${row + 1}`, () => editor.retype(row));
    const count = editor && h("span.gutter.after");
    const element = h(
      "div.tiles",
      { role: editor ? "group" : "img" },
      editor && h("span.gutter.before", pencil),
      tiles,
      count,
    );
    return { element, tiles, pencil, count };
  });
  const element = h(
    "div.board",
    { role: "group", "aria-label": "Board", tabindex: 0, "--length": length, "--turns": turns },
    lines.map((line) => line.element),
  );
  element.classList.toggle("editable", Boolean(editor));
  element.classList.toggle("long", turns > MOST_ROWS_THAT_FIT);
  if (editor) element.addEventListener("keydown", moveFocus);

  /** With no `open` row to type in, it is locked. `suspects` are `{row, place}` to outline. */
  function show(rows, open, suspects = []) {
    const isLocked = open === undefined;
    lines.forEach((line, row) => {
      const { guess = "", tiles, left } = rows[row] ?? {};
      const letters = [...guess];
      const label = tiles && !editor ? spokenRow({ guess, tiles }) : guess || "empty";
      set(line.element, "aria-label", `Row ${row + 1}, ${label}`);
      line.tiles.forEach((tile, place) => {
        const letter = letters[place];
        const suspect = suspects.some((each) => each.row === row && each.place === place);
        tile.textContent = letter ?? "";
        set(tile, "data-letter", letter);
        const colour = (letter || isLocked) && tiles?.[place];
        set(tile, "data-tile", colour);
        tile.classList.toggle("cursor", row === open && place === letters.length);
        tile.classList.toggle("suspect", suspect);
        if (!editor) return;
        const name = spokenTile(letter ?? "", colour) || "Empty";
        set(tile, "aria-label", suspect ? `${name}, suspect` : name);
        Object.assign(tile, { disabled: !letter || isLocked, tabIndex: -1 });
      });
      if (!editor) return;
      Object.assign(line.pencil, { hidden: !guess || row === open || isLocked, tabIndex: -1 });
      fill(line.count, left != null && [whole(left), h("small", " left")]);
    });
    if (turns > MOST_ROWS_THAT_FIT) lines[open]?.element.scrollIntoView({ block: "nearest" });
  }

  /** The board is one stop for Tab. The arrows go from it to its last row, and then about. */
  function moveFocus(event) {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const grid = lines.map((line) => [line.pencil, ...line.tiles]);
    const row = grid.findIndex((cells) => cells.includes(event.target));
    if (row < 0) return lines.findLast((line) => !line.tiles[0].disabled)?.tiles[0].focus();
    const [down, across] = ARROWS[event.key];
    grid[row + down]?.[grid[row].indexOf(event.target) + across]?.focus();
  }

  return { element, show, animate: (row, motion) => animate(lines[row].element, motion) };
}
