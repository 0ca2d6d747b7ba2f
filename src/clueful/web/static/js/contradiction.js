// Clues that fit no word, or only odd ones: the suspect tiles, and the changes that mend them.

import { button, h } from "./dom.js";
import { COLOURS, counted } from "./format.js";
import { warning } from "./notices.js";

const MOST_FIXES = 3;

/** `failure` is the program's refusal of `rows`, and `mend` gets a fix that the player takes. */
export function explain(failure, rows, mend) {
  const { row, fixes = [] } = failure.reply;
  const wholeRow = [...(rows[row]?.tiles ?? "")].map((_, place) => ({ row, place }));
  return {
    failure,
    suspects: fixes.length ? fixes.slice(0, MOST_FIXES) : wholeRow,
    lines: [warning(failure.message), offers(fixes, rows, mend)],
  };
}

/** The lines for saved `rows` that the program has its doubts about. */
export const query = ({ warning: message, fixes }, rows, mend) => [
  warning(`${message} Is a tile wrong?`),
  offers(fixes, rows, mend),
];

function offers(fixes, rows, mend) {
  const offer = (fix) => {
    const letter = [...rows[fix.row].guess][fix.place].toUpperCase();
    const label = `Row ${fix.row + 1}: ${letter} is ${COLOURS[fix.tiles[fix.place]]}`;
    const offered = button("button.small", null, label, () => mend(fix));
    offered.title = `Tile ${fix.place + 1}. Leaves ${counted(fix.words, "word")}.`;
    return offered;
  };
  return fixes.length > 0 && h("div.actions", fixes.slice(0, MOST_FIXES).map(offer));
}
