// The forms that give Review a game, or the words of a share text.

import { get } from "./api.js";
import { field, form, h, icon, set, wordInput } from "./dom.js";
import { correctingForm, guessesIn, rowFields } from "./row-fields.js";
import { hardSwitch, listSelect, puzzleField } from "./rules-fields.js";
import { squares } from "./tiles.js";
import { go, keepFields } from "./visits.js";

const page = (title, lead, fields) =>
  h(
    "div.page.slim",
    h("header", h("div", h("h1", title), h("p.lead", lead))),
    h("div.card", fields),
  );

const submit = (...others) => h("div.actions", h("button.button.primary", "Review"), others);

export const editLink = ({ id }) => h("a.button", { href: `#/edit/${id}` }, icon("edit"), "Edit");

export const anotherGame = () =>
  h("a.button", { href: "#/review/new" }, icon("plus"), "Another game");

const filledIn = (values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value.trim()));

/** The day, the list and the mode in the form for a typed game, if `page` shows it. */
export function choicesIn(page) {
  const form = page.querySelector("[name=guesses]")?.form;
  const { puzzle = "", list = "", hard = "" } = form ? Object.fromEntries(new FormData(form)) : {};
  return filledIn({ puzzle, list, hard });
}

/** `game` is what was typed before, and `problem` what was wrong with it. */
export async function typedGameForm(game, problem, picker, signal) {
  const { lists } = await get("choices", signal);
  const puzzle = puzzleField("Today's", "The day decides which answers were likely.");
  puzzle.control.value = game.puzzle ?? "";

  function open(values) {
    const tiles = (values.guesses === game.guesses && game.tiles) || ""; // a screenshot's
    go(`#/review/?${new URLSearchParams(filledIn({ ...values, tiles }))}`);
  }

  const fields = form(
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
    submit(picker),
  );
  return page(
    "Skill or luck?",
    ["Type in any game, add its screenshot, or open one of yours from ", h("a", { href: "#/stats" }, "Stats"), "."],
    keepFields(fields),
  );
}

/** `supplied` is called once the journal has taken the words. */
export function wordsForm(game, supplied) {
  const fields = correctingForm(
    game,
    (values) => ({ guesses: guessesIn(game, values), answer: values.answer }),
    supplied,
    (problem) => [
      rowFields(game, (row) => squares(game.tiles[row]), { required: true }),
      !(game.won || game.answer) &&
        field("The answer", wordInput({ name: "answer", required: true })),
      problem,
      submit(editLink(game), anotherGame()),
    ],
  );
  return page(
    game.title,
    game.has_words
      ? "A review needs the answer."
      : "A share text has only squares. Which words did you play?",
    keepFields(fields),
  );
}

/** Select what a refusal names: a row's word, or the answer. */
export function markFault(page, { row, needs_answer }) {
  if (needs_answer) return page.querySelector("[name=answer]").focus();
  const input = page.querySelector("[name=guesses]");
  const word = [...input.value.matchAll(/[^\s,]+/g)][row];
  if (!word) return;
  set(input, "aria-invalid", "true");
  input.focus();
  input.setSelectionRange(word.index, word.index + word[0].length);
}
