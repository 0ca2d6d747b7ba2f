// The words that fit.

import { post } from "./api.js";
import { button, fill, h } from "./dom.js";
import { whole } from "./format.js";
import { markHelped } from "./hints.js";
import { historyLine } from "./history.js";
import { speak } from "./notices.js";

const FIRST_SHOWN = 60;
const MORE_SHOWN = 600;

/** `pick` gets a word that the player chooses. */
export async function showWords(body, game, pick, signal) {
  const { summary, words, long_shots, long_shots_percent, history } = await post(
    `games/${game.id}/words`,
    null,
    signal,
  );
  markHelped();
  const weighted = words.length > 0 && words[0].probability !== words.at(-1).probability;
  const marked = weighted && words.some((word) => word.used);
  const choice = (word, attributes, ...rest) =>
    h("button", { onclick: () => pick(word), ...attributes }, h("span.word", word), rest);
  const likely = ({ word, probability, percent, used }) =>
    weighted
      ? choice(word, { "--share": probability }, used && "*", h("small", ` ${percent}`))
      : choice(word);

  fill(
    body,
    h(
      "div.stack",
      { "--length": game.length },
      h("p.hint", `${summary}.`),
      growingList(weighted ? "ul.word-list" : "ul.word-list.plain", words, likely),
      marked && h("p.quiet", "* has been the answer before."),
      long_shots.length > 0 && [
        h("h3", `Long shots, ${long_shots_percent} in all`),
        growingList("ul.word-list.plain", long_shots, (word) => choice(word)),
      ],
      history && h("p.quiet.aside", historyLine(history)),
    ),
  );
  speak(summary);
}

function growingList(spec, items, render) {
  const list = h(spec);
  const more = button("button.small", null, "", () => {
    const shown = list.children.length;
    grow(MORE_SHOWN);
    list.children[shown].firstChild.focus();
  });

  function grow(count) {
    const shown = list.children.length;
    list.append(...items.slice(shown, shown + count).map((item) => h("li", render(item))));
    more.textContent = `Show more (${whole(items.length - list.children.length)})`;
    more.hidden = list.children.length === items.length;
  }

  grow(FIRST_SHOWN);
  return [list, more];
}
