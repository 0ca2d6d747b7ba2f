// The list of past games. A finished one opens in Review, and another where it was left.

import { get } from "./api.js";
import { button, h, iconLink } from "./dom.js";
import { detailsOf } from "./format.js";
import { viewOf } from "./open-game.js";
import { squares } from "./tiles.js";
import { remembered } from "./visits.js";

/** The list's elements, or null if there is no game. */
export async function pastGames(daily, signal) {
  const list = h("ul.games");
  const lengths = (remembered().lengths ??= {});
  const more = button("button.small", null, "Show more", async () => {
    const shown = list.children.length;
    more.disabled = true;
    await grow().finally(() => (more.disabled = false));
    lengths[daily] = list.children.length;
    list.children[shown]?.firstChild.focus();
  });

  async function grow(count) {
    const query = `daily=${daily}&skip=${list.children.length}${count ? `&count=${count}` : ""}`;
    const { games, total } = await get(`games?${query}`, signal);
    list.append(...games.map(entry));
    more.hidden = list.children.length >= total;
  }

  await grow(lengths[daily]);
  return list.children.length ? [list, more] : null;
}

function entry(game) {
  return h(
    "li",
    h(
      "a",
      { href: `#/${game.over ? "review" : viewOf(game)}/${game.id}` },
      h("span.thumbnail", { "aria-hidden": "true" }, game.tiles.slice(-6).map(squares)),
      h(
        "span",
        h("b", game.title),
        game.answer && [" ", h("span.word", game.answer)],
        h("small", detailsOf(game, game.hints > 0 && "with hints")),
      ),
      game.over ? h("b.score", game.result) : h("span.badge", "Resume"),
    ),
    iconLink("edit", "Edit or remove", `#/edit/${game.id}`),
  );
}
