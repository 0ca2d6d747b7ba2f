// Rows that the journal refuses or doubts: the suspect tiles, and the changes that mend them.

import { button, h } from "./dom.js";
import { colourOf, counted } from "./format.js";
import { warning } from "./notices.js";

const MOST_FIXES = 3;

/**
 * `failure` is the program's refusal of `rows`. The player may `mend` a tile, `retype` a row,
 * `trust` a word that is on no list, or `leaveHardMode`.
 */
export function explain(failure, rows, { mend, retype, trust, leaveHardMode }) {
  const { row, fixes = [], unlisted, hard } = failure.reply;
  const wholeRow = [...(rows[row]?.tiles ?? "")].map((_, place) => ({ row, place }));
  const ways = [
    row in rows && button("button.small", null, "Retype it", () => retype(row)),
    unlisted && button("button.small", null, "Keep it", () => trust(unlisted)),
    hard && button("button.small", null, "Turn off hard mode", leaveHardMode),
  ];
  return {
    failure,
    suspects: fixes.length ? fixes.slice(0, MOST_FIXES) : wholeRow,
    lines: [
      warning(failure.message),
      offers(fixes, rows, mend) || (ways.some(Boolean) && h("div.actions", ways)),
    ],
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
    const label = `Row ${fix.row + 1}: ${letter} is ${colourOf(fix.tiles[fix.place])}`;
    const offered = button("button.small", null, label, () => mend(fix));
    offered.title = `Tile ${fix.place + 1}. Leaves ${counted(fix.words, "word")}.`;
    return offered;
  };
  return fixes.length > 0 && h("div.actions", fixes.slice(0, MOST_FIXES).map(offer));
}
