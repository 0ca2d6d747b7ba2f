// The forms that give Review a game, or the words of a share text.

import { get, put } from "./api.js";
import { field, fill, form, h, icon, wordInput } from "./dom.js";
import { failed } from "./notices.js";
import { hardSwitch, listSelect, puzzleField } from "./rules-fields.js";
import { squares } from "./tiles.js";

const page = (title, lead, fields) =>
  h(
    "div.page.slim",
    h("header", h("div", h("h1", title), h("p.lead", lead))),
    h("div.card", fields),
  );

const submit = (other) => h("div.actions", h("button.button.primary", "Review"), other);

export const anotherGame = () =>
  h("a.button", { href: "#/review/new" }, icon("plus"), "Another game");

/** `game` is what was typed before, and `problem` what was wrong with it. */
export async function typedGameForm(game, problem, signal) {
  const { lists } = await get("choices", signal);
  const puzzle = puzzleField("Today's", "The day decides which answers were likely.");
  puzzle.control.value = game.puzzle ?? "";

  function open(values) {
    const given = Object.entries(values).filter(([, value]) => value.trim());
    location.hash = `#/review/?${new URLSearchParams(given)}`;
  }

  return page(
    "Skill or luck?",
    ["Type in any game, or open one of yours from ", h("a", { href: "#/stats" }, "Stats"), "."],
    form(
      open,
      field(
        "Your guesses, in order",
        wordInput({
          name: "guesses",
          value: game.guesses,
          required: true,
          placeholder: "crane moist foist",
        }),
      ),
      field("The answer, if you lost", wordInput({ name: "answer", value: game.answer })),
      puzzle,
      field("Word list", listSelect(lists, game.list)),
      hardSwitch(game.hard),
      problem && h("div", { role: "alert" }, problem),
      submit(),
    ),
  );
}

/** `supplied` is called once the journal has taken the words. */
export function wordsForm(game, supplied) {
  const inputs = game.tiles.map((_, row) =>
    wordInput({ "aria-label": `Guess ${row + 1}`, value: game.guesses[row], required: true }),
  );
  const problem = h("div", { role: "alert" });

  async function send({ answer = "" }) {
    try {
      const guesses = inputs.map((input) => input.value).join(" ");
      await put(`games/${game.id}/words`, { guesses, answer });
      await supplied();
    } catch (error) {
      fill(problem, failed(error));
    }
  }

  return page(
    game.title,
    game.guesses.length
      ? "A review needs the answer."
      : "A share text has only squares. Which words did you play?",
    form(
      send,
      h(
        "ol.blanks",
        game.tiles.map((tiles, row) => h("li", squares(tiles), inputs[row])),
      ),
      !game.won && field("The answer", wordInput({ name: "answer", required: true })),
      problem,
      submit(anotherGame()),
    ),
  );
}
