// How a guess splits the words: a block for each row of tiles, as large as its group.

import { fill, h, set } from "./dom.js";
import { colourOf, counted, whole } from "./format.js";
import { squares } from "./tiles.js";

const MOVES = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const MOST_NAMED = 6;
const CROWD = 250;
let blocksMade = 0;

/** `groups` come largest first. */
export function splitPicture(whose, guess, groups) {
  const blocks = carve(groups, { x: 0, y: 0, w: 1, h: 1 }).map(({ group, box }, index) =>
    h(
      `div.block${group.has_answer ? ".answer" : ""}${group.size === 1 ? ".single" : ""}`,
      {
        id: `block-${blocksMade++}`,
        role: "option",
        "aria-label": spoken(group),
        onpointermove: () => choose(index),
        onclick: () => choose(index),
        ...Object.fromEntries(Object.entries(box).map(([side, value]) => [`--${side}`, value])),
      },
      h("span.size", whole(group.size)),
      group.size <= MOST_NAMED && h("span.word", group.words.join(" ")),
    ),
  );
  const home = Math.max(
    groups.findIndex((group) => group.has_answer),
    0,
  );
  const map = h(
    groups.length > CROWD ? "div.blocks.crowded" : "div.blocks",
    {
      role: "listbox",
      tabindex: 0,
      "aria-label": `The groups of ${guess}`,
      onpointerleave: ({ pointerType }) => pointerType === "mouse" && choose(home),
      onkeydown(event) {
        if (!MOVES[event.key]) return;
        event.preventDefault();
        choose((chosen + MOVES[event.key] + groups.length) % groups.length);
      },
    },
    blocks,
  );
  const detail = h("p.group");
  let chosen = home;

  function choose(index) {
    set(blocks[chosen], "aria-selected", false);
    set(blocks[index], "aria-selected", "true");
    set(map, "aria-activedescendant", blocks[index].id);
    chosen = index;
    const { tiles, size, words, percents, has_answer } = groups[index];
    const named = words.map((word, i) => (percents[i] ? `${word}\u00a0${percents[i]}` : word));
    fill(
      detail,
      squares(tiles),
      h("b", ` ${counted(size, "word")} `),
      h("small", has_answer && "With the answer: ", named.join(", "), size > words.length && "…"),
    );
  }

  choose(home);
  return h(
    "figure.split",
    h(
      "figcaption",
      `${whose}: `,
      h("span.word", guess),
      h("small", `${counted(groups.length, "group")}, largest ${whole(groups[0].size)}`),
    ),
    map,
    detail,
  );
}

const spoken = ({ tiles, size, words }) =>
  `${[...tiles].map(colourOf).join(" ")}: ${counted(size, "word")}, ${words.slice(0, 3).join(", ")}`;

const total = (groups) => groups.reduce((sum, group) => sum + group.size, 0);

/** A treemap: halve the groups by size, and cut the box across its longer side to match. */
function carve(groups, box) {
  if (groups.length === 1) return [{ group: groups[0], box }];
  const all = total(groups);
  let count = 1;
  while (count < groups.length - 1 && total(groups.slice(0, count + 1)) <= all / 2) count++;
  const share = total(groups.slice(0, count)) / all;
  const [start, side] = box.w * 1.2 >= box.h ? ["x", "w"] : ["y", "h"];
  const first = { ...box, [side]: box[side] * share };
  const second = { ...box, [start]: box[start] + first[side], [side]: box[side] - first[side] };
  return [...carve(groups.slice(0, count), first), ...carve(groups.slice(count), second)];
}
