// Clues that fit no word: the suspect tiles, and the single changes that would mend them.

import { button, h } from "./dom.js";
import { COLOURS, counted } from "./format.js";
import { warning } from "./notices.js";

const MOST_FIXES = 3;

/** `failure` is the program's refusal of `rows`, and `mend` gets a fix that the player takes. */
export function explain(failure, rows, mend) {
  const { row, fixes: every = [] } = failure.reply;
  const fixes = every.slice(0, MOST_FIXES);
  const wholeRow = [...(rows[row]?.tiles ?? "")].map((_, place) => ({ row, place }));
  const offer = (fix) => {
    const letter = [...rows[fix.row].guess][fix.place].toUpperCase();
    const label = `Row ${fix.row + 1}: ${letter} is ${COLOURS[fix.tiles[fix.place]]}`;
    const offered = button("button.small", null, label, () => mend(fix));
    offered.title = `Tile ${fix.place + 1}. Leaves ${counted(fix.words, "word")}.`;
    return offered;
  };
  return {
    failure,
    suspects: fixes.length ? fixes : wholeRow,
    lines: [warning(failure.message), fixes.length > 0 && h("div.actions", fixes.map(offer))],
  };
}
